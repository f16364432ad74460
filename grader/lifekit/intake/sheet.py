"""An instructor's CSV file, to be written back as it came but for the cells that are set."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Literal

from lifekit.model.errors import LifekitError
from lifekit.model.visible import printable

LARGEST_MB = 20

_DELIMITERS = ",;\t"
_NUMBER = re.compile(r"[0-9]{1,9}(?:[.,][0-9]{1,9})?")
_TOTAL = re.compile(r"(grand |class )?(totals?|average|median):?", re.IGNORECASE)
_TOTAL_OR_NAME = re.compile(r"(avg|mean|count|sum|max(imum)?|min(imum)?):?", re.IGNORECASE)
_MAYBE_THOUSANDS = re.compile(r"[1-9][.,][0-9]{3}")


@dataclass
class Row:
    line: int
    cells: list[str]
    original: str
    is_changed: bool = False

    def __getitem__(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""

    def __setitem__(self, column: int, value: str) -> None:
        self.cells += [""] * (column + 1 - len(self.cells))
        self.cells[column] = value
        self.is_changed = True

    def has(self, title: str) -> bool:
        return any(same_title(cell, title) for cell in self.cells)


class Sheet:
    def __init__(
        self, path: Path, find_header: Callable[[list[Row]], int | None], expected: str
    ) -> None:
        """The delimiter is the one with which `find_header` finds the header's row."""
        self._path = path
        self.quotes_all = False
        lines = io.StringIO(self._text(), newline="").readlines()
        for self._delimiter in _DELIMITERS:
            self.rows, broken_line = self._parse(lines)
            if (header := find_header(self.rows)) is not None:
                break
        else:
            raise self.error(f"it is not {expected}.")
        if broken_line:
            raise self.error(f'a quotation mark (") in line {broken_line} is not closed properly.')
        self.header = self.rows[header]
        self.titles = [cell.strip() for cell in self.header.cells]
        self._columns = {_words(t): at for at, t in reversed(list(enumerate(self.titles)))}
        self.body = [row for row in self.rows[header + 1 :] if "".join(row.cells).strip()]
        for row in self.body:
            if "".join(row.cells[len(self.titles) :]).strip():
                raise self.error(f"line {row.line} has more cells than the header.")

    def _read(self) -> bytes:
        try:
            with self._path.open("rb") as file:
                content = file.read(LARGEST_MB * 2**20 + 1)
        except OSError as error:
            raise self.error(f"{error.strerror}.") from error
        if len(content) > LARGEST_MB * 2**20:
            raise self.error(f"it is larger than {LARGEST_MB} MB.")
        return content

    def _text(self) -> str:
        from charset_normalizer import from_bytes  # Students do not install it.

        # Blackboard writes UTF-16, and Excel's plain CSV is cp1252.
        decoded = from_bytes(
            self._read(), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100
        ).best()
        if decoded is None or "\0" in str(decoded):
            raise self.error(
                'it is a workbook, or not text that lifekit reads. Save it as "CSV UTF-8".'
            )
        is_marked = decoded.bom and decoded.encoding == "utf_8"
        self._encoding = "utf_8_sig" if is_marked else decoded.encoding
        return str(decoded)

    def _parse(self, lines: list[str]) -> tuple[list[Row], int]:
        """Also the line of a faulty quotation, if any. Read leniently, it would swallow rows."""
        csv.field_size_limit(LARGEST_MB * 2**20)  # A cell may hold a student's whole online text.
        reader = csv.reader(lines, delimiter=self._delimiter, strict=True)
        rows = []
        start = 0
        try:
            for cells in reader:
                rows.append(Row(start + 1, cells, "".join(lines[start : reader.line_num])))
                start = reader.line_num
        except csv.Error:
            return rows, start + 1
        return rows, 0

    def column(self, title: str) -> int | None:
        return self._columns.get(_words(title))

    def columns(self, titles: Iterable[str]) -> list[int]:
        return [at for title in titles if (at := self.column(title)) is not None]

    def cell(self, row: Row, title: str) -> str:
        column = self.column(title)
        return "" if column is None else row[column]

    def joined(self, row: Row, titles: Iterable[str]) -> str:
        return " ".join(row[at] for at in self.columns(titles)).strip()

    def is_nobody(self, row: Row, ids: list[str]) -> bool:
        """The header of a second list, or a spreadsheet's sum. Whoever has an id may be Max."""
        cells = [cell.strip() for cell in row.cells if cell.strip()]
        if any(ids):
            return row.cells == self.header.cells or any(map(_TOTAL.fullmatch, [cells[0], *ids]))
        return any(_TOTAL.fullmatch(cell) or _TOTAL_OR_NAME.fullmatch(cell) for cell in cells)

    def has_decimal_comma(self, column: int) -> bool:
        return any("," in row[column] and number(row[column]) for row in self.body)

    def error(self, cause: str) -> LifekitError:
        return LifekitError(printable(f"Cannot use {self._path}: {cause}"))

    def maximum(self, row: Row, text: str, *, may_group_digits: bool = True) -> Decimal:
        if not (found := number(text)) or (may_group_digits and _MAYBE_THOUSANDS.fullmatch(text)):
            raise self.error(
                f'line {row.line} gives the maximum as "{text[:40]}". '
                "It must be a number above 0, written like 10, 10.00 or 10,00."
            )
        return found

    def keep_only(self, columns: list[int]) -> None:
        for row in self.rows:
            if len(row.cells) > 1:
                row.cells = [cell for at, cell in enumerate(row.cells) if at in columns]
                row.is_changed = True

    def leave_out(self, rows: Iterable[Row]) -> None:
        lines = {row.line for row in rows}
        self.rows = [row for row in self.rows if row.line not in lines]

    def content(self) -> bytes:
        text = io.StringIO()
        for row in self.rows:
            text.write(self._format(row) if row.is_changed else row.original)
        return text.getvalue().encode(self._encoding)

    def _format(self, row: Row) -> str:
        text = io.StringIO()
        quoting: Literal[0, 1] = csv.QUOTE_ALL if self.quotes_all else csv.QUOTE_MINIMAL
        csv.writer(text, delimiter=self._delimiter, quoting=quoting).writerow(row.cells)
        line_end = row.original[len(row.original.rstrip("\r\n")) :]
        return text.getvalue().removesuffix("\r\n") + line_end


def same_title(one: str, other: str) -> bool:
    return _words(one) == _words(other)


def _words(title: str) -> str:
    return " ".join(title.replace("_", " ").casefold().split())


def number(cell: str) -> Decimal | None:
    return Decimal(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None
