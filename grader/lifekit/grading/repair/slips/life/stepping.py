"""Mistakes in making a generation: cells left unwritten, a rule left out, one array for two."""

from typing import NamedTuple

from tree_sitter import Node

from lifekit.csource.edits import before, line_break, one_line, remove, swap
from lifekit.csource.expressions import cell_parts, condition_of, operator_of, sides
from lifekit.csource.syntax import contains, loops_around, parts_of, statements_of, text, tokens
from lifekit.grading.repair.slips.c.values import values
from lifekit.grading.repair.slips.function_code import FunctionCode
from lifekit.grading.repair.slips.rewriting import find
from lifekit.grading.repair.slips.slip import Edits, edit, slip
from lifekit.model.assignment import STEP
from lifekit.model.life import NEIGHBORS


class _Stepping(NamedTuple):
    current: str
    following: str
    place: str
    """Such as [row][col]."""
    writes: list[Node]
    """Those that apply the rule."""
    deciding: Node
    """The statement of the innermost loop that holds the first of them."""
    tally: str
    """The count that the rule compares, as far as one can tell."""
    tests: list[Node]
    """The comparisons of that count."""
    conditions: list[Node]
    """Those that hold such a test."""
    is_born: str


def _steppings(code: FunctionCode) -> list[_Stepping]:
    """One if this function makes the next generation, and otherwise none."""
    numbers, name = code.life.birth | code.life.survival, code.program.name_of(STEP)
    if name not in ("", code.name):
        return []
    tests = [left for _, left, right in find(code, "$a @ $b") if code.value(right) in numbers]
    writes = [write for write, *_ in find(code, "$cell = $a") if loops_around(write)]
    if not name:  # The rule stands among other loops.
        writes = [w for w in writes if any(contains(loops_around(w)[0], test) for test in tests)]
    writes = [write for write in writes if sides(write)[1] not in code.cells] or writes
    grids = code.parameters("grid")
    if len(grids) < 2:
        grids += [v.name for v in code.variables if v.shape == "grid" and not v.is_parameter]
    if len(grids) < 2 or not writes:
        return []
    loop = loops_around(writes[0])[0]
    written = [tokens(write)[0] for write, *_ in find(code, "$cell = $a") if contains(loop, write)]
    used = [g for g in grids if g in tokens(loop) or g in code.parameters("grid")] or grids
    current = next((g for g in used if g in tokens(loop) and g not in written), used[0])
    following = max((g for g in grids if g != current), key=written.count, default=current)
    place = "[{1}][{2}]".format(*map(one_line, cell_parts(sides(writes[-1])[0])))
    deciding = next((s for s in statements_of(loop) if contains(s, writes[0])), writes[0])
    tally = one_line(tests[-1]) if tests else "0"
    tests = [test for test, *both in find(code, "$a @ $b") if tokens(tally) in map(tokens, both)]
    conditions = map(condition_of, code.of("if_statement", "conditional_expression"))
    holders = [c for c in conditions if any(contains(c, test) for test in tests)]
    born = " || ".join(f"{tally} == {number}" for number in sorted(code.life.birth)) or "0"
    return [_Stepping(current, following, place, writes, deciding, tally, tests, holders, born)]


def _with_else(code: FunctionCode, step: _Stepping, cost: float, value: str) -> Edits:
    for statement in code.of("if_statement"):
        is_open = not statement.child_by_field_name("alternative")
        if is_open and any(contains(statement, write) for write in step.writes):
            ending = f"{line_break(statement)}else {step.following}{step.place} = {value};"
            closed = swap(statement, text(statement) + ending)
            yield edit(cost, closed, like=value, subject=step.following)


@slip("while (c) if (around(a, r, c) == 3) b[r][c] = ON; «→ else b[r][c] = OFF;»")
def unwritten(code: FunctionCode) -> Edits:
    """{} arrives with an older generation in it. Which cells get no value here?"""
    for step in _steppings(code):
        old, new = step.current + step.place, step.following + step.place
        for cost, value in ((1.3, code.grid.dead), (1.3, old), (1.5, code.grid.alive)):
            yield from _with_else(code, step, cost, value)
            preset = before(step.deciding, f"{new} = {value};")
            yield edit(cost + 0.4, preset, subject=step.following)


@slip(
    "while (c) if (n == 2« → || n == 3») b[r][c] = ON;",
    "while (c) if (n < 2« → || n > 3») b[r][c] = OFF;",
)
def rule_missing(code: FunctionCode) -> Edits:
    """List the cases in which a cell is alive next. Does your code have them all?"""
    numbers = sorted(code.life.birth | code.life.survival)
    for step in _steppings(code):
        born = f"{step.is_born} ? {code.grid.alive} : {code.grid.dead}"
        yield from _with_else(code, step, 3, born)
        for test in step.tests:
            cases = [f"|| {step.tally} == {number}" for number in numbers]
            fewest, most = numbers[0], numbers[-1]
            if operator_of(test) in ("<", "<="):  # It has one end of a range.
                cases += [f"|| {step.tally} > {most}", f"&& {step.tally} >= {fewest}"]
            if operator_of(test) in (">", ">="):
                cases += [f"|| {step.tally} < {fewest}", f"&& {step.tally} <= {most}"]
            yield from (edit(2.3, swap(test, f"({text(test)} {case})")) for case in cases)
        for test in step.conditions:
            yield edit(3, swap(test, f"({text(test)}) || ({step.is_born})"))


@slip("while (c) if (n == 2« → && a[r][c] == ON») b[r][c] = ON;")
def rule_state(code: FunctionCode) -> Edits:
    """The rule differs for a live and a dead cell. Which does this line apply to?"""
    states = code.grid.alive, code.grid.dead
    for step in _steppings(code):
        old = step.current + step.place
        for test in step.tests:
            yield from (edit(2.2, swap(test, f"({text(test)} && {old} == {s})")) for s in states)
        for test in step.conditions:
            may_live = f"{old} == {code.grid.alive} || ({step.is_born})"
            yield edit(2.6, swap(test, f"({text(test)}) && ({may_live})"))
        for _, stored in map(sides, step.writes):
            if text(stored) in states:
                yield edit(2, swap(stored, old))


@slip("if (n == «LOW → HIGH») n++;")
def rule_number(code: FunctionCode) -> Edits:
    """Which number of neighbours does the handout give for this case?"""
    small = {c.name for c in code.program.constants.values() if 0 <= c.value <= len(NEIGHBORS)}
    names = sorted(small - code.grid.sizes - {code.grid.alive, code.grid.dead})
    for node in (node for node in values(code, "identifier") if text(node) in names):
        yield from (edit(1.8, swap(node, other), like=other) for other in names)


@slip("while (c) { «→ b[r][c] = a[r][c];» if (around(a, r, c) == 3) «a → b»[r][c] = ON; }")
def in_place(code: FunctionCode) -> Edits:
    """All cells change at once. Which array should you read from, and which write to?"""
    for current, following, place, writes, deciding, *_ in _steppings(code):
        grids = (cell_parts(sides(write)[0])[0] for write in writes)
        if redirected := [swap(grid, following) for grid in grids if text(grid) == current]:
            copy_first = before(deciding, f"{following}{place} = {current}{place};")
            yield edit(1.3, *redirected)
            yield edit(1.6, *redirected, copy_first)
            for later in (*statements_of(loops_around(deciding)[0]), *parts_of(code.body)):
                is_copy = current in tokens(later) and following in tokens(later)
                if is_copy and later.start_byte > writes[-1].end_byte:
                    yield edit(1.7, *redirected, copy_first, remove(later))
