"""A student's grade as it stands: the automatic result, and people's decisions on it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import TypeVar

from msgspec.structs import replace

from lifekit.model.decisions import (
    Acceptance,
    Adjustment,
    Allocation,
    Bonus,
    Comment,
    Decision,
    Facts,
    Mark,
    facts_of,
    is_by_hand,
)
from lifekit.model.enrollment import Seat
from lifekit.model.result import ZERO, Check, Criterion, Result, points
from lifekit.model.review import ReviewReason

# Looking does not settle these, and no export includes them: the score is not this work's.
_NOT_CURRENT = ("grader-error", "not-graded-yet", "adjustment-unfit")

_PROMISE = " A TA will look at what the grader could not follow."

Kind = TypeVar("Kind", bound=Decision)


@dataclass(frozen=True)
class Standing:
    result: Result
    decisions: dict[str, Decision] = field(default_factory=dict)
    """The latest on each topic that was not undone."""
    folder_reasons: list[ReviewReason] = field(default_factory=list)
    """What the class's folder knows and the result cannot, such as that a regrade is due."""
    seat: Seat = field(default_factory=Seat)

    @cached_property
    def score(self) -> Decimal | None:
        """The final score. Every table, page and export takes it from here."""
        return None if self._on_time_score is None else self._on_time_score - self.late_penalty

    @property
    def late_penalty(self) -> Decimal:
        if not self.seat.lateness:
            return ZERO
        return self.seat.lateness.penalty(self._on_time_score or ZERO, self.result.max_score)

    @property
    def days_late(self) -> int | None:
        """None without a policy, or without a time."""
        return self.seat.lateness.days if self.seat.lateness else None

    @property
    def is_late(self) -> bool | None:
        """By the policy, or else by the platform's mark. None if a policy has nothing to go by."""
        if self.days_late is not None:
            return self.days_late > 0
        if self.result.late or self.seat.is_marked_late:
            return True
        return None if self.seat.lateness else False

    @property
    def late_line(self) -> str:
        return self.seat.lateness.sentence(self.late_penalty) if self.seat.lateness else ""

    @property
    def ta(self) -> str:
        """The roster's TA for this student."""
        return self.seat.ta

    @cached_property
    def _on_time_score(self) -> Decimal | None:
        if self.result.score is None:
            return None
        score = self.result.score
        if self.adjustments:
            earned = sum((self.points(criterion) for criterion in self.result.criteria), ZERO)
            score = max(ZERO, earned - (self.result.fix.penalty if self.result.fix else ZERO))
        return max(ZERO, score + self.extra_points)

    def points(self, criterion: Criterion) -> Decimal:
        adjustment = self.adjustments.get(criterion.id)
        return adjustment.points if adjustment else criterion.score

    @cached_property
    def adjustments(self) -> dict[str, Adjustment]:
        """Those that count, by criterion id. Points given on another scale do not."""
        return {made.criterion: made for made in self.made(Adjustment) if self.fits(made)}

    @property
    def acceptance(self) -> Acceptance | None:
        return next(iter(self.made(Acceptance)), None)

    @property
    def bonus(self) -> Bonus | None:
        return next(filter(self.fits, self.made(Bonus)), None)

    @cached_property
    def comments(self) -> list[Comment]:
        """Those that count. One that was made on other code has lost its line."""
        return [
            replace(comment, file="", line=0) if self._source_change(comment) else comment
            for comment in self.made(Comment)
            if self.fits(comment)
        ]

    @property
    def extra_points(self) -> Decimal:
        """All that is added to the whole score: `extra`, and the points of comments."""
        return sum((mark.points for mark in [self.bonus, *self.comments] if mark), ZERO)

    @property
    def comment_lines(self) -> list[str]:
        """The comments and `extra` as plain text for the student, with no TA's name."""
        lines = [f"Extra ({signed(self.bonus.points)}): {self.bonus.why}"] if self.bonus else []
        for comment in self.comments:
            place = f" on {comment.file}:{comment.line}" if comment.line else ""
            worth = f" ({signed(comment.points)})" if comment.points else ""
            lines.append(f"Comment{place}{worth}: {comment.why}")
        return [" ".join(line.split()) for line in lines]

    @property
    def staff_lines(self) -> list[str]:
        """All that a person wrote to the student. It comes first in their feedback."""
        by_reason = defaultdict(list)
        for criterion in self.result.criteria:
            if (made := self.adjustments.get(criterion.id)) and made.why:
                given = f"{criterion.title or criterion.id}: {points(made.points)}"
                by_reason[" ".join(made.why.split())].append(given)
        return self.comment_lines + [f"{why} ({', '.join(to)})" for why, to in by_reason.items()]

    @cached_property
    def points_if_attempt(self) -> dict[str, Decimal]:
        """By criterion, while a person has yet to say whether the work is a real attempt."""
        if not any(reason.kind == "unexplained-attempt" for reason in self.review):
            return {}
        waiting = {
            c.id: c.score + sum(k.unchecked_points for k in c.checks if k.status != "not_checked")
            for c in self.result.criteria
        }
        unsettled = (c for c in self.result.criteria if c.id not in self.adjustments)
        return {c.id: waiting[c.id] for c in unsettled if waiting[c.id] != c.score}

    @property
    def score_if_attempt(self) -> Decimal | None:
        given = {
            name: Adjustment(who="", when="", why="", criterion=name, points=value)
            for name, value in self.points_if_attempt.items()
        }
        return Standing(self.result, self.decisions | given, seat=self.seat).score

    def said_of(self, check: Check) -> str:
        """Its reason, with the promise of a person's look for as long as points wait on that."""
        if check.status != "passed" or not check.unchecked_points:
            return check.reason
        if any(check in c.checks for c in self.result.criteria if c.id in self.adjustments):
            return ""
        reason = check.reason.removesuffix(_PROMISE)  # The second release stored it.
        return reason + _PROMISE if reason and self.points_if_attempt else reason

    @property
    def marker(self) -> str:
        """The TA who was named by hand, or else the roster's."""
        return next((allocation.ta for allocation in self.made(Allocation)), self.ta)

    def made(self, kind: type[Kind]) -> list[Kind]:
        """Whether or not they still count."""
        return [decision for decision in self.decisions.values() if isinstance(decision, kind)]

    @cached_property
    def unchecked_points(self) -> Decimal:
        """Adjusting a criterion settles its own. Accepting settles all but those marked by hand."""
        by_hand = sum((criterion.max_score for criterion in self.unmarked), ZERO)
        accepted = self.acceptance
        holds = accepted and not self.is_outdated(accepted)
        if holds and not self._unseen(self.result.review, self.made(Acceptance)):
            return by_hand
        unsettled = (c for c in self.result.criteria if c.id not in self.adjustments)
        return sum((c.unchecked_points for c in unsettled if not is_by_hand(c)), by_hand)

    @cached_property
    def unmarked(self) -> list[Criterion]:
        """The criteria that wait to be marked by hand. Without work there is nothing to mark."""
        if self.result.status not in ("graded", "not_compiled"):
            return []
        return [c for c in self.result.criteria if is_by_hand(c) and c.id not in self.adjustments]

    def is_outdated(self, decision: Decision) -> bool:
        return bool(self.change_since(decision))

    def change_since(self, decision: Decision) -> str:
        """Which of the facts that it was made on has changed, if any."""
        if change := self._source_change(decision):
            return change
        if isinstance(decision, Comment) and not decision.points:
            return ""
        then, now = self._facts(decision), facts_of(self.result)
        names = [decision.criterion] if isinstance(decision, Adjustment) else list(now.criteria)
        if any(then.criteria.get(name) != now.criteria.get(name) for name in names):
            return "The automatic points"
        return ""

    @property
    def all_reasons(self) -> list[ReviewReason]:
        """Whether or not someone has seen them."""
        return self.folder_reasons + self.result.review + self._adjustment_reasons()

    @cached_property
    def review(self) -> list[ReviewReason]:
        """Why a person should look. Adjusting counts as having looked at the result's reasons."""
        accepted = [self.acceptance] if self.acceptance else []
        looked = [] if self.unchecked_points else [*accepted, *self.adjustments.values()]
        return [
            *self._unseen(self.folder_reasons, accepted),
            *self._unseen(self.result.review, looked or accepted),
            *self._unseen(self._adjustment_reasons(), accepted),
            *(_not_marked(criterion) for criterion in self.unmarked),
        ]

    @property
    def needs_review(self) -> list[str]:
        return [reason.text for reason in self.review]

    @property
    def not_current(self) -> list[ReviewReason]:
        return [reason for reason in self.review if reason.kind in _NOT_CURRENT]

    def fits(self, mark: Mark) -> bool:
        """Whether its points were given on the scale that the result has now."""
        now, then = facts_of(self.result).criteria, self._facts(mark).criteria
        if not isinstance(mark, Adjustment):
            totals = {sum(c.max_score for c in criteria.values()) for criteria in (now, then)}
            return not mark.points or len(totals) == 1
        if not (new := now.get(mark.criterion)):
            return False
        old = then.get(mark.criterion, new)
        is_same_scale = (old.min_score, old.max_score) == (new.min_score, new.max_score)
        return is_same_scale and new.min_score <= mark.points <= new.max_score

    def _facts(self, decision: Decision) -> Facts:
        return decision.facts or facts_of(self.result)

    def _source_change(self, decision: Decision) -> str:
        if decision.submission != self.result.submission:
            return "The submission"
        corrected = self.result.fix.corrected if self.result.fix else ""
        return "The corrected copy" if self._facts(decision).corrected != corrected else ""

    def _unseen(self, reasons: list[ReviewReason], by: Iterable[Decision]) -> list[ReviewReason]:
        current = (decision for decision in by if not self.is_outdated(decision))
        seen = [reason for decision in current for reason in self._facts(decision).reasons]
        return [r for r in reasons if r.kind in _NOT_CURRENT or not any(map(r.is_same, seen))]

    def _adjustment_reasons(self) -> list[ReviewReason]:
        reasons = []
        for made in self.made(Mark):
            if isinstance(made, Comment):
                what, act = "A comment", "a comment was made"
            else:
                name = made.criterion if isinstance(made, Adjustment) else "extra"
                what, act = f"The adjustment of {name}", f"{name} was adjusted"
            if not self.fits(made):
                text = (
                    f"{what} no longer fits the rubric, and does not count: "
                    f"{made.who} gave {points(made.points)} ({made.why}). Adjust again, or undo it."
                )
                reasons.append(ReviewReason("adjustment-unfit", text, made.topic))
            elif change := self.change_since(made):
                subject = f"{made.topic} {points(made.points)} {made.submission}"
                text = f"{change} changed after {act}."
                reasons.append(ReviewReason("adjustment-outdated", text, subject))
        return reasons


def _not_marked(criterion: Criterion) -> ReviewReason:
    text = f"{criterion.title or criterion.id} is marked by hand, and has no mark yet."
    return ReviewReason("incomplete", text, criterion.id)


def signed(value: Decimal) -> str:
    return f"+{points(value)}" if value > 0 else points(value)
