"""What printed bytes look like on a terminal: lines with one character for each column."""

import re
import unicodedata
import zlib
from functools import lru_cache

_ESCAPE = re.compile(r"\x1b(?:\[([0-?]*)[ -/]*([@-~])|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()]?.)")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_NEWLINE = re.compile(r"\r*\n\r?|[\r\f\v]")
_PRIVATE_USE = 0xF0000
_WIDEST = 1000


def screen_lines(output: bytes, by_color: bool = False) -> list[str]:
    """With `by_color`, a character in another colour is another character."""
    text = output.decode(errors="replace")
    if "\x1b" in text:
        text = _apply_escapes(text, by_color)
    if text.isascii() and text.replace("\n", "").isprintable():
        return [line.rstrip() for line in text.split("\n")]
    lines = _NEWLINE.split(_INVISIBLE.sub("", text))
    return [(line if line.isascii() else _in_columns(line)).expandtabs().rstrip() for line in lines]


def _apply_escapes(text: str, by_color: bool) -> str:
    shown: list[str] = []
    color, row = "", 0
    for line in text.split("\n"):
        plain, color, row = _apply_in_line(line, by_color, color, row)
        shown.append(plain)
    return "\n".join(shown)


@lru_cache(maxsize=1024)  # A board may have an escape for each cell, but most of its rows recur.
def _apply_in_line(line: str, by_color: bool, color: str, row: int) -> tuple[str, str, int]:
    """Also returns the colour and the row that hold for the next line."""
    pieces = _ESCAPE.split(line)
    shown: list[str] = []
    column = 0
    for at in range(0, len(pieces), 3):
        plain = pieces[at]
        shown.append(_tinted(plain, color) if by_color and color else plain)
        column += len(plain)
        arguments, command = pieces[at + 1 : at + 3] or ("", "")
        if command == "m":
            color = "" if not arguments.strip("0") else (color + ";" + arguments)[-24:]
            color = arguments if re.fullmatch(r"[349]\d", arguments) else color
        elif command in ("H", "f"):
            numbers = [min(int(n[:4] or 1), _WIDEST) for n in re.split(r"\D", arguments + ";")]
            if column and (numbers[0] != row or numbers[1] <= column):
                shown.append("\n")
                column = 0
            shown.append(" " * (numbers[1] - 1 - column))
            row, column = numbers[0], max(column, numbers[1] - 1)
    return "".join(shown), color, row


def _tinted(text: str, color: str) -> str:
    return "".join(
        char if char in "\r\n" else chr(_PRIVATE_USE + zlib.crc32((color + char).encode()) % 0xFFFD)
        for char in text
    )


@lru_cache(maxsize=1024)
def _in_columns(line: str) -> str:
    """A wide character fills two columns and a combining one none."""
    widths = {
        ord(char): "" if unicodedata.category(char) in ("Mn", "Cf") else char * 2
        for char in set(line)
        if unicodedata.category(char) in ("Mn", "Cf") or unicodedata.east_asian_width(char) in "WF"
    }
    return line.translate(widths)
