"""Bringing DIR/results up to date with a class. It can be stopped anywhere and run again.

A team's submission is graded once, and each member has a copy of its result under their own id.
"""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec.structs import replace

from lifekit.classroom.corrected_copies import read_fixes
from lifekit.classroom.folder import GradedFolder
from lifekit.classroom.grading_corrections import grade_with_fix
from lifekit.classroom.history import upgrade_history
from lifekit.classroom.replacing import remember_attempt, result_after_error, save_with_examples
from lifekit.classroom.runs import choice_key, expect
from lifekit.classroom.store import (
    load_result,
    load_submission,
    result_path,
    save_result,
    save_submission,
    stored_ids,
    stored_result,
    withdraw_reports,
)
from lifekit.grading.observe.cases import suite_worlds
from lifekit.grading.pipeline import Grader, grader_version
from lifekit.grading.proof import prove, tools_in_use
from lifekit.kit.loading import load_kit
from lifekit.model.decisions import KEYS, PROGRAM, Decision, ProgramChoice, TypedKeys
from lifekit.model.errors import LifekitError
from lifekit.model.result import ZERO, Result, points
from lifekit.model.standing import Standing
from lifekit.model.submission import NOTHING_HANDED_IN, Submission
from lifekit.system.files import PARTIAL_SUFFIX
from lifekit.system.sandbox import open_sandbox
from lifekit.system.shared_file import share_with_group, sole_writer
from lifekit.system.workers import in_processes
from lifekit.system.workspace import sweep


@dataclass
class Changes:
    graded: list[str] = field(default_factory=list)
    shared: list[str] = field(default_factory=list)
    """Those who got a result with no grading of their own: teammates, and who handed in nothing."""
    unchanged: set[str] = field(default_factory=set)
    errors: list[tuple[str, str]] = field(default_factory=list)
    unused_fixes: list[str] = field(default_factory=list)


def exclusive(folder: Path) -> AbstractContextManager[None]:
    folder.mkdir(parents=True, exist_ok=True)
    refusal = f"Another lifekit grade is writing to {folder}. Wait for it."
    return sole_writer(folder / "results", refusal=refusal)


def regrade(
    grader: Grader,
    submissions: list[Submission],
    folder: Path,
    at_once: int,
    progress: Callable[[int, int], None],
    *,
    force: bool = False,
) -> Changes:
    _prepare(folder)
    run = _Regrade(grader, folder)
    changes = run.changes
    students = {student for submission in submissions for student in run.members(submission)}
    others = set(stored_ids(folder)) - students - set(run.dropped)
    changes.unused_fixes = sorted(run.fixes.keys() - students)
    for submission in submissions:
        for student in run.members(submission):
            save_submission(folder, replace(submission, id=student))
    submissions = run.announce(submissions, others=[s for s in others if stored_result(folder, s)])
    due = submissions if force else run.reuse_results(submissions)
    changes.unchanged = {s.id for s in submissions if _is_handed_in(s)} - {s.id for s in due}
    if due:
        withdraw_reports(folder, [student for s in due for student in run.members(s)])
        progress(0, len(due))
        prove(grader.kit, grader.sandbox, force=force)
        suite_worlds(grader.kit.life)  # Made once here, for every worker to inherit.
    for done, (submission, result) in enumerate(in_processes(run.grade, due, at_once), 1):
        run.store(submission, result)
        progress(done, len(due))
    for student in run.dropped:
        result_path(folder, student).unlink(missing_ok=True)
    return changes


def regrade_one(folder: Path, student: str) -> None:
    """From what the folder keeps, always in the sandbox. It waits for a run that is under way."""
    with sole_writer(folder / "results"):
        graded = GradedFolder(folder)
        intake, kit = graded.intake, load_kit(graded.kit_root)
        if changed := graded.course.changed:
            raise LifekitError(changed)
        if intake.is_reading:
            raise LifekitError("The latest lifekit grade did not finish. Run it again.")
        if kit.digest != load_result(folder, student).kit:
            raise LifekitError("The kit has changed. Run lifekit grade again, for the whole class.")
        upgrade_history(folder)
        grader = Grader(kit, open_sandbox([kit.root, folder]), uses_two_cores=True)
        run = _Regrade(grader, folder)
        submissions = run.announce([run.handed_in(student)], others=intake.expected)
        for submission in run.reuse_results(submissions):
            run.store(submission, run.grade(submission))


