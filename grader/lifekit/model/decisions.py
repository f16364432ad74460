"""What a person decided about one student, with the facts that it was decided on."""

from decimal import Decimal

import msgspec

from lifekit.model.result import Criterion, Result
from lifekit.model.review import ReviewReason

ACCEPTANCE = ""
"""The topic of an acceptance. No criterion has this id."""
BONUS, MARKER, PROGRAM, CORRECTION, KEYS = ":extra", ":marker", ":program", ":correction", ":keys"
"""More topics. A criterion's id has no colon."""
STAFF = ""
"""Stands for the student in a decision that concerns the whole class."""
BY_HAND = "by-hand"
"""The id of the one check in a criterion that only a person can mark."""


def is_by_hand(criterion: Criterion) -> bool:
    return any(check.id == BY_HAND for check in criterion.checks)


class AutomaticPoints(msgspec.Struct, frozen=True):
    score: Decimal
    min_score: Decimal
    max_score: Decimal


class Facts(msgspec.Struct, kw_only=True):
    """What a person saw, besides the submission itself."""

    corrected: str = ""
    """The digest of the corrected copy that was graded in its place."""
    criteria: dict[str, AutomaticPoints] = {}
    reasons: list[ReviewReason] = []


def facts_of(result: Result, reasons: list[ReviewReason] | None = None) -> Facts:
    return Facts(
        corrected=result.fix.corrected if result.fix else "",
        criteria={
            c.id: AutomaticPoints(c.score, c.min_score, c.max_score) for c in result.criteria
        },
        reasons=result.review if reasons is None else reasons,
    )


class Decision(msgspec.Struct, kw_only=True, tag_field="kind"):
    who: str
    when: str
    """ISO 8601, with its offset."""
    submission: str = ""
    """The digest of the code that the person looked at."""
    facts: Facts | None = None
    """Format 1 stored none. They are those of the stored result, and are saved before a regrade."""
    only: bool = False
    """It is for one student alone and stays with them. Any other decision goes with the work."""

    @property
    def topic(self) -> str:
        """A student's later decision on the same topic replaces this one."""
        raise NotImplementedError


class Mark(Decision, kw_only=True):
    """Points, and words that the student will read."""

    points: Decimal
    why: str
    saved: str = ""
    """The key of the saved comment whose points and words these follow."""

    def __post_init__(self) -> None:
        if not self.points.is_finite():
            raise ValueError(f"{self.points} is not a number of points")


class Adjustment(Mark, kw_only=True, tag="adjustment"):
    """Sets one criterion's points."""

    criterion: str

    @property
    def topic(self) -> str:
        return self.criterion


class Acceptance(Decision, kw_only=True, tag="acceptance"):
    """Settles a review as it stands, and pins no points."""

    @property
    def topic(self) -> str:
        return ACCEPTANCE


class Bonus(Mark, kw_only=True, tag="extra"):
    """`extra`: added to the whole score. Below 0 it is a deduction."""

    @property
    def topic(self) -> str:
        return BONUS


class Comment(Mark, kw_only=True, tag="comment"):
    """On one line, or with line 0 on the whole. Its points are added to the whole score."""

    key: str
    file: str = ""
    line: int = 0

    @property
    def topic(self) -> str:
        return f":comment {self.key}"


class SavedComment(Mark, kw_only=True, tag="saved-comment"):
    """Shared by the staff. With a criterion it sets that criterion's points."""

    key: str
    criterion: str = ""
    is_retired: bool = False
    """It is no longer offered, and those who have it keep it."""

    @property
    def topic(self) -> str:
        return f":saved {self.key}"


class Allocation(Decision, kw_only=True, tag="ta"):
    """Names the TA who is to mark the student."""

    ta: str

    @property
    def topic(self) -> str:
        return MARKER


class ProgramChoice(Decision, kw_only=True, tag="program"):
    """Says which of several rival files is the program, for as long as the rivals stay the same."""

    file: str
    rivalry: str

    @property
    def topic(self) -> str:
        return PROGRAM


class TypedKeys(Decision, kw_only=True, tag="keys"):
    """Says how to play the program, for as long as its code stays the same."""

    keys: str

    @property
    def topic(self) -> str:
        return KEYS


class CopyEdit(Decision, kw_only=True, tag="copy"):
    """A change to the corrected copy in fixes/. None means that there is no such file."""

    before: bytes | None
    after: bytes | None

    @property
    def topic(self) -> str:
        return CORRECTION


class Removal(Decision, kw_only=True, tag="removal"):
    """Leaves a topic with no decision in force."""

    of: str

    @property
    def topic(self) -> str:
        return self.of


AnyDecision = (
    Adjustment
    | Acceptance
    | Bonus
    | Comment
    | SavedComment
    | Allocation
    | ProgramChoice
    | TypedKeys
    | CopyEdit
    | Removal
)
