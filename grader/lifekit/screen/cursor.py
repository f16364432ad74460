"""Reading output that moves the cursor about. pyte parses it, and keeps track of the cursor."""

from functools import lru_cache

import pyte

Page = dict[int, str]

_ROWS, _COLUMNS = 100, 1000
_MOST_PAGES = 300


class _Pages(pyte.Screen):
    """A screen that loses nothing: what would be wiped or drawn anew is kept as a page."""

    def __init__(self) -> None:
        super().__init__(_COLUMNS, _ROWS)
        self.set_mode(pyte.modes.LNM)
        self.pages: list[Page] = [{}]
        self.overwriting: list[tuple[int, int, str]] = []
        self.intact: Page = {}
        """The last page as it was before `overwriting`."""

    def draw(self, data: str) -> None:
        """Only text that repeats what it covers starts a page: live cells may go over dead ones."""
        row, column = self.cursor.y, self.cursor.x
        self.cursor.x += len(data)
        covered = self.pages[-1].get(row, "")[column : self.cursor.x]
        if self.overwriting or covered.strip():
            self.intact = self.intact or dict(self.pages[-1])
            self.overwriting.append((row, column, data))
        _put(self.pages[-1], row, column, data)
        if covered and any(old == new != " " for old, new in zip(covered, data, strict=False)):
            self.pages[-1], drawn_anew = self.intact, self.overwriting
            self.erase_in_display(2)
            for piece in drawn_anew:
                _put(self.pages[-1], *piece)

    def erase_in_display(self, how: int = 0, *args: object, **kwargs: object) -> None:
        if how >= 2 or (self.cursor.y, self.cursor.x) == (0, 0):
            self.pages[_MOST_PAGES:] = []
            self.pages.append({})
            self.overwriting, self.intact = [], {}

    def index(self) -> None:
        self.cursor.y += 1  # Nothing scrolls out of sight.


def _put(page: Page, row: int, column: int, text: str) -> None:
    """A whole string at a time: pyte's own screen takes 7 ms for a board."""
    line = page.get(row, "")
    page[row] = line[:column].ljust(column) + text + line[column + len(text) :]


@lru_cache(maxsize=128)  # The same output comes again and again in a search for repairs.
def laid_out(text: str) -> str:
    """The pages, one below the other. Each character of `text` must fill one column."""
    screen = _Pages()
    pyte.Stream(screen).feed(text)
    return "\n".join(
        page.get(row, "")
        for page in filter(None, screen.pages)
        for row in range(max(0, min(page) - _ROWS), max(page) + 1)
    )
