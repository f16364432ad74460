"""What a graded folder knows as a whole: who is in the class, and how each student stands."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from lifekit.classroom.corrected_copies import awaits_grading, fix_paths
from lifekit.classroom.course_files import CourseCheck, check_course, kit_of
from lifekit.classroom.history import (
    FILE_NAME,
    Decided,
    History,
    by_student,
    in_force,
    load_history,
)
from lifekit.classroom.register import Teams, load_register
from lifekit.classroom.runs import choice_key, load_intake
from lifekit.classroom.store import load_result, owner_of, result_path, stored_ids, stored_result
from lifekit.model.decisions import ACCEPTANCE, STAFF, Decision
from lifekit.model.enrollment import Seat
from lifekit.model.errors import LifekitError
from lifekit.model.result import ZERO, Result, points
from lifekit.model.review import ReviewReason
from lifekit.model.standing import Standing

_UNFINISHED = "lifekit grade did not finish for this student. Run it again on their submission."
_COPY_CHANGED = "The corrected copy in fixes/ changed after grading. Run lifekit grade again."
_CHOICE_CHANGED = "The choice of file or of keys changed after grading. Run lifekit grade again."


class GradedFolder:
    """Reads the decisions and the record of the latest run once, and each result when asked."""

    def __init__(
        self, path: Path, history: History | None = None, kit_root: Path | None = None
    ) -> None:
        """`kit_root` says where the kit is now."""
        self.path = path
        self.intake = load_intake(path)
        self.register = load_register(path)
        self.history = load_history(path) if history is None else history
        self.teams = Teams(self.register)
        self.kit_root = kit_root or kit_of(path, self.intake)
        self._fixes = fix_paths(path)

    @cached_property
    def entries(self) -> dict[str, list[Decided]]:
        """By student, the decisions on their work or on them that were not undone."""
        return by_student(self.history, self.teams)

    @cached_property
    def decisions(self) -> dict[str, dict[str, Decision]]:
        """Those in force, by student and then by topic."""
        saved = in_force(self.entries.get(STAFF, []), {})
        return {student: in_force(own, saved) for student, own in self.entries.items()}

    @cached_property
    def course(self) -> CourseCheck:
        digest = self.intake.kit
        if digest and not self.register.platform:
            return CourseCheck("class.json is gone. Run lifekit grade again, with any --roster.")
        if not digest and self.intake.own_kit:  # Earlier releases have it only in the results.
            digest = self.result(self.ids()[0]).kit
        return check_course(self.path, self.kit_root, digest, self.register)

    def ids(self) -> list[str]:
        """Those whose result is due count, and files that only look like a result do not."""
        found = {name for name in stored_ids(self.path) if self._is_student(name)}
        if ids := sorted((found | self.intake.expected.keys()) - set(self.register.dropped)):
            return ids
        raise LifekitError(f"{self.path} holds no results. Write them with lifekit grade -o.")

    def unused_files(self) -> list[str]:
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

    def scores(self) -> dict[str, Decimal | None]:
        """The final scores before the latest run, if that did not finish, or else as they are."""
        if self.intake.scores_before is not None:
            return self.intake.scores_before
        return {s.result.id: s.score for s in self.standings()} if stored_ids(self.path) else {}

    def why_not_current(self, result: Result) -> str:
        """The one test of whether a stored grade still follows from all that it rests on."""
        student = result.id
        expected = self.intake.expected.get(student, result.inputs)
        is_behind = self.intake.is_reading or expected != result.inputs or not result.kit
        if is_behind or result.kit != (self.intake.kit or result.kit):
            has_failed = any(reason.kind == "grader-error" for reason in result.review)
            return "" if has_failed else _UNFINISHED
        copies = [self._fixes[s] for s in self.teams.of(student) if s in self._fixes]
        awaited = [awaits_grading(copy, result) for copy in copies]
        if result.status != "error" and any(awaited or [awaits_grading(None, result)]):
            if not copies[1:]:
                return _COPY_CHANGED
            names = " and ".join(f"fixes/{copy.name}" for copy in copies)
            return f"{names} correct the same work. Keep one, and run lifekit grade again."
        if choice_key(self.decisions_on(student)) != self.intake.chosen.get(student, ""):
            return _CHOICE_CHANGED
        return self.course.changed

    def standing(self, result: Result, *, for_team: bool = False) -> Standing:
        """All that shows a final score takes it from here, with any reason to hold it back."""
        made, seat = self.decisions_on(result.id), self.seat(result.id)
        if for_team:
            shared = [entry for entry in self.entries.get(result.id, []) if entry.work]
            made = in_force(shared, self.decisions_on(STAFF))
        cause = self.why_not_current(result)
        reasons = [ReviewReason("not-graded-yet", cause)] if cause else []
        best = max((attempt.score or ZERO for attempt in result.earlier), default=ZERO)
        if best and result.status in ("missing", "not_attempted"):
            text = f"There is no work here now, but an earlier submission scored {points(best)}."
            reasons.append(ReviewReason("unclear-attempt", text, points(best)))
        if not seat.work:
            return Standing(result, made, reasons)
        reasons += seat.review
        if seat.lateness and (result.status != "missing" or made):
            reasons += seat.lateness.reasons(seat.is_marked_late)
        late = bool(Standing(replace(result, late=False), seat=seat).is_late)
        return Standing(replace(result, name=seat.name, late=late), made, reasons, seat)

    def seat(self, student: str) -> Seat:
        return self.register.seats.get(student) or Seat()

    def decisions_on(self, student: str) -> dict[str, Decision]:
        return self.decisions.get(student, {})

    def accepted_reasons(self, student: str) -> list[ReviewReason]:
        accepted = self.decisions_on(student).get(ACCEPTANCE)
        return accepted.facts.reasons if accepted and accepted.facts else []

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
