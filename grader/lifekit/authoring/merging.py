"""Carrying an instructor's edits of a file over to the same file under other settings."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

# Whole functions, tables and paragraphs first, as lines such as "}" would be matched wrongly.
_CUTS = (re.compile(r"(?<=\n\n)(?=\S)"), re.compile(r"(?<=\n)"))


class Passage(NamedTuple):
    text: str
    rival: str | None = None
    """What the new settings put in the place of this edit."""


class _Hunk(NamedTuple):
    start: int
    end: int
    parts: list[str]
    is_edit: bool


def merged(base: str, edited: str, new: str, depth: int = 0) -> Iterator[Passage]:
    """`edited` and `new` both differ from `base`. Where they collide, the edit stays."""
    if edited in (base, new) or new == base:
        yield Passage(new if edited == base else edited)
        return
    if depth == len(_CUTS):
        yield Passage(edited, new)
        return
    parts, ours, theirs = ([*filter(None, _CUTS[depth].split(t))] for t in (base, edited, new))
    done = 0
    for group in _overlapping([*_hunks(parts, ours, True), *_hunks(parts, theirs, False)]):
        start, end = group[0].start, max(hunk.end for hunk in group)
        yield Passage("".join(parts[done:start]))
        sides = (_applied(parts, start, end, group, side) for side in (None, True, False))
        yield from merged(next(sides), next(sides), next(sides), depth + 1)
        done = end
    yield Passage("".join(parts[done:]))


def _hunks(base: list[str], other: list[str], is_edit: bool) -> Iterator[_Hunk]:
    """As small as can be told, so that few overlap."""
    for how, start, end, first, last in SequenceMatcher(None, base, other, False).get_opcodes():
        parts = other[first:last]
        if how == "equal":
            continue
        if end - start == len(parts) or not parts:
            for offset in range(end - start):
                yield _Hunk(start + offset, start + offset + 1, parts[offset : offset + 1], is_edit)
        else:
            yield _Hunk(start, end, parts, is_edit)


def _overlapping(hunks: list[_Hunk]) -> list[list[_Hunk]]:
    """An addition inside what the other side has replaced moves to the end of that."""

    def placed(hunk: _Hunk) -> _Hunk:
        around = [h.end for h in hunks if h.start < hunk.start == hunk.end < h.end]
        return hunk._replace(start=around[0], end=around[0]) if around else hunk

    groups: list[list[_Hunk]] = []
    for hunk in sorted(map(placed, hunks), key=lambda h: (h.start, h.end, h.is_edit)):
        if groups and hunk.start < max(other.end for other in groups[-1]):
            groups[-1].append(hunk)
        else:
            groups.append([hunk])
    return groups


def _applied(base: list[str], start: int, end: int, hunks: list[_Hunk], side: bool | None) -> str:
    parts = []
    for hunk in (hunk for hunk in hunks if hunk.is_edit == side):
        parts += base[start : hunk.start] + hunk.parts
        start = hunk.end
    return "".join(parts + base[start:end])
