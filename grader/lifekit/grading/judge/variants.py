"""A program that does the usual assignment, where the kit asks for another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from lifekit.csource.constants import constants
from lifekit.grading.judge.other_size import other_sizes
from lifekit.grading.observe.evidence import Answer
from lifekit.model.assignment import COUNT, STEP, Function
from lifekit.model.life import USUAL, Life

_BY_CHANCE = 1 / 3
"""A mistake of another kind gives the usual answer at fewer of the changed cells than this."""


def misses_a_change(life: Life, function: Function, answers: Sequence[Answer]) -> bool:
    """Where the kit's edges, births or survivals call for another answer, it gives the usual."""
    undone = (
        replace(life, wraps=USUAL.wraps),
        replace(life, birth=USUAL.birth),
        replace(life, survival=USUAL.survival),
    )
    for other in (other for other in undone if other != life and function in (COUNT, STEP)):
        is_usual = []
        for answer in answers:
            usual = function.right(other, answer.world)
            changed = life.differences(usual, function.right(life, answer.world))
            is_usual += [_given(answer)[at] == usual[at] for at in map(life.at, changed)]
        if sum(is_usual) > _BY_CHANCE * len(is_usual):
            return True
    return False


def answers_as_usual(life: Life, function: Function, answers: Sequence[Answer]) -> bool:
    usual = replace(USUAL, rows=life.rows, cols=life.cols)
    if function not in (COUNT, STEP) or not misses_a_change(life, function, _returned(answers)):
        return False
    return all(_given(answer) == function.right(usual, answer.world) for answer in answers)


def has_the_usual_size(life: Life, files: Mapping[str, bytes]) -> bool:
    """And not the kit's."""
    sizes = {macro.name: macro.value for macro in constants(*files.values()).values()}
    is_usual = (sizes.get("ROWS"), sizes.get("COLS")) == (USUAL.rows, USUAL.cols)
    return is_usual and bool(other_sizes(life, files))


def _returned(answers: Sequence[Answer]) -> list[Answer]:
    return [answer for answer in answers if not answer.mishap]


def _given(answer: Answer) -> bytes:
    return answer.stepped.onto_dead if answer.stepped else answer.values
