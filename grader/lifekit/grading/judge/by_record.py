"""What the wrong answers of an instructor's own function show, held against the recorded ones."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from lifekit.grading.judge.answers import is_right
from lifekit.grading.judge.progress import EDGE_DEPTH, RARE, edge_depth
from lifekit.grading.judge.wrong_function import WrongFunction
from lifekit.grading.observe.cases import middle
from lifekit.grading.observe.evidence import Answer
from lifekit.model.life import Life, World
from lifekit.model.own_function import AddedFunction, Call, Effect, second_world

_SOME_PROGRESS = 0.2
_MOST_CALLS_WEIGHED = 120


class _Tried(NamedTuple):
    world: World
    call: Call
    given: Effect
    right: Effect


def study_recorded(life: Life, function: AddedFunction, answers: list[Answer]) -> WrongFunction:
    """The answers come in the order of the record, so the first wrong one is the smallest."""
    wrong = [answer for answer in answers if not is_right(life, function, answer)]
    calls = function.calls
    calls = calls[:: (len(calls) // _MOST_CALLS_WEIGHED) | 1]
    tried = [
        _Tried(a.world, call, *(function.effect(life, x, call) for x in (a.values, right)))
        for a in answers
        if not a.mishap and (right := function.answers[a.world])
        for call in calls
    ]
    progress = _progress(life, function, tried)
    is_tame = not any(answer.mishap or answer.changed_world for answer in answers)
    is_near = is_tame and progress >= _SOME_PROGRESS and _is_right_inland(life, function, tried)
    return WrongFunction(answers, next(iter(wrong), None), [], is_near, progress)


def wrong_calls(life: Life, function: AddedFunction, answer: Answer) -> list[Call]:
    right = function.answers[answer.world]
    return [
        call
        for call in function.calls
        if function.effect(life, answer.values, call) != function.effect(life, right, call)
    ]


def _progress(life: Life, function: AddedFunction, tried: list[_Tried]) -> float:
    """A constant is right where the commonest value is wanted, and a stub where no write is."""
    commonest = [value for value, _ in Counter(t.right.value for t in tried).most_common(1)]
    is_right_by_ease: dict[bool, list[bool]] = {}
    for world, call, given, right in tried:
        is_unwritten = right.written in (b"", second_world(life, world, call))
        is_easy = right.value in commonest and is_unwritten
        is_right_by_ease.setdefault(is_easy, []).append(given == right)
    return min((fmean(rights) for rights in is_right_by_ease.values()), default=0)


def _is_right_inland(life: Life, function: AddedFunction, tried: list[_Tried]) -> bool:
    """In all but one call in a hundred, where neither life nor the call is near an edge."""
    coast = {cell for cell in life.cells if edge_depth(life, cell) <= EDGE_DEPTH}
    inland = {world for world in function.answers if coast.isdisjoint(life.live_cells(world))}
    errs = []
    for world, call, given, right in tried:
        row, col = (at or mid for at, mid in zip(function.place(call), middle(life), strict=True))
        if world in inland and (row, col) not in coast:
            cells = life.differences(given.written, right.written) if function.written else ()
            is_inner = any(edge_depth(life, cell) > EDGE_DEPTH for cell in cells)
            errs.append(given.value != right.value or is_inner)
    return bool(errs) and bool(function.worlds) and fmean(errs) <= RARE
