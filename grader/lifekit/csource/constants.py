"""The names that stand for a whole number or a character: macros, enumerators and consts."""

import operator
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from tree_sitter import Node

from lifekit.csource.expressions import bare, operator_of
from lifekit.csource.syntax import field, first_line, parse, parts_of, text, tokens, walk

_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_LONGEST_VALUE = 40
"""In tokens."""
_LARGEST = 1 << 32


class Constant(NamedTuple):
    name: str
    value: int
    is_character: bool
    line: int
    written: Node
    """Its value in the file."""


@lru_cache(maxsize=4)
def constants(*sources: str | bytes) -> dict[str, Constant]:
    known: dict[str, Constant] = {}
    for name, written, code in (found for source in sources for found in _definitions(source)):
        parts = tokens(code)
        root = parse(f"({' '.join(parts[:_LONGEST_VALUE])});")
        if not root.has_error and len(parts) <= _LONGEST_VALUE:
            meant = bare(root.children[0].children[0])
            if (value := value_of(meant, known)) is not None:
                is_character = meant.type == "char_literal"
                known[name] = Constant(name, value, is_character, first_line(written), written)
    return known


def value_of(node: Node, known: Mapping[str, Constant]) -> int | None:
    """None unless it is a short sum or product of literals and known names."""
    node = bare(node)
    code, calculate = text(node), _ARITHMETIC.get(operator_of(node))
    if calculate and node.type != "pointer_expression" and len(tokens(code)) <= _LONGEST_VALUE:
        left, right = (
            value_of(part, known) if (part := node.child_by_field_name(name)) else 0
            for name in ("left", "argument" if node.type == "unary_expression" else "right")
        )
        value = None if left is None or right is None else int(calculate(left, right))
        return value if abs(value or 0) < _LARGEST else None
    if node.type == "number_literal" and code.lstrip("+-").isdecimal() and len(code) < 10:
        return int(code)
    if node.type == "char_literal" and len(code) == 3:
        return ord(code[1])
    return known[code].value if code in known else {"false": 0, "true": 1}.get(code)


def _definitions(source: str | bytes) -> Iterator[tuple[str, Node, str]]:
    root = parse(source)
    outside = (item for item in root.children if item.type != "function_definition")
    for node in (inner for item in outside for inner in walk(item)):
        if node.type == "preproc_def" and (value := node.child_by_field_name("value")):
            yield text(field(node, "name")), value, text(value)
        elif node.type == "enumerator_list":
            code = "0"
            for item in parts_of(node):
                name, value = text(field(item, "name")), item.child_by_field_name("value")
                yield name, value or item, text(value) if value else code
                code = f"{name} + 1"
        elif node.type == "declaration" and node.parent == root and "const" in tokens(node):
            for item in node.children_by_field_name("declarator"):
                value = field(item, "value")
                yield text(field(item, "declarator")), value, text(value)
