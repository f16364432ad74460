"""One act of one person: all of its decisions are saved together or not at all, and undone so."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from lifekit.classroom.corrected_copies import read_copy, write_copy
from lifekit.classroom.folder import GradedFolder
from lifekit.classroom.history import (
    Adjusted,
    Decided,
    History,
    HistoryEntry,
    Undone,
    changing_history,
    latest_act,
    live_entries,
)
from lifekit.classroom.history_text import describe
from lifekit.classroom.store import load_result
from lifekit.model.decisions import MARKER, STAFF, Adjustment, AnyDecision, CopyEdit, Decision
from lifekit.model.errors import LifekitError
from lifekit.model.result import Result


class UnseenChangeError(LifekitError):
    """The person decided on something that has changed since they looked."""


@dataclass(frozen=True)
class Seen:
    """What a page showed."""

    act: int
    """The latest in the history at that time."""
    work: dict[str, str] = field(default_factory=dict)
    """Each student's `fingerprint`."""


def fingerprint(graded: GradedFolder, result: Result) -> str:
    copy = read_copy(graded.path, result.id)
    parts = (result.inputs, result.submission, result.score, copy, graded.seat(result.id))
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]


class Act:
    def __init__(self, folder: Path, who: str, history: History, seen: Seen | None) -> None:
        self.folder = folder
        self.who = who
        self.when = datetime.now().astimezone().isoformat(timespec="seconds")
        self.graded = GradedFolder(folder, list(history))
        """As it was when the act began."""
        self.copies: dict[str, bytes | None] = {}
        """The corrected copies to write once the history is saved."""
        self._history = history
        self._number = latest_act(history) + 1
        self._seen = seen
        self._unseen = [entry for entry in history if seen and entry.act > seen.act]

    def current(self, student: str, topic: str) -> Decision | None:
        return self.graded.decisions_on(student).get(topic)

    def result(self, student: str) -> Result:
        result = load_result(self.folder, student)
        if self._seen and self._seen.work.get(student) != fingerprint(self.graded, result):
            raise UnseenChangeError("Not saved: this work was graded again or corrected meanwhile.")
        return result

    def demand_seen(self, student: str, topic: str) -> None:
        teams = self.graded.teams
        rivals = [e for e in self._unseen if student in e.owners(teams) and _clash(e, topic)]
        if rivals:
            changes = " ".join(f"{entry.who} {describe(entry)}" for entry in rivals[-3:])
            raise UnseenChangeError(f"Not saved, because of a change you had not seen: {changes}")

    def record(self, student: str, decision: AnyDecision) -> None:
        self.demand_seen(student, decision.topic)
        stays = decision.only or student == STAFF
        work = None if stays else self.graded.teams.work_of(student, decision.submission)
        if isinstance(decision, Adjustment):
            self._history.append(Adjusted(student, decision, self._number, work))
        else:
            self._history.append(Decided(student, decision, self._number, work))

    def undo(self, entry: Decided) -> None:
        """Brings back the decision before, if there is one."""
        owners = entry.owners(self.graded.teams)
        for student in owners:
            self.demand_seen(student, entry.topic)
        if isinstance(edit := entry.decision, CopyEdit) and owners:
            holder = next((s for s in owners if read_copy(self.folder, s) is not None), owners[0])
            if read_copy(self.folder, holder) not in (edit.before, edit.after):
                raise LifekitError(
                    "The copy in fixes/ was changed by hand since. Nothing was undone."
                )
            self.copies[holder] = edit.before
        undone = Undone(entry.student, entry.topic, self.who, self.when, self._number, entry.act)
        self._history.append(undone)

    def undo_act(self, number: int | None) -> list[Decided]:
        """By default this person's latest that was not undone. Returns what was taken back."""
        live = live_entries(self._history)
        number = number or max((entry.act for entry in live if entry.who == self.who), default=0)
        entries = [entry for entry in live if entry.act == number]
        if not entries:
            what = f"Change {number} is not there" if number else f"{self.who} has nothing"
            raise LifekitError(f"{what} to undo.")
        for entry in entries:
            for student in entry.owners(self.graded.teams):
                latest = self.latest(student, entry.topic, entry.decision.only)[-1]
                if latest.act != number:
                    raise UnseenChangeError(
                        f"Not undone, because of a later change, number {latest.act}: "
                        f"{latest.who} {describe(latest)}"
                    )
            self.undo(entry)
        return entries

    def latest(self, student: str, topic: str, only: bool | None) -> list[Decided]:
        """The entries of the latest act on a topic, among the student's own or the team's."""
        own = self.graded.entries.get(student, [])
        found = [e for e in own if e.topic == topic and only in (None, e.decision.only)]
        return [entry for entry in found if entry.act == found[-1].act]


def _clash(entry: HistoryEntry, topic: str) -> bool:
    """Saved comments are apart from each other, and so is who marks from what the mark is."""
    if entry.student == STAFF or MARKER in (entry.topic, topic):
        return entry.topic == topic
    return True


@contextmanager
def acting(folder: Path, who: str, seen: Seen | None = None) -> Iterator[Act]:
    """With `seen`, a decision over a change that the person has not seen is refused."""
    with changing_history(folder) as history:
        act = Act(folder, who, history, seen)
        yield act
    for student, code in act.copies.items():
        write_copy(folder, student, code)
