"""Giving points and comments."""

import dataclasses
from decimal import Decimal, InvalidOperation
from secrets import token_hex
from typing import Any

from msgspec.structs import replace

from lifekit.classroom.acts import Act
from lifekit.model.decisions import (
    STAFF,
    Adjustment,
    Bonus,
    Comment,
    SavedComment,
    facts_of,
    is_by_hand,
)
from lifekit.model.errors import LifekitError
from lifekit.model.result import Criterion, Result, points, tidy

EXTRA = "extra"
FINEST_STEP = Decimal("0.001")
LONGEST_COMMENT = 2000


@dataclasses.dataclass(frozen=True)
class MarkDraft:
    """A mark that is nobody's yet."""

    target: str
    """A criterion's id to set its points, EXTRA, or empty for a comment."""
    points: Decimal
    why: str
    saved: str = ""
    file: str = ""
    line: int = 0
    only: bool = False


def read_points(text: str) -> Decimal:
    try:
        return Decimal(text)
    except InvalidOperation as error:
        raise LifekitError(f"Points are a number such as 1.5, not {text!r}.") from error


def give(act: Act, student: str, draft: MarkDraft, *, has_looked: bool = True) -> None:
    """One who has looked at the student settles their review by overruling the grader."""
    result = act.result(student)
    criterion = _check(draft, result)
    settles = has_looked and criterion and not is_by_hand(criterion)
    shared: dict[str, Any] = {
        "who": act.who,
        "when": act.when,
        "submission": result.submission,
        "facts": facts_of(result, None if settles else []),
        "points": tidy(draft.points),
        "why": draft.why.strip(),
        "saved": draft.saved,
        "only": draft.only,
    }
    if criterion:
        act.record(student, Adjustment(**shared, criterion=criterion.id))
    elif draft.target:
        act.record(student, Bonus(**shared))
    else:
        key = draft.saved or token_hex(4)  # So nobody has one saved comment twice.
        act.record(student, Comment(**shared, key=key, file=draft.file, line=draft.line))


def save_comment(act: Act, draft: MarkDraft, result: Result) -> MarkDraft:
    """A new one, or new words and points for the one named. `result` shows what points fit."""
    _check(draft, result)
    saved = SavedComment(
        who=act.who,
        when=act.when,
        points=tidy(draft.points),
        why=draft.why.strip(),
        key=draft.saved or token_hex(4),
        criterion=draft.target,
    )
    act.record(STAFF, saved)
    return dataclasses.replace(draft, saved=saved.key)


def saved_comment(act: Act, key: str) -> SavedComment:
    for saved in act.graded.decisions_on(STAFF).values():
        if isinstance(saved, SavedComment) and saved.key == key:
            act.demand_seen(STAFF, saved.topic)
            return saved
    raise LifekitError("That saved comment is no longer there.")


def retire_comment(act: Act, key: str) -> None:
    act.record(STAFF, replace(saved_comment(act, key), who=act.who, when=act.when, is_retired=True))


def find_criterion(result: Result, wanted: str) -> Criterion | None:
    """None for the whole score. A criterion that is itself called extra keeps that name."""
    criteria = {criterion.id: criterion for criterion in result.criteria}
    if not criteria:
        raise LifekitError(f"The result of {result.id!r} has no criteria. Run lifekit grade again.")
    if wanted not in (*criteria, EXTRA, ""):
        choices = ", ".join([*criteria, EXTRA])
        raise LifekitError(f"There is no criterion {wanted!r}. Choose from {choices}.")
    return criteria.get(wanted)


def _check(draft: MarkDraft, result: Result) -> Criterion | None:
    criterion = find_criterion(result, draft.target)
    low, high = -result.max_score, result.max_score
    if criterion:
        low, high = criterion.min_score, criterion.max_score
    if not draft.points.is_finite() or not low <= draft.points <= high:
        raise LifekitError(
            f"The points for {draft.target or 'a comment'} go from {points(low)} to "
            f"{points(high)}, not {draft.points}."
        )
    if draft.points != draft.points.quantize(FINEST_STEP):
        raise LifekitError(f"Points go in steps of {FINEST_STEP}, so {draft.points} is too fine.")
    if not draft.why.strip() and not (criterion and is_by_hand(criterion)):
        raise LifekitError("A mark needs a reason, which the student will read.")
    if not draft.target and len(draft.why) > LONGEST_COMMENT:
        raise LifekitError(f"A comment has at most {LONGEST_COMMENT} characters.")
    lengths = {source.file: source.text.count("\n") + 1 for source in result.sources}
    if draft.line and not 0 < draft.line <= lengths.get(draft.file, 0):
        raise LifekitError(f"There is no line {draft.line} in {draft.file}.")
    return criterion
