"""One file or folder of a download, wherever it is kept, and the entries of a folder on disk."""

import os
import stat
from collections.abc import Callable, Collection, Iterator
from io import BytesIO
from pathlib import Path
from typing import IO, NamedTuple

from lifekit.handin.file_names import is_clutter
from lifekit.model.visible import printable

Parts = tuple[str, ...]

LINK = "is a link, and links are not followed"
SPECIAL = "is not an ordinary file"


class Entry(NamedTuple):
    parts: Parts
    size: int = 0
    open: Callable[[], IO[bytes]] = BytesIO
    is_folder: bool = False
    in_archive: bool = False
    flaw: str = ""
    """Why it must not be opened, worded to follow its name."""

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def shown(self) -> str:
        return shown(self.parts)

    def at(self, parts: Parts) -> "Entry":
        return self._replace(parts=parts)


def shown(parts: Parts) -> str:
    return printable("/".join(parts))[-300:]


def disk_entry(path: str, parts: Parts) -> Entry:
    try:
        status = os.lstat(path)
    except OSError as error:
        return Entry(parts, flaw=f"cannot be read ({error.strerror})")
    if stat.S_ISREG(status.st_mode):
        return Entry(parts, status.st_size, lambda: Path(path).open("rb"))
    if stat.S_ISDIR(status.st_mode):
        return Entry(parts, is_folder=True)
    return Entry(parts, flaw=LINK if stat.S_ISLNK(status.st_mode) else SPECIAL)


def folder_entries(folder: Path, skip: Collection[Path] = ()) -> Iterator[Entry]:
    """All below the folder in a fixed order, without entering clutter or following links."""
    skipped = {str(path.resolve()) for path in skip}
    pending = _children(str(folder.resolve()), ())
    while pending:
        path, parts = pending.pop()
        if path in skipped:
            continue
        entry = disk_entry(path, parts)
        if entry.is_folder and not is_clutter(entry.name):
            try:
                children = _children(path, parts)
            except OSError as error:
                entry = entry._replace(flaw=f"cannot be read ({error.strerror})")
            else:
                if children and all(child in skipped for child, _ in children):
                    continue  # It is there only to hold what is skipped.
                pending += children
        yield entry


def _children(folder: str, parts: Parts) -> list[tuple[str, Parts]]:
    with os.scandir(folder) as found:
        return sorted(((child.path, (*parts, child.name)) for child in found), reverse=True)
