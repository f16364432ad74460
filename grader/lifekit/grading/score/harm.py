"""How much a mistake costs, where that is not simply what its check is worth."""

from dataclasses import replace
from decimal import Decimal

from lifekit.grading.build.built import Built
from lifekit.grading.judge.progress import is_at_the_edges
from lifekit.grading.judge.variants import has_the_usual_size
from lifekit.grading.observe.cases import sample_worlds
from lifekit.grading.repair.diagnosis import Diagnosis
from lifekit.grading.score.decided import PASSED, Departure, Mistake, Outcome
from lifekit.kit.loading import Kit
from lifekit.kit.rubric import Rubric
from lifekit.model.assignment import EMPTY, REPLAY_CHECKS, RIGHT_STEPS, STEP
from lifekit.model.dialogue import HANDOUT_KEYS
from lifekit.model.life import population
from lifekit.model.result import ZERO

_A_LITTLE = Decimal("0.05")
"""Of the total."""
_CAN_RUIN_THE_GAME = ("reads-worlds", "every-generation", "keeps-going", EMPTY.check)


def is_nearly_harmless(diagnosis: Diagnosis, mistake: Mistake) -> bool:
    """The boards are wrong only at the edges, or in one rare case."""
    program = mistake.seen_in.program
    if has_the_usual_size(program.life, diagnosis.written.program.files):
        return False
    if mistake.check == "reads-worlds":
        faults = [fault for _, fault in mistake.seen_in.replays.failures[mistake.check]]
        return bool(faults) and all(
            fault.actual
            and fault.expected
            and is_at_the_edges(program.life, fault.actual, fault.expected)
            for fault in faults
        )
    function = program.function_of(mistake.check)
    wrong = diagnosis.wrong_functions.get(function) if function else None
    if mistake.check == RIGHT_STEPS:
        if alone := [repair.alone for repair in mistake.repairs if repair.alone]:
            return all(each.is_nearly_right for each in alone)
        wrong = diagnosis.wrong_steps
    return bool(wrong and wrong.is_nearly_right)


def spoils_most_worlds(mistake: Mistake) -> bool:
    """Of those that last, and that it gets as far as trying."""
    replays = mistake.seen_in.replays
    lasting = [
        v for v in replays.verdicts if v.scenario.boards[2:] and population(v.scenario.boards[1])
    ]
    spoilt = [verdict for verdict in lasting if verdict.fault_of(mistake.check)]
    return 2 * len(spoilt) > len(lasting)


def _ruins_the_game(diagnosis: Diagnosis, mistake: Mistake) -> bool:
    life = mistake.seen_in.program.life
    if mistake.check == EMPTY.check:
        wrong = diagnosis.wrong_functions.get(EMPTY)
        answers = [a for a in wrong.answers if a.world in sample_worlds(life)] if wrong else []
        return 2 * sum(answer.says_empty for answer in answers) > len(answers)
    if mistake.check == "every-generation" and all(
        mistake.seen_in.replays.presentation.starts_late
        or (fault.actual and fault.expected and is_at_the_edges(life, fault.actual, fault.expected))
        for _, fault in mistake.seen_in.replays.failures[mistake.check]
        if fault.expected
    ):
        return False
    return spoils_most_worlds(mistake)


def spoilt_along(
    rubric: Rubric, diagnosis: Diagnosis, outcomes: dict[str, Outcome]
) -> dict[str, Outcome]:
    """A mistake that leaves the game unplayable costs what a wrong step does.

    The checks of its criterion make up what its own is not worth.
    """
    spoilt = {}
    for check in filter(outcomes.get, _CAN_RUIN_THE_GAME):
        is_ruin = any(_ruins_the_game(diagnosis, mistake) for mistake in outcomes[check].mistakes)
        if outcomes[check].share or not is_ruin:
            continue
        owed = rubric.worth(STEP.check) - rubric.worth(check)
        reason = f"The mistake in {check} ruins most games, so it costs as much as {STEP.check}."
        for other in filter(outcomes.get, REPLAY_CHECKS):
            is_akin = rubric.criterion_of(other) == rubric.criterion_of(check)
            if is_akin and other != check and owed > 0:
                if outcomes[other].status == "passed":
                    spoilt[other] = _costing(rubric, other, owed, Outcome("failed", reason))
                owed -= rubric.worth(other)
    return spoilt


def departures(kit: Kit, program: Built, outcomes: dict[str, Outcome]) -> dict[str, Outcome]:
    """A function that it lacks costs a little. So do all its own names, and all its own keys."""
    working = [f for f in program.by_replay if outcomes[f.check] is PASSED]
    lacking = [f for f in working if f not in program.found and not (kit.is_open and f.writes)]
    found: dict[str, Departure] = {function.check: "lacking" for function in lacking}
    if not kit.is_open:
        renamed = [function for function in working if function in program.found]
        found |= {function.check: "own-name" for function in renamed[:1]}
        if program.dialogue != HANDOUT_KEYS and outcomes.get("quits") is PASSED:
            keys = program.dialogue
            if (keys.go_on, keys.quit) != (HANDOUT_KEYS.go_on, HANDOUT_KEYS.quit) or keys.start[1:]:
                found["quits"] = "own-keys"
    cost = kit.rubric.total * _A_LITTLE
    return {
        check: _costing(kit.rubric, check, cost, Outcome("failed", departure=departure))
        for check, departure in found.items()
    }


def _costing(rubric: Rubric, check: str, cost: Decimal, outcome: Outcome) -> Outcome:
    worth = rubric.worth(check)
    return replace(outcome, share=1 - cost / worth if cost < worth else ZERO)
