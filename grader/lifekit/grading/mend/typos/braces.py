"""A brace too many or too few. The compiler notices that far away, so indentation is the guide."""

from collections.abc import Iterator
from itertools import pairwise
from math import log2
from typing import NamedTuple

from lifekit.csource.edits import NEW_LINE
from lifekit.grading.mend.causes.source import SourceCode, Spot
from lifekit.grading.mend.typos import Mending, put_after, rewrite

UNPAIRED = "Your braces do not pair up."
_MOST_TOKENS = 1500


class _Mark(NamedTuple):
    """A brace, or any other token that begins both a line and a statement."""

    offset: int
    text: str
    indent: int
    """That of its statement's first line."""
    begins_line: bool


def spare_openers(source: SourceCode) -> int:
    return sum((token.text == "{") - (token.text == "}") for token in source.tokens)


def brace_mendings(spot: Spot) -> Iterator[Mending]:
    source, tokens = spot.source, spot.source.tokens
    marks, spare = _marks(source), spare_openers(source)
    start = tokens[-1].item if spare > 0 else max(0, spot.at - _MOST_TOKENS)
    found: list[tuple[Mending, list[_Mark]]] = []
    for token, following in pairwise(tokens[start : start + _MOST_TOKENS] if spare else []):
        earlier = [mark for mark in marks if mark.offset < token.end]
        later = marks[len(earlier) :]
        lateness = token.end / len(source.code)  # Of two places that look alike, the later is it.
        if token.text == ("{" if spare > 0 else "}"):
            removal = Mending(
                2.5 - lateness / 20, [rewrite(token, "")], f"remove this `{token.text}`"
            )
            found.append((removal, earlier[:-1] + later))
        if spare > 0 and token.text in (";", "}") and not token.within:
            indent = _misfits(earlier)[1]
            closer = put_after(token, f"{NEW_LINE}{' ' * indent}}}")
            closing = Mending(2.4 - lateness / 3, [closer], "put a `}` here")
            found.append((closing, [*earlier, _Mark(token.end, "}", indent, False), *later]))
        if spare < 0 and token.text in (")", "else", "do") and following.text not in "{;":
            opening = Mending(2.4, [put_after(token, " {")], "put a `{` here")
            opener = _Mark(token.end, "{", source.indent_at(token.start), False)
            found.append((opening, [*earlier, opener, *later]))
    misfits = [_misfits(edited)[0] for _, edited in found]
    for (mending, _), count in zip(found, misfits, strict=True):
        rarity = mending.rarity + log2(1 + count - min(misfits))
        yield mending._replace(rarity=rarity, why=UNPAIRED)


def _marks(source: SourceCode) -> list[_Mark]:
    marks, indent, previous = [], 0, source.tokens[-1]
    for token in (token for token in source.tokens[:-1] if token.within != "#"):
        begins_line = token.line != previous.line and not token.within
        indent = source.indent_at(token.start) if begins_line else indent
        is_statement = begins_line and previous.text in ("", ";", "{", "}")
        if token.text in ("{", "}") or (is_statement and token.text not in ("case", "default")):
            marks.append(_Mark(token.start, token.text, indent, begins_line))
        previous = token
    return marks


def _misfits(marks: list[_Mark]) -> tuple[int, int]:
    """How many lines are not indented as their block is, and the last open block's indentation."""
    count, openers = 0, [-1]
    insides: dict[int, int] = {}
    for mark in marks:
        depth = len(openers)
        if mark.text == "}":
            opener = openers.pop() if depth > 1 else -1
            count += opener < 0 or (mark.begins_line and mark.indent != opener)
            insides.pop(depth, None)
        elif mark.text == "{":
            openers.append(mark.indent)
        else:
            inside = insides.setdefault(depth, mark.indent)
            count += mark.indent != inside or inside <= openers[-1]
    return count, max(openers[-1], 0)
