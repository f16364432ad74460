"""Statements that are missing, left over, in the wrong place, or joined up wrongly."""

from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from lifekit.csource import edits, syntax
from lifekit.csource.edits import Replacement, after, before, one_line, remove, swap
from lifekit.csource.syntax import field, loops_around, parts_of, statements_of, text, tokens
from lifekit.grading.repair.slips.function_code import FunctionCode
from lifekit.grading.repair.slips.slip import Edits, edit, slip

_JUMPS = ("break_statement", "continue_statement", "return_statement")
_SIMPLE = ("expression_statement", *_JUMPS)
_FARTHEST_MOVE = 4
_LONGEST_MOVED = 120
"""In tokens."""


def _blocks(code: FunctionCode) -> list[list[Node]]:
    return [[s for s in parts_of(b) if s != field(b, "value")] for b in code.of(*edits.BLOCKS)]


def _successions(code: FunctionCode) -> Iterator[tuple[Node, Node, Node]]:
    """Each if, for or while, the statement that it ends in, and the one after it."""
    for first, second in (pair for block in _blocks(code) for pair in pairwise(block)):
        last = first
        while last.type in ("if_statement", "for_statement", "while_statement", "else_clause"):
            last = parts_of(last)[-1]
        if last != first and second.type != "declaration":
            yield first, last, second


def _elses(statement: Node) -> Iterator[tuple[Node, Node]]:
    """Each else of a chain, and the statement after that word."""
    while otherwise := statement.child_by_field_name("alternative"):
        statement = parts_of(otherwise)[0]
        yield otherwise, statement


def _small_statements(code: FunctionCode) -> Iterator[Node]:
    """Taking out an assertion, or most of a function, would only hide a mistake."""
    statements = code.of(*_SIMPLE, "if_statement")
    return (
        s
        for s in statements
        if "assert" not in syntax.called_names(s) and not syntax.holds(s, *syntax.LOOPS)
    )


def _taken_out(statement: Node) -> Replacement:
    holder = statement.parent or statement
    if holder.type == "compound_statement" and len(parts_of(holder)) == 1:
        holder = holder.parent or holder
    return swap(holder, "") if holder.type == "else_clause" else remove(statement)


@slip("if (n)«; →» n++;")
def stray_semicolon(code: FunctionCode) -> Edits:
    """A ; by itself is a whole statement. What is the body of this line?"""
    for first, last, second in _successions(code):
        if text(last) == ";":
            yield edit(0.5, edits.spanning(first, second, swap(last, "")), at=last)


@slip("if (n) «r++; c++; → { r++; c++; }»")
def missing_braces(code: FunctionCode) -> Edits:
    """Without braces, how many statements belong to this line?"""
    for first, last, second in _successions(code):
        if last.type in _SIMPLE and text(last) != ";":
            is_indented = second.start_point[1] > first.start_point[1]
            braces = swap(last, f"{{ {text(last)}"), swap(second, f"{text(second)} }}")
            yield edit(0.9 if is_indented else 3, edits.spanning(first, second, *braces))


@slip("if (n) n = 0; «→ else» if (c) n = 1;")
def missing_else(code: FunctionCode) -> Edits:
    """Should this still run when the test before it was true?"""
    for first, _, second in _successions(code):
        if all(s.type == "if_statement" for s in (first, *(s for _, s in _elses(first)))):
            joined = edits.spanning(first, second, swap(second, f"else {text(second)}"))
            yield edit(1.5 if second.type == "if_statement" else 2.5, joined, at=second)


@slip("if (c) n++; «else n = 0; →»")
def extra_else(code: FunctionCode) -> Edits:
    """This runs for each cell that fails the test. Does one such cell settle it?"""
    for otherwise in code.of("else_clause"):
        if not syntax.holds(branch := parts_of(otherwise)[0], *syntax.LOOPS):
            inside = parts_of(branch) if branch.type == "compound_statement" else []
            yield edit(2.2, swap(otherwise, ""), at=[*inside, branch][0])


@slip("if (c) n++; «else →» if (n) n++; «else →» if (r) n++;")
def else_if(code: FunctionCode) -> Edits:
    """This test is skipped whenever an earlier one is true. Should it be?"""
    for statement in code.of("if_statement"):
        links = [(e, link) for e, link in _elses(statement) if link.type == "if_statement"]
        freed = [
            Replacement(e.start_byte, s.start_byte, edits.line_break(statement)) for e, s in links
        ]
        if links:
            yield edit(2, freed[0], at=links[0][1])
            if (statement.parent or statement).type != "else_clause":
                yield edit(1.7, *freed, at=links[0][1])


@slip("if (r) «if (c) n++; → { if (c) n++; }» else n--;")
def dangling_else(code: FunctionCode) -> Edits:
    """C gives an else to the nearest if, whatever the indentation. Which is that?"""
    for outer in code.of("if_statement"):
        inner = field(outer, "consequence")
        stolen = inner.child_by_field_name("alternative")
        if stolen and not outer.child_by_field_name("alternative"):
            braces = swap(inner.children[0], "{ if"), swap(stolen.children[0], "} else")
            yield edit(0.9, edits.spanning(outer, outer, *braces), at=stolen)


