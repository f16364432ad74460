"""The results of a class on disk: DIR/results/ID.json."""

from glob import glob
from pathlib import Path
from typing import TypeVar

import msgspec

from lifekit.model.errors import LifekitError
from lifekit.model.result import FORMAT, Result, to_json
from lifekit.model.submission import Submission
from lifekit.system.shared_file import share_with_group, write_report, write_shared

T = TypeVar("T")


class NewerFormatError(LifekitError):
    """A later release wrote the file, so this one must not replace it."""


class Versioned(msgspec.Struct):
    format: int


class _HandedIn(Versioned):
    submission: Submission


class _Owned(msgspec.Struct):
    id: str


def result_path(folder: Path, student: str) -> Path:
    return folder / "results" / f"{student}.json"


def examples_folder(folder: Path, student: str) -> Path:
    return folder / "examples" / student


def stored_ids(folder: Path) -> list[str]:
    names = glob("*.json", root_dir=folder / "results")  # noqa: PTH207 (Path.glob is far slower)
    return sorted(name.removesuffix(".json") for name in names)


def save_result(folder: Path, result: Result) -> None:
    write_shared(result_path(folder, result.id), to_json(result))


def keep_earlier(folder: Path, result: Result) -> None:
    """For a result that a resubmission is about to replace."""
    name = f"{result.id}.{len(result.earlier) + 1}.json"
    write_shared(folder / "earlier" / name, to_json(result))


def save_submission(folder: Path, submission: Submission) -> None:
    """Kept so that one student can be graded again without the download."""
    path, content = _handed_in(folder, submission.id), to_json(_HandedIn(1, submission))
    if not path.exists() or path.read_bytes() != content:
        write_shared(path, content)


def load_submission(folder: Path, student: str) -> Submission:
    path, remedy = _handed_in(folder, student), "Run lifekit grade again."
    if not path.exists():
        raise LifekitError(f"This folder does not yet keep the files as handed in. {remedy}")
    return read_record(path, _HandedIn, 1, remedy).submission


def save_attempt(folder: Path, submission: Submission) -> None:
    """Kept so that an older download, or an empty resubmission, takes nothing away."""
    path = _attempt(folder, submission.id, submission.program())
    content = to_json(_HandedIn(1, submission))
    if not path.exists() or path.read_bytes() != content:
        write_report(path, content)
        share_with_group(path.parent)


def load_attempt(folder: Path, upload: str, program: str) -> Submission | None:
    path, remedy = _attempt(folder, upload, program), "Delete it, and grade its download again."
    return read_record(path, _HandedIn, 1, remedy).submission if path.exists() else None


def _attempt(folder: Path, upload: str, program: str) -> Path:
    return folder / "attempts" / f"{upload}.{program or 'empty'}.json"


def withdraw_reports(folder: Path, students: list[str]) -> None:
    """Before their grades change, so that a run that is killed leaves no old score on show."""
    pages = [f"{kind}/{student}.html" for student in students for kind in ("students", "feedback")]
    for name in ["grades.csv", "index.html", *pages] if pages else ():
        (folder / name).unlink(missing_ok=True)


def _handed_in(folder: Path, student: str) -> Path:
    return folder / "handed-in" / f"{student}.json"


def load_result(folder: Path, student: str) -> Result:
    path = result_path(folder, student)
    if Path(student).name != student or not path.is_file():
        raise LifekitError(f"{folder} has no result for {student!r}. The ids are in grades.csv.")
    result = read_record(path, Result, FORMAT, "Run lifekit grade again.")
    if result.id != student:
        raise LifekitError(f"{path} is a copy of the result of {result.id!r}.")
    return result


def read_record(path: Path, shape: type[T], newest_format: int, remedy: str) -> T:
    try:
        content = path.read_bytes()
        if msgspec.json.decode(content, type=Versioned).format > newest_format:
            raise NewerFormatError(f"{path} was written by a later lifekit. Upgrade to read it.")
        return msgspec.json.decode(content, type=shape)
    except OSError as error:
        raise LifekitError(f"Cannot read {path}: {error.strerror}.") from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise LifekitError(f"{path} is damaged ({error}). {remedy}") from error


def stored_result(folder: Path, student: str) -> Result | None:
    """None where there is none, or only a damaged one."""
    try:
        return load_result(folder, student)
    except NewerFormatError:
        raise
    except LifekitError:
        return None


def owner_of(path: Path) -> str | None:
    """Whose result a file says it is. A sync tool's copy has another name than that."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Owned).id
    except (OSError, msgspec.DecodeError, UnicodeDecodeError):
        return None
