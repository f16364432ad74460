"""Judging the three functions by made-up answers."""

from dataclasses import replace

import pytest

from lifekit.grading.judge.answers import is_right, shows_no_fault
from lifekit.grading.observe.evidence import Answer, StepAnswer, SuiteRun
from lifekit.model.assignment import COUNT, EMPTY, STEP
from lifekit.model.life import Life
from lifekit.model.run import Run

LIFE = Life(3, 3)
ACROSS = LIFE.from_rows(["...", "XXX", "..."])
UPRIGHT = LIFE.from_rows([".X.", ".X.", ".X."])
COUNTED = Answer(ACROSS, values=bytes(map(int, "00000 02320 01210 02320 00000".replace(" ", ""))))
SEES_LIFE, SEES_NONE = Answer(ACROSS, values=b"\0"), Answer(ACROSS, values=b"\1")
ALL_PASS = {
    "answers_every_world": True,
    "writes_every_cell": True,
    "leaves_input_untouched": True,
}


def step(onto_dead, onto_alive):
    return Answer(ACROSS, stepped=StepAnswer(onto_dead, ACROSS, onto_alive, False))


@pytest.mark.parametrize(
    ("function", "answer", "right"),
    [
        (COUNT, COUNTED, True),
        (COUNT, replace(COUNTED, world=UPRIGHT), False),
        (COUNT, replace(COUNTED, changed_world=True), False),
        (STEP, step(UPRIGHT, UPRIGHT), True),
        (STEP, step(ACROSS, ACROSS), False),
        (STEP, step(UPRIGHT, LIFE.full), False),
        (STEP, step(LIFE.empty, UPRIGHT), False),
        (EMPTY, SEES_LIFE, True),
        (EMPTY, SEES_NONE, False),
        (EMPTY, Answer(LIFE.empty, values=b"\1"), True),
        (EMPTY, Answer(LIFE.empty, values=b"\0"), False),
        (EMPTY, replace(SEES_LIFE, mishap=Run([], [], "crash")), False),
    ],
)
def test_one_answer(function, answer, right):
    assert is_right(LIFE, function, answer) is right


@pytest.mark.parametrize(
    ("suite_run", "is_clean"),
    [
        pytest.param(SuiteRun(ALL_PASS, [SEES_LIFE]), True, id="all is right"),
        pytest.param(SuiteRun(ALL_PASS, [SEES_LIFE, SEES_NONE]), False, id="a wrong answer"),
        pytest.param(
            SuiteRun(ALL_PASS | {"writes_every_cell": False}, []), False, id="a test failed"
        ),
        pytest.param(SuiteRun({"answers_every_world": True}, []), False, id="tests are missing"),
        pytest.param(SuiteRun(None, [SEES_LIFE]), True, id="right without Check"),
        pytest.param(SuiteRun(None, [SEES_NONE]), False, id="wrong without Check"),
        pytest.param(SuiteRun({}, [], ran=False), True, id="never run"),
    ],
)
def test_a_suite_and_its_answers(suite_run, is_clean):
    assert shows_no_fault(LIFE, EMPTY, suite_run) is is_clean
