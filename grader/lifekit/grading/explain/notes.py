"""What a reader should know about how a program was examined."""

from lifekit.grading.build.built import Built
from lifekit.grading.explain.advice import chars_that_hold_eof
from lifekit.grading.explain.chatter import leftover_output
from lifekit.grading.judge.behaviour import Behaviour
from lifekit.grading.repair.diagnosis import Diagnosis
from lifekit.grading.score.decided import Outcome
from lifekit.model.assignment import COUNT, EMPTY, FUNCTIONS, REPLAY_CHECKS, STEP
from lifekit.model.dialogue import HANDOUT_KEYS
from lifekit.model.phrases import listed
from lifekit.model.result import Learned
from lifekit.model.visible import printable

_JOBS = {COUNT: "counts", STEP: "steps", EMPTY: "tests for empty"}


def examination_notes(diagnosis: Diagnosis, outcomes: dict[str, Outcome]) -> list[str]:
    written, memory = diagnosis.written, diagnosis.memory
    right = [
        function.name
        for function in written.program.functions
        if function in written.program.hooked - written.functions.wrong
        and outcomes[function.check].status != "failed"
    ]
    notes = _carried_through(written, outcomes) if right else []
    if diagnosis.repaired.replays is not written.replays:
        notes.append("The other checks, and memory, were judged with that mistake repaired.")
    unset = {f.origin or f.function for f in memory.faults if f.kind == "uninitialized"}
    for name in (name for name in right if name in unset):
        notes.append(f"{name} passes only by luck, with its unset value as 0. It may fail for you.")
    if unset and memory.not_zeroed:
        notes.append(f"Other results may vary until that value is set: {memory.not_zeroed}.")
    if fault := memory.long_name_fault:
        notes.append(
            f"With a longer file name, such as data/life1.dat, {fault.function or 'the program'} "
            f"{fault.what}. That costs nothing here. Is there room for the name?"
        )
    notes += chars_that_hold_eof(written.program)
    return notes + leftover_output(written.program, written.own_replays.verdicts)


def _carried_through(written: Behaviour, outcomes: dict[str, Outcome]) -> list[str]:
    functions = written.program.functions
    replaced = (written.stand_ins & written.program.hooked).intersection(FUNCTIONS)
    stood_in = [function.name for function in functions if function in replaced]
    if not stood_in:
        return []
    notes = [
        f"{function.name} is right once that is repaired, so it keeps its points."
        for function in functions
        if function in written.functions.needs_stand_ins
    ]
    if any(outcomes[check].status == "passed" for check in REPLAY_CHECKS if check in outcomes):
        judged = (
            f"Memory and the game were judged with a correct {listed(stood_in)} in place of yours."
        )
        return [judged, *notes]
    return notes


def what_was_learned(program: Built) -> Learned | None:
    """None for a program that follows the handout, or that could not be played."""
    keys = program.dialogue
    if program.keys_tried or (keys == HANDOUT_KEYS and not program.by_replay):
        return None
    own = [function for function in program.functions if function in program.found]
    jobs = listed([f"{function.name} {_JOBS[function]}" for function in own])
    played = "No key was seen to go on. Tried with" if keys.is_guessed else "Played with"
    return Learned(
        start=list(keys.start),
        go_on=keys.go_on,
        quit=keys.quit,
        functions={function.check: function.name for function in own},
        summary=printable(f"{played} {keys.in_words()}{'; ' * bool(jobs)}{jobs}.", " "),
    )
