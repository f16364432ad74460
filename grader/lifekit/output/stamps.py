"""Telling whether a page or a feedback file would come out the same if it were made again."""

import hashlib
import os
from functools import cache
from pathlib import Path

import msgspec

from lifekit.model.standing import Standing

_SHAPING = (".py", ".html", ".css", ".js")


def stamp_of(standing: Standing) -> str:
    """A digest of all that is known of the student, and of the code that shows it."""
    digest = hashlib.sha256(_code_digest())
    digest.update(msgspec.json.encode(standing.result))
    digest.update(ascii((standing.decisions, standing.folder_reasons, standing.seat)).encode())
    return digest.hexdigest()


def stamped(page: bytes, stamp: str) -> bytes:
    return page + _last_line(stamp, len(page))


def has_stamp(path: Path, stamp: str) -> bool:
    """The last line speaks of the length too, so a page that was cut or added to has none."""
    try:
        with path.open("rb", buffering=0) as file:
            length = file.seek(-len(_last_line("", 0)), os.SEEK_END)
            return file.read() == _last_line(stamp, length)
    except OSError:
        return False


def _last_line(stamp: str, length: int) -> bytes:
    return f"\n<!-- {hashlib.sha256(ascii((stamp, length)).encode()).hexdigest()} -->\n".encode()


@cache
def _code_digest() -> bytes:
    paths = sorted(p for p in Path(__file__).parents[1].rglob("*") if p.suffix in _SHAPING)
    return hashlib.sha256(b"".join(map(Path.read_bytes, paths))).digest()
