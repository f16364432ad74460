"""What a TA can do besides giving marks, and the acts of the command line."""

from collections import Counter
from decimal import Decimal
from pathlib import Path

from lifekit.classroom.acts import Act, acting
from lifekit.classroom.corrected_copies import MAX_COPY_BYTES, read_copy
from lifekit.classroom.marks import EXTRA, MarkDraft, find_criterion, give
from lifekit.classroom.store import load_submission
from lifekit.model.decisions import (
    ACCEPTANCE,
    BONUS,
    KEYS,
    Acceptance,
    Allocation,
    CopyEdit,
    Decision,
    ProgramChoice,
    Removal,
    TypedKeys,
    facts_of,
)
from lifekit.model.dialogue import read_keys
from lifekit.model.errors import LifekitError


def adjust(
    folder: Path,
    student: str,
    criterion: str,
    points: Decimal,
    why: str,
    who: str,
    *,
    only: bool = False,
) -> Decision | None:
    """Sets a criterion's points, or `extra`. Returns the adjustment that this replaces."""
    if not criterion:
        raise LifekitError(f"Name a criterion, or {EXTRA}.")
    with acting(folder, who) as act:
        give(act, student, MarkDraft(criterion, points, why, only=only))
        old = act.current(student, _topic(act, student, criterion))
        return old if old and old.only == only else None


def accept(folder: Path, student: str, who: str, *, is_attempt: bool = False) -> None:
    with acting(folder, who) as act:
        settle(act, student, is_attempt=is_attempt)


def undo(folder: Path, student: str, name: str, who: str, *, only: bool = False) -> None:
    """Brings back the decision before, if there is one. It works after the student has gone too."""
    with acting(folder, who) as act:
        topic = name if act.current(student, name) else _topic(act, student, name)
        if not (entries := act.latest(student, topic, only or None)):
            what = {ACCEPTANCE: "acceptance", KEYS: "keys"}.get(topic, f"adjustment of {name}")
            raise LifekitError(f"{student!r} has no {what} to undo.")
        if topic == ACCEPTANCE:  # With the points that it gave.
            entries = [e for e in act.graded.entries[student] if e.act == entries[0].act]
        for entry in entries:
            act.undo(entry)


def _topic(act: Act, student: str, name: str) -> str:
    is_criterion = find_criterion(act.result(student), name)
    return BONUS if name == EXTRA and not is_criterion else name


def settle(act: Act, student: str, *, is_attempt: bool = False) -> None:
    """Accepts the result, with every reason for review that the student has now.

    `is_attempt` answers yes to whether the work is a real attempt, and gives what waits on that.
    """
    standing = act.graded.standing(act.result(student))
    if obstacles := standing.not_current:
        raise LifekitError(f"{student!r} cannot be accepted yet. {obstacles[0].text}")
    if is_attempt and not standing.points_if_attempt:
        raise LifekitError(f"No points of {student!r} wait on whether it is a real attempt.")
    for criterion, points in standing.points_if_attempt.items() if is_attempt else ():
        give(act, student, MarkDraft(criterion, points, "This counts as a real attempt."))
    # What was accepted of a teammate's own marks stays accepted.
    teammates = (act.graded.decisions_on(other) for other in act.graded.teams.of(student))
    topics = {made.topic for own in teammates for made in own.values() if made.only}
    kept = [r for r in act.graded.accepted_reasons(student) if r.subject.startswith(tuple(topics))]
    facts = facts_of(standing.result, standing.all_reasons + kept)
    submission = standing.result.submission
    act.record(student, Acceptance(who=act.who, when=act.when, submission=submission, facts=facts))


def remove(act: Act, student: str, topic: str) -> None:
    """Unlike undoing, this brings no earlier decision back, and can itself be undone."""
    act.demand_seen(student, topic)
    if not (made := act.current(student, topic)):
        raise LifekitError("That is no longer there.")
    act.record(student, Removal(who=act.who, when=act.when, of=topic, only=made.only))


def share_out(act: Act, students: list[str], tas: list[str], loads: Counter[str]) -> None:
    """Each goes to the TA who has fewest so far, starting from `loads`."""
    if not (students and tas):
        raise LifekitError("There is nobody to share out." if tas else "Name at least one TA.")
    loads = loads.copy()
    for student in students:
        ta = min(tas, key=loads.__getitem__)
        loads[ta] += 1
        act.record(student, Allocation(who=act.who, when=act.when, ta=ta))


def choose_program(act: Act, student: str, file: str) -> None:
    submission = load_submission(act.folder, act.result(student).id)
    if file not in [candidate.graded_file for candidate in submission.candidates]:
        raise LifekitError(f"{file} is not one of the files that could be the program.")
    choice = ProgramChoice(who=act.who, when=act.when, file=file, rivalry=submission.rivalry())
    act.record(student, choice)


def give_keys(act: Act, student: str, keys: str) -> None:
    read_keys(keys)
    result = act.result(student)
    if not result.sources:
        raise LifekitError(f"{student!r} has no program to play.")
    typed = TypedKeys(who=act.who, when=act.when, submission=result.submission, keys=keys)
    act.record(student, typed)


def edit_copy(act: Act, student: str, code: bytes | None) -> None:
    """Saves the corrected copy, or with None deletes it."""
    if code and len(code) > MAX_COPY_BYTES:
        raise LifekitError("This is over 1 MB, too large to be a corrected life.c.")
    before = read_copy(act.folder, act.result(student).id)
    if before != code:
        act.record(student, CopyEdit(who=act.who, when=act.when, before=before, after=code))
        act.copies[student] = code
