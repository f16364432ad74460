"""What may leave a graded folder, and what became of every result and every row."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum

from lifekit.model.standing import Standing
from lifekit.model.visible import printable

_INCLUDE = "settle them with lifekit accept or adjust, or add --include-unsettled"


class Remark(Enum):
    NO_ROW = "Results with no row in the file"
    NAMESAKE = "Equal names, so find out whose each is and enter these by hand"
    NO_SUBMISSION = "Rows with no submission, left as they were"
    MISSING = "Missing (nothing gradable was handed in), left as they were"
    MISSING_REVIEW = "Missing, but a person may be able to rescue the work; left as they were"
    WITHDRAWN = "Exported before for work that is no longer theirs, so correct these by hand"
    ERROR = "Errors of the grader, left as they were (run lifekit grade again)"
    NOT_CURRENT = "Held back as out of date"
    PROVISIONAL = f"Held back as provisional ({_INCLUDE})"
    AWAITS_REVIEW = f"Held back as awaiting review ({_INCLUDE})"
    UNCLEAR_TEAM = "Held back until a person has settled their team"
    UNSETTLED = "Filled although provisional or awaiting review"
    EXCUSED = "Excused, left as they were"
    NOT_ASSIGNED = "Not assigned (N/A), left as they were"
    LOCKED = "Locked on the platform, left as they were"
    REPLACED = "Earlier grades replaced"
    LATE = "Late, with the penalty already in the grade (the platform must not deduct again)"
    LATE_FOR_FREE = "Late, with nothing deducted by lifekit"
    DRAFT = "Drafts, which were graded but never submitted"
    UNCHANGED = "Left out, as they are the same as in the last export"
    NOT_ARRIVED = "Exported before but blank in this gradebook (not uploaded? drop --changed)"
    OWN_MARKS = "Their team's file leaves out their own marks, so send them feedback/ID.html"
    NO_WAY_BACK = "The platform cannot match a file to these, so send them feedback/ID.html"
    THROUGH_TEAM = "No upload of their own, so only a group on the platform gets the feedback"


Remarks = dict[Remark, list[str]]
"""The students to whom each applies."""


_UNFINISHED = {
    Remark.NO_ROW,
    Remark.NAMESAKE,
    Remark.NO_WAY_BACK,
    Remark.MISSING_REVIEW,
    Remark.WITHDRAWN,
    Remark.ERROR,
    Remark.NOT_CURRENT,
    Remark.PROVISIONAL,
    Remark.AWAITS_REVIEW,
    Remark.UNCLEAR_TEAM,
    Remark.LOCKED,
}


@dataclass(frozen=True)
class Release:
    """Whether a student's grade may leave. Their feedback goes only with it."""

    remark: Remark | None
    why: str = ""

    @property
    def may_leave(self) -> bool:
        return self.remark in (None, Remark.UNSETTLED)

    def note(self, student: str, remarks: Remarks) -> None:
        if self.remark:
            remarks[self.remark].append(f"{student}: {self.why}" if self.why else student)


def release_of(standing: Standing, include_unsettled: bool) -> Release:
    if any(reason.kind != "grader-error" for reason in standing.not_current):
        return Release(Remark.NOT_CURRENT, " ".join(r.text for r in standing.not_current))
    if standing.score is None or standing.not_current:
        return Release(Remark.ERROR)
    if standing.result.status == "missing" and not (standing.adjustments or standing.score):
        return Release(Remark.MISSING_REVIEW if standing.needs_review else Remark.MISSING)
    if not (standing.unchecked_points or standing.needs_review):
        return Release(None)
    if teams := [reason.text for reason in standing.review if reason.kind == "unclear-team"]:
        return Release(Remark.UNCLEAR_TEAM, " ".join(teams))
    if include_unsettled:
        return Release(Remark.UNSETTLED)
    remark = Remark.PROVISIONAL if standing.unchecked_points else Remark.AWAITS_REVIEW
    return Release(remark, " ".join(standing.needs_review[:2]))


def digest(text: str) -> str:
    return hashlib.sha256(ascii(text).encode()).hexdigest()[:16]


def label(student: str, name: str) -> str:
    return f"{student} ({name})" if student and name else student or name


@dataclass(frozen=True)
class Export:
    content: bytes | Iterator[bytes]
    headline: str
    filled: int
    remarks: Remarks
    notes: list[str]
    sent: dict[str, str]
    """For the ledger."""
    disputed: set[str] = field(default_factory=set)
    """The ids of the work of which the gradebook says something else than our record."""

    @property
    def complete(self) -> bool:
        """No grade is left to enter. A student who handed in nothing has none."""
        return not _UNFINISHED & self.remarks.keys()

    def summary(self) -> list[str]:
        lines = [self.headline]
        for remark in Remark:
            if students := self.remarks.get(remark):
                lines.append(f"{remark.value}: {len(students)}")
                is_many = remark in (Remark.UNCHANGED, Remark.NOT_ARRIVED)
                lines += [] if is_many else [f"  {student}" for student in students]
        return [printable(line) for line in lines + self.notes]
