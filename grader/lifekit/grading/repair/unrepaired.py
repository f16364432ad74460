"""A Diagnosis without any search. It is all that a handout has where the kit shows no lines."""

from concurrent.futures import Executor

from lifekit.grading.examine.examination import Examined, study_function
from lifekit.grading.examine.memory_checks import check_memory
from lifekit.grading.judge.by_boards import study_steps
from lifekit.grading.repair.diagnosis import Diagnosis
from lifekit.kit.loading import Kit
from lifekit.model.assignment import RIGHT_STEPS, STEP


def as_written(
    kit: Kit, written: Examined, stubs: frozenset[str], helper: Executor | None
) -> Diagnosis:
    program = written.program
    wrong = [f for f in written.functions.wrong & program.hooked if f.name not in stubs]
    missteps = STEP in program.by_replay and written.replays.failures[RIGHT_STEPS]
    return Diagnosis(
        written,
        written,
        repairs=[],
        stubs=stubs,
        wrong_functions={function: study_function(program, function) for function in wrong},
        wrong_steps=study_steps(written) if missteps else None,
        memory=check_memory(kit, written, helper),
        memory_repairs={},
        spoilt_by_overrun=frozenset(),
        clues={},
    )
