"""Where a program puts a board's cells among its lines, and how it draws them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import itemgetter

_DIGITS_AND_BLANKS = str.maketrans("", "", "0123456789 ")


@dataclass(frozen=True)
class Layout:
    alive: str
    dead: str
    lines: tuple[int, ...]
    """Each row's line, counted from the first row's."""
    columns: tuple[int, ...]
    """Each cell's column, counted from its row's first cell."""
    starts: tuple[int, ...]
    """The column of each row's first cell. Row numbers can make them differ."""
    samples: tuple[str, ...]
    """Each row as it was once printed, to show what stands around its cells."""

    @property
    def height(self) -> int:
        return len(self.lines)

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def stride(self) -> int:
        return self.lines[1] if self.height > 1 else 1

    @cached_property
    def span(self) -> int:
        return self.lines[-1] + 1

    @cached_property
    def is_invisible_when_empty(self) -> bool:
        return all(self._cells("", row) for row in range(self.height))

    def rows_at(self, lines: list[str], top: int) -> list[str] | None:
        """The board whose first row is this line, if there is one."""
        if top + self.span > len(lines) or (first := self._cells(lines[top], 0)) is None:
            return None
        rows = []
        for row in range(self.height - 1, 0, -1):  # Most wrong guesses fail at one end.
            cells = self._cells(lines[top + self.lines[row]], row)
            if cells is None:
                return None
            rows.append(cells)
        return [first, *reversed(rows)]

    @cached_property
    def _cells(self) -> Callable[[str, int], str | None]:
        return _row_reader(self)

    def _read_row(self, line: str, row: int) -> str | None:
        cells = "".join(self._pick(line[self.starts[row] :].ljust(self.columns[-1] + 1)))
        if cells.count(self.alive) + cells.count(self.dead) != self.width:
            return None
        for seen, usual in zip(self._furniture(line, row), self._usual[row], strict=True):
            # Other text may come and go beside a board, but a cell too many is no frame.
            runs_on = (
                row == self.height - 1 and not usual
            )  # No line end came before the next words.
            if seen != usual and not self._are_side_texts(seen, seen if runs_on else usual):
                return None
        return cells.translate({ord(self.alive): "X", ord(self.dead): "."})

    @cached_property
    def _pick(self) -> Callable[[str], tuple[str, ...]]:
        return itemgetter(*self.columns)

    @cached_property
    def _usual(self) -> list[tuple[str, ...]]:
        return [self._furniture(sample, row) for row, sample in enumerate(self.samples)]

    @cached_property
    def _dividers(self) -> list[int]:
        """The columns between the first few cells that are the same in every row."""
        rows = [sample[start:] for sample, start in zip(self.samples, self.starts, strict=True)]
        between = (at for at in range(self.columns[3]) if at not in self.columns)
        marks = ((at, {row[at : at + 1] for row in rows}) for at in between)
        return [at for at, seen in marks if len(seen) == 1 and len(set(self.samples)) > 1]

    def _furniture(self, line: str, row: int) -> tuple[str, ...]:
        """What stands left of, between and right of the cells, digits and blanks aside.

        A cell may be drawn several columns wide, so its whole pitch is kept out of the margins.
        """
        start, pitch = self.starts[row], self.columns[1]
        left, right = line[: max(0, start - pitch + 1)], line[start + self.columns[-1] + pitch :]
        between = "".join(line[start + at : start + at + 1] for at in self._dividers)
        return tuple(part.translate(_DIGITS_AND_BLANKS) for part in (left, between, right))

    def _are_side_texts(self, *margins: str) -> bool:
        words = (re.search(r"[A-Za-z]{3}", margin.replace(self.alive, " ")) for margin in margins)
        return self.dead != " " and all(words)


@lru_cache(maxsize=8)
def _row_reader(layout: Layout) -> Callable[[str, int], str | None]:
    """Most rows are empty, or were seen before: in this program, or in one that prints alike."""
    return lru_cache(maxsize=2048)(layout._read_row)
