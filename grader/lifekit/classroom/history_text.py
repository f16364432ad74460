"""The history in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from lifekit.classroom.history import History, HistoryEntry, Undone
from lifekit.classroom.register import Teams
from lifekit.model import decisions
from lifekit.model.result import points
from lifekit.model.standing import signed

_TOPICS = {
    decisions.ACCEPTANCE: "the acceptance",
    decisions.BONUS: "the extra points",
    decisions.MARKER: "the choice of TA",
    decisions.PROGRAM: "the choice of file",
    decisions.KEYS: "the keys",
    decisions.CORRECTION: "a change to the corrected copy",
    ":comment": "a comment",
    ":saved": "a change to a saved comment",
}


@dataclass(frozen=True)
class ActSummary:
    number: int
    who: str
    when: str
    what: str
    students: list[str]
    can_be_undone: bool


def act_summaries(
    history: History, live: set[int], teams: Teams, student: str | None = None
) -> Iterator[ActSummary]:
    """The latest first. `live` is from `live_acts`. With `student`, only what concerns them."""
    for number, group in groupby(reversed(history), lambda entry: entry.act):
        entries = list(group)
        if own := [e for e in entries if student in (None, e.student, *e.owners(teams))]:
            students = sorted({entry.student for entry in entries} - {decisions.STAFF})
            what = describe(own[0])
            if own[0].topic == decisions.MARKER and len(own) > 1 and number in live:
                what = "shared out the marking."
            elif own[0].topic == decisions.ACCEPTANCE and len(own) > 1 and number in live:
                what = "accepted it as a real attempt."
            yield ActSummary(number, own[0].who, own[0].when, what, students, number in live)


def describe(entry: HistoryEntry) -> str:
    """The rest of a sentence that starts with who did it."""
    topic = _TOPICS.get(entry.topic.split(" ")[0], f"the adjustment of {entry.topic}")
    if isinstance(entry, Undone):
        return f"undid {topic}."
    alone = " for this student alone" if entry.decision.only else ""
    match made := entry.decision:
        case decisions.Adjustment():
            return f'set {made.criterion} to {points(made.points)}{alone}: "{made.why}"'
        case decisions.Bonus():
            return f'set extra to {signed(made.points)}{alone}: "{made.why}"'
        case decisions.Comment():
            place = f" on line {made.line}" if made.line else ""
            worth = f" ({signed(made.points)})" if made.points else ""
            return f'commented{place}{worth}{alone}: "{made.why}"'
        case decisions.SavedComment():
            verb = "retired" if made.is_retired else "saved"
            return f'{verb} a comment for all staff ({points(made.points)}): "{made.why}"'
        case decisions.Allocation():
            return f"gave the marking to {made.ta or 'nobody'}."
        case decisions.ProgramChoice():
            return f"chose {made.file} as the program."
        case decisions.TypedKeys():
            return f"gave the keys {made.keys}."
        case decisions.CopyEdit():
            return f"{'deleted' if made.after is None else 'saved'} the corrected copy."
        case decisions.Removal():
            return f"removed {topic}."
    return "accepted the result."