@slip("«while → if» (n) c = 1;", "«if → while» (n) n--;")
def once_or_again(code: FunctionCode) -> Edits:
    """Should this run at most once, or again and again?"""
    for loop in code.of("while_statement"):
        if loops_around(loop) or not syntax.holds(loop, *_JUMPS[:2]):
            yield edit(1.8, swap(loop.children[0], "if"), like="if")
    for statement in code.of("if_statement"):
        if not statement.child_by_field_name("alternative"):
            yield edit(3.5, swap(statement.children[0], "while"))


@slip("«n = r; r = 0; → r = 0; n = r;»")
def order(code: FunctionCode) -> Edits:
    """What has happened already when this line runs, and what has not yet?"""
    movable = ("expression_statement", "if_statement", "for_statement")
    for block in _blocks(code):
        for at, moved in enumerate(block):
            if moved.type in movable and len(tokens(moved)) <= _LONGEST_MOVED:
                for to in range(len(block))[max(0, at - _FARTHEST_MOVE) : at + _FARTHEST_MOVE + 1]:
                    if to < at or (to > at and block[to].type not in _JUMPS):  # Or it never runs.
                        put = (before if to < at else after)(block[to], one_line(moved))
                        yield edit(2.6 + abs(to - at) / 5, remove(moved), put)
    for block in map(statements_of, code.of(*syntax.LOOPS)):  # Its first few belong at its end.
        for count in range(2, min(len(block), _FARTHEST_MOVE + 2)):
            later = edits.line_break(block[0]).join(map(one_line, block[:count]))
            declared = {v.name for v in code.locals if v.declaration in block[:count]}
            is_free = all(declared.isdisjoint(tokens(statement)) for statement in block[count:])
            if is_free and len(tokens(later)) <= _LONGEST_MOVED:
                taken = Replacement(block[0].start_byte, block[count - 1].end_byte, "")
                yield edit(2.65, taken, after(block[-1], later))


@slip("while (r) { r--; «n++; } → } n++;»")
def wrong_loop(code: FunctionCode) -> Edits:
    """How often does this line run, and how often should it?"""
    for moved in _small_statements(code):
        if moved.type != "return_statement" and not syntax.holds(moved, *_JUMPS[:2]):
            for loop in loops_around(moved):
                for put in (after, before):
                    yield edit(2.4, _taken_out(moved), put(loop, one_line(moved)), at=moved)


@slip("int f(int n) { while (n) { n--; «return n; } → } return n;» }")
def returns_early(code: FunctionCode) -> Edits:
    """How many cells has the function seen when it first reaches this line?"""
    for moved in code.of("return_statement"):
        for loop in (loop for loop in loops_around(moved) if loop.parent == code.body):
            last, answer = parts_of(code.body)[-1], one_line(moved)
            put = swap(last, answer) if last.type == moved.type else after(loop, answer)
            yield edit(1.6, _taken_out(moved), put, at=moved)


@slip("n++; «n = 0; →»")
def left_over(code: FunctionCode) -> Edits:
    """What does this line do each time it runs? Does the job call for that?"""
    yield from (edit(3.8, remove(statement)) for statement in _small_statements(code))


@slip("while (r) if (c) «break → continue»;", 'if (!file) { puts("No"); «→ return;» }')
def goes_on(code: FunctionCode) -> Edits:
    """Where does the program go on after this line? Should it?"""
    for statement in filter(loops_around, code.of(*_JUMPS)):
        for jump in ("break", "continue"):
            if tokens(statement)[0] != jump:
                yield edit(1.8, swap(statement, f"{jump};"), like=jump)
    ways_out = ["return 1;"] if code.name == "main" else ["return 0;", "return 1;"]
    for statement in code.of("if_statement"):
        inside = statements_of(statement, "consequence")
        if inside and inside[-1].type == "expression_statement":
            if loops_around(statement):
                yield edit(2.4, after(inside[-1], "break;"))
                yield edit(2.5, after(inside[-1], "continue;"))
            says = tokens(inside[0])[0] in ("printf", "fprintf", "puts", "perror")
            for way_out in ["return;", "exit(1);"] if code.result == "void" else ways_out:
                yield edit(1.4 if says and len(inside) == 1 else 2.4, after(inside[-1], way_out))


@slip("int f(int n) { if (n) «exit(0) → return 1»; return 0; }")
def exits(code: FunctionCode) -> Edits:
    """What does this line end: the function, or the whole program?"""
    for call, _ in code.calls("exit") if code.name != "main" else ():
        for answer in ("",) if code.result == "void" else (" 1", " 0"):
            yield edit(1.8, swap(syntax.statement_of(call), f"return{answer};"))


@slip("switch (n) { case 2: c = 1; «→ break;» default: c = 0; }")
def falls_through(code: FunctionCode) -> Edits:
    """Where does the program go on after the last statement of this case?"""
    for case in code.of("case_statement"):
        inside = [s for s in parts_of(case) if s != field(case, "value")]
        if inside and inside[-1].type not in _JUMPS and case != parts_of(case.parent or case)[-1]:
            yield edit(1, after(inside[-1], "break;"), like="break")


@slip("while (r) { if (c) { «→ r--;» continue; } r--; }")
def skips_step(code: FunctionCode) -> Edits:
    """Which statements of the loop does this jump over?"""
    for jump in code.of("continue_statement"):
        for loop in loops_around(jump)[:1]:
            step = statements_of(loop)[-1]
            if loop.type != "for_statement" and step.type == "expression_statement":
                yield edit(1.2, before(jump, one_line(step)))
