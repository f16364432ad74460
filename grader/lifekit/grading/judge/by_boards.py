"""Reading one step of the whole program as the answer of a function that cannot be called."""

from collections.abc import Sequence
from functools import partial

from lifekit.grading.judge.behaviour import Behaviour
from lifekit.grading.judge.wrong_function import WrongFunction, study
from lifekit.grading.observe.cases import middle, packed_worlds, rim, sample_worlds
from lifekit.grading.observe.evidence import Answer, StepAnswer
from lifekit.model.assignment import RIGHT_STEPS, STEP
from lifekit.model.life import World
from lifekit.model.run import MISHAPS
from lifekit.model.scenario import plan


def study_steps(seen: Behaviour) -> WrongFunction:
    life, ask = seen.program.life, partial(_ask, seen)
    lone = [life.world_of([cell]) for cell in (middle(life), *rim(life))]
    return study(life, STEP, ask([*lone, *sample_worlds(life), *packed_worlds(life)]), ask)


def _ask(seen: Behaviour, worlds: Sequence[World]) -> list[Answer]:
    """A world that it misreads, or whose step it does not show, gives no answer."""
    life = seen.program.life
    answers: list[Answer] = []
    for verdict in seen.replay([plan(life, "", world, 1) for world in worlds]):
        world, fault = verdict.scenario.boards[0], verdict.fault_of(RIGHT_STEPS)
        if fault and fault.id in MISHAPS:
            return [*answers, Answer(world, mishap=verdict.printout.run)]
        first, made, *_ = [*(board.world for board in verdict.printout.boards), None, None]
        if first == world and made and b"?" not in made:
            answers.append(Answer(world, stepped=StepAnswer(made, world, made, False)))
    return answers
