"""One student's feedback file. It is kept in DIR/packed, ready zipped, for the next export."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from lifekit.intake.platforms.interface import Handback, Platform
from lifekit.model.standing import Standing
from lifekit.model.submission import MAIN_FILE
from lifekit.output.export.releasing import digest
from lifekit.output.pages.student_pages import returned_page
from lifekit.output.stamps import stamp_of
from lifekit.output.terminal.student_report import full_report
from lifekit.output.terminal.text import plain_text
from lifekit.system.files import zip_of
from lifekit.system.shared_file import share_with_group, write_report

_QUICKEST = 1  # A fifth larger than with the usual level, in a third of the time.


class _Kept(msgspec.Struct):
    stamp: str
    version: str
    name: str
    zipped: bytes


class Packed(NamedTuple):
    version: str
    """A digest of what the feedback says, however it looks."""
    name: str
    """Empty if the platform could not match a file to this student."""
    path: Path

    def zipped(self) -> bytes:
        return _read(self.path).zipped


def pack(folder: Path, platform: Platform, standing: Standing, key: str) -> Packed:
    path, stamp, kept = folder / "packed" / digest(key), stamp_of(standing), None
    with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):
        kept = _read(path)
    if not kept or kept.stamp != platform.name + stamp:
        result = standing.result
        lines = full_report(standing)
        handback = Handback(
            student=result.id,
            name=result.name,
            return_as=standing.seat.return_as,
            page=returned_page(folder, standing, stamp),
            lines=map(plain_text, lines),
            from_staff=standing.staff_lines,
            program=result.sources_handed_in().get(MAIN_FILE, ""),
        )
        name, content = platform.feedback_file(handback) or ("", b"")
        version = digest("\n".join([result.submission, *(line.text for line in lines)]))
        zipped = zip_of({name: content}, _QUICKEST) if name else b""
        kept = _Kept(platform.name + stamp, version, name, zipped)
        write_report(path, msgspec.msgpack.encode(kept))
        share_with_group(path.parent)
    return Packed(kept.version, kept.name, path)


def _read(path: Path) -> _Kept:
    return msgspec.msgpack.decode(path.read_bytes(), type=_Kept)
