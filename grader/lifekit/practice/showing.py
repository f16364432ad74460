"""One call that shows a function's mistake."""

from pathlib import Path
from typing import get_args

from lifekit.grading.explain.drawing import draw, rule_at, state
from lifekit.grading.explain.own_functions import call_picture
from lifekit.grading.observe.cases import middle, rim
from lifekit.model.assignment import Function
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life, World, population
from lifekit.model.own_function import AddedFunction, Call, Effect, second_world
from lifekit.model.result import Example
from lifekit.practice.one_call import Caller, Question, Reply, Unset, build_caller

_MOST_CELLS_TRIED = 100


def failing_call(
    life: Life,
    files: dict[str, bytes],
    function: Function,
    world: World,
    at: tuple[int, ...],
    folder: Path,
) -> tuple[Caller, Question, Reply]:
    """The first of the likely calls that goes wrong, or else the very first."""
    calls = []
    for unset in get_args(Unset):
        caller = build_caller(life, files, function, folder, unset)
        for question in _questions(life, function, world, at):
            reply = caller.ask(question)
            if not is_right_reply(life, function, question, reply):
                return caller, question, reply
            calls.append((caller, question, reply))
    return calls[0]


def _questions(life: Life, function: Function, world: World, at: tuple[int, ...]) -> list[Question]:
    if isinstance(function, AddedFunction):
        lists, calls = len(function.arguments), _recorded_calls(function, world, at)
        return [
            Question(world, second_world(life, world, c), (c.number % lists, 0), c) for c in calls
        ]
    if function.writes:
        return [Question(world, life.empty), Question(world, life.full)]
    if not function.is_per_cell:
        return [Question(world, life.empty)]
    live = life.live_cells(world)
    near = [other for alive in live for other in life.square_around(alive)]
    likely = dict.fromkeys([*live[:1], *rim(life), middle(life), *near])
    cells = [(at[0], at[1])] if at else list(likely)
    return [Question(world, life.empty, each) for each in cells[:_MOST_CELLS_TRIED]]


def _recorded_calls(function: AddedFunction, world: World, at: tuple[int, ...]) -> list[Call]:
    if world not in function.answers or world in function.hidden:
        raise LifekitError(
            f"The right answers of {function.name} are known only for the worlds that came in "
            "data/, and for those that make test puts in examples/."
        )
    calls = [call for call in function.calls if not at or call.arguments == at]
    if not calls:
        names = ",".join(parameter.name.upper() for parameter in function.numbers)
        like = ",".join(map(str, function.arguments[-1]))
        raise LifekitError(
            f"No check makes that call. Write AT={names}, as in AT={like}."
            if names
            else f"{function.name} takes no AT."
        )
    return [*calls[:: len(calls) // _MOST_CELLS_TRIED + 1], calls[-1]]


def _effect(function: AddedFunction, reply: Reply) -> Effect:
    return Effect(reply.value, reply.next if function.written else b"")


def _right_value(life: Life, function: Function, question: Question) -> int:
    return function.right(life, question.world)[life.at(question.cell) * function.is_per_cell]


def is_right_reply(life: Life, function: Function, question: Question, reply: Reply) -> bool:
    if reply.trouble or reply.world != question.world:
        return False
    if isinstance(function, AddedFunction) and question.call:
        right = function.effect(life, function.answers[question.world], question.call)
        is_tidy = bool(function.written) or reply.next == question.next
        return is_tidy and _effect(function, reply) == right
    if function.writes:
        return reply.next == function.right(life, question.world)
    return reply.value == _right_value(life, function, question)


def call_text(function: Function, question: Question) -> str:
    if isinstance(function, AddedFunction) and question.call:
        return function.call_text(question.call)
    numbers = dict(zip(("row", "col"), map(str, question.cell), strict=True))
    return f"{function.name}({', '.join(numbers.get(p, p) for p in function.parameters)})"


def reply_picture(life: Life, function: Function, question: Question, reply: Reply) -> Example:
    world, cell = question.world, question.cell if function.is_per_cell else None
    panels, facts = {}, []
    if reply.trouble:
        facts.append(f"{function.name} {reply.trouble}.")
    elif isinstance(function, AddedFunction) and question.call:
        if reply.world == world:
            return call_picture(life, function, world, question.call, _effect(function, reply))
    elif function.writes:
        right = function.right(life, world)
        panels = {"yours": reply.next, "expected": right}
        if population(question.next):
            facts.append("next arrived full of older life.")
        if wrong := life.differences(reply.next, right):
            cell = life.first_inside(wrong)
            states = (state(grid[life.at(cell)]) for grid in (reply.next, right))
            facts += [*rule_at(life, world, cell), "Yours is {}; expected {}.".format(*states)]
            facts.append(f"Wrong cells in all: {len(wrong)}.")
    else:
        values = (reply.value, _right_value(life, function, question))
        words = (
            str(bool(value) if function.result == "bool" else value).lower() for value in values
        )
        facts.append("You returned {}. Expected {}.".format(*words))
    if not reply.trouble and reply.world != world:
        panels["world, afterwards"] = reply.world
        cell = cell or life.differences(reply.world, world)[0]
        facts.append("The call changed the world, which it must only read.")
    return draw(life, function.check, world, panels, cell, facts)
