"""Editing C without moving any line.

A line break that an edit adds is written as a form feed, which C takes for a blank. So the compiler
and the memory tools still count lines as in the file that was handed in.
"""

from collections.abc import Iterable
from typing import NamedTuple

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.model.result import LineEdit

NEW_LINE = "\f"
BLOCKS = ("compound_statement", "case_statement")


class Replacement(NamedTuple):
    """One of no width adds whole statements to a block."""

    start: int
    end: int
    text: str


def apply(source: bytes, replacements: Iterable[Replacement], offset: int = 0) -> bytes:
    """`offset` is where `source` begins in the file that the replacements refer to."""
    for start, end, text in sorted(replacements, reverse=True):
        old, new = source[start - offset : end - offset], text.encode()
        new = NEW_LINE.encode().join(new.rsplit(b"\n", max(0, new.count(b"\n") - old.count(b"\n"))))
        lost_lines = b"\n" * (old.count(b"\n") - new.count(b"\n"))
        source = source[: start - offset] + new + lost_lines + source[end - offset :]
    return source


def swap(node: Node, text: str) -> Replacement:
    return Replacement(node.start_byte, node.end_byte, text)


def remove(statement: Node) -> Replacement:
    return swap(statement, "" if _is_in_block(statement) else "{ }")


def before(statement: Node, code: str) -> Replacement:
    if not _is_in_block(statement):
        return swap(statement, f"{{ {code} {syntax.text(statement)} }}")
    return Replacement(statement.start_byte, statement.start_byte, code + line_break(statement))


def after(statement: Node, code: str) -> Replacement:
    if not _is_in_block(statement):
        return swap(statement, f"{{ {syntax.text(statement)} {code} }}")
    return Replacement(statement.end_byte, statement.end_byte, line_break(statement) + code)


def spanning(first: Node, last: Node, *changes: Replacement) -> Replacement:
    """Changes that regroup statements of one block, as one replacement of them all."""
    block = first.parent or first
    code = (block.text or b"")[
        first.start_byte - block.start_byte : last.end_byte - block.start_byte
    ]
    edited = apply(code, changes, first.start_byte).decode(errors="replace")
    return Replacement(first.start_byte, last.end_byte, edited)


def line_break(statement: Node) -> str:
    """To a new line that is indented as the statement is."""
    return NEW_LINE + " " * min(statement.start_point[1], 40)


def one_line(node: Node) -> str:
    """The node's code as it can be put elsewhere."""
    comments = [swap(inner, " ") for inner in syntax.walk(node) if inner.type == "comment"]
    code = apply(node.text or b"", comments, node.start_byte)
    return b" ".join(line.strip() for line in code.split(b"\n")).decode(errors="replace")


def changed_lines(old: bytes, new: bytes) -> list[int]:
    pairs = zip(old.split(b"\n"), new.split(b"\n"), strict=True)
    return [number for number, (was, now) in enumerate(pairs, 1) if was != now]


def with_lines_of(source: bytes, other: bytes, numbers: Iterable[int]) -> bytes:
    lines, others = source.split(b"\n"), other.split(b"\n")
    for number in numbers:
        lines[number - 1] = others[number - 1]
    return b"\n".join(lines)


def line_edits(file: str, old: bytes, new: bytes, numbers: Iterable[int]) -> list[LineEdit]:
    was, now = (code.decode(errors="replace").split("\n") for code in (old, new))
    return [LineEdit(file, n, was[n - 1], _laid_out(now[n - 1])) for n in sorted(numbers)]


def _laid_out(line: str) -> str:
    return "\n".join(part.rstrip() for part in line.split(NEW_LINE) if part.strip())


def _is_in_block(statement: Node) -> bool:
    return statement.parent is not None and statement.parent.type in BLOCKS