class _Regrade:
    def __init__(self, grader: Grader, folder: Path) -> None:
        self.changes = Changes()
        self.fixes = read_fixes(folder)
        self._grader = grader
        self._folder = folder
        self._graded = GradedFolder(folder)
        self._before = self._graded.intake
        self._members = self._graded.teams.members
        self.dropped = self._graded.register.dropped
        self._inputs: dict[str, str] = {}

    def members(self, submission: Submission) -> list[str]:
        return self._members.get(submission.id, [submission.id])

    def handed_in(self, student: str) -> Submission:
        seat = self._graded.register.seats.get(student)
        return replace(load_submission(self._folder, student), id=seat.work if seat else student)

    def announce(self, submissions: list[Submission], others: Iterable[str]) -> list[Submission]:
        """Records what is due. Returns the submissions with the files and keys that TAs chose."""
        submissions = [_as_chosen(s, self._made(self.members(s)[0])) for s in submissions]
        setting = f"{self._grader.kit.digest} {grader_version()} {tools_in_use(self._grader)}"
        self._inputs = {s.id: _digest(setting, s, self._fix(s)) for s in submissions}
        due = {student: self._inputs[s.id] for s in submissions for student in self.members(s)}
        # What was due for a student stays due when a later download leaves them out.
        kept = {s: self._before.expected[s] for s in others if s in self._before.expected}
        chosen = self._before.chosen | {s: choice_key(self._made(s)) for s in due}
        expect(self._folder, kept | due, {s: key for s, key in chosen.items() if key})
        return submissions

    def reuse_results(self, submissions: list[Submission]) -> list[Submission]:
        """Gives new teammates the result that is there. Returns the submissions that have none."""
        due, copies = [], []
        for submission in submissions:
            members, inputs = self.members(submission), self._inputs[submission.id]
            stored = {s: stored_result(self._folder, s) for s in {submission.id, *members}}
            good = {
                s: r for s, r in stored.items() if r and r.inputs == inputs and not r.tool_failures
            }
            if result := next(iter(good.values()), None):
                copies += [
                    (student, submission, result) for student in members if student not in good
                ]
            else:
                due.append(submission)
        # Only now, as one team's number can be the id of another team's member.
        for student, submission, result in copies:
            self._store_for(student, submission, result)
            self.changes.shared.append(student)
        return due

    def grade(self, submission: Submission) -> Result:
        """A slip in a TA's keys would pass for the student's, so it is graded without them too."""
        result = self._grade(submission)
        if submission.keys and (result.score or ZERO) < result.max_score:
            without = self._grade(replace(submission, keys="")).score or ZERO
            if without > (result.score or ZERO):
                text = f"It scores more without the keys that a TA gave: {points(without)}."
                result.flag("dialogue-not-learned", f"{text} Undo or correct them, or accept it.")
        return result

    def _grade(self, submission: Submission) -> Result:
        if (fix := self._fix(submission)) is None:
            return self._grader.grade(submission)
        stored = (stored_result(self._folder, student) for student in self.members(submission))
        earlier = next((result.fix for result in stored if result and result.fix), None)
        return grade_with_fix(self._grader, submission, fix, earlier)

    def store(self, submission: Submission, result: Result | Exception) -> None:
        for student in self.members(submission):
            if isinstance(result, Exception):
                self.changes.errors.append((student, str(result)))
                earlier, own = stored_result(self._folder, student), replace(submission, id=student)
                save_result(self._folder, result_after_error(self._grader, own, earlier, result))
                continue
            self._store_for(student, submission, result)
            is_first = _is_handed_in(submission) and student == self.members(submission)[0]
            (self.changes.graded if is_first else self.changes.shared).append(student)

    def _store_for(self, student: str, submission: Submission, graded: Result) -> None:
        result = replace(graded, id=student, inputs=self._inputs[submission.id], earlier=[])
        earlier = stored_result(self._folder, student)
        if earlier and (earlier.sources or NOTHING_HANDED_IN not in earlier.notes):
            made = self._made(student)
            result.earlier = list(earlier.earlier)
            if self._is_resubmission(replace(submission, id=student), earlier):
                remember_attempt(self._folder, earlier, Standing(earlier, made).score, result)
        save_with_examples(self._folder, result)

    def _fix(self, submission: Submission) -> bytes | None:
        return next((self.fixes[s] for s in self.members(submission) if s in self.fixes), None)

    def _made(self, student: str) -> dict[str, Decision]:
        return self._graded.decisions_on(student)

    def _is_resubmission(self, submission: Submission, earlier: Result) -> bool:
        same = [submission]
        if choice_key(self._made(submission.id)) != self._before.chosen.get(submission.id, ""):
            same += [submission.with_program(rival.graded_file) for rival in submission.candidates]
        return earlier.status != "error" and earlier.submission not in [s.digest() for s in same]


def _is_handed_in(submission: Submission) -> bool:
    return submission.problem != NOTHING_HANDED_IN


def _as_chosen(submission: Submission, made: dict[str, Decision]) -> Submission:
    choice = made.get(PROGRAM)
    if isinstance(choice, ProgramChoice) and choice.rivalry == submission.rivalry():
        submission = submission.with_program(choice.file)
    typed = made.get(KEYS)
    if isinstance(typed, TypedKeys) and typed.submission == submission.digest():
        submission = replace(submission, keys=typed.keys)
    return submission


def _prepare(folder: Path) -> None:
    sweep()
    for partial in folder.glob(f"results/.*{PARTIAL_SUFFIX}"):
        partial.unlink()
    for name in ("results", "fixes", "examples", "earlier", "handed-in"):
        (folder / name).mkdir(exist_ok=True)
        share_with_group(folder / name)
    upgrade_history(folder)


def _digest(setting: str, submission: Submission, fix: bytes | None) -> str:
    everything = msgspec.json.encode([setting, submission, fix], order="sorted")
    return hashlib.sha256(everything).hexdigest()[:16]
