"""How much of its job a wrong function does."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from statistics import StatisticsError, correlation

from lifekit.grading.judge.variants import misses_a_change
from lifekit.grading.observe.cases import sample_worlds
from lifekit.grading.observe.evidence import Answer
from lifekit.model.assignment import COUNT, EMPTY, Function
from lifekit.model.life import ALIVE, DEAD, Cell, Life, World, population

EDGE_DEPTH = 2
RARE = 0.01


def wrong_cells(life: Life, answer: Answer) -> list[Cell]:
    """Those that a run would show on its first step, when `next` starts out dead."""
    if answer.stepped:
        return life.differences(answer.stepped.onto_dead, life.step(answer.world))
    is_per_cell = len(answer.values) == life.size
    return life.differences(answer.values, life.counts(answer.world)) if is_per_cell else []


def edge_depth(life: Life, cell: Cell) -> int:
    """0 in the border, and 1 in the first or last row or column."""
    return min(*cell, life.rows + 1 - cell[0], life.cols + 1 - cell[1])


def is_at_the_edges(life: Life, shown: World, right: World) -> bool:
    return all(edge_depth(life, cell) <= EDGE_DEPTH for cell in life.differences(shown, right))


def is_nearly_right(life: Life, function: Function, answers: Sequence[Answer]) -> bool:
    """Away from the edges, it is wrong for at most one cell in a hundred of an ordinary world."""
    ordinary = [answer for answer in answers if answer.world in sample_worlds(life)[:2]]
    if not ordinary or any(answer.mishap for answer in answers):
        return False
    if misses_a_change(life, function, answers):  # What the kit changed is never a small part.
        return False
    if function == EMPTY:
        if any(a.changed_world for a in answers) or any(a.says_empty for a in ordinary):
            return False
        overlooked = [a.world for a in answers if a.says_empty and population(a.world) == 1]
        missed = [[life.live_cells(world)[0] for world in set(overlooked)]]
        if not _knows_empty(answers):
            return False
    else:
        missed = [_all_wrong_cells(life, answer) for answer in ordinary]
    inner = (sum(edge_depth(life, cell) > EDGE_DEPTH for cell in cells) for cells in missed)
    return max(inner) <= RARE * len(life.cells)


def _all_wrong_cells(life: Life, answer: Answer) -> list[Cell]:
    cells = set(wrong_cells(life, answer))
    if answer.stepped:
        cells.update(life.differences(answer.stepped.onto_alive, life.step(answer.world)))
        cells.update(life.differences(answer.stepped.current_after, answer.world))
    elif answer.changed_world:
        return life.cells
    return list(cells)


def _knows_empty(answers: Sequence[Answer]) -> bool:
    return all(answer.says_empty for answer in answers if not population(answer.world))


def progress_of(life: Life, function: Function, answers: Sequence[Answer]) -> float:
    """1 for a right function, and 0 for one that ignores the neighbours, as a stub or junk does."""
    if function == EMPTY:
        lone = [answer for answer in answers if population(answer.world) == 1]
        seen = sum(not answer.says_empty and not answer.mishap for answer in lone)
        return seen / len(lone) if lone and _knows_empty(answers) else 0
    dense = next((a for a in answers if a.world == sample_worlds(life)[0] and not a.mishap), None)
    if dense and function == COUNT:
        return counts_agreement(life, dense)
    if dense and dense.stepped:
        made = dense.stepped.onto_dead, dense.stepped.current_after
        return max(_tells_fates_apart(life, dense.world, grid) for grid in made)
    return 0


def counts_agreement(life: Life, answer: Answer, every: int = 1) -> float:
    """How much of the right counts' variation the given ones share, over some of the cells."""
    return _agreement(life, answer.world, answer.values, every)


@lru_cache(maxsize=64)  # Most edits of a search give one of a few answers.
def _agreement(life: Life, world: World, counts: bytes, every: int) -> float:
    places, right = list(map(life.at, life.cells[::every])), life.counts(world)
    try:
        return correlation([counts[at] for at in places], [right[at] for at in places]) ** 2
    except StatisticsError:  # The count is constant.
        return 0


def _tells_fates_apart(life: Life, world: World, made: World) -> float:
    """How far a cell's fate follows the right one, among the live cells and among the dead."""
    right = life.step(world)
    tally = Counter((world[at], right[at], made[at] == ALIVE) for at in map(life.at, life.cells))

    def living(state: int, fate: int) -> float:
        return tally[state, fate, True] / max(
            1, tally[state, fate, True] + tally[state, fate, False]
        )

    return sum(abs(living(state, ALIVE) - living(state, DEAD)) for state in (ALIVE, DEAD)) / 2
