"""Proving that the hunt can be won: tests within the limits that catch every hidden bug."""

from itertools import product
from random import Random

from lifekit.grading.judge.bugs import Bug, hidden_bugs
from lifekit.model.datfile import write_dat
from lifekit.model.life import Life, World
from lifekit.model.own_tests import MOST_CELLS, MOST_TESTS, NEXT, WORLD

_TRIES = 400


def model_tests(life: Life) -> dict[str, bytes]:
    """As a student's files. Each catches as many as it can of the bugs that are left."""
    catches = {world: _caught(life, world) for world in _small_worlds(life)}
    left, files = set(hidden_bugs(life)), {}
    for number in range(MOST_TESTS):
        best = max(catches, key=lambda world: len(catches[world] & left))
        if catches[best] & left:
            left -= catches[best]
            files[f"{number}{WORLD}"] = write_dat(life, best)
            files[f"{number}{NEXT}"] = write_dat(life, life.step(best))
    return files


def _caught(life: Life, world: World) -> set[Bug]:
    right = life.step(world)
    return {bug for bug in hidden_bugs(life) if bug.step(world) != right}


def _small_worlds(life: Life) -> list[World]:
    """A few cells close together, in the first corner, in the last, or spread over all four."""
    chance, worlds = Random(0), []
    for _ in range(_TRIES):
        height, width = chance.randint(2, 4), chance.randint(2, 4)
        top, left = chance.choice([(0, 0), (life.rows - height, life.cols - width), (-1, -1)])
        box = list(product(range(top, top + height), range(left, left + width)))
        alive = chance.sample(box, chance.randint(1, min(len(box), MOST_CELLS)))
        worlds.append(life.world_of((r % life.rows + 1, c % life.cols + 1) for r, c in alive))
    return worlds
