"""Mistakes in the main loop: going on to the new generation, and the endings."""

import re
from collections.abc import Iterator
from itertools import combinations, permutations, product

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.edits import after, before, line_break, one_line, remove, spanning, swap
from lifekit.csource.expressions import cell_parts, condition_of, is_dropped, operator_of
from lifekit.csource.library import PRINTING
from lifekit.csource.syntax import LOOPS, loops_around, statements_of, tokens
from lifekit.grading.repair.slips import anatomy
from lifekit.grading.repair.slips.c.input_output import COMPLAINT
from lifekit.grading.repair.slips.function_code import FunctionCode
from lifekit.grading.repair.slips.rewriting import find
from lifekit.grading.repair.slips.slip import Edits, edit, slip
from lifekit.model.assignment import EMPTY, STEP

_FAREWELL = 'puts("The world is empty.");'
_JUMPS = ("break_statement", "continue_statement", "return_statement")
_MOST_REPEATED = 3
_FEWEST_ROUNDS = 3
_GAME = """int same(char *a, char *b) { return a[0] == b[0]; }
void show(char a[H + 2][W + 2], int n) { while (n) putchar(around(a, n, n)); }
int main(void) { char a[H + 2][W + 2], b[H + 2][W + 2], ch; int n, k; %s while (k) { %s } }"""
"""For the examples: what comes before the loop, and what is in it."""


def _steps(code: FunctionCode) -> Iterator[tuple[Node, list[Node], str, str]]:
    """Each call that steps in a loop, the loop's statements from there on, and the two worlds."""
    for call, arguments in code.calls(code.program.name_of(STEP)):
        passed = [one_line(a) for a in arguments if code.shape(a) != "number" and not code.value(a)]
        grids = [v.name for v in code.variables if v.shape == "grid"]  # For one that is global.
        worlds = passed[:2] if passed[1:] else dict.fromkeys([*passed, *grids])
        for loop, pair in product(loops_around(call)[:1], permutations(worlds, 2)):
            yield call, [s for s in statements_of(loop) if s.end_byte >= call.end_byte], *pair


@slip("while (n) { step(a, b); «→ memcpy(a, b, sizeof(char[H + 2][W + 2]));» }")
def never_advances(code: FunctionCode) -> Edits:
    """After this, which array holds the new world? Which does the next step use?"""
    for call, later, current, following in _steps(code):
        copy = f"memcpy({current}, {following}, {code.grid.bytes});"
        yield from (edit(2.5, after(statement, copy), at=call) for statement in later)
    if code.name == code.program.name_of(STEP) != "main":  # It may keep the new world to itself.
        grids = [v.name for v in code.variables if v.shape == "grid"]
        for last in [s for s in syntax.parts_of(code.body) if s.type in LOOPS][-1:]:
            for worlds in map(", ".join, permutations(grids, 2)):
                yield edit(2.2, after(last, f"memcpy({worlds}, {code.grid.bytes});"))


@slip('while (n) { «→ if (is_bare(a)) { puts("The world is empty."); break; }» step(a, b); }')
def no_ending(code: FunctionCode) -> Edits:
    """At which point of this loop could the program tell that it must end?"""
    empty = code.program.name_of(EMPTY)
    holders = (n for n in code.of("if_statement", *LOOPS) if n.child_by_field_name("condition"))
    tests = [tokens(condition_of(node)) for node in holders]
    for loop in _own_game_loop(code):  # It may have found out, and never asked for the answer.
        tested = {word for test in tests for word in test}
        for store, flag, _ in find(code, "$number = $call_expression;"):
            if syntax.contains(loop, store) and syntax.text(flag) not in tested:
                for place, sign in product(statements_of(loop), ("", "!")):
                    yield edit(2.2, after(place, f"if ({sign}{syntax.text(flag)}) break;"), at=loop)
    for call, later, *worlds in _steps(code):
        loop = loops_around(call)[0]
        way_out, places = "break;", statements_of(loop)
        if empty in syntax.called_names(loop):  # Then only generation 0 can lack the test.
            earlier = [
                s for s in syntax.parts_of(loop.parent or loop) if s.start_byte <= loop.start_byte
            ]
            is_tested = any(test.end_byte < loop.start_byte for test, _ in code.calls(empty))
            way_out, places = "exit(0);", [] if is_tested else earlier[-3:]
        if empty in code.program.definitions:
            handed = worlds if code.program.roles[EMPTY].parameters else [""]
            for place, world in product(places, handed):
                yield edit(2, before(place, f"if ({empty}({world})) {{ {_FAREWELL} {way_out} }}"))
        is_compared = any(set(worlds).issubset(test) for test in tests)
        if (
            not is_compared
            and not anatomy.compares_worlds(code.program.nodes)
            and worlds < worlds[::-1]
        ):
            ending = f"if (memcmp({', '.join(worlds)}, {code.grid.bytes}) == 0) break;"
            yield from (edit(2, after(statement, ending), at=loop) for statement in later)


