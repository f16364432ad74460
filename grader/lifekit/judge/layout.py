"""Where a program puts a board's cells among its lines, and how it draws them."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from statistics import median

from lifekit.life import Life, World

_PITCHES = (1, 2, 3, 4, 8)
_STRIDES = (1, 2, 3)
_DIGITS_AND_BLANKS = str.maketrans("", "", "0123456789 ")


@dataclass(frozen=True)
class Layout:
    alive: str
    dead: str
    pitch: int
    """Columns from one cell to the next."""
    stride: int
    """Lines from one row to the next."""
    width: int
    starts: tuple[int, ...]
    """The column of each row's first cell. Row numbers can make them differ."""
    margins: tuple[tuple[str, str], ...]
    """What stands left and right of each row, digits and blanks aside."""

    @property
    def height(self) -> int:
        return len(self.starts)

    @property
    def span(self) -> int:
        return (self.height - 1) * self.stride + 1

    @property
    def is_invisible_when_empty(self) -> bool:
        return self.dead == " " and not any(map(any, self.margins))

    @cached_property
    def _to_cells(self) -> dict[int, str]:
        return {ord(self.alive): "X", ord(self.dead): "."}

    def rows_at(self, lines: list[str], top: int) -> list[str] | None:
        """The board whose first row is this line, if there is one."""
        if top + self.span > len(lines):
            return None
        rows = []
        for row in (0, *range(self.height - 1, 0, -1)):  # Most wrong guesses fail at one end.
            cells = self._cells(lines[top + row * self.stride], row)
            if cells is None:
                return None
            rows.append(cells)
        return [rows[0], *reversed(rows[1:])]

    @cached_property
    def _cells(self) -> Callable[[str, int], str | None]:
        return lru_cache(maxsize=2048)(self._read_row)  # Most rows are empty, or seen before.

    def _read_row(self, line: str, row: int) -> str | None:
        start = self.starts[row]
        cells = line[start :: self.pitch][: self.width].ljust(self.width)
        if cells.count(self.alive) + cells.count(self.dead) != self.width:
            return None
        margins = _margins(line, start, self.width, self.pitch)
        for seen, usual in zip(margins, self.margins[row], strict=True):
            # Other text may come and go beside a board, but a cell too many is no margin.
            if seen != usual and not self._is_side_text(seen, usual):
                return None
        return cells.translate(self._to_cells)

    def _is_side_text(self, seen: str, usual: str) -> bool:
        words = (
            re.search(r"[A-Za-z]{3}", margin.replace(self.alive, " ")) for margin in (seen, usual)
        )
        return self.dead != " " and all(words)


def _margins(line: str, start: int, width: int, pitch: int) -> tuple[str, str]:
    """A cell may be drawn several columns wide, so its whole pitch is kept out of the margins."""
    left, right = line[: max(0, start - pitch + 1)], line[start + width * pitch :]
    return left.translate(_DIGITS_AND_BLANKS), right.translate(_DIGITS_AND_BLANKS)


def fit_layout(life: Life, lines: list[str], world: World) -> tuple[Layout, int] | None:
    """The layout in which these lines show exactly this world, and the line of its first row.

    The world must have life in its first cell and in every row.
    """
    rows = life.to_rows(world)
    first_dead = rows[0].index(".")
    long_lines = [top for top, line in enumerate(lines) if life.cols <= len(line) < 10 * life.cols]
    for top, pitch in product(long_lines[:200], _PITCHES):
        line = lines[top]
        for start in range(min(len(line) - (life.cols - 1) * pitch, 2 * life.cols)):
            glyphs = {ord("X"): line[start], ord("."): line[start + first_dead * pitch]}
            if len(set(glyphs.values())) == 1 or line[start] == " ":
                continue
            if line[start::pitch][: life.cols] == rows[0].translate(glyphs):
                drawn = [row.translate(glyphs) for row in rows]
                if layout := _fit_rows(lines[top:], drawn, start, pitch, *glyphs.values()):
                    return layout, top
    return None


