"""Drawing an example: the same small window on a world and on what became of it."""

from collections.abc import Mapping

from lifekit.model.datfile import write_dat
from lifekit.model.life import ALIVE, DEAD, Cell, Life, World
from lifekit.model.phrases import numbers_in_words
from lifekit.model.result import Example, Panel

_MOST_ROWS = 7
_MOST_COLS = 9


def draw(
    life: Life,
    check: str,
    world: World,
    others: Mapping[str, World],
    cell: Cell | None,
    facts: list[str],
    steps: int = 1,
    like: bytes = b"\n",
) -> Example:
    live = life.live_cells(world)
    focus = cell or next(iter(live), (2, 2))
    rows = _window(focus[0], [row for row, _ in live], life.rows + 1, _MOST_ROWS)
    cols = _window(focus[1], [col for _, col in live], life.cols + 1, _MOST_COLS)
    if unseen := [(row, col) for row, col in live if row not in rows or col not in cols]:
        where = f"row {unseen[0][0]}, column {unseen[0][1]}"
        more = f" and {len(unseen) - 1} more are" if len(unseen) > 1 else " is"
        facts = [*facts, f"Outside this view, the cell at {where}{more} alive."]
        if life.wraps and cell and not set(unseen).isdisjoint(life.square_around(cell)):
            facts.append("The edges join, so the marked cell has neighbours on the far side.")
    panels = [
        Panel(title, ["".join(_glyph(life, grid, (row, col)) for col in cols) for row in rows])
        for title, grid in {"world": world, **others}.items()
    ]
    file = f"{check}.dat"
    return Example(
        top=rows[0],
        left=cols[0],
        panels=panels,
        cell=cell,
        facts=facts,
        file=file,
        dat=write_dat(life, world, like).decode(),
        steps=steps,
    )


def _window(focus: int, others: list[int], last: int, most: int) -> range:
    near = [focus, *(other for other in others if abs(other - focus) < most // 2)]
    return range(max(0, min(near) - 1), min(last, max(near) + 1) + 1)


def _glyph(life: Life, grid: World, cell: Cell) -> str:
    value = grid[life.at(cell)]
    if value == DEAD:
        return "." if life.is_inside(cell) else "#"
    return "X" if value == ALIVE else "?"


def state(value: int) -> str:
    if value in (ALIVE, DEAD):
        return "alive" if value == ALIVE else "dead"
    return "unwritten" if value == ord("?") else f"{bytes([value])!r}"[1:]


def rule_at(life: Life, world: World, cell: Cell) -> list[str]:
    """The cell's neighbour count, and the rule that applies to it."""
    if not life.is_inside(cell):
        return ["This cell must stay dead."]
    alive, count = world[life.at(cell)] == ALIVE, life.counts(world)[life.at(cell)]
    neighbors = "neighbour" if count == 1 else "neighbours"
    has = f"It is {state(world[life.at(cell)])} and has {count} live {neighbors}."
    if alive:
        return [has, f"A live cell survives only with {numbers_in_words(life.survival)}."]
    return [has, f"A dead cell is born only with {numbers_in_words(life.birth)}."]