def _own_game_loop(code: FunctionCode) -> list[Node]:
    """Empty unless it is in this function."""
    loop = anatomy.game_loop(code.program)
    own = (node for node in code.of(*LOOPS) if loop and node.text == loop.text)
    return list(own)[:1]


def _rows_of(statements: list[Node]) -> Iterator[list[Node]]:
    """Each few that follow one another, and can stand a second time elsewhere."""
    for start, count in product(range(len(statements)), range(1, _MOST_REPEATED + 1)):
        row = statements[start : start + count]
        if (
            len(row) == count
            and all(s.type != "declaration" for s in row)
            and not any(syntax.holds(s, *_JUMPS) for s in row[:-1])
        ):
            yield row


@slip(
    _GAME % ("«→ show(a, n);»", "ch = getchar(); step(a, b); show(b, ++n);"),
    _GAME % ("ch = getchar();", "step(a, b); show(b, ++n); «→ ch = getchar();»"),
)
def missing_step(code: FunctionCode) -> Edits:
    """What must happen once before this loop, and what in each of its rounds?"""
    for loop in _own_game_loop(code):
        inside, grids = statements_of(loop), [v.name for v in code.variables if v.shape == "grid"]
        earlier = [s for s in syntax.parts_of(loop.parent or loop) if s.end_byte <= loop.start_byte]
        for row in _rows_of(inside):
            nodes = [node for statement in row for node in anatomy.reached(code.program, statement)]
            is_shown = all(
                anatomy.names_in(anatomy.reached(code.program, s)) & PRINTING for s in row
            )
            if (
                is_shown
                and not anatomy.reads_keys(nodes)
                and not any(syntax.holds(s, *_JUMPS) for s in row)
            ):
                shown = re.sub(r"\+\+(?=\w)", "", " ".join(map(one_line, row)))
                for old, new in [("", ""), *permutations(grids, 2)]:
                    first = re.sub(rf"\b{old}\b", new, shown)
                    yield edit(1.7 + len(row) / 20, before(loop, first), at=loop)
        for row in _rows_of(earlier[-_MOST_REPEATED:]) if inside else ():
            if anatomy.reads_keys(anatomy.reached(code.program, row[-1])):
                again = " ".join(map(one_line, row))
                yield edit(1.9 - len(row) / 20, after(inside[-1], again), at=loop)
                if any(_is_in_test(loop, name) for name in tokens(row[-1])):
                    asked = f"if ({one_line(condition_of(loop))}) {{ {again} }}"
                    yield edit(1.9 - len(row) / 20, after(inside[-1], asked), at=loop)


@slip(_GAME % ("", "«→ ch = getchar();» step(a, b); show(b, n); «ch = getchar(); →»"))
def asks_late(code: FunctionCode) -> Edits:
    """What has the loop done already by the time that it first asks here?"""
    for loop in _own_game_loop(code):
        inside = statements_of(loop)
        for row in _rows_of(inside[1:]):
            reads = [s for s in row if anatomy.reads_keys(anatomy.reached(code.program, s))]
            if reads and not any(anatomy.draws(anatomy.reached(code.program, s)) for s in row):
                first = before(inside[0], line_break(inside[0]).join(map(one_line, row)))
                yield edit(1.45 - len(row) / 50, first, *map(remove, row), at=reads[0])


