"""What a function's wrong answers have in common, where no theory names the mistake.

Each phrase holds of every answer, and so of the one that is shown beside it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from lifekit.grading.judge.progress import edge_depth, wrong_cells
from lifekit.grading.observe.evidence import Answer
from lifekit.model.life import ALIVE, DEAD, Cell, Life


class _Miss(NamedTuple):
    cell: Cell
    was_alive: bool
    given: int
    neighbors: int


def describe_counts(life: Life, answers: Sequence[Answer]) -> str:
    """A phrase to follow the function's name; empty if nothing stands out."""
    inside = list(map(life.at, life.cells))
    given = {_signed(answer.values[at]) for answer in answers for at in inside}
    misses = _misses(life, answers)
    errors = {miss.given - miss.neighbors for miss in misses}
    is_everywhere = len(misses) == len(inside) * len(answers)
    if not misses:
        return ""
    if min(given) > 8:
        return "always returns more than 8, though a cell has only eight neighbours"
    if len(given) == 1:
        return f"always returns {min(given)}"
    if where := _where(life, misses):
        return f"returns a wrong count only {where}"
    if max(given) < 4:
        return f"returns a count that is never above {max(given)}"
    if len(errors) == 1:
        amount = f"{abs(min(errors))} too {'high' if min(errors) > 0 else 'low'}"
        when = "always" if is_everywhere else "sometimes"
        return f"returns a count that is {amount}{_whose(misses) or f', {when}'}"
    if all(miss.given == 2 * miss.neighbors for miss in misses):
        return "returns twice the count"
    if min(errors) > 0 or max(errors) < 0:
        return f"counts too {'many' if min(errors) > 0 else 'few'}{_whose(misses)}"
    return ""


def describe_steps(life: Life, answers: Sequence[Answer]) -> str:
    inside = list(map(life.at, life.cells))
    fates = {
        (answer.world[at], answer.stepped.onto_dead[at])
        for answer in answers
        if answer.stepped
        for at in inside
    }
    misses = _misses(life, answers)
    if any(made not in (ALIVE, DEAD) for _, made in fates):
        return "stores something that is neither alive nor dead"
    if fates == {(ALIVE, ALIVE), (DEAD, DEAD)}:
        return "never changes a cell"
    if misses and (where := _where(life, misses)):
        return f"is wrong only {where}"
    never = {
        (DEAD, DEAD): "brings every dead cell to life",
        (DEAD, ALIVE): "never lets a cell be born",
        (ALIVE, DEAD): "never lets a cell die",
        (ALIVE, ALIVE): "never lets a cell survive",
    }
    return ", and ".join(words for fate, words in never.items() if fate not in fates)


def _misses(life: Life, answers: Sequence[Answer]) -> list[_Miss]:
    misses = []
    for answer in answers:
        counts = life.counts(answer.world)
        for cell in wrong_cells(life, answer):
            at = life.at(cell)
            given = _signed(answer.values[at]) if answer.values else 0
            misses.append(_Miss(cell, answer.world[at] == ALIVE, given, counts[at]))
    return misses


def _where(life: Life, misses: list[_Miss]) -> str:
    rows, cols = ({miss.cell[axis] for miss in misses} for axis in (0, 1))
    if len(rows) == len(cols) == 1:
        return f"at row {min(rows)}, column {min(cols)}"
    for name, numbers, last in (("row", rows, life.rows), ("column", cols, life.cols)):
        if len(numbers) == 1:
            return f"in {name} {min(numbers)}"
        if len(numbers) == max(numbers) - min(numbers) + 1 < last - 2:
            return f"in {name}s {min(numbers)} to {max(numbers)}"
    depth = max(edge_depth(life, miss.cell) for miss in misses)
    return {1: "on the edges", 2: "within two cells of the edges"}.get(depth, "")


def _whose(misses: list[_Miss]) -> str:
    states = {miss.was_alive for miss in misses}
    return "" if len(states) > 1 else f" for a {'live' if min(states) else 'dead'} cell"


def _signed(byte: int) -> int:
    return byte - 256 if byte > 127 else byte