def _fit_rows(
    lines: list[str], drawn: list[str], start: int, pitch: int, alive: str, dead: str
) -> Layout | None:
    width = len(drawn[0])
    for stride in _STRIDES:
        shown = lines[::stride][: len(drawn)]
        if len(shown) < len(drawn):
            continue
        # An unpadded row number pushes its row to the right by its extra digits.
        numbered = [start + _label_width(line) - _label_width(shown[0]) for line in shown]
        for starts in ([start] * len(drawn), numbered):
            placed = list(zip(shown, starts, strict=True))
            if [line[at::pitch][:width].ljust(width) for line, at in placed] == drawn:
                margins = tuple(_margins(line, at, width, pitch) for line, at in placed)
                return Layout(alive, dead, pitch, stride, width, tuple(starts), margins)
    return None


def _label_width(line: str) -> int:
    label = re.search(r"\d+", line[:12])
    return len(label[0]) if label else 0


def guess_layout(life: Life, lines: list[str]) -> tuple[Layout, int] | None:
    """The layout of a dense board whose content is unknown, from its structure alone."""
    numbers = [n for n, line in enumerate(lines) if len(line) >= life.cols * 0.8]
    rich = [n for n in numbers if _changes(lines[n]) > life.cols // 8]
    varied = [n for n in rich if sum(lines[n] == lines[other] for other in rich[:99]) <= 2]
    if len(varied) < life.rows // 2:
        return None
    block = [lines[n] for n in varied[: life.rows]]
    pitch = max(1, round(median(map(len, block)) / life.cols))
    stride = round(median(varied[n + 1] - varied[n] for n in range(len(block) - 1)))
    glyphs = _glyphs(block, pitch)
    if not glyphs or stride not in _STRIDES:
        return None
    phase, alive, dead = glyphs
    drawn = f"[{re.escape((alive + dead).strip())}]"
    start = phase + pitch * _extent(block, drawn, phase, pitch)[0]
    width = _extent(block, drawn, start, pitch)[1]
    bordered = dead != " " and width == life.cols + 2
    start, width = start + pitch * bordered, min(width, life.cols)
    margins = Counter(_margins(line, start, width, pitch) for line in block).most_common(1)[0][0]
    one_row = Layout(alive, dead, pitch, stride, width, (start,), (margins,))
    top = varied[0]
    while dead != " " and top >= stride and one_row.rows_at(lines, top - stride):
        top -= stride
    height = 0
    while height < life.rows + 2 and one_row.rows_at(lines, top + height * stride):
        height += 1
    if bordered and height > life.rows:
        top += stride
    if height < life.rows // 2 or width < life.cols // 4:
        return None
    height = min(height, life.rows)
    return Layout(alive, dead, pitch, stride, width, (start,) * height, (margins,) * height), top


def _changes(line: str) -> int:
    return sum(map(str.__ne__, line, line[1:]))


def _glyphs(block: list[str], pitch: int) -> tuple[int, str, str] | None:
    """The first column of cells, and the rarer and the commoner of the two glyphs in them."""
    for phase in range(pitch):
        seen = Counter("".join(line[phase::pitch] for line in block))
        if len(seen) > 1:
            (dead, most), (alive, fewer) = seen.most_common(2)
            if most + fewer > 0.85 * seen.total() and fewer > 0.1 * seen.total() and alive != " ":
                return phase, alive, dead
    return None


def _extent(block: list[str], drawn: str, start: int, pitch: int) -> tuple[int, int]:
    """From `start`, the cells before the leftmost glyph and up to the rightmost, over all lines."""
    spans = [re.search(f"{drawn}(?:.*{drawn})?", line[start::pitch]) for line in block]
    found = [span for span in spans if span]
    return min((s.start() for s in found), default=0), max((s.end() for s in found), default=0)
