"""All checks on a program that compiled: the list of stages."""

from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, replace

from lifekit.csource.authorship import Authorship
from lifekit.csource.syntax import function_at
from lifekit.grading.attempts import release_points
from lifekit.grading.behaviour import Behaviour, Progress, observe_behaviour
from lifekit.grading.build.compiling import Program
from lifekit.grading.charging import behaviour_outcomes, charge_unset_values_to_functions
from lifekit.grading.explain.memory_findings import memory_outcomes
from lifekit.grading.explain.playback import record_replays
from lifekit.grading.judge.scoring import Outcome
from lifekit.grading.memory_checks import MemoryEvidence, check_memory, has_trusted_main
from lifekit.grading.notes import examination_notes
from lifekit.grading.observe.coverage import measure_coverage
from lifekit.grading.observe.evidence import FileCoverage, MemoryReport
from lifekit.grading.overruns import excuse_overruns
from lifekit.grading.pinpointing import narrow_down, show_memory_repair, show_repairs, show_warnings
from lifekit.grading.repairing import Repairer
from lifekit.grading.source_checks import style_outcome
from lifekit.kit.loading import Kit
from lifekit.model.assignment import INVALID_ACCESS, STYLE
from lifekit.model.result import Replay
from lifekit.model.review import ReviewReason
from lifekit.system.toolchain import NO_ZEROING, toolchain

_SKIPPED = MemoryReport(gap="memory was not checked in this run")


@dataclass(frozen=True)
class Examination:
    outcomes: dict[str, Outcome]
    notes: list[str]
    replays: list[Replay]
    coverage: dict[str, FileCoverage]


def examine(
    kit: Kit,
    program: Program,
    sources: dict[str, str],
    authorship: Authorship,
    *,
    checks_memory: bool,
    progress: Progress,
) -> Examination:
    """Without `checks_memory` no repair is searched for either: that run only sifts programs."""
    progress("It compiles.")
    with ThreadPoolExecutor(1) as pool:
        helper = pool if program.uses_two_cores else None
        if helper and checks_memory and toolchain().valgrind:
            helper.submit(program.build, "bare" if has_trusted_main(kit, program) else "valgrind")
        written = observe_behaviour(kit, program)
        coverage = measure_coverage(program)
        with Repairer(kit, written, authorship, coverage) as repairer:
            if checks_memory:
                repairer.repair_behaviour(progress)
            judged = repairer.repaired if kit.rubric.charge_once else written
            outcomes = behaviour_outcomes(kit, repairer, judged, authorship.stubs)
            show_repairs(outcomes, repairer)
            memory = MemoryEvidence(_SKIPPED, _SKIPPED)
            if checks_memory:
                memory = _memory_evidence(kit, judged, repairer, helper)
            outcomes |= memory_outcomes(memory.sanitizers, memory.valgrind, program.files)
            if kit.rubric.charge_once:
                excuse_overruns(outcomes, repairer, judged, memory.faults)
            show_memory_repair(outcomes, repairer, judged, memory)
            narrow_down(outcomes, written, judged, memory.faults)
    outcomes[STYLE] = style_outcome(kit, sources, authorship, program.warnings)
    if kit.rubric.charge_once:
        charge_unset_values_to_functions(outcomes, judged, memory.faults)
    if kit.rubric.proportional_credit:
        release_points(kit, written, outcomes)
    _doubt_unset_values(outcomes, memory)
    show_warnings(outcomes, written, authorship)
    notes = examination_notes(written, judged, outcomes, memory)
    return Examination(outcomes, notes, record_replays(kit.life, written.replays.own), coverage)


def _doubt_unset_values(outcomes: dict[str, Outcome], memory: MemoryEvidence) -> None:
    if not toolchain().zeroing and any(fault.kind == "uninitialized" for fault in memory.faults):
        text = f"Incomplete: an unset value may have cost other points too, as {NO_ZEROING}."
        review = ReviewReason("incomplete", text)
        outcomes[INVALID_ACCESS] = replace(outcomes[INVALID_ACCESS], review=review)


def _memory_evidence(
    kit: Kit, judged: Behaviour, repairer: Repairer, helper: Executor | None
) -> MemoryEvidence:
    """A fault in or below a function that was edited may be our edit's, and needs a second look."""
    evidence = check_memory(kit, judged, helper)
    files = judged.program.files
    edited = {function_at(files[f], line) for r in repairer.repairs for f, line in r.lines}
    for kind in ("out-of-bounds", "uninitialized"):
        faults = [fault for fault in evidence.faults if fault.kind == kind]
        suspects = {name for fault in faults for name in (fault.function, fault.origin)}
        suspects |= {caller.function for fault in faults for caller in fault.callers[:1]}
        if judged is not repairer.written and (edited - {""}) & suspects:
            as_written = check_memory(kit, repairer.written, helper)
            if not any(fault.kind == kind for fault in as_written.faults):
                return as_written
    return evidence
