"""The smallest world on which a function is wrong."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations

from lifekit.grading.judge.answers import is_right
from lifekit.grading.judge.progress import wrong_cells
from lifekit.grading.judge.shrinking import shrink
from lifekit.grading.observe.cases import middle
from lifekit.grading.observe.evidence import Answer
from lifekit.model.assignment import STEP, Function
from lifekit.model.life import ALIVE, DEAD, SQUARE, Cell, Life, World, population
from lifekit.model.own_function import AddedFunction

Ask = Callable[[Sequence[World]], list[Answer]]
"""The function's answers, as far as the first world on which it does not return."""


def smallest_mishap(life: Life, answer: Answer, ask: Ask) -> Answer:
    def first_failing(worlds: Sequence[World]) -> World | None:
        answers = ask(worlds)
        return answers[-1].world if answers and answers[-1].mishap else None

    world = answer.world
    if answer.mishap and not answer.mishap.was_stopped:
        world = shrink(life, world, first_failing)
    if not population(world):  # The program would end at once, without calling it.
        world = first_failing([life.world_of([middle(life)])]) or world
    return Answer(world, mishap=answer.mishap)


def smallest_answer(life: Life, function: Function, wrong: list[Answer], ask: Ask) -> Answer:
    wrong = sorted(wrong, key=lambda answer: population(answer.world))
    cell, best = _quietest_cell(life, wrong)
    if not cell and function.writes and not best.changed_world:
        return _showing_stale_life(life, ask) or best
    found = {best.world: best}

    def first_failing(worlds: Sequence[World]) -> World | None:
        for answer in ask(worlds):
            still_wrong = wrong_cells(life, answer) if cell else not answer.mishap
            if still_wrong and not is_right(life, function, answer):
                found[answer.world] = answer
                return answer.world
        return None

    return found[shrink(life, best.world, first_failing, cell)]


def plainest_cell(life: Life, answer: Answer) -> Cell | None:
    """The wrong cell to show."""
    cells = wrong_cells(life, answer)
    return life.first_inside(cells) if cells else None


def is_wrong_alike(life: Life, function: Function, shown: Answer, others: list[Answer]) -> bool:
    if not isinstance(function, AddedFunction) and (cell := plainest_cell(life, shown)):
        return any(cell in wrong_cells(life, other) for other in others)
    return any(not is_right(life, function, other) for other in others)


def _quietest_cell(life: Life, wrong: list[Answer]) -> tuple[Cell | None, Answer]:
    """The wrong cell with the least life around it, in any world."""
    cell, best, fewest = None, wrong[0], len(SQUARE) + 1
    for answer in wrong:
        around = life.counts(answer.world, SQUARE)
        for candidate in wrong_cells(life, answer):
            # A wrong cell in the border, or amid nothing, may be due to life further away.
            crowd = around[life.at(candidate)] or min(population(answer.world), len(SQUARE))
            if crowd < fewest:
                cell, best, fewest = candidate, answer, crowd
        if fewest <= 1:
            break
    return cell, best


def _showing_stale_life(life: Life, ask: Ask) -> Answer | None:
    """A dead cell left unwritten shows only on top of older life, which takes a second step."""
    answers = ask([life.step(lasting_one_step(life))])
    return next((a for a in answers if a.stepped and not is_right(life, STEP, a)), None)


@cache
def lasting_one_step(life: Life) -> World:
    """The smallest world with a cell that survives one step, and dies in the next."""
    square = life.square_around(middle(life))
    for size in range(1, len(square) + 1):
        for cells in combinations(square, size):
            start = life.world_of(cells)
            after = life.step(start)
            if (ALIVE, ALIVE, DEAD) in zip(start, after, life.step(after), strict=True):
                return start
    return life.empty
