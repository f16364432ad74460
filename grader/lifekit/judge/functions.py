"""Judging the three functions by their Check suites and their raw answers."""

from lifekit.assignment import COUNT, EMPTY, STEP, Function
from lifekit.life import Life, population
from lifekit.observe.evidence import Answer, Trial

# Check reports success for tests that never ran, so each is looked for by name.
SUITE_TESTS = {
    COUNT: {"counts_every_neighborhood", "leaves_input_untouched"},
    STEP: {
        "steps_every_neighborhood",
        "writes_every_cell",
        "keeps_border_empty",
        "leaves_input_untouched",
    },
    EMPTY: {"tells_empty_from_alive", "sees_one_cell_anywhere", "leaves_input_untouched"},
}


def is_right(life: Life, function: Function, answer: Answer) -> bool:
    if answer.mishap or answer.changed_world:
        return False
    if function is COUNT:
        return answer.counts == life.counts(answer.world)
    if answer.stepped:
        return answer.stepped.onto_dead == answer.stepped.onto_alive == life.step(answer.world)
    return answer.says_empty == (not population(answer.world))


def shows_no_fault(life: Life, function: Function, trial: Trial) -> bool:
    if not all(is_right(life, function, answer) for answer in trial.answers):
        return False
    if trial.tests is None or not trial.ran:
        return True
    return trial.tests == dict.fromkeys(SUITE_TESTS[function], True)
