"""How a program stores a world, read from its own arrays, constants and cell values."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from tree_sitter import Node

from lifekit.csource.constants import Constant, value_of
from lifekit.csource.edits import one_line
from lifekit.csource.expressions import bare, is_cell, sides
from lifekit.csource.syntax import ancestors, field, text, tokens
from lifekit.model.life import ALIVE, DEAD, Life

_BLANKS = bytes([DEAD]) + b" -_0"
_BORDERS = 2


class Grid(NamedTuple):
    """Each text is C, in the program's own names where it has them."""

    rows: str
    cols: str
    sizes: set[str]
    """The names that stand for its height or width, with or without a border."""
    bytes: str
    has_border: bool
    alive: str
    dead: str
    values: tuple[int, int]
    """Those of alive and dead."""

    @property
    def holds_characters(self) -> bool:
        return self.values != (1, 0)


def read_grid(nodes: list[Node], known: Mapping[str, Constant], life: Life) -> Grid:
    kind, height, width, has_border = _declaration(nodes, known, life)
    named = [known[word] for word in tokens(f"{height} {width}") if word in known]
    numbers = [*named, *(constant for constant in known.values() if not constant.is_character)]
    rows = next((c.name for c in numbers if c.value == life.rows), str(life.rows))
    fitting = [c.name for c in numbers if c.value == life.cols]
    cols = min(fitting, key=lambda name: name == rows, default=str(life.cols))
    sizes = {constant.name for constant in named} | (known.keys() & {rows, cols})
    states = _states(nodes, known, "char" in tokens(kind))
    return Grid(rows, cols, sizes, f"sizeof({kind}[{height}][{width}])", has_border, *states)


def _declaration(
    nodes: list[Node], known: Mapping[str, Constant], life: Life
) -> tuple[str, str, str, bool]:
    """The type, height and width that most of its arrays of about the world's size have."""
    declared: Counter[tuple[str, str, str, bool]] = Counter()
    for node in nodes:
        if node.type == "array_declarator" == field(node, "declarator").type:
            height, width = field(field(node, "declarator"), "size"), field(node, "size")
            spare = (value_of(height, known) or -_BORDERS) - life.rows
            if abs(spare) <= _BORDERS and value_of(width, known):
                kind = next(
                    (field(n, "type") for n in ancestors(node) if field(n, "type") != n), node
                )
                declared[one_line(kind), one_line(height), one_line(width), spare > 0] += 1
    usual = "char", str(life.rows + _BORDERS), str(life.cols + _BORDERS), True
    return max(declared, key=declared.__getitem__, default=usual)


def _states(
    nodes: list[Node], known: Mapping[str, Constant], is_char: bool
) -> tuple[str, str, tuple[int, int]]:
    """Alive and dead, by what is stored in cells and compared with them."""
    uses = (sides(n.parent or n) for n in nodes if n.type in ("=", "==", "!="))
    given = [bare(right) for left, right in uses if is_cell(bare(left))]
    met = [field(node, part) for node in given for part in ("consequence", "alternative")]
    valued = [(value, text(n)) for n in met if (value := value_of(n, known)) is not None]
    characters = [value for value, _ in valued if ord(" ") <= value <= ord("~")]
    truths = [(value, name) for value, name in valued if value in (0, 1)]
    if len(characters) <= len(truths) and not (is_char and (characters or not truths)):
        names = dict(sorted(truths, key=lambda truth: truth[1].isidentifier()))
        return names.get(1, "1"), names.get(0, "0"), (1, 0)
    names = {c.value: c.name for c in reversed([*known.values()]) if c.is_character}
    marks = [value for value in characters if value not in _BLANKS]
    alive = marks[0] if marks and ALIVE not in (*marks, *names) else ALIVE
    dead = next((value for value in _BLANKS if value in characters), DEAD)
    return names.get(alive, f"'{chr(alive)}'"), names.get(dead, f"'{chr(dead)}'"), (alive, dead)
