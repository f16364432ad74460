"""Mistaken operators, and conditions that C does not read as a beginner does."""

from itertools import permutations, product

from lifekit.csource import expressions
from lifekit.csource.edits import swap
from lifekit.csource.expressions import COMPARISONS, LOOKALIKES, bare, operator_of, user_of
from lifekit.csource.syntax import contains, field, text, tokens
from lifekit.grading.repair.slips.function_code import FunctionCode
from lifekit.grading.repair.slips.rewriting import find, rewrite
from lifekit.grading.repair.slips.slip import Edits, edit, slip

_OPPOSITE = dict(zip(COMPARISONS, (">=", ">", "<=", "<", "!=", "=="), strict=True))
_TO_LAST = {"<": "<=", "<=": "<=", ">": ">", ">=": ">"}
_USING_A_VALUE = ("return_statement", "init_declarator", "assignment_expression")
_JOINERS = ("&&", "||")


@slip("while (n «< → <=» 3) n++;", "while (n «< H - 1 → <= H») n++;")
def bound(code: FunctionCode) -> Edits:
    """Which is the very last value that should pass this test? Does it?"""
    for test, *operands in find(code, "$a @ $b"):
        old, symbol, limit = operator_of(test), field(test, "operator"), bare(operands[1])
        if old in _TO_LAST and not any(code.is_a("character", side) for side in operands):
            yield edit(1, swap(symbol, LOOKALIKES[old][0]), like=old)
            if operator_of(limit) in ("+", "-") and (size := tokens(limit)[0]) in code.grid.sizes:
                last = swap(symbol, _TO_LAST[old]), swap(operands[1], size)
                yield edit(1.55, *last, like=f"{old} {tokens(limit)[1:]}")


@slip("if (n «>= → ==» 3) n++;")
def comparison(code: FunctionCode) -> Edits:
    """Say this comparison aloud. For exactly which values should it be true?"""
    for test, *operands in find(code, "$a @ $b"):
        old, is_of_characters = operator_of(test), any(code.is_a("character", s) for s in operands)
        for new in ("==", "!=") if is_of_characters else COMPARISONS:
            is_near = new == LOOKALIKES[old][0] or {old, new} in ({"==", ">="}, {"==", "<="})
            cost = 1.5 if is_near else 2 if new == _OPPOSITE[old] else 3
            yield edit(cost, swap(field(test, "operator"), new), like=old + new)
        for side in operands:
            if side.type == "number_literal" and (code.value(side) or 0) > 2:
                yield edit(3, swap(side, "1"))


@slip("if (n «= → ==» 3) n++;", "a[r][c] «== → =» ON;")
def equals_signs(code: FunctionCode) -> Edits:
    """= stores a value and == compares two. Which did you mean?"""
    yield from rewrite(code, 0.5, "$a «== → =» $b;", alike=True)
    unbracketed = [node for node, *_ in find(code, "$a = $call_expression @ $b")]
    for node, *_ in find(code, "$a = $b"):
        if node not in unbracketed and (
            expressions.is_tested(node) or user_of(node).type in _USING_A_VALUE
        ):
            is_chain = (node.parent or node).type == node.type  # As in a = b = 0.
            yield edit(2 if is_chain else 0.5, swap(field(node, "operator"), "=="), like="==")


@slip("if (2 <= «n → n && n» <= 3) n++;")
def chained_comparison(code: FunctionCode) -> Edits:
    """C works out the first comparison, to 0 or 1, and then compares that.
    Is that what you meant?"""
    yield from rewrite(code, 0.5, "$a @ «$b → $b && $b» @ $c", alike=True)


@slip("if (n == 2 || «3 → n == 3») n++;")
def half_comparison(code: FunctionCode) -> Edits:
    """Each side of && or || is a test of its own. What does each side test here?"""
    for start, joiner in product(("", "$c && ", "$c || "), _JOINERS):
        pattern = f"{start}$a @ $b {joiner} «$constant → $a @ $constant»"
        yield from rewrite(code, 0.5, pattern, alike=True)


@slip("if (c && «n == 2 || n == 3 → (n == 2 || n == 3)») n++;")
def precedence(code: FunctionCode) -> Edits:
    """Which operator on this line does C apply first?"""
    yield from rewrite(code, 0.5, "«!$a @ $b → !($a @ $b)»")
    stored = "«$a = $call_expression → ($a = $call_expression)» @ $b"
    yield from rewrite(code, 0.5, stored, when=expressions.is_tested)
    yield from rewrite(code, 1.2, "$a && «$b || $c → ($b || $c)»", "«$a || $b → ($a || $b)» && $c")


@slip("while (ch != 'q' «|| → &&» ch != 'Q') n++;")
def settled_test(code: FunctionCode) -> Edits:
    """Can one value be equal to both of these? Try each of them in this test."""
    always = "$a != $constant1 «|| → &&» $a != $constant2"
    never = "$a == $constant1 «&& → ||» $a == $constant2"
    yield from rewrite(code, 0.7, always, never)


