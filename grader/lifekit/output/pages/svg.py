"""Worlds drawn as SVG. One unit is one cell, whose centre is at its own column and row."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from markupsafe import Markup

from lifekit.model.life import Cell
from lifekit.model.result import Example

MAX_ROWS, MAX_COLS = 60, 160
MAX_PANELS = 4
EXAMPLE_BYTES = 20_000
_SQUARE = "h0"  # A line of no length, drawn by its caps: the shortest way to write a cell.
_CROSS = "m-.3-.3l.6.6m0-.6l-.6.6"
_MARKS = re.compile(r"[^.]")


@dataclass(frozen=True)
class Window:
    rows: range
    cols: range

    @property
    def is_small(self) -> bool:
        """Small enough to number every row and column."""
        return len(self.cols) <= 12 and len(self.rows) <= 12


@dataclass(frozen=True)
class BoardCells:
    alive: frozenset[Cell]
    border: frozenset[Cell]
    unknown: frozenset[Cell]

    @cached_property
    def alive_path(self) -> str:
        return _path("alive", self.alive)


def read_board(rows: list[str], top: int = 1, left: int = 1) -> BoardCells:
    cells: dict[str, list[Cell]] = {"X": [], "#": [], "?": []}
    for row, text in enumerate(rows[:MAX_ROWS], top):
        for found in _MARKS.finditer(text, 0, MAX_COLS):
            cells.get(found[0], cells["?"]).append((row, left + found.start()))
    return BoardCells(frozenset(cells["X"]), frozenset(cells["#"]), frozenset(cells["?"]))


def draw_example(example: Example) -> list[tuple[str, Markup]]:
    """Each panel's title and drawing; none if the example is too large to be of help."""
    drawings = []
    for panel in example.panels[:MAX_PANELS]:
        height = min(len(panel.rows), MAX_ROWS)
        width = min(max(map(len, panel.rows), default=0), MAX_COLS)
        top, left = example.top, example.left
        window = Window(range(top, top + height), range(left, left + width))
        board = read_board(panel.rows, top, left)
        drawings.append((panel.title, draw(board, window, focus=example.cell)))
    return drawings if sum(len(svg) for _, svg in drawings) <= EXAMPLE_BYTES else []


def draw(
    board: BoardCells,
    window: Window,
    *,
    expected: BoardCells | None = None,
    focus: Cell | None = None,
) -> Markup:
    """Against `expected`, a cell too many is a cross and a cell too few is a ring."""
    extra = board.alive - expected.alive if expected else frozenset()
    absent = expected.alive - board.alive - board.unknown if expected else frozenset()
    layers = [
        _path("border", board.border),
        _path("alive", board.alive - extra) if extra else board.alive_path,
        _path("extra", extra, _CROSS),
        _path("absent", absent),
        _path("hole", absent),
        _path("unknown", board.unknown, "m-.25.25l.5-.5"),
        _path("focus", [focus] if focus else [], "m-.5-.5h1v1h-1z"),
    ]
    # The numbers take the same room on screen however many cells there are.
    unit = max(1, len(window.cols) / 26)
    left, top = window.cols.start - 0.5 - unit, window.rows.start - 0.5 - 0.8 * unit
    width, height = len(window.cols) + 1.1 * unit, len(window.rows) + 0.9 * unit
    pixels = round(width * (26 if window.is_small else 18))
    return Markup(
        f'<svg class="board" role="img" aria-label="Live cells: {len(board.alive)}" '
        f'width="{pixels}" viewBox="{left:.2f} {top:.2f} {width:.2f} {height:.2f}">'
        f"{_grid(window)}{''.join(layers)}{_numbers(window, unit)}</svg>"
    )


def _path(kind: str, cells: Iterable[Cell], shape: str = _SQUARE) -> str:
    steps = "".join([f"M{col} {row}{shape}" for row, col in sorted(cells)])
    return f'<path class="{kind}" d="{steps}"/>' if steps else ""


@lru_cache(maxsize=16)  # All of a replay's boards have one window.
def _grid(window: Window) -> str:
    """Two strokes as wide as the board, whose dashes are the lines between the cells."""
    left, top = window.cols.start - 0.5, window.rows.start - 0.5
    width, height = len(window.cols), len(window.rows)
    return (
        f'<path class="paper" d="M{left} {top}h{width}v{height}h-{width}z"/>'
        f'<path class="grid" stroke-width="{height}" d="M{left} {top + height / 2}h{width}"/>'
        f'<path class="grid" stroke-width="{width}" d="M{left + width / 2} {top}v{height}"/>'
    )


@lru_cache(maxsize=16)
def _numbers(window: Window, unit: float) -> str:
    step = 1 if window.is_small else 5
    left, top = window.cols.start - 0.5 - unit / 2, window.rows.start - 0.5 - 0.4 * unit
    places = [(col, top, col) for col in window.cols if col % step == 0]
    sides = [(left, row, row) for row in window.rows if row % step == 0]
    texts = "".join(f'<text x="{x:.4g}" y="{y:.4g}">{n}</text>' for x, y, n in [*places, *sides])
    return f'<g font-size="{(0.42 if window.is_small else 0.55) * unit:.2f}">{texts}</g>'
