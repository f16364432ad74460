"""What a check that no mistake is charged to has for evidence. Without any, it earns nothing."""

from lifekit.csource.syntax import with_helpers
from lifekit.grading.judge.behaviour import Behaviour
from lifekit.grading.judge.replays import says_the_same_of_any_file
from lifekit.grading.judge.shape import has_main_loop
from lifekit.grading.repair.diagnosis import Diagnosis
from lifekit.grading.score.decided import PASSED, Outcome
from lifekit.kit.loading import Kit
from lifekit.kit.rubric import Rubric
from lifekit.model.assignment import REPLAY_CHECKS, STEP, Function
from lifekit.model.review import ReviewReason

_SOME_PROGRESS = 0.2


def function_evidence(rubric: Rubric, diagnosis: Diagnosis, function: Function) -> Outcome:
    program, judged = diagnosis.written.program, diagnosis.repaired
    if function in program.hooked:
        if judged.functions.suite_runs[function].ran:
            return PASSED
        return Outcome("not_checked", f"{function.name} is too slow to test within the time limit.")
    is_found = function in program.found or (function.writes and function in program.by_replay)
    if program.is_obscure and not is_found:
        reason = f"{function.name} could not be found in the source, perhaps because of macros."
        return Outcome("not_checked", reason)
    if function in program.idle:
        return Outcome("failed", f"{function.name} is not written yet.")
    if function.writes and any(other.is_per_cell for other in program.idle):
        reason = "The step cannot be judged until the neighbours are counted."
        return Outcome("not_checked", reason)
    is_bypassed = function.is_per_cell and STEP in judged.stand_ins
    if not judged.replays.failures[function.shown_by] and not is_bypassed:
        return replay_evidence(rubric, judged, function.shown_by, function.check)
    # What goes wrong there is paid for already. But a job that nothing does earns nothing.
    steps = diagnosis.wrong_steps or diagnosis.wrong_functions.get(STEP)
    is_done = is_found or (function.is_per_cell and steps and steps.progress >= _SOME_PROGRESS)
    return PASSED if is_done else Outcome("failed", departure="lacking")


def held_up(kit: Kit, diagnosis: Diagnosis, outcomes: dict[str, Outcome]) -> dict[str, Outcome]:
    """Nothing stands in for an instructor's own function. While it is wrong, so are its callers."""
    judged, held = diagnosis.repaired, {}
    files, apart = judged.program.files, [function.name for function in judged.stand_ins]
    wrong = [own.name for own in kit.own_functions if own in judged.functions.wrong]
    for check, outcome in outcomes.items():
        if not wrong or not outcome.mistakes or any(m.repairs for m in outcome.mistakes):
            continue
        tested = judged.program.function_of(check)
        caller = tested.name if tested in judged.program.hooked and tested else "main"
        reached = with_helpers(files, caller, set(apart) - set(wrong)) - {caller}
        if cause := next((name for name in wrong if name in reached), None):
            reason = f"This cannot be judged while {cause}, which it relies on, is not right."
            review = ReviewReason("incomplete", "Incomplete: one fault hides other checks.")
            waiting = Outcome("not_checked", reason, review=review)
            held[check] = Outcome("failed", reason) if cause in diagnosis.stubs else waiting
    return held


def replay_evidence(rubric: Rubric, judged: Behaviour, check: str, payer: str = "") -> Outcome:
    criterion = rubric.criterion_of(payer or check)
    outcome = PASSED if judged.passes(check) else _untried(rubric, judged, check, criterion)
    if outcome.status == "failed":
        return outcome
    if check == "missing-file" and outcome is PASSED and says_the_same_of_any_file(judged.replays):
        return Outcome("failed", "This cannot count yet: it says the same of a file that exists.")
    verdicts = [*judged.replays.verdicts, *judged.own_replays.verdicts]
    needed = REPLAY_CHECKS[check].boards
    if judged.replays.failures["keeps-going"] and has_main_loop(
        judged.program
    ):  # Ending so soon is paid for by the harm it does.
        needed = min(needed, 2)
    if max(len(verdict.printout.boards) for verdict in verdicts) >= needed:
        return outcome
    if has_main_loop(judged.program):
        return _untried(rubric, judged, check, criterion)
    reason = f"This cannot count yet: the program never shows generation {needed - 1}."
    return Outcome("failed", reason)


def _untried(rubric: Rubric, judged: Behaviour, check: str, criterion: str | None) -> Outcome:
    """The dependant of a faulty check fails with it within a criterion, and otherwise waits."""
    replays = judged.replays
    if tried := judged.program.keys_tried:
        reason = f"The keys that play this program could not be found. {tried}"
        review = ReviewReason(
            "dialogue-not-learned",
            f"Keys not found. {tried} Give them at the desk, or with lifekit keys.",
        )
        return Outcome("not_checked", reason, review=review)
    if check in replays.unreadable or (replays.unreadable and check not in replays.shown):
        reason = "The program's boards could not be read with certainty."
        review = ReviewReason("output-not-understood", f"Output not understood: {reason}")
        return Outcome("not_checked", reason, review=review)
    faulty = [needed for needed in REPLAY_CHECKS[check].needs if replays.failures[needed]]
    blockers = [REPLAY_CHECKS[needed].otherwise or needed for needed in faulty]
    if not replays.is_complete or not blockers:
        reason = "The program was too slow, or stopped too soon, for all of its replays to finish."
        return Outcome("not_checked", reason)
    akin = [blocker for blocker in blockers if rubric.criterion_of(blocker) == criterion]
    reason = f"This could not be tried, because of what goes wrong in {(akin or blockers)[0]}."
    if akin:
        return Outcome("failed", reason)
    review = ReviewReason("incomplete", "Incomplete: one fault hides other checks.")
    return Outcome("not_checked", reason, review=review)
