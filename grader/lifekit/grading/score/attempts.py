"""Which functions are really attempted, and so how much the given code and style can earn."""

from dataclasses import replace
from decimal import Decimal
from typing import Literal

from lifekit.grading.judge.shape import looks_serious, similar_name
from lifekit.grading.repair.diagnosis import Diagnosis
from lifekit.grading.score.decided import Outcome
from lifekit.kit.loading import Kit
from lifekit.model.assignment import REPLAY_CHECKS, STYLE, Function
from lifekit.model.result import ZERO, points
from lifekit.model.review import ReviewReason

Effort = Literal["attempted", "unexplained", "none"]

_CLEAR_PROGRESS = 0.45
_SOME_PROGRESS = 0.2
"""An empty body fits the theory of unwritten cells, so a name alone proves nothing."""


def as_far_as_attempted(
    kit: Kit, diagnosis: Diagnosis, outcomes: dict[str, Outcome]
) -> dict[str, Outcome]:
    functions = diagnosis.written.program.functions
    efforts = {f: _effort(diagnosis, f, outcomes[f.check]) for f in functions}
    if set(efforts.values()) == {"attempted"}:
        return {}
    released, pending = (_share(kit, efforts, effort) for effort in ("attempted", "unexplained"))
    given = REPLAY_CHECKS if kit.settings.level == "guided" else ()
    scaled = {c: _scaled(outcomes[c], released, pending) for c in (*given, STYLE) if c in outcomes}
    asked = {
        f.check: _asked(f, outcomes[f.check]) for f in functions if efforts[f] == "unexplained"
    }
    return scaled | asked


def _scaled(outcome: Outcome, released: Decimal, pending: Decimal) -> Outcome:
    percent = points(round(released * 100, 0))
    reason = f"{percent}% of this counts so far: each function that you attempt earns its share."
    outcome = replace(outcome, released=released, pending=pending)
    if not released + pending:
        return replace(outcome, status="failed", reason=reason, review=None)
    return replace(outcome, reason=reason) if outcome.status == "passed" else outcome


def _asked(function: Function, outcome: Outcome) -> Outcome:
    if outcome.status == "not_checked":
        return outcome  # It has a reason for review already.
    text = f"Unexplained attempt: is {function.name} a real attempt? Other points wait on it."
    return replace(outcome, review=ReviewReason("unexplained-attempt", text, function.name))


def _share(kit: Kit, efforts: dict[Function, Effort], wanted: str) -> Decimal:
    weights = {function: kit.rubric.worth(function.check) for function in efforts}
    if not any(weights.values()):
        weights = dict.fromkeys(efforts, Decimal(1))
    chosen = (weight for function, weight in weights.items() if efforts[function] == wanted)
    return sum(chosen, ZERO) / sum(weights.values())


def _effort(diagnosis: Diagnosis, function: Function, outcome: Outcome) -> Effort:
    written, program = diagnosis.written, diagnosis.written.program
    if function in program.by_replay:
        is_absent = outcome.status == "failed" and not (outcome.share or outcome.mistakes)
        return "none" if is_absent and function not in program.found else "attempted"
    if function not in written.functions.wrong or outcome.status == "passed":
        return "attempted"
    if diagnosis.is_repaired(function.check) or outcome.share or outcome.faults:
        return "attempted"
    if wrong := diagnosis.wrong_functions.get(function):
        is_named = wrong.names or wrong.mishap
        if wrong.progress >= (_SOME_PROGRESS if is_named else _CLEAR_PROGRESS):
            return "attempted"
        if wrong.heeds_the_world and looks_serious(program, function):
            return "attempted"
    if function in program.hooked and function.name in diagnosis.stubs:
        return "none"
    if function not in program.defined:
        return "unexplained" if program.is_obscure or similar_name(program, function) else "none"
    return "unexplained" if looks_serious(program, function) else "none"
