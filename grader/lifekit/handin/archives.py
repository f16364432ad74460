"""The entries of a zip or a tarball, and reading an entry's bytes."""

import lzma
import re
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, Any, cast

from lifekit.handin.entries import LINK, SPECIAL, Entry
from lifekit.handin.file_names import is_clutter
from lifekit.handin.limits import KB, Quota, RefusedError

CLIMBS = "points outside its archive"

_ZIP_ENCRYPTED = 0x1
_ZIP_UTF8 = 0x800
_TAR_HEADER_BYTES = 16 * KB
_DAMAGE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


@contextmanager
def refusing_damage(name: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = getattr(error, "strerror", "") or "it is damaged, or not what its name says"
        raise RefusedError(f"{name} cannot be read: {cause}.") from error


def read_entry(entry: Entry) -> bytes:
    """Never more than the size that was listed, so that checking that size is enough."""
    if entry.flaw:
        raise RefusedError(f"{entry.shown} {entry.flaw}.")
    with refusing_damage(entry.shown), entry.open() as file:
        return file.read(entry.size + 1)[: entry.size]


def archive_entries(archive: Entry, file: IO[bytes], count: Quota, unpacked: Quota) -> list[Entry]:
    """They can be read for as long as `file` stays open."""
    members = _zip_members if archive.name.lower().endswith(".zip") else _tar_members
    entries = []
    with refusing_damage(archive.shown):
        for entry in members(file):
            count.spend(1)
            unpacked.spend(entry.size)
            if entry.parts:
                entries.append(entry)
    return entries


def _member(name: str, size: int, opener: Callable[[], Any], is_folder: bool, flaw: str) -> Entry:
    name = name.replace("\\", "/")
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if ".." in parts:
        flaw = CLIMBS
    elif parts and re.match("/|[A-Za-z]:/", name):
        parts, flaw = ("", *parts), CLIMBS
    elif any(map(is_clutter, parts)):
        flaw = ""  # Never opened, and every virtual environment holds links.
    return Entry(parts, size, opener, is_folder or name.endswith("/"), True, flaw)


def _zip_members(file: IO[bytes]) -> Iterator[Entry]:
    archive = zipfile.ZipFile(file)
    for member in archive.infolist():
        name = member.orig_filename
        if not member.flag_bits & _ZIP_UTF8:  # macOS writes UTF-8 without saying so.
            name = name.encode("cp437").decode("utf-8", "surrogateescape")
        opener = partial(archive.open, member)
        yield _member(name, member.file_size, opener, False, _zip_flaw(member))


def _zip_flaw(member: zipfile.ZipInfo) -> str:
    if stat.S_ISLNK(member.external_attr >> 16):
        return LINK
    if member.flag_bits & _ZIP_ENCRYPTED:
        return "is locked with a password"
    # zipfile puts no bound on what the other methods unpack to.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed with a method other than deflate"
    return ""


class _BoundedTarInfo(tarfile.TarInfo):
    """tarfile reads an extended header whole, before its caller can see how large it is."""

    def _proc_member(self, archive: tarfile.TarFile) -> tarfile.TarInfo:
        if self.size < 0 or (self.size > _TAR_HEADER_BYTES and not self.isreg()):
            raise tarfile.TarError("impossible header")
        return cast(tarfile.TarInfo, super()._proc_member(archive))  # type: ignore[misc]


def _tar_members(file: IO[bytes]) -> Iterator[Entry]:
    archive = tarfile.open(fileobj=file, encoding="utf-8", tarinfo=_BoundedTarInfo)  # noqa: SIM115
    for member in archive:
        is_link = member.issym() or member.islnk()
        flaw = "" if member.isreg() or member.isdir() else LINK if is_link else SPECIAL
        opener = partial(archive.extractfile, member)
        yield _member(member.name, member.size, opener, member.isdir(), flaw)
