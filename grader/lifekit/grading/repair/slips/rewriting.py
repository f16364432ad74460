"""Finding and editing code by patterns, which are matched against the syntax tree.

A pattern is a C expression or statement, such as `$a = «$a++ → 0»`.

    $a        any expression; where a name comes twice, the same one
    $grid2    one of that kind (see FunctionCode.is_a); the digit only tells two apart
    @         any comparison
    «x → y»   x is matched like the rest, and the edit writes y for it
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from tree_sitter import Node

from lifekit.csource.edits import Replacement, one_line
from lifekit.csource.expressions import COMPARISONS, operator_of
from lifekit.csource.syntax import body, parse, text, tokens
from lifekit.grading.repair.slips.function_code import FunctionCode
from lifekit.grading.repair.slips.slip import Edits, edit

MARK = re.compile(r"«(.*?) ?→ ?(.*?)»")
_HEAD = "void f(){"
_HOLE = re.compile(r"\$\w+|@")


def find(code: FunctionCode, pattern: str) -> Iterator[list[Node]]:
    """Each match: the whole, and then what stands for each $name."""
    for node, bound, _ in _matches(code, pattern):
        yield [node, *(part for name, part in bound.items() if name != "@")]


def rewrite(
    code: FunctionCode,
    cost: float,
    *patterns: str,
    when: Callable[[Node], object] = bool,
    alike: bool = False,
) -> Edits:
    """`when` gets the whole match. With `alike`, a pattern's matches are also edited together."""
    for pattern in patterns:
        for node, bound, leaves in _matches(code, pattern):
            if when(node):
                changes = []
                for start, end, new in _compiled(pattern)[1]:
                    old = [leaf for at, leaf in leaves if start <= at < end]
                    changes.append(
                        Replacement(old[0].start_byte, old[-1].end_byte, _fill(new, bound))
                    )
                yield edit(cost, *changes, like=pattern if alike else "")


def _fill(template: str, bound: dict[str, Node]) -> str:
    return _HOLE.sub(lambda m: one_line(bound[m[0]]) if m[0] in bound else m[0], template)


@lru_cache(maxsize=512)
def _compiled(pattern: str) -> tuple[Node, list[Replacement]]:
    """^ takes the place of @, since it binds as comparisons do."""
    source, marks = _HEAD, []
    plain, *rest = MARK.split(pattern)
    for old, new, following in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        source += plain
        marks.append(Replacement(len(source), len(source + old), new))
        source, plain = source + old, following
    tree = parse(f"{source}{plain};}}".replace("@", "^"))
    statement = body(tree.children[0]).children[1]
    return statement if pattern.endswith(";") else statement.children[0], marks


def _matches(
    code: FunctionCode, pattern: str
) -> Iterator[tuple[Node, dict[str, Node], list[tuple[int, Node]]]]:
    """With what each name stands for, and what each token of the pattern does, by its offset."""

    def fits(wanted: Node, node: Node) -> bool:
        if wanted.child_count:
            parts = [child for child in node.children if child.type != "comment"]
            is_like = wanted.type == node.type and wanted.child_count == len(parts)
            return is_like and all(map(fits, wanted.children, parts))
        name = text(wanted)
        leaves.append((wanted.start_byte, node))
        if name == "^":
            bound["@"] = node
            return node.type in COMPARISONS
        if not name.startswith("$"):
            return wanted.text == node.text
        if name in bound:
            return tokens(bound[name]) == tokens(node)
        bound[name] = node
        return len(name) == 2 or code.is_a(name.strip("$0123456789"), node)

    tree, _ = _compiled(pattern)
    operator = operator_of(tree)
    for node in code.of(tree.type):
        if operator not in ("^", operator_of(node)):
            continue  # Most fail here, cheaply.
        bound: dict[str, Node] = {}
        leaves: list[tuple[int, Node]] = []
        if fits(tree, node):
            yield node, bound, leaves
