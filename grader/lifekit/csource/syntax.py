"""Reading C with tree-sitter."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

import tree_sitter_c
from tree_sitter import Language, Node, Parser, Range

LOOPS = ("for_statement", "while_statement", "do_statement")
_C = Language(tree_sitter_c.language())
_COMMENT = r"//(?:\\\n|.)*|/\*[\s\S]*?(?:\*/|\Z)"
_QUOTED = r""""(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
_TOKEN = re.compile(rf"{_COMMENT}|\\\n|({_QUOTED}|\w+|\+\+|--|->|&&|\|\||[-+*/%&|^<>=!]=|\S)")
_DIRECTIVE = re.compile(rf"{_COMMENT}|{_QUOTED}|#((?:{_COMMENT}|{_QUOTED}|\\\n|.)*)".encode())
_INNER_COMMENT = r"/\*(?:[^*]|\*(?!/))*\*/(?=\s*\S)"
_MISREAD = re.compile(rf"({_INNER_COMMENT}|(?<![ \t])[ \t]+\Z)|{_COMMENT}|{_QUOTED}".encode())


def parse(source: str | bytes) -> Node:
    return _parse(source.encode() if isinstance(source, str) else source)


@lru_cache(maxsize=24)  # Room for a program's constants, so that they do not push out the program.
def _parse(code: bytes) -> Node:
    return Parser(_C, included_ranges=_readable_parts(code)).parse(code).root_node


def _readable_parts(code: bytes) -> list[Range]:
    """The grammar misreads a directive that ends in a blank, or has a comment in its middle."""
    directives = (found.span(1) for found in _DIRECTIVE.finditer(code) if found[1])
    gaps = (gap.span() for span in directives for gap in _MISREAD.finditer(code, *span) if gap[1])
    offsets = [0, *(offset for gap in gaps for offset in gap), len(code)]
    points, row = [], 0
    for previous, offset in pairwise([0, *offsets]):
        row += code.count(b"\n", previous, offset)
        points.append((row, offset - code.rfind(b"\n", 0, offset) - 1))
    return list(map(Range, points[::2], points[1::2], offsets[::2], offsets[1::2]))


def tokens(code: Node | str) -> tuple[str, ...]:
    """The tokens, without layout and comments. The code need not parse."""
    return tuple(filter(None, _TOKEN.findall(code if isinstance(code, str) else text(code))))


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


def declared_name(node: Node) -> str:
    """The name that a definition, parameter or declarator introduces; empty if it has none."""
    current: Node | None = node
    while current is not None and current.type != "identifier":
        if current.type == "parenthesized_declarator":
            current = next(iter(parts_of(current)), None)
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


def parts_of(node: Node) -> list[Node]:
    """The statements of a block, or the items of a list."""
    return [child for child in node.named_children if child.type != "comment"]


def statements_of(owner: Node, part: str = "body") -> list[Node]:
    """Those of a loop or a branch, with or without braces."""
    inner = field(owner, part)
    return parts_of(inner) if inner.type == "compound_statement" else [inner]


def statement_of(node: Node) -> Node:
    holders = (n for n in (node, *ancestors(node)) if n.type.endswith(("statement", "declaration")))
    return next(holders, node)


def loops_around(node: Node) -> list[Node]:
    """The innermost first."""
    return [outer for outer in ancestors(node) if outer.type in LOOPS]


def holds(node: Node, *types: str) -> bool:
    return any(inner.type in types for inner in walk(node))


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
