"""What a graded folder knows as a whole: who is in the class, and how each student stands."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from lifekit.classroom.copies import awaits_grading, fix_paths
from lifekit.classroom.history import FILE_NAME, in_force, load_decisions, load_history, stacks
from lifekit.classroom.register import load_register
from lifekit.classroom.runs import choice_key, load_intake
from lifekit.classroom.store import load_result, owner_of, result_path, stored_ids, stored_result
from lifekit.model.decisions import Decision
from lifekit.model.enrollment import Seat
from lifekit.model.errors import LifekitError
from lifekit.model.result import ZERO, Result
from lifekit.model.review import ReviewReason
from lifekit.model.standing import Standing

_UNFINISHED = "lifekit grade did not finish for this student. Run it again on their submission."
_COPY_CHANGED = "The corrected copy in fixes/ changed after grading. Run lifekit grade again."
_CHOICE_CHANGED = "The choice among rival files changed after grading. Run lifekit grade again."


class GradedFolder:
    """Reads the decisions and the record of the latest run once, and each result when asked."""

    def __init__(self, path: Path, decisions: dict[str, dict[str, Decision]] | None = None) -> None:
        self.path = path
        self.intake = load_intake(path)
        self.register = load_register(path)
        self._members = self.register.members()
        self._decisions = load_decisions(path) if decisions is None else decisions
        self._fixes = fix_paths(path)

    def ids(self) -> list[str]:
        """Those whose result is due count, and files that only look like a result do not."""
        found = {name for name in stored_ids(self.path) if self._is_student(name)}
        if ids := sorted((found | self.intake.expected.keys()) - set(self.register.dropped)):
            return ids
        raise LifekitError(f"{self.path} holds no results. Write them with lifekit grade -o.")

    def strays(self) -> list[str]:
        """A sentence on each file that seems to belong here and is not used."""
        names = [name for name in stored_ids(self.path) if not self._is_student(name)]
        copies = {path.name for path in self.path.glob("adjustments*.json")} - {FILE_NAME}
        return [
            *(f"results/{name}.json is damaged or a copy, and was not used." for name in names),
            *(f"{name} was not used. Only {FILE_NAME} counts." for name in sorted(copies)),
        ]

    def standings(self) -> Iterator[Standing]:
        """One at a time in order of id, so that a class of any size fits in memory."""
        return (self.standing(self.result(student)) for student in self.ids())

    def result(self, student: str) -> Result:
        return stored_result(self.path, student) or _no_result(student)

    def standing(self, result: Result) -> Standing:
        reasons = []
        made = self.decisions_on(result.id)
        copy = next(filter(None, map(self._fixes.get, self.team_of(result.id))), None)
        expected = self.intake.expected.get(result.id, result.inputs)
        is_behind = self.intake.is_reading or expected != result.inputs or not result.kit
        if is_behind and not any(reason.kind == "grader-error" for reason in result.review):
            reasons.append(ReviewReason("not-graded-yet", _UNFINISHED))
        elif result.status != "error" and awaits_grading(copy, result):
            reasons.append(ReviewReason("not-graded-yet", _COPY_CHANGED))
        elif choice_key(made) != self.intake.chosen.get(result.id, ""):
            reasons.append(ReviewReason("not-graded-yet", _CHOICE_CHANGED))
        if not (seat := self.register.seats.get(result.id)):
            return Standing(result, made, reasons)
        reasons += seat.review
        if seat.lateness and result.status != "missing":
            reasons += seat.lateness.reasons(seat.is_marked_late)
        late = bool(Standing(replace(result, late=False), seat=seat).is_late)
        return Standing(replace(result, name=seat.name, late=late), made, reasons, seat)

    def team_of(self, student: str) -> list[str]:
        """All who share the student's grade, the student too."""
        return self._members.get(self.register.seats.get(student, Seat()).work, [student])

    def decisions_on(self, student: str) -> dict[str, Decision]:
        """A decision on one member of a team holds for all."""
        if len(self.team_of(student)) == 1:
            return self._decisions.get(student, {})
        return self._team_decisions.get(self.team_of(student)[0], {})

    def decided_on(self, student: str, topic: str) -> str:
        """The member under whose id the team's decision on the topic was made."""
        shared = self.decisions_on(student).get(topic)
        own = {member: self._decisions.get(member, {}) for member in self.team_of(student)}
        return next((m for m, made in own.items() if shared and made.get(topic) == shared), student)

    @cached_property
    def _team_decisions(self) -> dict[str, dict[str, Decision]]:
        """By each team's first member."""
        live = (entry for pile in stacks(load_history(self.path)).values() for entry in pile)
        in_order = sorted(live, key=lambda entry: entry.act)
        return in_force([replace(e, student=self.team_of(e.student)[0]) for e in in_order])

    def _is_student(self, name: str) -> bool:
        if name in self.intake.expected:
            return True
        # A folder of format 1 lists nobody, so there a damaged file may be a student's.
        owner = owner_of(result_path(self.path, name))
        return owner == name or (owner is None and not self.intake.expected)


def standings(folder: Path) -> Iterator[Standing]:
    return GradedFolder(folder).standings()


def standing_of(folder: Path, student: str) -> Standing:
    return GradedFolder(folder).standing(load_result(folder, student))


def _no_result(student: str) -> Result:
    """Stands in for one that was never made, or is damaged."""
    return Result(id=student, kit="", level="", status="error", score=None, max_score=ZERO)
