"""Naming a mistake from made-up answers, which wrong functions written in Python give."""

from dataclasses import replace
from random import Random

import pytest

from lifekit.grading.judge.naming import name_mistakes
from lifekit.grading.observe.evidence import Answer, StepAnswer
from lifekit.model.assignment import COUNT, EMPTY, STEP
from lifekit.model.life import ALIVE, DEAD, NEIGHBORS, SQUARE, Life

LIFE = Life(6, 8)
WORLDS = [LIFE.world_of(Random(size).sample(LIFE.cells, size)) for size in range(4, 48, 2)]
COUNTS_SELF = ("counts-self", "counts the cell itself")


def counter(offsets=NEIGHBORS, place=lambda row, col: (row, col)):
    def count(world, row, col):
        return sum(world[LIFE.at(place(row + r, col + c))] == ALIVE for r, c in offsets)

    return count


count_rightly = counter()


def counted(count):
    answers = []
    for world in WORLDS:
        counts = bytearray(LIFE.size)
        for cell in LIFE.cells:
            counts[LIFE.at(cell)] = count(world, *cell)
        answers.append(Answer(world, values=bytes(counts)))
    return answers


def conway(alive, count):
    return count == 3 or (alive and count == 2)


def stepped(rule=conway, count=count_rightly, cells=LIFE.cells, in_place=False, stand_in=False):
    """Where `rule` gives None, the cell is not written."""

    def step(world, onto):
        grid = bytearray(world if in_place else onto)
        seen = grid if in_place else world
        for cell in cells:
            lives = rule(seen[LIFE.at(cell)] == ALIVE, count(seen, *cell))
            if lives is not None:
                grid[LIFE.at(cell)] = ALIVE if lives else DEAD
        return bytes(grid)

    return [
        Answer(w, stepped=StepAnswer(step(w, LIFE.empty), w, step(w, LIFE.full), stand_in))
        for w in WORLDS
    ]


@pytest.mark.parametrize(
    ("count", "names"),
    [
        (count_rightly, []),
        (counter(SQUARE), [COUNTS_SELF]),
        (counter(NEIGHBORS[1:]), [("misses-neighbors", "leaves out the neighbour above left")]),
        (
            counter(SQUARE[:-2]),
            [COUNTS_SELF, ("misses-neighbors", "leaves out the neighbours below and below right")],
        ),
        (
            counter(place=lambda row, col: (row, (col - 1) % 8 + 1)),
            [("wraps-around", "joins the left and right edges of the world")],
        ),
        (
            counter(place=lambda row, col: (0 if row == 6 else row, col)),
            [("skips-edge", "does not count neighbours in the last row")],
        ),
        (
            lambda world, row, col: 0 if col == 1 else count_rightly(world, row, col),
            [("skips-edge", "counts nothing for a cell in the first column")],
        ),
        (lambda world, row, col: 8 - count_rightly(world, row, col), []),
    ],
)
def test_counting(count, names):
    assert name_mistakes(LIFE, COUNT, counted(count)) == names


def test_one_answer_against_a_theory_withholds_its_name():
    first, *others = counted(counter(SQUARE))
    assert name_mistakes(LIFE, COUNT, [counted(count_rightly)[0], *others]) == []
    assert name_mistakes(LIFE, COUNT, [replace(first, changed_world=True), *others]) == []


@pytest.mark.parametrize(
    ("how", "names"),
    [
        ({}, []),
        (
            {"in_place": True},
            [("updates-in-place", "overwrites the old generation while it is still reading it")],
        ),
        ({"cells": LIFE.cells[:-8]}, [("skips-edge", "leaves out the last row")]),
        (
            {"cells": [*LIFE.cells, *((row, 0) for row in range(2, 6))]},
            [("writes-border", "lets cells be born in the border")],
        ),
        (
            {"rule": lambda alive, count: conway(alive, count) or None},
            [("stale-cells", "leaves some cells of next unwritten")],
        ),
        ({"count": counter(SQUARE)}, [COUNTS_SELF]),
        (
            {"rule": lambda alive, count: count == 3},
            [("wrong-rule", "lets a cell survive with 3 neighbours, where the rule says 2 or 3")],
        ),
        (
            {"rule": lambda alive, count: count in (2, 3)},
            [("wrong-rule", "lets a cell be born with 2 or 3 neighbours, where the rule says 3")],
        ),
        ({"rule": lambda alive, count: alive}, []),
    ],
)
def test_stepping(how, names):
    assert name_mistakes(LIFE, STEP, stepped(**how)) == names


def test_a_step_that_was_given_right_counts_is_not_said_to_miscount():
    answers = stepped(count=counter(SQUARE), stand_in=True)
    assert name_mistakes(LIFE, STEP, answers) == [
        ("wrong-rule", "lets a cell survive with 1 or 2 neighbours, where the rule says 2 or 3")
    ]


@pytest.mark.parametrize(
    ("overlooks", "names"),
    [
        (lambda row, col: row == 1, [("skips-edge", "never looks at the first row")]),
        (
            lambda row, col: row == 6 or col == 8,
            [("skips-edge", "never looks at the last row and the last column")],
        ),
        (lambda row, col: row == 3, []),
    ],
)
def test_emptiness(overlooks, names):
    answers = [
        Answer(LIFE.world_of([cell]), values=bytes([overlooks(*cell)])) for cell in LIFE.cells
    ]
    assert name_mistakes(LIFE, EMPTY, answers) == names
