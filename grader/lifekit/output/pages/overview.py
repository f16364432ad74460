"""What the class page needs, gathered a student at a time so that no result stays in memory."""

import math
import statistics
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from decimal import Decimal

from lifekit.model.result import ZERO, Finding, points
from lifekit.model.standing import Standing
from lifekit.model.visible import shown

MAX_BARS = 20
MAX_REASONS = 4
_SHORT_TEXT = 200
_STATUS_REASONS = {"error": "The grader failed.", "not_compiled": "It did not compile."}


@dataclass
class Group:
    """The students who made one kind of mistake, and one case of it."""

    key: str
    title: str
    finding: Finding
    student: str
    count: int = 0


@dataclass(frozen=True, slots=True)
class StudentRow:
    id: str
    name: str
    section: str
    team: str
    late_label: str
    status: str
    score: Decimal | None
    points: dict[str, Decimal]
    adjusted: list[str]
    flags: list[str]
    reasons: list[str]
    groups: list[Group]


@dataclass
class Column:
    """One criterion across the submissions that were graded."""

    title: str
    low: Decimal
    high: Decimal
    total: Decimal = ZERO
    count: int = 0

    @property
    def average(self) -> Decimal:
        return round(self.total / (self.count or 1), 2)


def reasons_to_look(standing: Standing) -> list[str]:
    """A score that cannot be handed out as it is always has one."""
    status = standing.result.status
    has_looked = standing.acceptance or standing.adjustments
    if reasons := standing.needs_review:
        return reasons
    if status == "error" or (status == "not_compiled" and not has_looked):
        return [_STATUS_REASONS[status]]
    return ["Some checks could not be run."] if standing.unchecked_points else []


@dataclass
class Overview:
    rows: list[StudentRow] = field(default_factory=list)
    columns: dict[str, Column] = field(default_factory=dict)
    max_score: Decimal = ZERO
    _groups: dict[tuple[str, str], Group] = field(default_factory=dict)
    _points: dict[Hashable, dict[str, Decimal]] = field(default_factory=dict)
    """Students with the same points share one record of them, the largest part of a row."""

    def add(self, standing: Standing) -> None:
        result = standing.result
        self.max_score = max(self.max_score, result.max_score)
        for criterion in result.criteria:
            column = Column(
                criterion.title or criterion.id, criterion.min_score, criterion.max_score
            )
            column = self.columns.setdefault(criterion.id, column)
            if result.status == "graded":
                column.total += standing.points(criterion)
                column.count += 1
        reasons = reasons_to_look(standing)
        flags = {
            "review": reasons,
            "late": result.late,
            "provisional": standing.unchecked_points,
            "adjusted": standing.adjustments or standing.extra_points,
            "accepted": standing.acceptance and not standing.is_outdated(standing.acceptance),
            "fixed": result.fix,
        }
        scored = result.criteria if standing.score is not None else []
        earned = {criterion.id: standing.points(criterion) for criterion in scored}
        row = StudentRow(
            id=result.id,
            name=shown(result.name, _SHORT_TEXT),
            section=standing.seat.section,
            team=standing.seat.team,
            late_label=f"Late {points(-standing.late_penalty)}" if standing.late_penalty else "",
            status=result.status,
            score=standing.score,
            points=self._points.setdefault(tuple(earned.items()), earned),
            adjusted=list(standing.adjustments),
            flags=[flag for flag, applies in flags.items() if applies],
            reasons=[shown(reason, _SHORT_TEXT) for reason in reasons[:MAX_REASONS]],
            groups=self._join_groups(result.id, result.findings),
        )
        self.rows.append(row)

    def _join_groups(self, student: str, findings: list[Finding]) -> list[Group]:
        joined = {}
        for finding in findings:
            title = finding.title or finding.id
            new = Group(f"{finding.id}.{len(self._groups)}", title, finding, student)
            group = self._groups.setdefault((finding.id, title), new)
            if finding.example and not group.finding.example:
                group.finding, group.student = finding, student
            joined[group.key] = group
        for group in joined.values():
            group.count += 1
        return list(joined.values())

    def groups(self, *, style: bool) -> list[Group]:
        """The commonest first."""
        chosen = (g for g in self._groups.values() if g.finding.is_style == style)
        return sorted(chosen, key=lambda group: (-group.count, group.title))

    def scores(self) -> list[Decimal]:
        """Of those who handed something in."""
        return [r.score for r in self.rows if r.score is not None and r.status != "missing"]

    def mean_and_median(self) -> tuple[Decimal, Decimal] | None:
        if not (scores := self.scores()):
            return None
        return round(statistics.mean(scores), 1), round(statistics.median(scores), 2)

    def distribution(self) -> list[tuple[int, int]]:
        """Each bar's lowest score, and how many fall from there up to the next bar."""
        step = max(1, math.ceil(self.max_score / MAX_BARS))
        counts = Counter(int(score // step) * step for score in self.scores())
        return [(low, counts[low]) for low in range(0, int(self.max_score) + 1, step)]

    def filter_counts(self) -> Counter[str]:
        return Counter(tag for row in self.rows for tag in [row.status, *row.flags])
