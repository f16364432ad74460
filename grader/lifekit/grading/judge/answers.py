"""Judging functions by their Check suites and their raw answers."""

from dataclasses import dataclass

from lifekit.grading.observe.evidence import Answer, SuiteRun
from lifekit.model.assignment import COUNT, STEP, Function
from lifekit.model.life import Life
from lifekit.model.own_function import AddedFunction

# Check reports success for tests that never ran, so each is looked for by name.
_SUITE_TESTS = ("answers_every_world", "writes_every_cell", "leaves_input_untouched")


@dataclass(frozen=True)
class FunctionTests:
    """What testing the functions by themselves showed."""

    suite_runs: dict[Function, SuiteRun]
    wrong: frozenset[Function]
    """Missing, changed, or wrong both with the student's helpers and with correct ones."""
    needs_stand_ins: frozenset[Function]
    """Right only with correct helpers."""
    stopped: frozenset[Function]
    """By a limit, so not worth calling again."""

    @property
    def stand_ins(self) -> frozenset[Function]:
        """A wrong count stays if the step is right with it: two quirks cancel out."""
        cancels = STEP not in self.wrong | self.needs_stand_ins and COUNT in self.suite_runs
        wrong = frozenset(f for f in self.wrong if not isinstance(f, AddedFunction))
        return wrong - {COUNT} if cancels and COUNT not in self.stopped else wrong


def is_right(life: Life, function: Function, answer: Answer) -> bool:
    if answer.mishap or answer.changed_world:
        return False
    right = function.right(life, answer.world)
    if answer.stepped:
        return answer.stepped.onto_dead == answer.stepped.onto_alive == right
    return answer.values == right


def shows_no_fault(life: Life, function: Function, suite_run: SuiteRun) -> bool:
    if not all(is_right(life, function, answer) for answer in suite_run.answers):
        return False
    if suite_run.tests is None or not suite_run.ran:
        return True
    return suite_run.tests == dict.fromkeys(_SUITE_TESTS, True)
