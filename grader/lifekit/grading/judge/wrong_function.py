"""What a wrong function's answers show."""

from dataclasses import dataclass

from lifekit.grading.judge.answers import is_right
from lifekit.grading.judge.counting import Name, is_of_counting
from lifekit.grading.judge.naming import name_mistakes
from lifekit.grading.judge.progress import is_nearly_right, progress_of
from lifekit.grading.judge.smallest import Ask, smallest_answer, smallest_mishap
from lifekit.grading.observe.evidence import Answer
from lifekit.model.assignment import Function
from lifekit.model.life import Life


@dataclass(frozen=True)
class WrongFunction:
    answers: list[Answer]
    smallest: Answer | None
    """None if it is not wrong in the same way each time."""
    names: list[Name]
    """Of the mistakes that would give exactly these answers."""
    is_nearly_right: bool
    progress: float
    """How much of its job it does, from 0 to 1."""

    @property
    def miscounts(self) -> bool:
        return any(is_of_counting(name) for name in self.names)

    @property
    def heeds_the_world(self) -> bool:
        """Its answer is not always the same, nor only the world that it was given."""
        made = {
            a.stepped.onto_dead if a.stepped else a.values for a in self.answers if not a.mishap
        }
        return len(made) > 1 and not made <= {answer.world for answer in self.answers}

    @property
    def mishap(self) -> str:
        """How it failed to return, as the id of a finding; empty if it did return."""
        run = self.smallest and self.smallest.mishap
        return "" if not run else run.end if run.how else "crash"


def study(life: Life, function: Function, answers: list[Answer], ask: Ask) -> WrongFunction:
    wrong = [answer for answer in answers if not is_right(life, function, answer)]
    smallest, names = None, []
    if wrong and wrong[-1].mishap:
        smallest = smallest_mishap(life, wrong[-1], ask)
    elif wrong:
        smallest = smallest_answer(life, function, wrong, ask)
        names = name_mistakes(life, function, [*answers, smallest])
    is_near = bool(wrong) and is_nearly_right(life, function, answers)
    return WrongFunction(answers, smallest, names, is_near, progress_of(life, function, answers))