@slip(_GAME % ("", "k = getchar(); «→ if (!(k)) break;» step(a, b); show(b, n);"))
def heeds_late(code: FunctionCode) -> Edits:
    """When is this answer looked at, and what does the loop do before that?"""
    for loop in _own_game_loop(code):
        for read in statements_of(loop)[:-1] if loop.child_by_field_name("condition") else ():
            is_heeded = any(_is_in_test(loop, name) for name in tokens(read))
            if is_heeded and anatomy.reads_keys(anatomy.reached(code.program, read)):
                way_out = f"if (!({one_line(condition_of(loop))})) break;"
                yield edit(1.6, after(read, way_out), at=read)


def _is_in_test(loop: Node, name: str) -> bool:
    return name.isidentifier() and name in tokens(condition_of(loop))


@slip(
    _GAME
    % ("", "«→ int found = same(a, b);» step(b, a); show(a, n); if («same(a, b) → found») break;")
)
def too_late(code: FunctionCode) -> Edits:
    """What is in each of the two worlds by the time that this line compares them?"""
    for loop in _own_game_loop(code):
        inside = statements_of(loop)
        for (call, _), (at, holder) in product(code.calls(), enumerate(inside)):
            is_used = syntax.contains(holder, call) and not is_dropped(call)
            if is_used and anatomy.compares_worlds(anatomy.reached(code.program, call)):
                used = code.in_scope(call).keys() & tokens(call)
                for earlier in (s for s in inside[:at] if used <= code.in_scope(s).keys()):
                    kept = before(earlier, f"int found = {one_line(call)};")
                    yield edit(1.8, spanning(earlier, holder, kept, swap(call, "found")), at=call)


@slip(
    _GAME % ("", "show(b, n); if («n == k → memcmp(a, b, sizeof(char[H + 2][W + 2])) == 0») break;")
)
def same_population(code: FunctionCode) -> Edits:
    """Can two worlds agree in this, and still be different?"""
    played = [
        node
        for loop in [anatomy.game_loop(code.program)]
        if loop
        for node in anatomy.reached(code.program, loop)
    ]
    for sign in () if anatomy.compares_worlds(played) else ("==", "!="):
        for test, *both in find(code, f"$a {sign} $b"):
            if all(code.shape(n) == "number" or n.type == "call_expression" for n in both):
                grids = [v.name for v in code.in_scope(test).values() if v.shape == "grid"]
                for worlds in map(", ".join, combinations(grids, 2)):
                    yield edit(1.8, swap(test, f"memcmp({worlds}, {code.grid.bytes}) {sign} 0"))


@slip(_GAME % ("", "step(a, b); show(b, n); if («n > 9 → 0») break;"))
def last_generation(code: FunctionCode) -> Edits:
    """After how many generations does the handout say that the game must end?"""
    for loop in _own_game_loop(code):
        for test, _, limit in find(code, "$number @ $constant"):
            if loops_around(test)[:1] == [loop] and (code.value(limit) or 0) > _FEWEST_ROUNDS:
                yield edit(1.6, swap(test, "1" if "<" in operator_of(test) else "0"))


@slip("if (a[r][c] «== ON && b[r][c] == OFF → != b[r][c]») n++;")
def half_compared(code: FunctionCode) -> Edits:
    """In which two ways can a cell differ between two worlds? Does this see both?"""
    for test in map(condition_of, code.of("if_statement")):
        cells = list({tokens(cell): cell for cell in code.cells_in(test)}.values())
        if len(cells) == 2 and len({tuple(map(tokens, cell_parts(c)[1:])) for c in cells}) == 1:
            for operator in (" != ", " == "):
                yield edit(1.8, swap(test, operator.join(map(one_line, cells))))


@slip('if (!file) { «→ puts("Cannot open the file.");» return; }')
def silent(code: FunctionCode) -> Edits:
    """How does the user learn what has happened here?"""
    of_files = {"fopen", *(v.name for v in code.variables if v.shape == "file")}
    for call, _ in code.calls(code.program.name_of(EMPTY)):
        loop = syntax.statement_of(call)
        for sign in ("", "!") if loop.type in LOOPS else ():
            yield edit(2, after(loop, f"if ({sign}{one_line(call)}) {_FAREWELL}"), at=call)
    for statement in code.of("if_statement"):
        tested = tokens(condition_of(statement))
        for first in statements_of(statement, "consequence")[:1]:
            if code.program.name_of(EMPTY) in tested:
                yield edit(2, before(first, _FAREWELL), like="empty")
            if of_files.intersection(tested):
                yield edit(1.7, before(first, COMPLAINT))
