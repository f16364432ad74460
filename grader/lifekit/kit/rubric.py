"""rubric/rubric.toml: what each check is worth."""

from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from lifekit.kit.tomlfile import Table, convert, read_toml
from lifekit.model.assignment import LABELS, MEMORY_CHECKS
from lifekit.model.errors import LifekitError
from lifekit.model.result import ZERO, points, tidy

MEMORY = "memory"
_MOST_EDGE_SHARE = Decimal("0.9")
_RESERVED = {MEMORY, "build", "id", "name", "status", "score", "late"}


class _RubricFile(Table, frozen=True, kw_only=True):
    total: Any
    exact_transcript: bool = False
    fix_penalty: Any = 0
    edge_share: Any = 0
    repair_build: bool = False
    criteria: dict[str, Any]
    memory: dict[str, Any] | None = None


class _Section(Table, frozen=True):
    title: str
    points: Any
    checks: dict[str, Any] = {}  # noqa: RUF012
    by_hand: bool = False


@dataclass(frozen=True)
class Section:
    """One criterion. The memory section's points are the most that it can deduct."""

    id: str
    title: str
    points: Decimal
    checks: dict[str, Decimal]
    by_hand: bool = False
    """A person marks it, so it has no checks."""


@dataclass(frozen=True)
class Rubric:
    total: Decimal
    exact_transcript: bool
    fix_penalty: Decimal
    sections: tuple[Section, ...]
    edge_share: Decimal = ZERO
    repair_build: bool = False

    def worth(self, check: str) -> Decimal:
        return sum((section.checks.get(check, ZERO) for section in self.sections), ZERO)

    def criterion_of(self, check: str) -> str | None:
        """None for a check that this rubric leaves out."""
        return next((section.id for section in self.sections if check in section.checks), None)


def read_rubric(path: Path, stubs: Collection[str] = ()) -> Rubric:
    """`stubs` are those of the instructor's own, each of which may be a check."""
    file = read_toml(path, _RubricFile)
    total = _points(file.total, f"{path}: total")
    earning = {check for check in (*LABELS, *stubs) if check not in MEMORY_CHECKS}
    sections = []
    known = {*LABELS, *stubs}
    for name, table in file.criteria.items():
        where = f"{path}: criteria.{name}"
        if name in _RESERVED or not name.replace("-", "_").isidentifier():
            raise LifekitError(f"{where}: a criterion cannot have that id. Choose a plain word.")
        section = _section(name, table, where, earning, known)
        if not section.by_hand:
            worths = list(section.checks.values())
            _demand_sum(section.points, worths, f"{where}.points", "its checks")
        earning -= set(section.checks)
        sections.append(section)
    _demand_sum(total, [section.points for section in sections], f"{path}: total", "the criteria")
    if file.memory is not None:
        sections.append(_section(MEMORY, file.memory, f"{path}: memory", set(MEMORY_CHECKS), known))
    penalty = _points(file.fix_penalty, f"{path}: fix_penalty")
    edge_share = convert(file.edge_share, Decimal, f"{path}: edge_share")
    if not edge_share.is_finite() or not 0 <= edge_share <= _MOST_EDGE_SHARE:
        raise LifekitError(f"{path}: edge_share must be a number from 0 to {_MOST_EDGE_SHARE}.")
    return Rubric(
        total, file.exact_transcript, penalty, tuple(sections), edge_share, file.repair_build
    )


def _section(name: str, table: object, where: str, unused: set[str], known: set[str]) -> Section:
    section = convert(table, _Section, where)
    if section.by_hand and (section.checks or name == MEMORY):
        raise LifekitError(f"{where}: by_hand is only for a criterion that has no checks.")
    for check in section.checks.keys() - unused:
        if check in known:
            raise LifekitError(f"{where}.checks: `{check}` belongs to another criterion.")
        likely = get_close_matches(check, unused, 1) or sorted(unused)
        raise LifekitError(
            f"{where}.checks: unknown key `{check}`. Try: {', '.join(likely)}. "
            "A function of your own needs a stub in skeleton/life.c, with TODO in a comment inside."
        )
    checks = {
        check: _points(value, f"{where}.checks.{check}") for check, value in section.checks.items()
    }
    worth = _points(section.points, f"{where}.points")
    return Section(name, section.title, worth, checks, section.by_hand)


def _points(value: object, where: str) -> Decimal:
    number = convert(value, Decimal, where)
    if not number.is_finite() or not 0 <= number <= 10_000:
        raise LifekitError(f"{where} must be a number from 0 to 10000.")
    return tidy(number)


def _demand_sum(stated: Decimal, parts: list[Decimal], where: str, what: str) -> None:
    if (added := sum(parts, ZERO)) != stated:
        raise LifekitError(f"{where} is {points(stated)}, but {what} add up to {points(added)}.")
