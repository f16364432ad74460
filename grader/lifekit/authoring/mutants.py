"""Small changes to a C program: operators, bounds, constants and dropped statements."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.edits import apply, swap
from lifekit.csource.expressions import LOOKALIKES

_RULE_NAME = re.compile(r"(?:BIRTH|SURVIVE)(?:_[A-Z]+)?")
_SWAPS = {
    **LOOKALIKES,
    "true": ("false",),
    "false": ("true",),
    "ALIVE": ("DEAD",),
    "DEAD": ("ALIVE",),
    "ROWS": ("(ROWS - 1)", "(ROWS + 1)"),
    "COLS": ("(COLS - 1)", "(COLS + 1)"),
}
_DROPPABLE = ("expression_statement", "return_statement", "break_statement", "continue_statement")


@dataclass(frozen=True)
class Mutant:
    name: str
    """The function and the changed line: it stays the same when other lines move."""
    line: int
    source: bytes


def mutants(source: bytes) -> list[Mutant]:
    made = []
    seen: Counter[str] = Counter()
    for function in syntax.functions(syntax.parse(source)):
        for node in syntax.walk(syntax.body(function)):
            for replacement in _replacements(node):
                mutated = apply(source, [swap(node, replacement)])
                line = syntax.first_line(node)
                shown = source if replacement == ";" else mutated
                text = shown.split(b"\n")[line - 1].decode(errors="replace").split("/*")[0].strip()
                if replacement == ";":
                    text = f"without {text}"
                name = f"{syntax.declared_name(function)}: {text}"
                seen[name] += 1
                if seen[name] > 1:
                    name += f" #{seen[name]}"
                made.append(Mutant(name, line, mutated))
    return made


def _replacements(node: Node) -> Iterator[str]:
    text = syntax.text(node)
    if node.type in _DROPPABLE:
        yield ";"
    elif node.type == "number_literal" and text.isdigit():
        yield from (str(int(text) + 1), str(int(text) - 1))
    elif _RULE_NAME.fullmatch(text):
        yield from (f"({text} + 1)", f"({text} - 1)")
    elif not node.child_count and node.type not in ("string_content", "character", "comment"):
        yield from _SWAPS.get(text, ())
