"""A source file as tokens. They are cut without a parser, which loses its way in broken code."""

import codecs
import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lifekit.csource.diagnostics import Diagnostic
from lifekit.model.submission import source_text

EXCERPT_WIDTH = 120
_TOKEN = re.compile(
    rb"""(?P<comment> //[^\n]* | /\*.*?\*/ ) | /\*[^\n]* | \*/
    | "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' | <[\w/+]+\.h> | \w+ | [\xc0-\xff][\x80-\xbf]*
    | [=!]== | =[<>] | <> | -> | \+\+ | -- | && | \|\| | <<=? | >>=? | [-+*/%&|^<>=!]= | \S""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    text: str
    start: int
    end: int
    line: int
    depth: int
    """How many braces are open before it."""
    within: str
    """The word before its parentheses, such as `for`, or `#` in a directive."""
    item: int
    """The number of the token that begins its function or declaration."""


@dataclass(frozen=True)
class SourceCode:
    """Offsets count the bytes of `code`, which is valid UTF-8 with LF line ends."""

    path: str
    code: bytes

    @cached_property
    def tokens(self) -> list[Token]:
        """Without comments, and with an empty one at the end."""
        tokens: list[Token] = []
        line, depth, item, directive, owners = 1, 0, 0, 0, [""]
        last = Token("", 0, 0, 0, 0, "", 0)
        for found in (found for found in _TOKEN.finditer(self.code) if not found["comment"]):
            text = found[0].decode()
            line += self.code.count(b"\n", last.start, found.start())
            if text == "#" or (last.text == "\\" and last.within == "#"):
                directive = line
            if depth == 0 and (last.text in (";", "}") or last.within == "#"):
                item = len(tokens)
            within = "#" if line == directive else owners[-1]
            tokens.append(Token(text, *found.span(), line, depth, within, item))
            if within != "#" and text in ("{", "}"):
                depth, owners = max(0, depth + (1 if text == "{" else -1)), [""]
            elif within != "#" and text in ("(", ")"):
                owner = last.text if last.text.isidentifier() else owners[-1] or "("
                owners = [*owners, owner] if text == "(" else owners[:-1] or [""]
            last = tokens[-1]
        return [*tokens, Token("", len(self.code), len(self.code), line + 1, depth, "", item)]

    def between(self, first: Token, last: Token) -> str:
        return self.code[first.start : last.end].decode()

    def line_at(self, offset: int) -> int:
        return self.code.count(b"\n", 0, offset) + 1

    def around(self, offset: int) -> tuple[str, str]:
        """The line, cut in two at the offset, as far as an excerpt can show it."""
        before = self.code[max(0, offset - EXCERPT_WIDTH) : offset].rpartition(b"\n")[2]
        after = self.code[offset : offset + EXCERPT_WIDTH].partition(b"\n")[0]
        return before.decode(errors="ignore"), after.decode(errors="ignore")

    def indent_at(self, offset: int) -> int:
        start = max(self.code.rfind(line_end, 0, offset) for line_end in (b"\n", b"\f")) + 1
        line = self.around(start)[1].expandtabs(4)
        return len(line) - len(line.lstrip())


class Spot(NamedTuple):
    """A place that the compiler names in its first error."""

    source: SourceCode
    offset: int
    message: str

    @property
    def at(self) -> int:
        """The number of the token that is there, or comes next."""
        ends = [token.end for token in self.source.tokens[:-1]]
        return bisect_right(ends, self.offset)


def error_offset(content: bytes, error: Diagnostic, output: str) -> int:
    """clang's columns count bytes; gcc's count places on a screen with tab stops of 8."""
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines()[: error.line] or [b""]
    before = source_text(lines[-1][: max(error.column - 1, 0)])
    if not re.search(r"^\d+ .*errors? generated\.$", output, re.MULTILINE):
        before = source_text(lines[-1])[: error.column]
        while before and len(before.expandtabs(8)) >= error.column:
            excess = len(before.expandtabs(8)) - error.column
            before = before[: -max(1, excess // 8)]
    return sum(len(source_text(line).encode()) + 1 for line in lines[:-1]) + len(before.encode())
