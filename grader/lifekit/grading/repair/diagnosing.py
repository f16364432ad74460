"""The repair stage: from what a program does to a Diagnosis."""

from concurrent.futures import Executor
from dataclasses import replace

from lifekit.csource.syntax import function_at
from lifekit.grading.examine.examination import study_function
from lifekit.grading.examine.memory_checks import check_memory
from lifekit.grading.judge.by_boards import study_steps
from lifekit.grading.judge.memory_faults import MemoryEvidence
from lifekit.grading.judge.smallest import is_wrong_alike
from lifekit.grading.judge.wrong_function import WrongFunction
from lifekit.grading.observe.evidence import MemoryFault, MemoryReport
from lifekit.grading.observe.units import ask
from lifekit.grading.repair.diagnosis import Clue, Diagnosis, Repair
from lifekit.grading.repair.narrowing import clue_to
from lifekit.grading.repair.overruns import spoilt_by_overrun
from lifekit.grading.repair.repairing import Progress, Repairer
from lifekit.kit.loading import Kit
from lifekit.model.assignment import INVALID_ACCESS, REPLAY_CHECKS, RIGHT_STEPS, STEP, Function

_SKIPPED = MemoryReport(gap="memory was not checked in this run")


def diagnose(
    kit: Kit, repairer: Repairer, is_thorough: bool, helper: Executor | None, progress: Progress
) -> Diagnosis:
    """Unless it `is_thorough`, memory is not checked and no repair is searched for."""
    memory = MemoryEvidence(_SKIPPED, _SKIPPED)
    if is_thorough:
        memory = _repair_without_harm(kit, repairer, helper, progress)
        _place_memory_faults(repairer, memory)
    written = repairer.written
    wrong = {f: study_function(written.program, f) for f in repairer.wrong_as_written}
    _study_each_mistake_alone(repairer, wrong)
    diagnosis = Diagnosis(
        written,
        repairer.repaired,
        repairer.repairs,
        repairer.stubs,
        wrong,
        _study_steps(repairer),
        memory,
        repairer.memory_repairs,
        spoilt_by_overrun(repairer, memory.faults),
        clues={},
        unopened=repairer.unopened,
    )
    studied = {function.check: found for function, found in wrong.items()}
    for check in (*studied, *REPLAY_CHECKS):
        is_placed = diagnosis.is_repaired(check)
        if clue := clue_to(check, repairer, studied.get(check), is_placed):
            diagnosis.clues[check] = clue
        elif not is_placed and (edit := repairer.near_misses.get(check)):
            says = "A change to this line puts that right on one world."
            diagnosis.clues[check] = Clue(edit.file, edit.line, says, edit.question)
    return diagnosis


def _study_each_mistake_alone(repairer: Repairer, wrong: dict[Function, WrongFunction]) -> None:
    for function, joint in wrong.items():
        own = [repair for repair in repairer.repairs if repair.check == function.check]
        for repair in own if len(own) > 1 else ():
            if program := repairer.with_only(repair):
                repair.alone = study_function(program, function)
                if joint.smallest:
                    answers = ask(program, function, [joint.smallest.world])
                    repair.is_pictured = is_wrong_alike(
                        program.life, function, joint.smallest, answers
                    )


def _study_steps(repairer: Repairer) -> WrongFunction | None:
    own = [repair for repair in repairer.repairs if repair.check == RIGHT_STEPS]
    seen = own[0].seen_in if own else repairer.repaired
    if STEP not in seen.program.by_replay or not seen.replays.failures[RIGHT_STEPS]:
        return None
    joint = study_steps(seen)
    for repair in own if len(own) > 1 else ():
        if program := repairer.with_only(repair):
            repair.alone = study_steps(replace(repairer.repaired, program=program))
            repair.is_pictured = bool(
                joint and repair.alone and repair.alone.smallest == joint.smallest
            )
    return joint


def _repair_without_harm(
    kit: Kit, repairer: Repairer, helper: Executor | None, progress: Progress
) -> MemoryEvidence:
    """A repair that misuses memory is none. Only faults that the student's code has are kept."""
    repairer.repair_behaviour(progress)
    as_written = None
    while True:
        evidence = check_memory(kit, repairer.repaired, helper)
        if not evidence.faults or not repairer.repairs:
            return evidence
        as_written = as_written or check_memory(kit, repairer.written, helper)
        known = set(map(_cause, as_written.faults))
        new = [fault for fault in evidence.faults if _cause(fault) not in known]
        # A leak, or a line that never ran, may only have been out of reach before.
        harm = [fault for fault in new if not fault.is_leak]
        harm = [
            f for f in harm if repairer.ran_as_written(f.file, f.line) or _edits_of(repairer, f)
        ]
        if not harm:
            return evidence.without(new)
        repairer.withdraw([*_edits_of(repairer, harm[0]), *repairer.repairs][0])
        repairer.repair_behaviour(lambda _: None)


def _cause(fault: MemoryFault) -> tuple[str, str | None]:
    return fault.kind, fault.origin or fault.function


def _edits_of(repairer: Repairer, fault: MemoryFault) -> list[Repair]:
    """The repairs of the functions that have a hand in it."""
    involved = {fault.function, fault.origin, *(caller.function for caller in fault.callers[:1])}
    return [
        repair
        for repair in repairer.repairs
        if involved & {function_at(repair.files[f], line) for f, line in repair.lines} - {""}
    ]


def _place_memory_faults(repairer: Repairer, memory: MemoryEvidence) -> None:
    """A tool knows where memory was misused. The mistake is often elsewhere, as in a bound."""
    wrong = {function.name for function in repairer.repaired.functions.wrong}
    for fault in memory.faults_of(INVALID_ACCESS):
        involved = {fault.function, fault.origin, *(caller.function for caller in fault.callers)}
        if not wrong & involved:
            repairer.repair_memory(fault, memory.job_of(fault))