@slip("if (r != 0 «&& → ||» c != 0) n++;", "if (n && «r && c → (r || c)») n++;")
def and_or(code: FunctionCode) -> Edits:
    """Must both parts of this test hold, or is one enough? Try a value for each."""
    for old, new in permutations(_JOINERS):
        for node, left, right in find(code, f"$a {old} $b"):
            chain, joiner = node, swap(field(node, "operator"), new)
            while operator_of(user_of(chain)) == old:
                chain = user_of(chain)
            yield edit(1.2, joiner, like=f"{new} {chain.start_byte}")
            if (test := operator_of(bare(left))) == operator_of(bare(right)) in ("==", "!="):
                flips = (swap(field(bare(s), "operator"), _OPPOSITE[test]) for s in (left, right))
                yield edit(2.5, *flips, joiner)
        yield from rewrite(code, 1.4, f"$a {old} «$b {old} $c → ($b {new} $c)»")
        yield from rewrite(code, 1.4, f"«$a {old} $b → ($a {new} $b)» {old} $c")


@slip("if («is_bare(a) → !is_bare(a)») n++;")
def negation(code: FunctionCode) -> Edits:
    """When is this test true? Is that when the code under it should run?"""
    yield from rewrite(code, 1.5, "«! →»$a", alike=True)
    tests = code.of("if_statement", "while_statement", "do_statement", "conditional_expression")
    for test in map(expressions.condition_of, tests):
        if test.type in ("identifier", "call_expression"):
            yield edit(1.5, swap(test, f"!{text(test)}"))
        elif operator_of(test) in _JOINERS:
            yield edit(2.5, swap(test, f"!({text(test)})"))


@slip("if (n« && c →») n++;", "n = r« + c →»;")
def extra_part(code: FunctionCode) -> Edits:
    """What does each part of this test or sum change? Does each belong in it?"""
    for joiner in _JOINERS:
        yield from rewrite(code, 3.5, f"«$a {joiner} $b → $a»", f"«$a {joiner} $b → $b»")
    yield from rewrite(code, 3, "«$a + $b → $a»", "«$a - $b → $a»")


@slip("n«-- → ++»;", "n = a[r «+ → -» 1][c];")
def direction(code: FunctionCode) -> Edits:
    """Which way should this go: up or down, forward or back?"""
    for old, new in permutations("+-"):
        yield from rewrite(code, 1.5, f"$a «{old} → {new}» $b")
        steps = f"$a«{old * 2} → {new * 2}»", f"«{old * 2} → {new * 2}»$a"
        yield from rewrite(code, 2, *steps, f"$a «{old}= → {new}=» $b", alike=True)
    for node in code.of("number_literal"):
        if text(node) in ("-1", "1") and operator_of(user_of(node)) not in ("+", "-"):
            yield edit(2, swap(node, str(-int(text(node)))))


@slip("n «+ → +=» 1;", "n «+= → =» n + 1;", "n «= → +=» r;")
def accumulation(code: FunctionCode) -> Edits:
    """This works out a value. What does the variable hold after the line has run twice?"""
    unkept = "$a «+ → +=» $b", "$a «- → -=» $b"
    yield from rewrite(
        code, 0.5, *unkept, "$a «+= → =» $a + $b", when=expressions.is_dropped, alike=True
    )
    yield from rewrite(code, 3, "$a «+= → =» $b", "$a «-= → =» $b")
    for node, total, _ in find(code, "$number = $a;"):
        yield edit(2.5, swap(field(node.children[0], "operator"), "+="), like=text(total))


@slip("«n = n++ → n++»;")
def assigns_own_step(code: FunctionCode) -> Edits:
    """++ already changes the variable. Which value does = then store in it?"""
    steps = ("$a++", "$a--", "++$a", "--$a")
    yield from rewrite(code, 0.5, *(f"«$a = {step} → {step}»" for step in steps), alike=True)


@slip("n «=+ → +=» 1;")
def equals_plus(code: FunctionCode) -> Edits:
    """C reads =+ as = followed by a plus sign. What does the variable hold then?"""
    for node, target, value in find(code, "$a = $b"):
        if tokens(value)[0] == "+":
            yield edit(0.5, swap(node, f"{text(target)} += {text(value)[1:].lstrip()}"), like="+=")


@slip("«a[r][c] = b[r][c] → b[r][c] = a[r][c]»;")
def copy_direction(code: FunctionCode) -> Edits:
    """Which side of = gets the new value?"""
    for kind in ("$char", "$number"):
        yield from rewrite(code, 1.7, f"«{kind}1 → {kind}2» = «{kind}2 → {kind}1»;")


@slip("void f(int *total) { «*total++ → (*total)++»; }")
def pointer_step(code: FunctionCode) -> Edits:
    """Does this change the pointer, or the number that it points to?"""
    for step in code.of("update_expression"):
        if (name := text(field(step, "argument"))) in code.parameters("array"):
            whole = user_of(step) if operator_of(user_of(step)) == "*" else step
            yield edit(1, swap(whole, f"(*{name}){operator_of(step)}"), like="*")


@slip("ch = «a[r, c] → a[r][c]»;", is_of_file=True)
def comma_in_index(code: FunctionCode) -> Edits:
    """A comma between two values keeps only the second. How does C write a row and a column?"""
    for function in code.of("function_definition"):
        cells = (cell for cell in code.of("subscript_expression") if contains(function, cell))
        # The grammar takes such a comma for an error.
        parts = (
            p for cell in cells for error in cell.children if error.is_error for p in error.children
        )
        if commas := [swap(comma, "][") for comma in parts if comma.type == ","]:
            yield edit(0.5, *commas, like=",")
