"""From the outcome of each check to points."""

from collections.abc import Mapping
from decimal import ROUND_CEILING, Decimal

from lifekit.grading.score.decided import Outcome
from lifekit.kit.rubric import MEMORY, Rubric, Section
from lifekit.model.assignment import LABELS, STYLE
from lifekit.model.decisions import BY_HAND
from lifekit.model.result import ZERO, Check, Criterion, tidy

_CENT = Decimal("0.01")


def score_criteria(rubric: Rubric, outcomes: Mapping[str, Outcome]) -> list[Criterion]:
    return [
        (_deductions if section.id == MEMORY else _earnings)(section, outcomes)
        for section in rubric.sections
    ]


def total(criteria: list[Criterion]) -> Decimal:
    return tidy(max(ZERO, sum((criterion.score for criterion in criteria), ZERO)))


def less_penalty(rubric: Rubric, score: Decimal) -> Decimal:
    """For a corrected copy that is graded in the original's place."""
    return max(ZERO, score - rubric.fix_penalty)


def _left_to_a_person(section: Section) -> Criterion:
    """Standing counts these points as unchecked. The grader has left nothing undone."""
    check = Check(
        id=BY_HAND,
        label="is marked by the course staff",
        status="not_checked",
        score=ZERO,
        max_score=section.points,
        reason=f"{section.title} is marked by hand.",
    )
    return Criterion(
        id=section.id, title=section.title, score=ZERO, max_score=section.points, checks=[check]
    )


def _earnings(section: Section, outcomes: Mapping[str, Outcome]) -> Criterion:
    if section.by_hand:
        return _left_to_a_person(section)
    checks = []
    for name, worth in section.checks.items():
        outcome = outcomes[name]
        partial = min(worth, round(worth * outcome.share, 10).quantize(_CENT, ROUND_CEILING))
        if outcome.status == "failed" and name != STYLE:
            partial = max(ZERO, min(partial, worth - _CENT))
        earned = worth if outcome.status == "passed" else partial
        score = _part(earned, outcome.released)
        check = _check(name, outcome, score, _part(worth, outcome.released + outcome.pending))
        check.max_score = worth
        if outcome.status != "not_checked":
            check.unchecked_points = tidy(_part(earned, outcome.released + outcome.pending) - score)
        checks.append(check)
    return Criterion(
        id=section.id,
        title=section.title,
        score=tidy(sum((check.score for check in checks), ZERO)),
        max_score=section.points,
        unchecked_points=tidy(sum((check.unchecked_points for check in checks), ZERO)),
        checks=checks,
    )


def _part(points: Decimal, share: Decimal) -> Decimal:
    return points if share == 1 else tidy(min(points, (points * share).quantize(_CENT)))


def _deductions(section: Section, outcomes: Mapping[str, Outcome]) -> Criterion:
    room = section.points
    checks = []
    for name, worth in section.checks.items():
        outcome = outcomes[name]
        taken = min(worth, room) if outcome.faults else ZERO
        room -= taken
        checks.append(_check(name, outcome, -taken, worth))
    return Criterion(
        id=section.id,
        title=section.title,
        score=tidy(room - section.points),
        max_score=ZERO,
        min_score=tidy(-section.points),
        unchecked_points=tidy(min(room, sum((check.unchecked_points for check in checks), ZERO))),
        checks=checks,
    )


def _check(name: str, outcome: Outcome, score: Decimal, worth: Decimal) -> Check:
    return Check(
        id=name,
        label=LABELS.get(name, f"has a right {name}"),
        status=outcome.status,
        score=tidy(score),
        max_score=ZERO,
        unchecked_points=worth if outcome.status == "not_checked" else ZERO,
        reason=outcome.reason,
    )
