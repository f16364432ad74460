"""The search for up to three edits that meet a goal. It counts its work, and never the time."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from lifekit.csource.edits import apply, changed_lines, with_lines_of
from lifekit.grading.build.compiling import Build, Program
from lifekit.grading.repair.budget import Budget
from lifekit.grading.repair.diagnosis import MadeEdit
from lifekit.grading.repair.proposing import LIKELY_COST, Proposer
from lifekit.grading.repair.slips.slip import Edit
from lifekit.grading.repair.trial_build import Trials, trials_of

MOST_EDITS = 3
_FOLLOW_UP_COST = 2.5
_BATCH = 32
_REMOVALS = ("wraps", "left-over", "extra-else")
_LEADS = (3, 1, 0, 0)
"""How many edits that only help are followed up, by the number of edits made."""


class Score(NamedTuple):
    fails: bool
    distance: int
    """How much is wrong, such as a number of cells."""


class Goal(Protocol):
    build: Build

    def suspects(self, files: Mapping[str, bytes]) -> dict[str, float]:
        """The functions to edit, each with what an edit of it costs more than usual."""

    def allows(self, edit: Edit) -> bool: ...

    def aim(self, program: Program) -> bool:
        """Chooses a small input on which trial 0 fails. False if there is none."""

    def score(self, program: Program, trials: list[int]) -> list[Score]:
        """On that input."""

    def confirm(self, trials: Trials, passing: list[int]) -> int | None:
        """The best of these that also holds on other inputs."""


@dataclass(frozen=True)
class Draft:
    files: dict[str, bytes]
    steps: tuple[MadeEdit, ...] = ()

    def then(self, edit: Edit) -> "Draft":
        edited = apply(self.files[edit.file], edit.replacements)
        step = MadeEdit(edit, frozenset(changed_lines(self.files[edit.file], edited)))
        return Draft({**self.files, edit.file: edited}, (*self.steps, step))


@dataclass
class Searcher:
    program: Program
    proposer: Proposer
    budget: Budget

    def search(self, files: dict[str, bytes], goal: Goal) -> Draft | None:
        """Every repair of one edit is tried before any of two, and those before any of three."""
        pending = [Draft(files)]
        while pending and not self.budget.is_spent:
            draft = pending.pop(0)
            found, leads = self._one_more_edit(draft, goal)
            if found:
                return self._without_needless(files, found, goal)
            pending += map(draft.then, leads[: _LEADS[len(draft.steps)]])
        return None

    def sparing(self, lines: set[tuple[str, int]]) -> "Searcher":
        return replace(self, proposer=replace(self.proposer, spared=self.proposer.spared | lines))

    def _one_more_edit(self, draft: Draft, goal: Goal) -> tuple[Draft | None, list[Edit]]:
        """The draft with the edit that meets the goal, or else the edits that only help."""
        proposed = self.proposer.propose(draft.files, goal.suspects(draft.files))
        edits = [e for e in proposed if goal.allows(e) and len(draft.steps) < MOST_EDITS]
        if draft.steps:
            edits = [edit for edit in edits if edit.cost <= _FOLLOW_UP_COST]
        likely = [edit for edit in edits if edit.cost <= LIKELY_COST]
        scores: dict[Edit, Score] = {}
        start = Score(True, 0)
        for tier in (likely, edits[len(likely) :]):
            if (not tier and tier is not likely) or self.budget.is_spent:
                break
            self.budget.spend_on_compile(len(tier))
            with trials_of(self.program, draft.files, tier, goal.build) as trials:
                if not trials:
                    break
                if tier is likely:
                    if not goal.aim(trials.program):
                        return draft if draft.steps else None, []
                    (start,) = goal.score(trials.program, [0])
                if winner := self._try(trials, goal, scores):
                    return draft.then(winner), []
        return None, _leads(edits, scores, start)

    def _try(self, trials: Trials, goal: Goal, scores: dict[Edit, Score]) -> Edit | None:
        for batch in _batches(list(trials.edits)):
            if self.budget.is_spent:
                break
            scored = dict(zip(batch, goal.score(trials.program, batch), strict=True))
            scores.update({trials.edits[number]: score for number, score in scored.items()})
            passing = [n for n in sorted(batch, key=scored.__getitem__) if not scored[n].fails]
            if passing and (winner := goal.confirm(trials, passing)):
                return trials.edits[winner]
        return None

    def removal(self, files: dict[str, bytes], goal: Goal, lines: Container[int]) -> Draft | None:
        """One edit that takes out code on these lines."""
        proposed = self.proposer.propose(files, goal.suspects(files))
        edits = [e for e in proposed if e.slip in _REMOVALS and _touches(files, e, lines)]
        with trials_of(self.program, files, edits, goal.build) as trials:
            winner = trials and goal.aim(trials.program) and self._try(trials, goal, {})
        return Draft(files).then(winner) if winner else None

    def _without_needless(self, original: dict[str, bytes], draft: Draft, goal: Goal) -> Draft:
        """An edit that only seemed to help would put the blame on an innocent line."""
        for step in draft.steps[:-1]:
            others = tuple(other for other in draft.steps if other is not step)
            file = step.edit.file
            if any(other.edit.file == file and other.lines & step.lines for other in others):
                continue
            undone = with_lines_of(draft.files[file], original[file], step.lines)
            files = {**draft.files, file: undone}
            with trials_of(self.program, files, [], goal.build) as trials:
                if trials and not goal.aim(trials.program):
                    draft = Draft(files, others)
        return draft


def _touches(files: dict[str, bytes], edit: Edit, lines: Container[int]) -> bool:
    return any(line in lines for line in Draft(files).then(edit).steps[0].lines)


def _batches(numbers: list[int]) -> Iterator[list[int]]:
    return (numbers[at : at + _BATCH] for at in range(0, len(numbers), _BATCH))


def _leads(edits: list[Edit], scores: dict[Edit, Score], start: Score) -> list[Edit]:
    """Code that is almost surely wrong comes first, since one mistake can mask another."""
    surely_wrong = [edit for edit in edits if edit.cost < 1]
    by_score: dict[Score, Edit] = {}
    for edit, score in scores.items():
        if score < start and edit.cost >= 1:
            by_score.setdefault(score, edit)
    ranked = sorted(by_score, key=lambda s: (s.distance + 1) * (1 + by_score[s].cost))
    one_of_each = {(by_score[s].slip, by_score[s].line): by_score[s] for s in reversed(ranked)}
    most_thorough = sorted(surely_wrong, key=lambda edit: -len(edit.replacements))[:1]
    return most_thorough + [by_score[s] for s in ranked if by_score[s] in one_of_each.values()]


def count_differences(first: bytes, second: bytes) -> int:
    unequal = int.from_bytes(first, "little") ^ int.from_bytes(second, "little")
    return len(first) - unequal.to_bytes(len(first), "little").count(0)
