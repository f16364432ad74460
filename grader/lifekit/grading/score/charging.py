"""The outcome of every check. One mistake costs once, and this is where.

A mistake fails the one check that pays for it (paying.py), by the harm that it does (harm.py).
Every other check, and memory, needs evidence (proving.py) from the repaired program, in which
correct functions stand in for those that are still wrong.
"""

from dataclasses import replace
from decimal import Decimal

from lifekit.csource.syntax import with_helpers
from lifekit.grading.judge.hunting import Hunt
from lifekit.grading.judge.memory_faults import MemoryEvidence
from lifekit.grading.judge.style_verdict import StyleVerdict
from lifekit.grading.observe.evidence import MemoryFault
from lifekit.grading.repair.diagnosis import Diagnosis
from lifekit.grading.score.attempts import as_far_as_attempted
from lifekit.grading.score.decided import PASSED, Mistake, Outcome
from lifekit.grading.score.harm import departures, is_nearly_harmless, spoilt_along
from lifekit.grading.score.paying import mistakes_by_payer
from lifekit.grading.score.proving import function_evidence, held_up, replay_evidence
from lifekit.kit.loading import Kit
from lifekit.kit.rubric import Rubric
from lifekit.kit.style_rules import StyleRules
from lifekit.model.assignment import INVALID_ACCESS, LEAKS, REPLAY_CHECKS, STYLE, Function
from lifekit.model.result import ZERO, Finding
from lifekit.model.review import ReviewReason

_NEARLY_RIGHT = "It is right nearly everywhere, and keeps most of its points."


def charge(kit: Kit, diagnosis: Diagnosis, style: StyleVerdict) -> dict[str, Outcome]:
    rubric, program = kit.rubric, diagnosis.written.program
    bills = mistakes_by_payer(rubric, diagnosis)
    of_functions = {
        f.check: _function(kit, diagnosis, f, bills[f.check]) for f in program.functions
    }
    charged = {fault for outcome in of_functions.values() for fault in outcome.faults}
    replayed = filter(rubric.criterion_of, REPLAY_CHECKS)
    outcomes = {
        **of_functions,
        **{check: _replayed(rubric, diagnosis, check, bills[check]) for check in replayed},
        **{c: _memory(diagnosis.memory, c, charged) for c in (INVALID_ACCESS, LEAKS)},
        STYLE: _style(kit.style, style),
    }
    outcomes |= held_up(kit, diagnosis, outcomes)
    outcomes |= departures(kit, program, outcomes)
    outcomes |= spoilt_along(rubric, diagnosis, outcomes)
    return outcomes | as_far_as_attempted(kit, diagnosis, outcomes)


def charge_tests(hunt: Hunt) -> Outcome:
    """They earn by the bugs that they catch, whatever the program is like."""
    share = Decimal(hunt.caught) / len(hunt.caught_by)
    reason = f"They catch {hunt.caught} of the {len(hunt.caught_by)} hidden bugs."
    return Outcome("failed" if hunt.at_large else "passed", reason, share=share)


def _function(
    kit: Kit, diagnosis: Diagnosis, function: Function, mistakes: list[Mistake]
) -> Outcome:
    if mistakes:
        outcome = _failed(kit.rubric, diagnosis, mistakes)
    else:
        outcome = function_evidence(kit.rubric, diagnosis, function)
    program = diagnosis.repaired.program
    if (outcome.status == "failed" and not outcome.share) or function.name not in program.names:
        return outcome
    # A function that is right only because the grader zeroes its variables does not work.
    within = with_helpers(program.files, function.name, program.names)
    unset = tuple(
        fault
        for fault in diagnosis.memory.faults_of(INVALID_ACCESS)
        if fault.kind == "uninitialized" and (fault.origin or fault.function) in within
    )
    return Outcome("failed", mistakes=outcome.mistakes, faults=unset) if unset else outcome


def _replayed(rubric: Rubric, diagnosis: Diagnosis, check: str, mistakes: list[Mistake]) -> Outcome:
    if mistakes:
        return _failed(rubric, diagnosis, mistakes)
    if check in diagnosis.spoilt_by_overrun:  # That write is charged under memory.
        return PASSED
    return replay_evidence(rubric, diagnosis.repaired, check)


def _failed(rubric: Rubric, diagnosis: Diagnosis, mistakes: list[Mistake]) -> Outcome:
    if rubric.edge_share and all(is_nearly_harmless(diagnosis, mistake) for mistake in mistakes):
        return Outcome("failed", _NEARLY_RIGHT, tuple(mistakes), share=rubric.edge_share)
    return Outcome("failed", mistakes=tuple(mistakes))


def _memory(memory: MemoryEvidence, check: str, charged: set[MemoryFault]) -> Outcome:
    """The sanitizers see no leaks."""
    gaps = tuple(report.gap for report in (memory.valgrind, memory.sanitizers) if report.gap)
    found = memory.faults_of(check)
    if gap := "" if found else memory.valgrind.gap if check == LEAKS else "".join(gaps[:1]):
        return Outcome("not_checked", f"{gap[0].upper()}{gap[1:]}.", tool_gaps=gaps)
    faults = tuple(fault for fault in found if fault not in charged)
    outcome = Outcome("failed" if faults else "passed", faults=faults, tool_gaps=gaps)
    if memory.not_zeroed and any(fault.kind == "uninitialized" for fault in found):
        text = f"Incomplete: an unset value may have cost other points too, as {memory.not_zeroed}."
        return replace(outcome, review=ReviewReason("incomplete", text))
    return outcome


def _style(rules: StyleRules, style: StyleVerdict) -> Outcome:
    if style.failure:
        return Outcome("not_checked", style.failure, tool_gaps=(style.failure,))
    share = style_share(style.remarks, rules)
    return Outcome("passed" if share == 1 else "failed", share=share)


def style_share(remarks: list[Finding], rules: StyleRules) -> Decimal:
    """From 0 to 1. Each broken rule costs once."""
    broken = {remark.id for remark in remarks}
    return max(
        ZERO, 1 - sum((cost for name, cost in rules.costs().items() if name in broken), ZERO)
    )
