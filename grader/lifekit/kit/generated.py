"""Scenarios that the grader makes itself: "four corners", hidden worlds, and what a kit lacks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from lifekit.kit.rubric import Rubric
from lifekit.kit.settings import Hidden
from lifekit.model.datfile import write_dat
from lifekit.model.life import Life, World
from lifekit.model.scenario import Ending, Scenario, plan

_ATTEMPTS = 500
_SMALL = 4


def soup(life: Life, random: Random, density: float) -> World:
    # Only random() gives the same numbers in every version of Python.
    return life.world_of(cell for cell in life.cells if random.random() < density)


def four_corners(life: Life) -> Scenario:
    """The world from which a program's layout is learned.

    A block in each corner marks the board's extent, and by the usual rule it lasts.
    """
    random = Random("survey")  # Every kit's transcripts depend on this seed.
    alive = []
    for row, col in life.cells:
        from_corner = max(min(row, life.rows + 1 - row), min(col, life.cols + 1 - col))
        if from_corner <= 2 or (from_corner > 5 and random.random() < 0.35):
            alive.append((row, col))
    return replace(plan(life, "four corners", life.world_of(alive), 2), memory=True)


def hidden_scenarios(life: Life, hidden: Hidden) -> Iterator[Scenario]:
    random = Random(hidden.seed)
    endings: tuple[Ending, ...] = ("quit", "empty", "stable", "quit")
    for number, ending in enumerate(islice(cycle(endings), hidden.worlds), 1):
        yield replace(_ending_in(life, f"hidden world {number}", ending, random), hidden=True)


def _ending_in(life: Life, name: str, ending: Ending, random: Random) -> Scenario:
    for _ in range(_ATTEMPTS if ending != "quit" else 0):
        top = 1 + int(random.random() * (life.rows - _SMALL + 1))
        left = 1 + int(random.random() * (life.cols - _SMALL + 1))
        patch = [(top + row, left + col) for row in range(_SMALL) for col in range(_SMALL)]
        scenario = plan(life, name, life.world_of(c for c in patch if random.random() < 0.4), 7)
        if scenario.ending == ending and len(scenario.boards) > 3:
            return scenario
    return plan(life, name, soup(life, random, 0.35), 3)


def complete(life: Life, scenarios: list[Scenario], rubric: Rubric) -> list[Scenario]:
    """Lead with "four corners", and add what the checks and memory tools would otherwise lack."""
    first = four_corners(life)
    everything = [first, *scenarios]
    endings: list[Ending] = ["empty", "stable"]
    if rubric.criterion_of("missing-file"):
        endings.append("missing")
    for ending in endings:
        fitting = [s for s in everything if s.graded and s.ending == ending]
        if not fitting:
            name = f"{ending} ending"
            made = Scenario(name, "nofil.dat", None)
            if ending != "missing":
                made = _ending_in(life, name, ending, Random(name))
            everything.append(replace(made, memory=True))
        elif not any(scenario.memory for scenario in fitting):
            several_steps = min(fitting, key=lambda scenario: abs(len(scenario.boards) - 4))
            everything[everything.index(several_steps)] = replace(several_steps, memory=True)
    if not rubric.criterion_of("line-endings"):  # What they could cause is not to be charged.
        return [_with_plain_line_ends(life, scenario) for scenario in everything]
    if not any(scenario.has_other_line_ends for scenario in everything if scenario.graded):
        everything.append(plan(life, "Windows line ends", first.boards[0], 1, like=b"\r\n"))
        everything.append(plan(life, "no final newline", first.boards[0], 1, like=b""))
    return everything


def _with_plain_line_ends(life: Life, scenario: Scenario) -> Scenario:
    if not (scenario.boards and scenario.has_other_line_ends):
        return scenario
    return replace(scenario, content=write_dat(life, scenario.boards[0]))
