"""Mistaken numbers, constants, variables and arguments."""

from collections.abc import Iterator
from itertools import combinations

from tree_sitter import Node

from lifekit.csource.edits import one_line, swap
from lifekit.csource.expressions import COMPARISONS, bare, counter_of, operator_of, sides, user_of
from lifekit.csource.syntax import ancestors, field, loops_around, text, tokens
from lifekit.grading.repair.slips.function_code import FunctionCode
from lifekit.grading.repair.slips.rewriting import find
from lifekit.grading.repair.slips.slip import Edits, edit, slip

_OPPOSITE = {"true": "false", "false": "true", "0": "1", "1": "0"}


def values(code: FunctionCode, *types: str) -> Iterator[Node]:
    """Those that may change while the program runs: not an array's size, nor a case."""
    for node in code.of(*types):
        is_size = any(outer.type == "array_declarator" for outer in ancestors(node))
        if not is_size and user_of(node).type != "case_statement":
            yield node


def operands(code: FunctionCode, *types: str) -> Iterator[tuple[Node, Node]]:
    """Each that is stored in something or compared with it, and that something."""
    for node in code.of(*types):
        if operator_of(user := user_of(node)) in ("==", "!=", "="):
            yield node, next((side for side in map(bare, sides(user)) if side != node), node)


@slip("n = «1 → 0»;", "ch = line[«n → n - 1»];", "n = «r + 1 → r»;")
def off_by_one(code: FunctionCode) -> Edits:
    """Work this line out for the first cell and for the last. Is it off by one?"""
    for sign in "+-":
        for node, rest, number in find(code, f"$a {sign} $number_literal"):
            yield edit(1.5, swap(node, text(rest)), like=f"{sign} {text(number)}")
    for node in values(code, "number_literal", "identifier"):
        old = code.value(node)
        if old is not None and node.type == "number_literal":
            for new in (old + 1, old - 1):
                yield edit(1.5, swap(node, str(new)), like=f"{old} {new}")
        elif text(node) in code.grid.sizes:
            yield from _shifted(node, 2.5, like="size")
        elif old is not None and not code.is_a("character", node):
            yield from _shifted(node, 3.5, like="")
    for _, whole, index in find(code, "$a[$b]"):
        is_line = whole.type == "identifier" and code.shape(whole) == "array"
        yield from _shifted(index, 1.7 if is_line else 2.5, like=tokens(whole)[0])
    for call, arguments in code.calls():
        for argument in (node for node in arguments if code.shape(node) == "number"):
            yield from _shifted(argument, 3, like=str(call.start_byte))


def _shifted(node: Node, cost: float, like: str) -> Edits:
    form = "({} {})" if operator_of(user_of(node)) in ("-", "*", "/", "%") else "{} {}"
    for shift in ("+ 1", "- 1") if node.type == "identifier" else ():
        yield edit(cost, swap(node, form.format(text(node), shift)), like=like and like + shift)


@slip("int f(int n) { if (n) return «1 → 0»; return «0 → 1»; }")
def truth(code: FunctionCode) -> Edits:
    """In which case does this line run, and what is the right answer in that case?"""
    for node in values(code, "true", "false"):
        yield edit(1.5, swap(node, _OPPOSITE[text(node).lower()]), like=text(node))
    answers = [answer for _, answer in find(code, "return $a;")]
    if flipped := [swap(n, _OPPOSITE[text(n)]) for n in answers if text(n) in _OPPOSITE]:
        yield edit(1.4, *flipped)
    yield from (edit(2, swap(n, f"!{text(n)}")) for n in answers if n.type == "identifier")


@slip("n = a[r][«r → c»];")
def wrong_variable(code: FunctionCode) -> Edits:
    """What does each variable on this line stand for? Is each the one you meant?"""
    for node, other in substitutes(code, "number", "char", "array"):
        loops = loops_around(node)
        pairs = code.parameters("number"), [counter_of(loop) for loop in loops[:2]]
        is_partner = any(text(node) in pair and other in pair for pair in pairs)
        heads = (field(loop, "body") for loop in loops if loop.type == "for_statement")
        cost = (
            1.8 if is_partner else 2 if any(node.end_byte <= b.start_byte for b in heads) else 2.6
        )
        yield edit(cost, swap(node, other), like=f"{text(node)} {other}")


@slip("n = around(a, r, «5 → c»);")
def fixed_value(code: FunctionCode) -> Edits:
    """This number is the same each time that the line runs. Should it be?"""
    for node in values(code, "number_literal"):
        is_handed = user_of(node).type in ("argument_list", "subscript_expression")
        if is_handed or operator_of(user_of(node)) in ("=", *COMPARISONS):
            for name, shape, *_ in code.in_scope(node).values():
                if shape == "number" and name not in tokens(user_of(node)):
                    yield edit(
                        2.2 if is_handed else 3.6, swap(node, name), like=f"{text(node)} {name}"
                    )


def substitutes(code: FunctionCode, *shapes: str) -> Iterator[tuple[Node, str]]:
    """Each use of a variable, with each other variable of its shape that could stand there."""
    for node in values(code, "identifier"):
        is_declared = node in (node.parent or node).children_by_field_name("declarator")
        if not is_declared and (shape := code.shape(node)) in shapes:
            for other in code.in_scope(node).values():
                if other.shape == shape and other.name != text(node):
                    yield node, other.name


@slip("n = around(a, «c, r → r, c»);")
def argument_order(code: FunctionCode) -> Edits:
    """In which order does the function take its parameters?"""
    for call, arguments in code.calls():
        is_printing = text(field(call, "function")) in ("printf", "fprintf", "puts")
        for first, second in combinations((n for n in arguments if n.type != "string_literal"), 2):
            if not is_printing and code.shape(first) == code.shape(second):
                yield edit(1.2, swap(first, one_line(second)), swap(second, one_line(first)))


@slip("""if (ch == «"X" → 'X'») n++;""")
def string_for_char(code: FunctionCode) -> Edits:
    """Double quotes make a string, single quotes one character. Which is this?"""
    for node, other in operands(code, "string_literal"):
        if len(text(node)) == 3 and code.shape(other) != "array":
            yield edit(0.5, swap(node, f"'{text(node)[1]}'"), like="'")


@slip("if (ch == «'K' → 'k'») n++;")
def letter(code: FunctionCode) -> Edits:
    """Which letter does the user type, and is it a capital?"""
    for node, other in operands(code, "char_literal"):
        if code.shape(other) == "char" and other not in code.cells and len(text(node)) == 3:
            yield edit(2, swap(node, text(node).swapcase()))


@slip("#define LOW «1 → 2»", is_of_file=True)
def constant(code: FunctionCode) -> Edits:
    """Is this the value that the handout gives?"""
    for own in code.program.constants.values():
        given = code.program.given.get(own.name, own)
        if own.value != given.value and [*ancestors(own.written)][-1].text == code.node.text:
            # The grammar takes a macro's value to include the // comment after it.
            old, new = (text(c.written).partition("//")[0].rstrip() for c in (own, given))
            yield edit(0.5, swap(own.written, text(own.written).replace(old, new, 1)))
