"""Shrinking a world to the fewest live cells that still show a failure."""

from collections.abc import Callable, Sequence
from itertools import combinations

from lifekit.model.life import Cell, Life, World

FirstFailing = Callable[[Sequence[World]], World | None]
"""Tries worlds in order. A batch costs little more than a single world."""

_EXHAUSTIVE_CELLS = 6
_MOST_ROUNDS = 40
_MOST_PARTS = 32


def shrink(
    life: Life, world: World, first_failing: FirstFailing, near: Cell | None = None
) -> World:
    cells = life.live_cells(world)

    def attempt(candidates: Sequence[Sequence[Cell]]) -> bool:
        nonlocal cells
        smaller = [life.world_of(option) for option in candidates if len(option) < len(cells)]
        failing = first_failing(smaller) if smaller else None
        cells = life.live_cells(failing) if failing else cells
        return failing is not None

    attempt([[], *(_around(cells, near, reach) for reach in (1, 2, 3) if near)])
    parts = 2
    for _ in range(_MOST_ROUNDS):
        if len(cells) <= _EXHAUSTIVE_CELLS:
            attempt([kept for size in range(1, len(cells)) for kept in combinations(cells, size)])
            break
        size = -(-len(cells) // parts)
        starts = range(0, len(cells), size)
        pieces = [cells[start : start + size] for start in starts]
        if attempt(pieces + [cells[:start] + cells[start + size :] for start in starts]):
            parts = max(2, parts - 1)
        elif size == 1 or parts >= _MOST_PARTS:
            break
        else:
            parts *= 2
    return life.world_of(cells)


def _around(cells: list[Cell], centre: Cell, reach: int) -> list[Cell]:
    return [c for c in cells if max(abs(c[0] - centre[0]), abs(c[1] - centre[1])) <= reach]
