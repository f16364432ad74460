"""Whether a student's own tests are right, and which of the hidden bugs they catch."""

from collections.abc import Mapping
from dataclasses import dataclass

from lifekit.grading.judge.bugs import Bug, hidden_bugs
from lifekit.model import own_tests
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life, World, population
from lifekit.model.own_tests import FOLDER, MOST_TESTS, NEXT, WORLD


@dataclass(frozen=True)
class Hunt:
    right: dict[str, World]
    """By name, the world of each test that counts."""
    problems: dict[str, str]
    """Why each of the others does not."""
    caught_by: dict[Bug, list[str]]

    @property
    def at_large(self) -> list[Bug]:
        return [bug for bug, tests in self.caught_by.items() if not tests]

    @property
    def caught(self) -> int:
        return len(self.caught_by) - len(self.at_large)


def hunt_bugs(life: Life, files: Mapping[str, bytes]) -> Hunt:
    right: dict[str, World] = {}
    problems = {}
    for name in own_tests.names_of(files):
        try:
            world, expected = own_tests.read_test(life, files, name)
        except LifekitError as error:
            problems[name] = str(error)
            continue
        if expected != life.step(world):
            walls = {b"#" in files[name + ending] for ending in (WORLD, NEXT)}
            problems[name] = _pointer(life, name, world, expected, len(walls) > 1)
        elif len(right) == MOST_TESTS:
            problems[name] = f"{FOLDER}/{name}{WORLD} is one too many: {MOST_TESTS} tests count."
        else:
            right[name] = world
    caught_by = {
        bug: [name for name, world in right.items() if bug.step(world) != life.step(world)]
        for bug in hidden_bugs(life)
    }
    return Hunt(right, problems, caught_by)


def _pointer(life: Life, name: str, world: World, expected: World, has_one_wall: bool) -> str:
    """To one wrong cell, with no word on how many others there are."""
    if has_one_wall and population(expected):
        return f"{FOLDER}/{name}{NEXT} is wrong. Draw the same # walls in both files."
    row, col = life.differences(expected, life.step(world))[0]
    place = f"{_line('row', row, life.rows)}, {_line('column', col, life.cols)}"
    return f"{FOLDER}/{name}{NEXT} is wrong at {place}. Count that cell's neighbours again."


def _line(word: str, number: int, last: int) -> str:
    """By a far wall, nobody has counted from the start."""
    if number <= last - 6:
        return f"{word} {number}"
    return f"{word} {number} ({f'the last but {last - number}' if number < last else 'the last'})"
