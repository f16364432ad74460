"""Filling a gradebook: matching results to its rows, and deciding which grades go in."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from lifekit.classroom.register import Register
from lifekit.intake.platforms.interface import Closure, Gradebook, Platform, Slot
from lifekit.intake.sheet import Sheet, number
from lifekit.model.enrollment import Seat
from lifekit.model.result import ZERO, points
from lifekit.model.standing import Standing
from lifekit.output.export.comment import comment_on, merged
from lifekit.output.export.disputes import disputes
from lifekit.output.export.ledger import Ledger
from lifekit.output.export.releasing import (
    Export,
    Release,
    Remark,
    Remarks,
    digest,
    label,
    release_of,
)

_CENT = Decimal("0.01")
_CLOSED: dict[Closure, Remark] = {
    "excused": Remark.EXCUSED,
    "not assigned": Remark.NOT_ASSIGNED,
    "locked": Remark.LOCKED,
}


@dataclass(frozen=True)
class Grade:
    """All that an export keeps of a Standing."""

    name: str
    score: Decimal
    max_score: Decimal
    release: Release
    comment: str
    late_penalty: Decimal
    is_late: bool | None
    seat: Seat


def fill_gradebook(
    platform: Platform,
    path: Path,
    standings: Iterable[Standing],
    *,
    column: str | None = None,
    include_unsettled: bool = False,
    register: Register | None = None,
    ledger: Ledger | None = None,
    only_changed: bool = False,
) -> Export:
    """`column` is an assignment's header, its title or its number."""
    assert platform.gradebook
    sheet = Sheet(path, platform.find_header, platform.expected)
    ledger = ledger or Ledger()
    if not column and ledger.columns.get(platform.name) in sheet.titles:
        column = ledger.columns[platform.name]
    book = platform.gradebook(sheet, column)
    sums = {at for at, slot in enumerate(book.slots) if sheet.is_nobody(slot.row, slot.person.ids)}
    sheet.leave_out(book.slots[at].row for at in sums)
    book = replace(book, slots=[slot for at, slot in enumerate(book.slots) if at not in sums])
    title = ledger.columns[platform.name] = sheet.titles[book.column]
    # An assignment keeps its number when it is renamed.
    place = re.sub(r".*[(|](?=[0-9]+\)?\Z)", "", title) if book.kept else ""
    grades = {s.result.id: _grade_of(s, include_unsettled) for s in standings}
    names = {student: grade.name for student, grade in grades.items()}
    matching = platform.match([slot.person for slot in book.slots], names)
    remarks: Remarks = defaultdict(list)
    placed = set(matching.found.values())
    for student, grade in grades.items():
        if student in matching.namesakes:
            score = _scaled(grade, book.slots[0].maximum)
            remarks[Remark.NAMESAKE].append(f"{label(student, grade.name)}: {points(score)}")
        elif student not in placed:
            remarks[Remark.NO_ROW].append(label(student, grade.name))
    unplaced = {at for rows in matching.namesakes.values() for at in rows}
    rows = [(book.slots[at].person, grades[s].seat) for at, s in matching.found.items()]
    disputed = disputes(rows, register or Register(), ledger.times)
    entry, unfilled = _RowFiller(book, remarks, ledger.sent, only_changed), []
    for at, slot in enumerate(book.slots):
        student = label(slot.person.ids[matching.column], slot.person.name)
        is_filled = False
        if at in matching.found:
            grade = grades[matching.found[at]]
            if dispute := disputed.get(grade.seat.work):
                grade = replace(grade, release=Release(Remark.NOT_CURRENT, dispute))
            key = f"{platform.name} {place} {slot.person.ids[matching.column]}"
            is_filled = entry.enter(slot, student, grade, key)
        elif at not in unplaced:
            remarks[Remark.NO_SUBMISSION].append(student)
        if not is_filled:
            unfilled.append(slot.row)
    notes = list(book.notes)
    if matching.column:
        notes.insert(0, f'Students were matched by "{book.id_titles[matching.column]}".')
    filled = len(book.slots) - len(unfilled)
    headline = f'Filled {filled} grade{"" if filled == 1 else "s"} in "{title}".'
    if book.kept:
        sheet.keep_only(book.kept)
    if book.blank_deletes or only_changed:
        sheet.leave_out(unfilled)
    return Export(
        sheet.content(), headline, filled, dict(remarks), notes, entry.sent, set(disputed)
    )


def _grade_of(standing: Standing, include_unsettled: bool) -> Grade:
    return Grade(
        standing.result.name,
        standing.score or ZERO,
        standing.result.max_score,
        release_of(standing, include_unsettled),
        comment_on(standing),
        standing.late_penalty,
        standing.is_late,
        standing.seat,
    )


class _RowFiller:
    def __init__(
        self, book: Gradebook, remarks: Remarks, sent_before: Mapping[str, str], only_changed: bool
    ) -> None:
        self._book, self._remarks = book, remarks
        self._sent_before, self._only_changed = sent_before, only_changed
        self.sent: dict[str, str] = {}

    def enter(self, slot: Slot, student: str, grade: Grade, key: str) -> bool:
        """Returns whether the row has anything to import."""
        book, remarks = self._book, self._remarks
        release = Release(_CLOSED[slot.closed]) if slot.closed else grade.release
        release.note(student, remarks)
        if slot.person.is_draft:
            remarks[Remark.DRAFT].append(student)
        earlier, score = slot.row[book.column], _scaled(grade, slot.maximum)
        sent = number(self._sent_before.get(key, ""))
        if release.remark == Remark.MISSING and sent and number(earlier) in (sent, None):
            remarks[Remark.WITHDRAWN].append(f"{student}: {points(sent)}")
        if not release.may_leave:
            return False
        if not book.takes_bonus or grade.score <= grade.max_score:
            score = min(score, slot.maximum)
        has_comment = book.comments is not None and self._is_new(
            f"{key} comment", digest(grade.comment)
        )
        if has_comment and book.comments is not None:
            slot.row[book.comments] = merged(slot.row[book.comments], grade.comment)
        if not self._is_new(key, points(score)):
            if not has_comment:
                remarks[Remark.UNCHANGED].append(student)
            if not earlier:
                remarks[Remark.NOT_ARRIVED].append(student)
            return has_comment
        if grade.late_penalty:
            remarks[Remark.LATE].append(f"{student}: {points(grade.late_penalty)} off")
        elif grade.is_late or (slot.person.is_marked_late and not grade.seat.lateness):
            remarks[Remark.LATE_FOR_FREE].append(student)
        if earlier not in ("", "Needs Grading", "Needs Marking") and number(earlier) != score:
            remarks[Remark.REPLACED].append(f"{student}: {earlier} is now {points(score)}")
        slot.row[book.column] = points(score).replace(".", "," if slot.decimal_comma else ".")
        return True

    def _is_new(self, key: str, value: str) -> bool:
        self.sent[key] = value
        return not self._only_changed or self._sent_before.get(key) != value


def _scaled(grade: Grade, maximum: Decimal) -> Decimal:
    exact = grade.score * maximum / grade.max_score if grade.max_score else ZERO
    return exact.quantize(_CENT, ROUND_HALF_UP)
