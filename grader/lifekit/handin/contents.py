"""Opening all that one student handed in, within the limits."""

import hashlib
from collections.abc import Iterable
from io import BytesIO
from typing import NamedTuple

from lifekit.handin import limits
from lifekit.handin.archives import archive_entries, read_entry
from lifekit.handin.entries import Entry, Parts, shown
from lifekit.handin.file_names import is_archive, is_c_file, is_clutter, is_source
from lifekit.handin.limits import KB, MB, Quota, QuotaError, RefusedError
from lifekit.model.review import ReviewKind, ReviewReason

# Beside a program, these hold the handout's files or the student's tests.
_NOT_CODE = {"data", "expected", "examples", "test", "tests"}
_ZIP_DIRECTORY_RECORD = b"PK\x01\x02"


class SourceFile(NamedTuple):
    parts: Parts
    """An archive counts as a folder."""
    content: bytes

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def folder(self) -> Parts:
        return self.parts[:-1]

    @property
    def shown(self) -> str:
        return shown(self.parts)


def doubt(kind: ReviewKind, text: str, *sources: SourceFile) -> ReviewReason:
    """A reason that rests on what these files hold, and so is a new one when they change."""
    digests = sorted({hashlib.sha256(source.content).hexdigest()[:12] for source in sources})
    return ReviewReason(kind, text, " ".join(digests))


class Contents:
    """A student's C sources, and their other files unopened. Raises RefusedError."""

    def __init__(self, entries: Iterable[Entry], *, open_archives: bool = True) -> None:
        self.sources: list[SourceFile] = []
        self.others: list[Entry] = []
        self.every_file: list[Entry] = []
        self.set_aside: list[Entry] = []
        """C files in folders that usually hold none of the program."""
        self.refusals: list[tuple[Entry, str]] = []
        """The archives that could not be read, and why."""
        self._open_archives = open_archives
        self._entries = limits.entries_quota(limits.ENTRIES)
        self._unpacked = limits.unpacked_quota(limits.UNPACKED_BYTES)
        self._archive_bytes = Quota(
            limits.ARCHIVE_BYTES, f"Its archives take more than {limits.ARCHIVE_BYTES // MB} MB."
        )
        self._source_bytes = Quota(
            limits.SOURCE_BYTES, f"Its C files take more than {limits.SOURCE_BYTES // KB} KB."
        )
        self._source_files = Quota(
            limits.SOURCE_FILES, f"It holds more than {limits.SOURCE_FILES} C files."
        )
        listed = []
        for entry in entries:
            self._entries.spend(1)
            listed.append(entry)
        self._add(listed, depth=0)
        self.sources.sort()
        if self.refusals and not any(is_c_file(source.name) for source in self.sources):
            raise RefusedError(self.refusals[0][1])

    def _add(self, entries: list[Entry], depth: int) -> None:
        for entry in entries:
            if entry.flaw and (entry.in_archive or entry.is_folder):
                raise RefusedError(f"{entry.shown} {entry.flaw}.")
        files = [e for e in entries if not e.is_folder and not any(map(is_clutter, e.parts))]
        self.every_file += files
        program_folders = {file.parts[:-1] for file in files if is_c_file(file.name)}
        for entry in files:
            if _is_beside_program(entry, program_folders):
                if is_c_file(entry.name):
                    self.set_aside.append(entry)
                continue
            if is_source(entry.name):
                self._source_files.spend(1)
                self._source_bytes.spend(entry.size)
                self.sources.append(SourceFile(entry.parts, read_entry(entry)))
            elif is_archive(entry.name) and self._open_archives:
                self._try_archive(entry, depth + 1)
            else:
                self.others.append(entry)

    def _try_archive(self, archive: Entry, depth: int) -> None:
        """One that is refused spoils nothing beside it. A spent quota still refuses all."""
        sources = len(self.sources)
        try:
            self._add_archive(archive, depth)
        except QuotaError:
            raise
        except RefusedError as refusal:
            del self.sources[sources:]
            self.refusals.append((archive, str(refusal)))

    def _add_archive(self, archive: Entry, depth: int) -> None:
        if depth > limits.NESTING:
            raise RefusedError(f"Its archives are nested more than {limits.NESTING} deep.")
        self._archive_bytes.spend(archive.size)
        content = read_entry(archive)
        # zipfile loads a whole directory before any of it can be counted.
        if content.count(_ZIP_DIRECTORY_RECORD) > limits.ENTRIES:
            raise QuotaError(self._entries.excess)
        members = archive_entries(archive, BytesIO(content), self._entries, self._unpacked)
        self._add([member.at(archive.parts + member.parts) for member in members], depth)


def _is_beside_program(file: Entry, program_folders: set[Parts]) -> bool:
    return any(
        name in _NOT_CODE and file.parts[:depth] in program_folders
        for depth, name in enumerate(file.parts[:-1])
    )
