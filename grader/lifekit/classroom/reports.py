"""Rendering a graded folder's reports from what is stored in it."""

from collections.abc import Collection, Iterator
from pathlib import Path

import msgspec

from lifekit.classroom.adjustments import load_adjustments
from lifekit.classroom.shared_file import locked
from lifekit.classroom.standing import Standing
from lifekit.classroom.store import load_result, load_results, stored_ids
from lifekit.errors import LifekitError
from lifekit.export import grades_csv
from lifekit.files import write_atomically
from lifekit.kit.loading import default_root
from lifekit.pages import write_pages
from lifekit.result import to_json
from lifekit.visible import shown

_INTAKE_FILE = "intake.json"


class IntakeRecord(msgspec.Struct):
    format: int = 1
    ignored: list[tuple[str, str]] = []
    own_kit: str | None = None


def save_intake(folder: Path, ignored: list[tuple[str, str]], kit: Path) -> None:
    own_kit = None if kit.resolve() == default_root() else shown(str(kit.resolve()))
    write_atomically(folder / _INTAKE_FILE, to_json(IntakeRecord(ignored=ignored, own_kit=own_kit)))


def load_intake(folder: Path) -> IntakeRecord:
    path = folder / _INTAKE_FILE
    try:
        return (
            msgspec.json.decode(path.read_bytes(), type=IntakeRecord)
            if path.exists()
            else IntakeRecord()
        )
    except msgspec.DecodeError as error:
        raise LifekitError(f"{path} is damaged ({error}). Delete it and grade again.") from error


def standings(folder: Path) -> Iterator[Standing]:
    adjustments = load_adjustments(folder)
    return (Standing(result, adjustments.get(result.id, {})) for result in load_results(folder))


def standing_of(folder: Path, student: str) -> Standing:
    return Standing(load_result(folder, student), load_adjustments(folder).get(student, {}))


def write_reports(folder: Path, only: Collection[str] | None = None) -> None:
    """With `only`, other students' pages are written only if they are out of date."""
    standings(folder)  # Refuses a folder with no results before anything is made in it.
    ignored = load_intake(folder).ignored
    # One writer at a time, or a slower one could put back what an adjustment just changed.
    with locked(folder / "index.html"):
        write_atomically(folder / "grades.csv", grades_csv(standings(folder)))
        write_pages(folder, standings(folder), stored_ids(folder), only, ignored)
