"""Files, characters and languages that are not C."""

import codecs
import unicodedata

from lifekit.csource.diagnostics import Diagnostic
from lifekit.grading.mend.causes.declarations import captured
from lifekit.grading.mend.causes.source import SourceCode, Spot
from lifekit.grading.mend.causes.wording import Cause

WINDOWS_HEADERS = ("conio.h", "windows.h", "dos.h", "io.h", "direct.h", "process.h", "tchar.h")
_CPP_HEADERS = (
    "iostream", "fstream", "sstream", "iomanip", "string", "vector", "array", "algorithm",
    "cstdio", "cstdlib", "cstring", "bits/stdc++.h",
)  # fmt: skip
_FOREIGN_PHRASES = {
    "Java": ("import java .", "static void main ( String", "System . out ."),
    "C++": ("using namespace", "std : :", "cout <<", "cin >>"),
}
_CURLY_QUOTES = "‘’“”„"

NO_INCLUDE = r"^(.+): (?:No such file|Permission denied)|^'(.+)' file not found|open file '(.+?)'"


def wrong_format(content: bytes) -> Cause | None:
    start = content[:40]
    if start.startswith((b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        return Cause("not-plain-text")
    has_gaps = any(any(start[i::2]) and not any(start[1 - i :: 2]) for i in (0, 1))
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or (has_gaps and 0 in start):
        return Cause("utf-16")
    return None


def pasted_character(spot: Spot) -> Cause | None:
    line = spot.source.line_at(spot.offset)
    for token in spot.source.tokens:
        if token.line == line and not token.text[:1].isascii() and not token.text.isalnum():
            if token.text in _CURLY_QUOTES:
                return Cause("curly-quotes", offset=token.start)
            name = unicodedata.name(token.text, "unnamed").lower()
            detail = "a byte that is not UTF-8" if token.text == "\ufffd" else name
            return Cause("pasted-character", (detail,), token.start)
    return None


def wrong_language(source: SourceCode, error: Diagnostic) -> Cause | None:
    if captured(NO_INCLUDE, error.message) in _CPP_HEADERS:
        is_alone = sum(token.text == "include" for token in source.tokens) == 1
        # <string> among C's headers is more likely a typo for <string.h>.
        if is_alone or "string" not in error.message:
            return Cause("wrong-language", ("C++",))
    code = " ".join(token.text for token in source.tokens if '"' not in token.text)
    for language, phrases in _FOREIGN_PHRASES.items():
        if any(f" {phrase} " in f" {code} " for phrase in phrases):
            return Cause("wrong-language", (language,))
    return None


def unreadable_include(error: Diagnostic) -> Cause | None:
    if header := captured(NO_INCLUDE, error.message):
        is_windows = header.lower() in WINDOWS_HEADERS
        return Cause("windows-header" if is_windows else "missing-include", (header,))
    return None
