"""Numbers that should have been names, the world's size above all."""

from collections.abc import Iterator

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.grading.style.code import Code, OwnFunction, field_text, has_keyword
from lifekit.grading.style.remarks import Breach, remark
from lifekit.kit.style_rules import MagicNumbers
from lifekit.model.result import Finding

_CELL_CODES = {ord("X"): "ALIVE", ord("."): "DEAD"}
_ARITHMETIC = ("+", "-", "*")
_BOUNDING = ("<", "<=", ">", ">=", "%")
_LONGEST_EXPRESSION = 8


def judge(code: Code, rule: MagicNumbers) -> list[Finding]:
    sizes = _size_names(*code.size)
    breaches = []
    for function in code.functions:
        for literal, value in _whole_numbers(function):
            if value in rule.allowed:
                continue
            if value in sizes and _is_extent(literal, is_exact=value in code.size):
                message = f"You wrote the world's size as {value}, where {sizes[value]} names it."
            elif value in _CELL_CODES and _meets_cell(literal):
                message = f"You wrote a cell as {value}, where {_CELL_CODES[value]} names it."
            elif rule.every_number:
                message = f"You wrote {value} without saying what it stands for."
            else:
                continue
            breaches.append(Breach(function.file, syntax.first_line(literal), message))
    hint = "Use a name from a #define. It explains the number, and a change then takes one edit."
    return remark("magic_numbers", "Magic numbers", breaches, hint)


def _size_names(rows: int, cols: int) -> dict[int, str]:
    names = {rows * cols: "ROWS * COLS", (rows + 2) * (cols + 2): "(ROWS + 2) * (COLS + 2)"}
    for offset, suffix in ((-1, " - 1"), (2, " + 2"), (1, " + 1"), (0, "")):
        names |= {cols + offset: f"COLS{suffix}", rows + offset: f"ROWS{suffix}"}
    return names


def _whole_numbers(function: OwnFunction) -> Iterator[tuple[Node, int]]:
    """All but those that are being given a name."""
    naming = function.of("enumerator") + [
        node for node in function.of("declaration") if has_keyword(node, "const")
    ]
    named = {part.id for node in naming for part in syntax.walk(node)}
    for literal in function.of("number_literal"):
        if literal.id not in named:
            try:
                yield literal, abs(int(syntax.text(literal).rstrip("uUlL"), 0))
            except ValueError:  # A fraction, or octal.
                continue


def _user_of(literal: Node) -> Node:
    """What takes the value of the sum or product in which the literal stands."""
    node = literal
    for _ in range(_LONGEST_EXPRESSION):
        node = node.parent or node
        is_sum = node.type == "binary_expression" and field_text(node, "operator") in _ARITHMETIC
        if not is_sum and node.type != "parenthesized_expression":
            break
    return node


def _is_extent(literal: Node, is_exact: bool) -> bool:
    """25 may as well be the size of a name's buffer, and 27 the Escape key."""
    user = _user_of(literal)
    outer = user.parent or user
    if user.type == "array_declarator":
        return "array_declarator" in (outer.type, user.children[0].type)
    if user.type == "binary_expression":
        bounds = is_exact or field_text(user, "operator") in _BOUNDING
        return bounds and _is_about_grid(user)
    return user.type == "subscript_expression" and _is_in_grid_access(user)


def _is_in_grid_access(subscript: Node) -> bool:
    return subscript.type in ((subscript.parent or subscript).type, subscript.children[0].type)


def _is_about_grid(comparison: Node) -> bool:
    """Whether its statement indexes a grid, unlike a loop that scrolls the screen clear."""
    statement = comparison
    for _ in range(_LONGEST_EXPRESSION):
        if statement.type.endswith("_expression"):
            statement = statement.parent or statement
    subscripts = (node for node in syntax.walk(statement) if node.type == "subscript_expression")
    return any(node.children[0].type == node.type for node in subscripts)


def _meets_cell(literal: Node) -> bool:
    user = literal.parent or literal
    return user.type in ("binary_expression", "assignment_expression") and any(
        side.type == "subscript_expression" for side in user.children
    )
