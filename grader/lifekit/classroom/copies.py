"""The file of a corrected copy, DIR/fixes/ID.c."""

from pathlib import Path

from lifekit.model.result import Result
from lifekit.model.submission import MAIN_FILE, source_text
from lifekit.system.shared_file import write_shared

MAX_COPY_BYTES = 1 << 20


def fix_paths(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted((folder / "fixes").glob("[!.]*.[cC]"))}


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
