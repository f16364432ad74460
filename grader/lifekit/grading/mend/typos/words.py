"""A name that is misspelt, never declared or left out, and the header that it needs."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher, get_close_matches
from itertools import islice

from lifekit.csource import syntax
from lifekit.csource.edits import NEW_LINE, Replacement
from lifekit.grading.mend.causes.declarations import CONFLICT, UNKNOWN, captured
from lifekit.grading.mend.causes.foreign import NO_INCLUDE, WINDOWS_HEADERS
from lifekit.grading.mend.causes.source import SourceCode, Spot, Token
from lifekit.grading.mend.typos import GUESS, Mending, put_after, put_before, rewrite

_HEADERS = {
    "stdio.h": "FILE EOF NULL stdin stdout stderr printf scanf fprintf fscanf fopen fclose fgets "
    "fgetc getc getchar putchar puts",
    "stdlib.h": "EXIT_SUCCESS EXIT_FAILURE size_t malloc calloc free exit abs",
    "string.h": "memcpy memset memcmp strlen strcmp strcpy",
    "stdbool.h": "bool true false",
    "stdint.h": "uint8_t int8_t int32_t uint32_t int64_t uint64_t",
    "limits.h": "INT_MAX INT_MIN PATH_MAX",
    "ctype.h": "tolower toupper isspace",
    "math.h": "sqrt pow",
    "errno.h": "errno",
    "unistd.h": "sleep usleep",
}
_KEYWORDS = (
    "if else for while do switch case default break continue return int char void float double "
    "long unsigned const static struct typedef sizeof include define main"
)
_STANDARD = " ".join([_KEYWORDS, *_HEADERS.values()]).split()
_TYPES = ("int ", "char ", "FILE *", "double ")
_CLOSE = 0.65


def word_mendings(spot: Spot) -> Iterator[Mending]:
    source, tokens, at = spot.source, spot.source.tokens, spot.at
    names = _names_in_scope(tokens, at)
    unknown = captured(UNKNOWN, spot.message)
    line = [token for token in tokens[max(0, at - 30) : at + 30] if token.line == tokens[at].line]
    for token in dict.fromkeys([*tokens[max(0, at - 4) : at], *line]):
        if token.text.isidentifier() and token.text not in _STANDARD:
            yield from _respellings(source, token, names, token.text == unknown)
    if unknown and unknown == tokens[at].text:
        yield from _declarations(source, at)
    if header := captured(NO_INCLUDE, spot.message):
        yield from _other_headers(line, header)
    if name := captured(CONFLICT, spot.message):
        yield from _prototypes(source, name)
    yield from _operands(source, at, names)


def _names_in_scope(tokens: list[Token], at: int) -> list[str]:
    """The latest first. Some are not, which the compiler will tell."""
    seen = [t for t in tokens[:at] if t.item == tokens[at].item or not (t.depth or t.within)]
    defined = [tokens[i + 1] for i, token in enumerate(tokens[:at]) if token.text == "define"]
    words = dict.fromkeys(token.text for token in reversed(defined + seen))
    return [word for word in words if word.isidentifier() and word not in _STANDARD][:25]


def _respellings(
    source: SourceCode, token: Token, names: list[str], is_unknown: bool
) -> Iterator[Mending]:
    known = {t.text for t in source.tokens if t.text.isidentifier()} - {token.text}
    close = {word: _likeness(token.text, word) for word in sorted(known.union(_STANDARD))}
    words = [word for word, likeness in close.items() if likeness >= _CLOSE]
    for word in dict.fromkeys(words + (names if is_unknown else [])):
        if word not in close:
            continue
        rarity = 7 - 5 * close[word] if word in words else GUESS + 0.3 - close[word] / 4
        rarity += (0 if is_unknown else 2) + (names.index(word) / 15 if word in names else 0.3)
        advice = f"write `{word}` in place of `{token.text}`"
        uses = [use for use in source.tokens if use.text == token.text]
        here = [use for use in uses if use.item == token.item and use.start >= token.start]
        yield Mending(rarity, [rewrite(use, word) for use in here], advice)
        yield Mending(rarity + 0.5, [rewrite(use, word) for use in uses], f"{advice} everywhere")
        if is_unknown and word in words and word not in _STANDARD:
            others = [rewrite(use, token.text) for use in source.tokens if use.text == word]
            yield Mending(rarity + 1, others, f"write `{token.text}` in place of `{word}`")


def _likeness(one: str, other: str) -> float:
    one, other = one.lower(), other.lower()
    ratio = SequenceMatcher(None, one, other).ratio()
    return max(ratio, 0.8) if sorted(one) == sorted(other) else ratio


def _declarations(source: SourceCode, at: int) -> Iterator[Mending]:
    tokens, token = source.tokens, source.tokens[at]
    for header in (header for header, names in _HEADERS.items() if token.text in names.split()):
        for start in islice(_lines_without_code(source), 1):
            include = Replacement(start, start, f"#include <{header}> ")
            yield Mending(2, [include], f"put `#include <{header}>` at the top of the file")
    if len(token.text) == 1:
        quoted = f"'{token.text}'"
        rarity = 5.0 if tokens[at - 1].text in ("==", "!=", "case") or token.text.isupper() else 7
        yield Mending(rarity, [rewrite(token, quoted)], f"write the character in quotes: {quoted}")
    opener = next((t for t in tokens[token.item : at] if t.text == "{"), None)
    is_counted = tokens[at + 1].text in ("++", "+=")
    for rank, kind in enumerate(_TYPES):
        declared = kind + token.text
        if tokens[at + 1].text == "=":
            rarity = (2 if token.within == "for" else 4) + min(rank, 1) * 1.5
            yield Mending(rarity, [put_before(token, kind)], f"declare it here, as `{declared}`")
        if opener:  # With a value, or the memory tools would charge for our own edit.
            above = put_after(opener, f"{NEW_LINE}    {declared} = 0;")
            advice = f"declare `{declared} = 0;` at the top of the function"
            yield Mending(GUESS + (0 if is_counted else 0.7) + rank, [above], advice)


def _lines_without_code(source: SourceCode) -> Iterator[int]:
    """Where a directive can go without moving a line: above all code, and best on a blank."""
    code = source.code[: next((t.start for t in source.tokens if t.within != "#"), 0)]
    for pattern in (rb"^[ \t]*\n", rb"^[ \t]*/[/*]"):
        for line in re.finditer(pattern, code, re.MULTILINE):
            if code.rfind(b"/*", 0, line.start()) <= code.rfind(b"*/", 0, line.start()):
                yield line.start()


def _other_headers(line: list[Token], header: str) -> Iterator[Mending]:
    for other in get_close_matches(header.lower().strip(), _HEADERS, 2, _CLOSE) if line else []:
        include = Replacement(line[0].start, line[-1].end, f"#include <{other}>")
        rarity = 7 - 5 * _likeness(header, other)
        yield Mending(rarity, [include], f"write `#include <{other}>`")
    if line and header.lower() in WINDOWS_HEADERS:
        yield Mending(1, [Replacement(line[0].start, line[-1].end, "")], "remove this line")


def _prototypes(source: SourceCode, name: str) -> Iterator[Mending]:
    """The definition's head, above the function's first use or in the place of its prototype."""
    tokens = source.tokens
    first = next((token for token in tokens if token.text == name), tokens[0])
    start = tokens[first.item]
    for function in syntax.functions(syntax.parse(source.code)):
        if syntax.declared_name(function) == name:
            body = syntax.body(function).start_byte
            head = [t for t in tokens if function.start_byte <= t.start < body] or [first]
            prototype = " ".join(source.between(head[0], head[-1]).split()) + ";"
            if first.depth:
                above = put_before(start, prototype + NEW_LINE)
                yield Mending(2, [above], f"put the prototype `{prototype}` above this function")
            else:
                end = max(token.end for token in tokens[:-1] if token.item == first.item)
                instead = Replacement(start.start, end, prototype)
                yield Mending(4, [instead], f"write the prototype as `{prototype}`")


def _operands(source: SourceCode, at: int, names: list[str]) -> Iterator[Mending]:
    """A value that was never typed. Between empty brackets, whatever stands between others."""
    tokens = source.tokens
    indices = dict.fromkeys(found.decode() for found in re.findall(rb"\[([\w +-]+)]", source.code))
    for index in range(max(1, at - 8), min(at + 8, len(tokens))):
        previous, token = tokens[index - 1 : index + 1]
        is_gap = token.text in (")", "]", ";", ",", "[") and previous.text[-1] in "([,=<>+-*/"
        if is_gap:
            values = [*(list(indices)[:8] if token.text == "]" else []), *names[:8], "0", "1"]
            for rank, value in enumerate(values):
                advice = f"put a value such as `{value}` after `{previous.text}`"
                rarity = GUESS + 0.5 + rank / 10 + abs(index - at) / 5
                yield Mending(rarity, [put_after(previous, value)], advice)
