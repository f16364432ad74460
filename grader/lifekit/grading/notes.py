"""What a reader should know about how a program was examined."""

from lifekit.grading.behaviour import Behaviour
from lifekit.grading.explain.catalog import listed
from lifekit.grading.explain.chatter import leftover_output
from lifekit.grading.function_checks import FunctionTests
from lifekit.grading.judge.scoring import Outcome
from lifekit.grading.memory_checks import MemoryEvidence
from lifekit.grading.replay_checks import ReplayVerdicts
from lifekit.model.assignment import FUNCTIONS, REPLAY_CHECKS
from lifekit.system.toolchain import NO_GCOV, NO_ZEROING, toolchain


def examination_notes(
    written: Behaviour, judged: Behaviour, outcomes: dict[str, Outcome], memory: MemoryEvidence
) -> list[str]:
    right = [f.name for f in written.functions.right if outcomes[f.check].status != "failed"]
    notes = _carried_through(written.functions, written.replays, outcomes) if right else []
    if judged.replays is not written.replays:
        notes.append("The other checks, and memory, were judged with that mistake mended.")
    unset = {f.origin or f.function for f in memory.faults if f.kind == "uninitialized"}
    for name in (name for name in right if name in unset):
        notes.append(f"{name} passes only by luck, with its unset value as 0. It may fail for you.")
    if unset and not toolchain().zeroing:
        notes.append(f"Other results may vary until that value is set: {NO_ZEROING}.")
    if fault := memory.long_name_fault:
        notes.append(
            f"With a longer file name, such as data/life1.dat, {fault.function or 'the program'} "
            f"{fault.what}. That costs nothing here. Is there room for the name?"
        )
    notes += leftover_output(written.program.files, written.replays.own.verdicts)
    if not toolchain().gcov:
        notes.append(f"Coverage was not measured: {NO_GCOV}.")
    return notes


def _carried_through(
    function_tests: FunctionTests, replay_verdicts: ReplayVerdicts, outcomes: dict[str, Outcome]
) -> list[str]:
    stood_in = replay_verdicts.stand_ins & function_tests.suite_runs.keys()
    if not stood_in:
        return []
    names = listed([function.name for function in FUNCTIONS if function in stood_in])
    notes = [
        f"{function.name} is right once that is mended, so it keeps its points."
        for function in FUNCTIONS
        if function in function_tests.needs_stand_ins
    ]
    others_pass = any(outcomes[c].status == "passed" for c in REPLAY_CHECKS if c in outcomes)
    return (
        [f"The other checks were judged with a correct {names} in place of yours.", *notes]
        if others_pass
        else notes
    )
