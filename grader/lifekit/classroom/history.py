"""The one history of people's decisions, kept apart from the results so that it survives regrades.

DIR/adjustments.json only grows, and what is in force follows from replaying it. A new kind of
decision needs only a record with a topic in model/decisions.py; undoing it then works as it is.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from lifekit.classroom.register import Teams, load_register
from lifekit.classroom.store import Versioned, read_record, stored_result
from lifekit.model.decisions import (
    STAFF,
    Adjustment,
    AnyDecision,
    Decision,
    Facts,
    Mark,
    Removal,
    SavedComment,
    facts_of,
)
from lifekit.model.enrollment import SeenWork
from lifekit.model.errors import LifekitError
from lifekit.model.result import to_json
from lifekit.system.shared_file import sole_writer, write_shared

FORMAT = 3
FILE_NAME = "adjustments.json"


class Decided(msgspec.Struct, tag_field="action", tag="decide"):
    student: str
    decision: AnyDecision
    act: int = 0
    """Counts from 1. The entries that one person made in one go share it."""
    work: SeenWork | None = None
    """What it goes with. None if it stays with `student`, or is the whole staff's."""

    def owners(self, teams: Teams) -> list[str]:
        return teams.owners(self.work) if self.work else [self.student]

    @property
    def topic(self) -> str:
        return self.decision.topic

    @property
    def who(self) -> str:
        return self.decision.who

    @property
    def when(self) -> str:
        return self.decision.when


class Adjusted(Decided, tag="set"):
    """An adjustment is stored as format 1 stored it."""

    decision: Adjustment = msgspec.field(name="adjustment")


class Undone(msgspec.Struct, tag_field="action", tag="undo"):
    student: str
    topic: str = msgspec.field(name="criterion")
    who: str
    when: str
    act: int = 0
    of: int = 0
    """The act that is taken back. Formats 1 and 2 have none, and mean the latest."""

    def owners(self, teams: Teams) -> list[str]:
        return teams.of(self.student)


HistoryEntry = Decided | Adjusted | Undone
History = list[HistoryEntry]


class _HistoryFile(Versioned):
    history: History


_last_written: list[tuple[bytes, History]] = []
"""Spares the desk from parsing, at each save, the megabytes that it has just written."""


def load_history(folder: Path) -> History:
    path = folder / FILE_NAME
    if not path.exists():
        return []
    for content, history in list(_last_written):
        if path.read_bytes() == content:
            return list(history)
    remedy = "It was left as it is: mend it, or restore a copy."
    stored = read_record(path, _HistoryFile, FORMAT, remedy)
    if stored.format < FORMAT:
        _migrate(folder, stored.history)
    return stored.history


def _migrate(folder: Path, history: History) -> None:
    """Format 1 has no numbers and no facts. Neither it nor format 2 says what work was seen."""
    register = load_register(folder)
    teams, number = Teams(register), 0
    for entry in history:
        number = entry.act = entry.act or number + 1
        if isinstance(entry, Undone) or entry.student == STAFF:
            continue
        made = entry.decision
        if isinstance(made, Adjustment) and not made.facts:
            result = stored_result(folder, entry.student)
            made.facts = facts_of(result) if result else Facts()
        # The members of a Gradescope group were marked one by one.
        is_grouped = teams.has(entry.student) and register.seats[entry.student].group
        made.only = bool(is_grouped and isinstance(made, Mark) and not teams.of(entry.student)[1:])
        entry.work = None if made.only else teams.work_of(entry.student, made.submission)


def latest_act(history: History) -> int:
    return history[-1].act if history else 0


def live_entries(history: History) -> list[Decided]:
    """All that was not undone, the latest last."""
    piles: dict[tuple[str, str], list[Decided]] = defaultdict(list)
    for entry in history:
        pile = piles[entry.student, entry.topic]
        if not isinstance(entry, Undone):
            pile.append(entry)
        elif pile:
            pile[:] = [made for made in pile if made.act != (entry.of or pile[-1].act)]
    live = {id(entry) for pile in piles.values() for entry in pile}
    return [entry for entry in history if isinstance(entry, Decided) and id(entry) in live]


def live_acts(history: History) -> set[int]:
    """The numbers of the acts that can be undone."""
    return {entry.act for entry in live_entries(history)}


def by_student(history: History, teams: Teams) -> dict[str, list[Decided]]:
    found = defaultdict(list)
    for entry in live_entries(history):
        for student in entry.owners(teams):
            found[student].append(entry)
    return dict(found)


def in_force(entries: list[Decided], saved: dict[str, Decision]) -> dict[str, Decision]:
    """By topic. A student's own decision goes before their team's. `saved` is the staff's."""
    latest = {(entry.decision.only, entry.topic): entry.decision for entry in entries}
    found: dict[str, Decision] = {}
    for made in sorted(latest.values(), key=lambda made: made.only):
        source = saved.get(f":saved {made.saved}") if isinstance(made, Mark) else None
        if isinstance(source, SavedComment):
            found[made.topic] = msgspec.structs.replace(made, points=source.points, why=source.why)
        elif not isinstance(made, Removal):
            found[made.topic] = made
    return found


@contextmanager
def changing_history(folder: Path) -> Iterator[History]:
    """Nobody else changes it meanwhile. What the block appends is on disk when it ends."""
    path = folder / FILE_NAME
    with sole_writer(path):
        history = load_history(folder)
        yield history
        try:
            content = msgspec.json.format(to_json(_HistoryFile(FORMAT, history))) + b"\n"
        except UnicodeEncodeError as error:
            raise LifekitError(
                f"{error.object!r} is not UTF-8 text. Nothing was changed."
            ) from error
        write_shared(path, content)
        _last_written[:] = [(content, list(history))]


def upgrade_history(folder: Path) -> None:
    """Must come before a regrade, which replaces the seats and results that a migration reads."""
    path = folder / FILE_NAME
    if load_history(folder) and read_record(path, Versioned, FORMAT, "").format < FORMAT:
        with changing_history(folder):
            pass
