"""What a file's name says about it."""

import re
import unicodedata
from collections.abc import Sequence

# What browsers and Canvas add to a second file of the same name: " (1)", "-2", "-<uuid>".
COPY = r"(?: ?\(\d+\)|-\d+|-[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12})*"
_SOURCE = re.compile(rf"\.([ch])(?:\.\1|{COPY}\.txt)?\Z", re.IGNORECASE)
_ARCHIVE = re.compile(rf"\.(?:zip|tgz|tbz2?|txz|tar(?:{COPY}\.(?:gz|bz2|xz))?)\Z", re.IGNORECASE)
_COPY_MARK = re.compile(rf"{COPY}(?=\.[ch]\Z)")
_TOOL_FOLDERS = {"__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "site-packages", "venv"}
_LONGEST_FILE_NAME = 255


def is_clutter(name: str) -> bool:
    """Hidden, or left behind by an operating system or a tool."""
    return (name.startswith(".") and name != "..") or name in _TOOL_FOLDERS


def is_source(name: str) -> bool:
    return len(name) <= _LONGEST_FILE_NAME and bool(_SOURCE.search(name))


def is_c_file(name: str) -> bool:
    return is_source(name) and source_name(name).endswith(".c")


def is_archive(name: str) -> bool:
    return bool(_ARCHIVE.search(name))


def source_name(name: str) -> str:
    """The name that a compiler would take: Util.C and Util.c.txt as Util.c."""
    return _SOURCE.sub(lambda found: "." + found[1].lower(), name)


def intended_name(name: str) -> str:
    """Life.C, life (1).c and life-2.c.txt are all life.c."""
    return _COPY_MARK.sub("", unicodedata.normalize("NFC", source_name(name)).casefold())


def without_extension(name: str) -> str:
    known = _ARCHIVE.search(name) or _SOURCE.search(name)
    return name[: known.start()] if known else name.rpartition(".")[0] or name


def listing(names: Sequence[str], most: int = 6) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more
