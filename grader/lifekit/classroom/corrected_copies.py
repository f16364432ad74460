"""The file of a corrected copy, DIR/fixes/ID.c."""

from pathlib import Path

from lifekit.classroom.register import Teams
from lifekit.model.errors import LifekitError
from lifekit.model.result import Result
from lifekit.model.submission import MAIN_FILE, source_text
from lifekit.system.shared_file import write_shared

MAX_COPY_BYTES = 1 << 20


def fix_paths(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted((folder / "fixes").glob("[!.]*.[cC]"))}


def read_fixes(folder: Path) -> dict[str, bytes]:
    fixes = {}
    for student, path in fix_paths(folder).items():
        if path.stat().st_size > MAX_COPY_BYTES:
            raise LifekitError(f"{path} is over 1 MB, too large to be a corrected life.c.")
        fixes[student] = path.read_bytes()
    return fixes


def follow_work(folder: Path, before: Teams, after: Teams) -> list[str]:
    """A copy is named for a student but corrects their work, so it is renamed when teams change."""
    copies, remarks = read_fixes(folder), []
    owners = {student: after.owners(before.work_of(student)) for student in copies}
    placed = {s: code for s, code in copies.items() if s in owners[s] or not before.has(s)}
    for student, code in copies.items():
        for owner in sorted(owners[student], key=lambda other: other not in before.of(student)):
            if before.has(student) and placed.keys().isdisjoint(after.of(owner)):
                placed[owner] = code
                remarks.append(
                    f"fixes/{student}.c corrects the work of {owner}: see fixes/{owner}.c"
                )
        if code not in placed.values():
            unused = f"{student}.{before.work_of(student).program}.unused"
            write_shared(folder / "fixes" / unused, code)
            remarks.append(
                f"fixes/{student}.c corrects work that does not count: see fixes/{unused}"
            )
    for student in [*placed, *copies.keys() - placed.keys()]:
        if placed.get(student) != copies.get(student):
            write_copy(folder, student, placed.get(student))
    return remarks


def awaits_grading(copy: Path | None, result: Result) -> bool:
    """A corrected copy was saved, changed or deleted after the result was made."""
    if copy is None:
        return result.fix is not None and not result.fix.automatic
    if copy.stat().st_size > MAX_COPY_BYTES:
        return True
    graded = next((source.text for source in result.sources if source.file == MAIN_FILE), None)
    if result.fix and result.fix.automatic:
        graded = result.fix.original
    return source_text(copy.read_bytes()) != graded


def read_copy(folder: Path, student: str) -> bytes | None:
    """Of one that is too large, just enough to tell."""
    try:
        with _path(folder, student).open("rb") as file:
            return file.read(MAX_COPY_BYTES + 1)
    except FileNotFoundError:
        return None


def write_copy(folder: Path, student: str, code: bytes | None) -> None:
    if code is None:
        _path(folder, student).unlink(missing_ok=True)
    else:
        write_shared(_path(folder, student), code)


def _path(folder: Path, student: str) -> Path:
    capital = folder / "fixes" / f"{student}.C"
    usual = capital.with_suffix(".c")
    return capital if capital.exists() and not usual.exists() else usual
