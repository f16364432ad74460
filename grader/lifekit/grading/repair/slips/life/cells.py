"""Mistakes with the two states of a cell, and with what is shown of it."""

from itertools import permutations

from lifekit.csource.edits import after, swap
from lifekit.csource.expressions import is_tested, operator_of, user_of
from lifekit.csource.syntax import loops_around, text
from lifekit.grading.repair.slips.c.values import operands, values
from lifekit.grading.repair.slips.function_code import FunctionCode
from lifekit.grading.repair.slips.rewriting import find
from lifekit.grading.repair.slips.slip import Edits, edit, slip


@slip("if (a[r][c] == «OFF → ON») n++;")
def alive_dead(code: FunctionCode) -> Edits:
    """Is this the state that you meant: alive or dead?"""
    for old, new in permutations((code.grid.alive, code.grid.dead)):
        for node in (node for node in values(code, "identifier") if text(node) == old):
            yield edit(1.5, swap(node, new), like=new)
        for _, _, stored in find(code, "$cell = $a"):
            if code.shape(stored):
                yield edit(2.3, swap(stored, new))


@slip("if (a[r][c] == «'x' → ON») n++;")
def cell_value(code: FunctionCode) -> Edits:
    """Exactly which two values can a cell hold?"""
    states = code.grid.alive, code.grid.dead
    literals = ("number_literal", "char_literal", "string_literal", "true", "false")
    for node, other in operands(code, *literals):
        old, is_foreign = text(node), code.value(node) not in code.grid.values
        if code.shape(other) == "char" and not old.startswith("'\\"):
            cost = 3 if other not in code.cells else 1 if is_foreign else 1.5
            yield from (edit(cost, swap(node, new), like=f"{old} {new}") for new in states)


@slip("n += «a[r][c] → (a[r][c] == ON)»;")
def character_as_number(code: FunctionCode) -> Edits:
    """A cell holds a character, not 1 or 0. Which numbers are its two characters to C?"""
    for cell in code.cells if code.grid.holds_characters else ():
        is_added = operator_of(user_of(cell)) in ("+", "-", "+=", "-=")
        if is_added or is_tested(cell):
            yield edit(0.9, swap(cell, f"({text(cell)} == {code.grid.alive})"), like="==")


@slip(r"while (r) { while (c) putchar(a[r][c]); «→ putchar('\n');» }")
def no_row_end(code: FunctionCode) -> Edits:
    """What should be printed after the last cell of each row?"""
    for call, _ in code.calls("printf", "putchar"):
        loops = loops_around(call)
        if len(loops) > 1 and code.cells_in(loops[0]):
            yield edit(2, after(loops[0], r"putchar('\n');"))
