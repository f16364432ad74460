"""What printed bytes look like on a terminal: lines with one character for each column."""

import re
import unicodedata
import zlib
from functools import lru_cache

# What may follow the escape character.
_ANY = r"(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()]?.?)"
_MOVE = r"\[[0-9]{0,9}(?:[A-Gd]|(?:;[0-9]{0,9})?[Hf])"
_HOME = r"\[[01]?(?:;[01]?)?[Hf]"
_WIPE = r"\[[0-3]?J"

_INVISIBLE = re.compile(rf"\x1b(?!{_MOVE}|{_WIPE}){_ANY}|[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f-\x9f]")
_NEWLINE = re.compile(r"\r*\n\r?|[\r\f\v]")
_PRIVATE_USE = 0xF0000


def screen_lines(output: bytes, by_color: bool = False) -> list[str]:
    """With `by_color`, a character in another colour is another character."""
    text = output.decode(errors="replace")
    if text.isascii() and text.replace("\n", "").isprintable():
        return [line.rstrip() for line in text.split("\n")]
    color, lines = "", []
    for line in text.split("\n"):
        visible, color = _visible(line, color, by_color)
        lines.append(visible)
    text = "\n".join(lines)
    if re.search(rf"\x1b(?!{_HOME}){_MOVE}", text):
        from lifekit.screen.cursor import laid_out  # Few programs repay the time that it takes.

        text = laid_out(text)
    elif "\x1b" in text:
        text = re.sub(rf"\x1b{_WIPE}", "", text)
        text = re.sub(rf"\x1b{_HOME}", "\n", re.sub(rf"(?m)^(?:\x1b{_HOME})+", "", text))
    return [line.expandtabs().rstrip() for line in _NEWLINE.split(text)]


@lru_cache(maxsize=1024)  # A board may have an escape for each cell, but most of its rows recur.
def _visible(line: str, color: str, by_color: bool) -> tuple[str, str]:
    """Of all control codes, only moves and wipes stay. Also returns the next line's colour."""
    pieces = re.split(rf"(\x1b{_ANY})", line) if by_color else [line]
    for at, piece in enumerate(pieces):
        if at % 2 == 0 and color:
            pieces[at] = _tinted(piece, color)
        elif at % 2 and piece.startswith("\x1b[") and piece.endswith("m"):
            arguments = piece[2:-1]
            color = "" if not arguments.strip("0") else (color + ";" + arguments)[-24:]
            color = arguments if re.fullmatch(r"[349]\d", arguments) else color
    return _in_columns(_INVISIBLE.sub("", "".join(pieces))), color


def _tinted(text: str, color: str) -> str:
    return "".join(
        char if char in "\r\n" else chr(_PRIVATE_USE + zlib.crc32((color + char).encode()) % 0xFFFD)
        for char in text
    )


def _in_columns(line: str) -> str:
    """A wide character fills two columns and a combining one none."""
    widths = {
        ord(char): "" if unicodedata.category(char) in ("Mn", "Cf") else char * 2
        for char in set(line)
        if unicodedata.category(char) in ("Mn", "Cf") or unicodedata.east_asian_width(char) in "WF"
    }
    return line.translate(widths)
