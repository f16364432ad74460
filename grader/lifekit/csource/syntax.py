"""Reading C with tree-sitter."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

import tree_sitter_c
from tree_sitter import Language, Node, Parser

LOOPS = ("for_statement", "while_statement", "do_statement")
_C = Language(tree_sitter_c.language())


@lru_cache(maxsize=8)
def parse(source: str | bytes) -> Node:
    return Parser(_C).parse(source.encode() if isinstance(source, str) else source).root_node


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it in source order, without recursion: nesting may be deep."""
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(reversed(node.children))


def text(node: Node) -> str:
    return (node.text or b"").decode("utf-8", "replace")


def first_line(node: Node) -> int:
    return node.start_point[0] + 1


def last_line(node: Node) -> int:
    row, column = node.end_point
    return row + 1 if column else row


@lru_cache(maxsize=1024)
def tokens(node: Node) -> tuple[bytes, ...]:
    """The code without its layout and comments."""
    leaves = (leaf for leaf in walk(node) if not leaf.child_count and leaf.type != "comment")
    return tuple(token for leaf in leaves if (token := (leaf.text or b"").strip()))


def declared_name(node: Node) -> str:
    """The name that a definition, parameter or declarator introduces; empty if it has none."""
    current: Node | None = node
    while current is not None and current.type != "identifier":
        if current.type == "parenthesized_declarator":
            current = current.named_child(0)
        else:
            current = current.child_by_field_name("declarator")
    return text(current) if current else ""


def functions(root: Node) -> Iterator[Node]:
    """Every function defined at file level, inside #if blocks too."""
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type == "function_definition":
            yield node
        elif node is root or node.is_error or node.type.startswith("preproc_"):
            pending.extend(reversed(node.children))


def body(function: Node) -> Node:
    return function.child_by_field_name("body") or function


def field(node: Node, name: str) -> Node:
    """A child that the grammar promises; the node itself where it is left out."""
    return node.child_by_field_name(name) or node


def ancestors(node: Node) -> Iterator[Node]:
    parent = node.parent
    while parent is not None:
        yield parent
        parent = parent.parent


def contains(outer: Node, inner: Node) -> bool:
    return outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte


@lru_cache(maxsize=1024)
def called_names(node: Node) -> frozenset[str]:
    calls = (inner for inner in walk(node) if inner.type == "call_expression")
    return frozenset(text(field(call, "function")) for call in calls)


def function_at(source: str | bytes, line: int) -> str:
    """Empty for a line that is in none."""
    return next((name for name, lines in _function_lines(source) if line in lines), "")


@lru_cache(maxsize=8)
def _function_lines(source: str | bytes) -> list[tuple[str, range]]:
    defined = functions(parse(source))
    return [(declared_name(f), range(first_line(f), last_line(f) + 1)) for f in defined]


def with_helpers(files: Mapping[str, bytes], start: str, apart: Collection[str]) -> set[str]:
    """The function and all that it calls, short of those in `apart`."""
    calls = {
        declared_name(node): called_names(node)
        for source in files.values()
        for node in functions(parse(source))
    }
    reached, pending = set(), {start}
    while pending:
        reached |= pending
        pending = {c for name in pending for c in calls.get(name, ()) if c not in apart} - reached
    return reached & calls.keys()
