"""Rendering a graded folder's reports from what is stored in it."""

from collections.abc import Collection, Iterator
from pathlib import Path

import msgspec

from lifekit.classroom.adjustments import load_adjustments
from lifekit.classroom.shared_file import locked
from lifekit.classroom.standing import Standing
from lifekit.classroom.store import load_result, load_results, stored_ids
from lifekit.export import grades_csv
from lifekit.files import write_atomically
from lifekit.pages import write_pages
from lifekit.result import to_json

_INTAKE_FILE = "intake.json"


class _Intake(msgspec.Struct):
    format: int = 1
    ignored: list[tuple[str, str]] = []


def save_ignored(folder: Path, ignored: list[tuple[str, str]]) -> None:
    write_atomically(folder / _INTAKE_FILE, to_json(_Intake(ignored=ignored)))


def standings(folder: Path) -> Iterator[Standing]:
    adjustments = load_adjustments(folder)
    return (Standing(result, adjustments.get(result.id, {})) for result in load_results(folder))


def standing_of(folder: Path, student: str) -> Standing:
    return Standing(load_result(folder, student), load_adjustments(folder).get(student, {}))


def write_reports(folder: Path, only: Collection[str] | None = None) -> None:
    """With `only`, other students' pages are written only if they are out of date."""
    standings(folder)  # Refuses a folder with no results before anything is made in it.
    intake = folder / _INTAKE_FILE
    ignored = (
        msgspec.json.decode(intake.read_bytes(), type=_Intake).ignored if intake.exists() else []
    )
    # One writer at a time, or a slower one could put back what an adjustment just changed.
    with locked(folder / "index.html"):
        write_atomically(folder / "grades.csv", grades_csv(standings(folder)))
        write_pages(folder, standings(folder), stored_ids(folder), only, ignored)
