"""Shrinking, with a made-up failure in the place of a program."""

import pytest

from lifekit.grading.judge.shrinking import shrink
from lifekit.model.life import Life

LIFE = Life()


def shrunk(fails, world=LIFE.full, near=None):
    """The live cells that are left, and how many batches were tried."""
    batches = []

    def first_failing(worlds):
        batches.append(worlds)
        return next((w for w in worlds if fails(set(LIFE.live_cells(w)))), None)

    return LIFE.live_cells(shrink(LIFE, world, first_failing, near)), len(batches)


@pytest.mark.parametrize(
    "needed", [[], [(25, 75)], [(1, 1), (25, 75)], [(12, 40), (13, 40), (14, 40)]]
)
def test_only_the_cells_that_the_failure_needs_are_left(needed):
    cells, _ = shrunk(lambda alive: alive >= set(needed))
    assert cells == needed


def test_knowing_the_wrong_cell_saves_batches():
    def fails(alive):
        return (2, 2) in alive

    assert shrunk(fails, near=(1, 1)) == ([(2, 2)], 2)
    assert shrunk(fails)[1] > 5


def test_a_cause_far_from_the_wrong_cell_is_still_found():
    cells, _ = shrunk(lambda alive: (25, 75) in alive, near=(1, 1))
    assert cells == [(25, 75)]


def test_cells_that_can_only_go_together_go():
    world = LIFE.world_of([(1, 1), (2, 2), (3, 3), (4, 4)])
    cells, _ = shrunk(lambda alive: len(alive) == 4 or alive == {(1, 1), (4, 4)}, world)
    assert cells == [(1, 1), (4, 4)]


def test_a_world_that_cannot_shrink_is_kept_and_soon_given_up():
    assert shrunk(lambda alive: len(alive) == 25 * 75) == (LIFE.cells, 6)
