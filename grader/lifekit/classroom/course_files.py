"""The kit and the roster, which lie outside a graded folder: where they are, and if they differ."""

import hashlib
import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from lifekit.classroom.register import Register
from lifekit.classroom.runs import IntakeRecord
from lifekit.intake.roster import read_roster
from lifekit.kit.loading import default_root, kit_digest, read_late_policy
from lifekit.model.enrollment import Person
from lifekit.model.errors import LifekitError

_AGAIN = "Run lifekit grade again."


class CourseCheck(NamedTuple):
    changed: str = ""
    """Why no grade is current."""
    unreadable: str = ""
    """What could not be compared. TAs may still mark, as they need not have the kit."""


def locate(folder: Path, absolute: str, relative: str) -> Path:
    """A course's folder that was moved or copied has its files at the same relative place."""
    beside = Path(os.path.normpath(folder.resolve() / (relative or f"../{Path(absolute).name}")))
    places = [beside, Path(absolute)] if relative else [Path(absolute), beside]
    return next((place for place in places if os.access(place, os.F_OK)), Path(absolute))


def kit_of(folder: Path, intake: IntakeRecord) -> Path:
    return (
        locate(folder, intake.own_kit, intake.kit_from_here) if intake.own_kit else default_root()
    )


def roster_of(folder: Path, register: Register) -> Path | None:
    if not register.roster_file:
        return None
    return locate(folder, register.roster_file, register.roster_from_here)


def file_digest(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(2**20):
            digest.update(block)
    return digest.hexdigest()[:16]


def check_course(folder: Path, kit: Path, digest: str, register: Register) -> CourseCheck:
    """`digest` is that of the kit as it was graded with, if that is known."""
    roster, unreadable = roster_of(folder, register), ""
    try:
        if not os.access(kit / "rubric", os.R_OK | os.X_OK):
            unreadable = f"The kit {kit} cannot be read. Say where it is with --kit."
        elif digest and kit_digest(kit) != digest:
            return CourseCheck(f"The kit {kit} is not as it was at grading. {_AGAIN}")
        elif register.platform and read_late_policy(kit) != register.policy:
            return CourseCheck(f"{kit / 'rubric' / 'late.toml'} changed after grading. {_AGAIN}")
    except OSError as error:
        unreadable = f"{error.filename} cannot be read. Say where the kit is with --kit."
    except LifekitError as error:
        return CourseCheck(f"The kit changed after grading. {error}")
    if roster and os.access(roster, os.R_OK) and roster.is_file():
        now = file_digest(roster)
        try:
            if now != register.roster_digest and _read(roster, now) != _graded_by(register.roster):
                return CourseCheck(f"{roster} changed after grading. {_AGAIN}")
        except LifekitError as error:
            return CourseCheck(f"The roster changed after grading. {error}")
    elif roster and not register.is_roster_gone:
        unreadable = f"The roster {roster} cannot be read. Grade again, with --roster if it moved."
    return CourseCheck(unreadable=unreadable)


@lru_cache(maxsize=1)  # The desk asks at each request.
def _read(roster: Path, _digest: str) -> set[tuple[object, ...]]:
    return _graded_by(read_roster(roster))


def _graded_by(roster: list[Person]) -> set[tuple[object, ...]]:
    """Only what can change a grade, since a gradebook is often exported again."""
    rows = (
        (
            p.team,
            p.team and p.section,
            p.submitted,
            p.extension_days,
            p.due,
            p.is_marked_late,
            *p.ids,
        )
        for p in roster
    )
    return {row for row in rows if any(row[:6])}
