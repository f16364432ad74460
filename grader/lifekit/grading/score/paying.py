"""The distinct mistakes in a Diagnosis, and the one check that pays for each."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from lifekit.csource.library import PRINTING, READING
from lifekit.csource.syntax import function_at, with_helpers
from lifekit.grading.build.built import Built
from lifekit.grading.judge.shape import calls
from lifekit.grading.repair.diagnosis import Diagnosis, Repair
from lifekit.grading.score.decided import Mistake
from lifekit.grading.score.harm import spoils_most_worlds
from lifekit.kit.rubric import Rubric
from lifekit.model.assignment import COUNT, EMPTY, REPLAY_CHECKS, RIGHT_STEPS, STEP, Function


def mistakes_by_payer(rubric: Rubric, diagnosis: Diagnosis) -> defaultdict[str, list[Mistake]]:
    bills = defaultdict(list)
    for mistake in _mistakes(diagnosis):
        by_payer = defaultdict(list)
        for repair in mistake.repairs:
            by_payer[_payer(rubric, diagnosis, mistake, repair)].append(repair)
        for payer, repairs in by_payer.items() or [(_payer(rubric, diagnosis, mistake, None), [])]:
            bills[payer].append(replace(mistake, repairs=tuple(repairs)))
    return bills


def _mistakes(diagnosis: Diagnosis) -> Iterator[Mistake]:
    """What a repair mends along the way is only a symptom, and is not among them."""
    written, repaired = diagnosis.written, diagnosis.repaired
    for function in written.program.functions:
        repairs = tuple(diagnosis.repairs_of(function.check))
        is_unknown = function not in written.program.hooked and written.program.is_obscure
        if repairs or (function in repaired.functions.wrong and not is_unknown):
            yield Mistake(function.check, written, repairs)
    is_unplayed = repaired.program.keys_tried and not repaired.replays.verdicts[0].printout.boards
    if diagnosis.unopened:
        yield Mistake("reads-worlds", diagnosis.unopened)
    for check in REPLAY_CHECKS:
        is_excused = is_unplayed or repaired.passes(check) or check in diagnosis.spoilt_by_overrun
        if repairs := tuple(diagnosis.repairs_of(check)):
            yield Mistake(check, repairs[0].seen_in, repairs)
        elif repaired.replays.failures[check] and not is_excused:
            yield Mistake(check, repaired)


def _payer(rubric: Rubric, diagnosis: Diagnosis, mistake: Mistake, repair: Repair | None) -> str:
    check, program = mistake.check, diagnosis.written.program
    if check not in REPLAY_CHECKS:
        return check
    if repair and _lies_in(diagnosis, repair, EMPTY) and check in ("ends-empty", "keeps-going"):
        return EMPTY.check
    if repair and check in ("reads-worlds", "every-generation") and not program.hooked:
        return _reading_or_printing(program, repair) or check
    steps = diagnosis.wrong_steps
    if check == RIGHT_STEPS and ((steps and steps.smallest) or spoils_most_worlds(mistake)):
        miscounts = COUNT in program.idle or (steps and steps.miscounts and COUNT in program.found)
        is_in_count = _lies_in(diagnosis, repair, COUNT) if repair else miscounts
        return COUNT.check if is_in_count else STEP.check
    return check if rubric.criterion_of(check) else REPLAY_CHECKS[check].otherwise


def _lies_in(diagnosis: Diagnosis, repair: Repair, role: Function) -> bool:
    """In the function that was found to do this job, or in a helper of it."""
    program, edit = diagnosis.written.program, repair.steps[0].edit
    own = program.function_of(role.check) or role
    within = with_helpers(program.files, own.name, ()) if role in program.found else ()
    return function_at(program.files[edit.file], edit.line) in within


def _reading_or_printing(program: Built, repair: Repair) -> str:
    """A wrong first board cannot tell the two apart, but the function that was repaired can."""
    edit = repair.steps[0].edit
    name = function_at(program.files[edit.file], edit.line)
    called = calls(program, name, apart=())
    reads, prints = bool(called & READING), bool(called & PRINTING)
    if name == "main" or not (reads or prints):
        return ""
    return "reads-worlds" if reads else "every-generation"
