"""Grading the mutants, and sorting out those that keep full marks for behaviour."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, get_args

from lifekit.authoring.catching import model_tests
from lifekit.authoring.mutants import Mutant, mutants
from lifekit.grading.judge.hunting import Hunt, hunt_bugs
from lifekit.grading.pipeline import Grader
from lifekit.grading.proof import reference_submission
from lifekit.kit.loading import load_draft
from lifekit.kit.tomlfile import Table, read_toml
from lifekit.model.assignment import OWN_TESTS, STYLE
from lifekit.model.errors import LifekitError
from lifekit.model.result import Result, Source
from lifekit.model.submission import MAIN_FILE, Submission
from lifekit.system.standby import Standby
from lifekit.system.workers import in_processes

HARMLESS_FILE = "reference/harmless-mutants.toml"
Fate = Literal["caught", "flagged", "not compiled", "survived"]


class _Group(Table, frozen=True):
    why: str
    mutants: tuple[str, ...]


class _Harmless(Table, frozen=True):
    harmless: tuple[_Group, ...] = ()


@dataclass
class Audit:
    reference: Source
    fates: dict[Fate, list[Mutant]]
    reasons: dict[str, str]
    """Why a survivor breaks nothing that the handout demands, by its name."""
    unexplained: list[Mutant]
    public: Result
    """What the solution that comes with lifekit earns."""
    hunt: Hunt
    """With the best tests that were found."""


def run_audit(
    grader: Grader,
    at_once: int,
    sample: int | None,
    seed: str,
    progress: Callable[[int, int], None],
) -> Audit:
    reference = reference_submission(grader.kit)
    result = grader.grade(reference)
    if result.unchecked_points:
        raise LifekitError(f"An audit needs every tool. {' '.join(result.needs_review)}")
    listing = grader.kit.root / HARMLESS_FILE
    groups = read_toml(listing, _Harmless).harmless if listing.exists() else ()
    reasons = {name: group.why for group in groups for name in group.mutants}
    chosen = mutants(reference.files[MAIN_FILE])
    if sample:
        chosen = Random(seed).sample(chosen, min(sample, len(chosen)))
    fates: dict[Fate, list[Mutant]] = {fate: [] for fate in get_args(Fate)}
    of_many = replace(grader, valgrind_host=Standby())
    graded = in_processes(lambda mutant: _fate(of_many, mutant), chosen, at_once)
    for done, (mutant, fate) in enumerate(graded, 1):
        if isinstance(fate, Exception):
            raise LifekitError(f"Grading the mutant {mutant.name!r} failed: {fate}")
        fates[fate].append(mutant)
        progress(done, len(chosen))
    fates["survived"].sort(key=lambda mutant: (mutant.line, mutant.name))
    unexplained = [mutant for mutant in fates["survived"] if mutant.name not in reasons]
    hunt = hunt_bugs(grader.kit.life, model_tests(grader.kit.life))
    public = grader.grade(reference_submission(load_draft()))
    return Audit(result.sources[0], fates, reasons, unexplained, public, hunt)


def _fate(grader: Grader, mutant: Mutant) -> Fate:
    """The memory tools take most of the time, so only what survives the rest meets them."""
    submission = Submission(id="mutant", files={MAIN_FILE: mutant.source})
    result = replace(grader, checks_memory=False).grade(submission)
    if result.status == "not_compiled":
        return "not compiled"
    if not _loses_points(result):
        result = grader.grade(submission)
    return (
        "caught" if _loses_points(result) else "flagged" if result.unchecked_points else "survived"
    )


def _loses_points(result: Result) -> bool:
    return any(
        check.score < check.max_score
        for check in result.checks
        if check.status == "failed" and check.id not in (STYLE, OWN_TESTS)
    )
