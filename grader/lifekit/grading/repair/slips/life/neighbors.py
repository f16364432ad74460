"""Mistakes in counting neighbours: the cell itself, a direction, and the edges."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from tree_sitter import Node

from lifekit.csource import expressions, syntax
from lifekit.csource.edits import Replacement, after, one_line, remove, spanning, swap
from lifekit.csource.expressions import bare, condition_of, counter_of, operator_of, user_of
from lifekit.csource.syntax import contains, field, loops_around, text, tokens
from lifekit.grading.repair.slips.function_code import FunctionCode
from lifekit.grading.repair.slips.rewriting import find, rewrite
from lifekit.grading.repair.slips.slip import Edits, edit, slip
from lifekit.model.life import NEIGHBORS, Cell

_STEPS = {(): 0, ("+", "1"): 1, ("-", "1"): -1}


class _Look(NamedTuple):
    """A cell, or a call that could be about one."""

    node: Node
    indexes: tuple[Node, Node]
    centre: tuple[str, str]
    """The names of the row and column whose neighbours are counted."""

    def turned(self, offset: Cell) -> list[Replacement]:
        steps = (("", " + 1", " - 1")[step] for step in offset)
        return list(map(swap, self.indexes, map(str.__add__, self.centre, steps)))


def _looks(code: FunctionCode) -> Iterator[_Look]:
    places = [(cell, expressions.cell_parts(cell)[1:]) for cell in code.cells]
    places += [(call, pair) for call, arguments in code.calls() for pair in pairwise(arguments)]
    for node, (row, col) in sorted(places, key=lambda place: place[0].start_byte):
        loops = loops_around(node)[::-1]
        sweeps = [counter_of(loop) for loop in loops if code.is_about_size(condition_of(loop))]
        choices = code.parameters("number"), sweeps, map(counter_of, code.of(*syntax.LOOPS))
        names = next((n for n in ([*filter(None, c)] for c in choices) if len(n) >= 2), None)
        if names:
            heads = [condition_of(loop) for loop in loops if counter_of(loop) in tokens(row)]
            used = {word for part in (row, *heads) for word in tokens(part)}
            is_reversed = names[1] in used and names[0] not in used  # As in world[y][x].
            first, second = names[1::-1] if is_reversed else names[:2]
            yield _Look(node, (row, col), (first, second))


@slip("while (n) if («a[r + n][c + k] == ON → (n != 0 || k != 0) && a[r + n][c + k] == ON») ch++;")
def centre(code: FunctionCode) -> Edits:
    """A cell is not its own neighbour. Try each of the nine positions: which is left out here?"""
    for cell, indexes, middles in _looks(code):
        if cell not in code.cells or not loops_around(cell) or (*map(text, indexes),) == middles:
            continue
        pairs = list(map(_equal_at_centre, indexes, middles))
        itself = " && ".join(f"{a} == {b}" for a, b in pairs)
        elsewhere = " || ".join(f"{a} != {b}" for a, b in pairs)
        test = user_of(cell) if operator_of(user_of(cell)) in ("==", "!=") else cell
        if test != cell or not code.grid.holds_characters:
            yield edit(1.6, swap(test, f"(({elsewhere}) && {text(test)})"))
        halves = []  # Tests of the row alone or the column alone, as in two nested ifs.
        for condition in map(condition_of, code.of("if_statement")):
            names = set(filter(str.isidentifier, tokens(condition)))
            if any(tokens(condition)[::2] == (a, b) for a, b in pairs):
                halves.append(condition)
            is_of_place = all(names.intersection(tokens(a)) for a, _ in pairs)
            if is_of_place and not code.cells_in(condition) and not code.is_about_size(condition):
                yield from (edit(1.55, swap(condition, new)) for new in (itself, elsewhere))
        if len(halves) == 2:
            outer, inner = halves
            always, whole = ("1", elsewhere) if operator_of(outer) == "!=" else ("0", itself)
            yield edit(1.55, swap(outer, always), swap(inner, whole), like="halves")


def _equal_at_centre(index: Node, middle: str) -> tuple[str, str]:
    offsets = [word for word in tokens(index) if word not in (middle, "+")]
    is_offset = len(offsets) == 1 and len(tokens(index)) == 3
    return (offsets[0], "0") if is_offset else (one_line(index), middle)


@slip("ch = a[r][c]; n = n - «1 → (a[r][c] == ON)»;")
def dead_centre(code: FunctionCode) -> Edits:
    """This takes the cell itself off the count. Was it always counted?"""
    for cell, _, (row, col) in [look for look in _looks(code) if look.node in code.cells][:1]:
        alive = f"({one_line(expressions.cell_parts(cell)[0])}[{row}][{col}] == {code.grid.alive})"
        less = f"$a - «1 → {alive}»", f"$a -= «1 → {alive}»"
        yield from rewrite(code, 1.3, *less, when=lambda node: not _is_in_an_index(node))
        yield from rewrite(code, 1.3, f"«$a-- → if {alive} $a--»;", f"«--$a → if {alive} --$a»;")
        yield from rewrite(code, 1.3, f"«-1 → -{alive}»", when=lambda node: not loops_around(node))


def _is_in_an_index(node: Node) -> bool:
    return any(outer.type == "subscript_expression" for outer in syntax.ancestors(node))


@slip("while (n < 2) while (k < 2) ch = a[«r][c → r + n][c + k»];")
def which_cell(code: FunctionCode) -> Edits:
    """Which cell does this line look at, in each round? Which should it?"""
    for look in _looks(code):
        counters = [counter_of(loop) for loop in reversed(loops_around(look.node)[:2])]
        if look.node in code.cells:
            yield edit(2.8, *look.turned((0, 0)))
        is_ignored = len({*counters} - {"", *look.centre}) == 2
        if is_ignored and tuple(map(text, look.indexes)) == look.centre:
            for indexes in (counters, map("{} + {}".format, look.centre, counters)):
                yield edit(1.6, *map(swap, look.indexes, indexes))


@slip("n = a[r-1][c-1] + a[r-1][c] + a[r-1][c+1] + a[r][c-1] + a[r][«c-1 → c+1»];")
def directions(code: FunctionCode) -> Edits:
    """Draw the eight neighbours, and tick off each that your code looks at."""
    listed = []
    for look in _looks(code):
        row, col = map(tokens, look.indexes)
        if (row[0], col[0]) == look.centre and row[1:] in _STEPS and col[1:] in _STEPS:
            listed.append((look, (_STEPS[row[1:]], _STEPS[col[1:]])))
    offsets = [offset for _, offset in listed]
    missing = [offset for offset in NEIGHBORS if offset not in offsets]
    if not 0 < len(missing) <= len(NEIGHBORS) // 2:
        return
    copies = [look for at, (look, offset) in enumerate(listed) if offset in offsets[:at]]
    if len(copies) == len(missing):  # A copied line is the later one.
        yield edit(1.1, *(c for changes in map(_Look.turned, copies, missing) for c in changes))
    for look, offset in listed:
        if offset not in NEIGHBORS or offsets.count(offset) > 1:
            yield edit(1.3, *look.turned(missing[0]))
    last = [look for look, offset in listed if offset in NEIGHBORS][-1]
    term = user_of(last.node) if operator_of(user_of(last.node)) in ("==", "!=") else last.node
    part = term if operator_of(user_of(term)) == "+" else syntax.statement_of(term)
    more = [one_line(syntax.parse(spanning(part, part, *last.turned(to)).text)) for to in missing]
    if part == term:
        joiner = " + " if term == last.node else ") + ("
        yield edit(2.5, swap(term, joiner.join([text(term), *more])))
    else:
        for anchor in (*(s for s in syntax.parts_of(code.body) if contains(s, part)), part):
            yield edit(2.5, after(anchor, " ".join(more)))


@slip(
    "int dr[] = {-1, -1, -1, 0, 0, 1, 1, «0 → 1»}, dc[] = {-1, 0, 1, -1, 1, -1, 0, 1};",
    is_of_file=True,
)
def offset_table(code: FunctionCode) -> Edits:
    """Draw the eight neighbours, and tick off each that this table leads to."""
    tables = code.of("initializer_list")
    numbers = [n for table in tables for n in syntax.parts_of(table) if code.value(n) is not None]
    count, old = len(NEIGHBORS), list(map(code.value, numbers))
    if len(old) != 2 * count:
        return
    for at, value in product(reversed(range(len(old))), (-1, 0, 1)):
        new = [*old[:at], value, *old[at + 1 :]]
        rows, cols = (new[:count], new[count:]) if len(tables) == 2 else (new[::2], new[1::2])
        if new != old and set(zip(rows, cols, strict=True)) == set(NEIGHBORS):
            yield edit(0.9, swap(numbers[at], str(value)))


@slip("ch = a[«(r + H) % H → (r)»][c];", "«if (r < 1) r = H; →»")
def wraps(code: FunctionCode) -> Edits:
    """The edges of this world do not join. What lies beyond the last row and column?"""
    if code.life.wraps:
        return
    for node, left, size in find(code, "$a % $b"):
        if code.is_about_size(size):
            plain, added = (" ".join(tokens(part)) for part in (left, bare(size)))
            for term in (f" + ( {added} )", f" + {added}", f"{added} + "):
                plain = plain.replace(term, "")
            yield edit(1.2, swap(node, plain.replace("( ", "(").replace(" )", ")")), like="%")
    for node, _, *branches in find(code, "$a ? $b : $c"):
        if code.is_about_size(node):
            kept = max(branches, key=lambda b: bool(operator_of(bare(b))) > code.is_about_size(b))
            yield edit(1.5, swap(node, one_line(kept)), like="?")
    stores = code.of("assignment_expression")
    for statement in code.of("if_statement"):
        changed = {text(field(n, "left")) for n in stores if contains(statement, n)}
        is_outermost = (statement.parent or statement).type != "else_clause"
        if changed and is_outermost and changed.issubset(tokens(field(statement, "condition"))):
            yield edit(1.5, remove(statement), like="if")


@slip("ch = a[«r][c → (r + H - 1) % H + 1][(c + W - 1) % W + 1»];")
def does_not_wrap(code: FunctionCode) -> Edits:
    """The edges of this world join. Which row is above the first?"""
    if code.life.wraps:
        form = "({0} + {1} - 1) % {1} + 1" if code.grid.has_border else "({0} + {1}) % {1}"
        row, col = form.format("$a", code.grid.rows), form.format("$b", code.grid.cols)
        yield from rewrite(code, 2, f"$g[«$a → {row}»][«$b → {col}»]", alike=True)
