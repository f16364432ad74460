"""The parts of a C expression, and what becomes of its value."""

from tree_sitter import Node

from lifekit.csource.syntax import ancestors, field, parts_of, text

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
CHANGES = ("assignment_expression", "update_expression")
LOOKALIKES = {
    "<": ("<=", ">"), "<=": ("<", ">="), ">": (">=", "<"), ">=": (">", "<="),
    "==": ("!=",), "!=": ("==",), "&&": ("||",), "||": ("&&",),
    "+": ("-",), "-": ("+",), "++": ("--",), "!": ("",),
}  # fmt: skip
"""Which operator is easily written for which. The audit makes these mistakes."""


def operator_of(node: Node) -> str:
    operator = node.child_by_field_name("operator")
    return text(operator) if operator else ""


def sides(node: Node) -> tuple[Node, Node]:
    return field(node, "left"), field(node, "right")


def target_of(change: Node) -> Node:
    return field(change, "left" if change.type == "assignment_expression" else "argument")


def bare(node: Node) -> Node:
    """Without brackets around it."""
    while node.type == "parenthesized_expression" and parts_of(node):
        node = parts_of(node)[0]
    return node


def condition_of(node: Node) -> Node:
    return bare(field(node, "condition"))


def counter_of(loop: Node) -> str:
    """The variable that its test begins with; empty if there is none."""
    counter = field(condition_of(loop), "left")
    return text(counter) if counter.type == "identifier" else ""


def user_of(node: Node) -> Node:
    """What the value is handed to, brackets apart."""
    users = (outer for outer in ancestors(node) if outer.type != "parenthesized_expression")
    return next(users, node)


def is_tested(node: Node) -> bool:
    """Only its truth is used."""
    user = user_of(node)
    is_condition = user.type != "switch_statement" and condition_of(user) == node
    return is_condition or operator_of(user) in ("&&", "||", "!")


def is_dropped(node: Node) -> bool:
    """Nothing uses its value."""
    return user_of(node).type in ("expression_statement", "for_statement") and not is_tested(node)


def is_cell(node: Node) -> bool:
    """Such as world[r][c]."""
    return node.type == "subscript_expression" == field(node, "argument").type


def cell_parts(cell: Node) -> tuple[Node, Node, Node]:
    """The grid, the row and the column."""
    row = field(cell, "argument")
    return field(row, "argument"), field(row, "index"), field(cell, "index")
