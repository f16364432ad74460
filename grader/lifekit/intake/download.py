"""A whole class: a folder, or the archive that a platform hands out."""

from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from lifekit.handin import limits
from lifekit.handin.archives import CLIMBS, archive_entries
from lifekit.handin.entries import Entry, folder_entries
from lifekit.handin.file_names import intended_name, is_archive, is_clutter, listing
from lifekit.handin.identity import safe_id, separate_ids
from lifekit.handin.limits import MB, Quota, RefusedError
from lifekit.handin.one_student import submission_from, unreadable
from lifekit.intake.platforms import plain, recognize
from lifekit.intake.platforms.uploads import Download, Student, Tree, Upload, below
from lifekit.model.enrollment import Receipt
from lifekit.model.errors import LifekitError
from lifekit.model.submission import MAIN_FILE, Submission
from lifekit.model.visible import printable

_WRAPPERS = 3
_EXPECTED = "Give a platform's download, or a folder of folders, .c files, zips or tarballs."


class HandIn(NamedTuple):
    submission: Submission
    receipt: Receipt


@dataclass(frozen=True)
class Intake:
    platform: str
    """A key of PLATFORMS."""
    attempts: dict[str, list[HandIn]]
    """By id, in the order of the ids. Each student's oldest attempt comes first."""
    ignored: list[tuple[str, str]]
    """Each entry of the download that belongs to no student, and why."""
    downloaded: datetime | None
    """The time of an archive. A folder's says nothing."""

    @property
    def submissions(self) -> list[Submission]:
        """Each student's latest."""
        return [attempts[-1].submission for attempts in self.attempts.values()]


def read_class(path: Path, skip: Collection[Path] = ()) -> Intake:
    """`skip` holds paths to pass over, such as an output folder inside the class folder."""
    try:
        with ExitStack() as open_files:
            layout = _layout(_list(path, skip, open_files), open_files)
            attempts = _attempts(layout)
    except OSError as error:
        raise unreadable(path, error) from error
    except RefusedError as refusal:
        raise LifekitError(printable(f"{path} was refused. {refusal}")) from refusal
    ignored = sorted((printable(name), why) for name, why in layout.ignored)
    if not attempts:
        only = f", only {listing([name for name, _ in ignored])}" if ignored else ""
        raise LifekitError(printable(f"{path} holds no submissions{only}. {_EXPECTED}"))
    saved = datetime.fromtimestamp(int(path.stat().st_mtime)).astimezone()
    return Intake(layout.platform, attempts, ignored, saved if path.is_file() else None)


def _list(path: Path, skip: Collection[Path], open_files: ExitStack) -> list[Entry]:
    if path.is_dir():
        count = limits.entries_quota(limits.CLASS_ENTRIES)
        entries = []
        for entry in folder_entries(path, skip):
            count.spend(1)
            entries.append(entry)
        return entries
    size = path.stat().st_size
    if not is_archive(path.name) or not path.is_file():
        raise RefusedError(f"It is not a folder, a zip or a tarball. {_EXPECTED}")
    return _open(Entry((path.name,), size, lambda: path.open("rb")), open_files)


def _open(archive: Entry, open_files: ExitStack) -> list[Entry]:
    count = limits.entries_quota(limits.CLASS_ENTRIES)
    unpacked = limits.unpacked_quota(limits.CLASS_UNPACKED_BYTES)
    return archive_entries(archive, open_files.enter_context(archive.open()), count, unpacked)


def _layout(entries: list[Entry], open_files: ExitStack, depth: int = 0) -> Download:
    tree: Tree = {}
    unrecognized = {}
    for entry in entries:
        top = entry.parts[0]
        if top in ("", ".."):
            unrecognized[entry.shown] = f"It {CLIMBS}."
        elif is_clutter(top):
            unrecognized[top] = "It is hidden, or was left by a tool."
        else:
            tree.setdefault(top, []).append(entry)
    layout = recognize(tree)
    if layout.platform == plain.NAME and len(layout.uploads) == 1 and depth < _WRAPPERS:
        layout = _unwrap(layout, tree, open_files, depth) or layout
    layout.ignored += unrecognized.items()
    return layout


def _unwrap(outer: Download, tree: Tree, open_files: ExitStack, depth: int) -> Download | None:
    """The class inside a lone folder or archive; None if that is one student's work."""
    name = outer.uploads[0].origin
    wrapper = tree[name][0]
    entries = below(tree[name])
    if not entries and is_archive(name) and not (wrapper.flaw or wrapper.in_archive):
        try:
            entries = _open(wrapper, open_files)
        except RefusedError:
            return None
    inner = _layout(entries, open_files, depth + 1)
    # Zipping a class folder wraps it. On disk, the user has pointed at the level they mean.
    is_zipped_class = (
        wrapper.in_archive
        and len(inner.uploads) > 1
        and all(intended_name(upload.origin) != MAIN_FILE for upload in inner.uploads)
    )
    if inner.platform == plain.NAME and not is_zipped_class:
        return None
    inner.ignored = outer.ignored + [(f"{name}/{entry}", why) for entry, why in inner.ignored]
    return inner


def _attempts(layout: Download) -> dict[str, list[HandIn]]:
    code = Quota(
        limits.CLASS_SOURCE_BYTES,
        f"Its C files take more than {limits.CLASS_SOURCE_BYTES // MB} MB. Grade it in parts.",
    )
    by_owner: dict[tuple[str, int], list[HandIn]] = {}
    for upload in sorted(layout.uploads, key=_time_order):
        work = submission_from("", upload.entries)
        code.spend(sum(map(len, [*work.files.values(), *work.tests.values()])))
        for place, student in enumerate(upload.students):
            by_owner.setdefault((upload.origin, place), []).append(_hand_in(upload, student, work))
    separate_ids([(origin, [a.submission for a in own]) for (origin, _), own in by_owner.items()])
    by_id = {attempts[0].submission.id: attempts for attempts in by_owner.values()}
    return dict(sorted(by_id.items()))


def _time_order(upload: Upload) -> datetime:
    return (upload.submitted or datetime.min).replace(tzinfo=None)


def _hand_in(upload: Upload, student: Student, work: Submission) -> HandIn:
    submission = replace(
        work,
        id=safe_id(student.id),
        name=printable(student.name),
        late=bool(upload.late),
        notes=work.notes + upload.notes,
        review=work.review + upload.review,
    )
    holder = work.graded_file.partition("/")[0]
    names = sorted(upload.return_as.items(), key=lambda named: printable(named[0]) != holder)
    receipt = Receipt(
        name=submission.name,
        submitted=upload.submitted,
        is_marked_late=upload.late,
        program=work.program(),
        serial=upload.serial,
        group=printable(upload.group),
        return_as=printable(names[0][1]) if names else "",
    )
    return HandIn(submission, receipt)
