"""Telling the student's code from the given code and the stubs. Layout and comments never count."""

from dataclasses import dataclass
from functools import lru_cache

from tree_sitter import Node

from lifekit.csource import syntax

Tokens = tuple[str, ...]


@dataclass(frozen=True)
class _Skeleton:
    given: frozenset[Tokens]
    stubs: dict[str, list[Tokens]]
    """The statements of each function that is marked TODO."""


@dataclass(frozen=True)
class Authorship:
    own_lines: dict[str, set[int]]
    stubs: frozenset[str]
    """The functions that are still as they were handed out."""
    attempted: bool


def attribute(sources: dict[str, str], skeleton_source: str) -> Authorship:
    skeleton = _read_skeleton(skeleton_source)
    own_lines: dict[str, set[int]] = {}
    stubs: set[str] = set()
    written: set[str] = set()
    for file, source in sources.items():
        root = syntax.parse(source)
        lines = own_lines[file] = set()
        for function in syntax.functions(root):
            (stubs if _is_stub(function, skeleton) else written).add(syntax.declared_name(function))
        comments: list[Node] = []
        for item in root.children:
            if item.type == "comment":
                comments.append(item)
                continue
            if syntax.tokens(item) not in skeleton.given and not _is_stub(item, skeleton):
                first = _start_with_comments(item, comments)
                lines.update(range(first, syntax.last_line(item) + 1))
            comments = []
    attempted = not stubs or bool(written & skeleton.stubs.keys())
    return Authorship(own_lines, frozenset(stubs - written), attempted)


def drifted_names(skeleton_source: str, reference: str) -> list[str]:
    """What the skeleton gives that the reference does not have."""
    original = {syntax.tokens(item) for item in syntax.parse(reference).children}
    skeleton = _read_skeleton(skeleton_source)
    return [
        syntax.declared_name(item) or f"line {syntax.first_line(item)}"
        for item in syntax.parse(skeleton_source).children
        if syntax.tokens(item) in skeleton.given - original
    ]


def stub_names(skeleton_source: str) -> list[str]:
    return list(_read_skeleton(skeleton_source).stubs)


@lru_cache(maxsize=2)
def _read_skeleton(source: str) -> _Skeleton:
    given, stubs = set(), {}
    for item in syntax.parse(source).children:
        comments = (syntax.text(node) for node in syntax.walk(item) if node.type == "comment")
        if item.type == "function_definition" and any("TODO" in text for text in comments):
            stubs[syntax.declared_name(item)] = _statements(item)
        elif item.type != "comment":
            given.add(syntax.tokens(item))
    return _Skeleton(frozenset(given), stubs)


def _is_stub(item: Node, skeleton: _Skeleton) -> bool:
    stub = skeleton.stubs.get(syntax.declared_name(item))
    return item.type == "function_definition" and stub is not None and stub == _statements(item)


def _statements(function: Node) -> list[Tokens]:
    """Without those like `(void)world;`, which do nothing."""
    statements = map(syntax.tokens, syntax.body(function).named_children)
    return [s for s in statements if s and not (len(s) == 5 and s[:3] == ("(", "void", ")"))]


def _start_with_comments(item: Node, comments: list[Node]) -> int:
    first = syntax.first_line(item)
    for comment in reversed(comments):
        if syntax.last_line(comment) >= first - 1:
            first = syntax.first_line(comment)
    return first
