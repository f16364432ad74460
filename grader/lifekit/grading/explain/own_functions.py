"""Words and pictures for a wrong call of an instructor's own function."""

from lifekit.grading.explain.catalog import named
from lifekit.grading.explain.drawing import draw, state
from lifekit.grading.judge.by_record import wrong_calls
from lifekit.grading.observe.evidence import Answer
from lifekit.model.life import Life, World, population
from lifekit.model.own_function import (
    SECOND_WORLDS,
    AddedFunction,
    Call,
    Effect,
    in_c,
    second_world,
)
from lifekit.model.result import Example, Finding


def explain_recorded(life: Life, function: AddedFunction, answer: Answer) -> Finding:
    name, calls = function.name, wrong_calls(life, function, answer)
    what, hint = "gives a wrong answer", ""
    if answer.changed_world:
        what = "changes a world that it must only read"
        hint = "Where does it assign to that array? Could an = be meant as ==?"
    finding = named(function.unnamed_mistake, function.check, f"{name} {what}.", hint)
    finding.title = f"Wrong {name}"
    call = _plainest(life, function, answer.world, calls or function.calls)
    effect = function.effect(life, answer.values, call)
    finding.example = call_picture(life, function, answer.world, call, effect)
    return finding


def _plainest(life: Life, function: AddedFunction, world: World, calls: list[Call]) -> Call:
    """One that fits in the picture with the world's life, and with the least in a second world."""
    first = next(iter(life.live_cells(world)), (1, 1))

    def clutter(call: Call) -> tuple[int, int]:
        places = zip(function.place(call), first, strict=True)
        distance = sum(abs(at - live) for at, live in places if at)
        return population(second_world(life, world, call)), distance

    return min(calls, key=clutter)


def call_picture(
    life: Life, function: AddedFunction, world: World, call: Call, given: Effect
) -> Example:
    right = function.effect(life, function.answers[world], call)
    cell = place if life.is_inside(place := function.place(call)) and function.worlds else None
    panels, facts = {}, [f"The call is {function.call_text(call)}."]
    if function.second_worlds > 1:
        second = function.written or function.worlds[1].name
        facts.append(f"Before it, {second} is {SECOND_WORLDS[call.second]}.")
    if function.returns != "nothing":
        values = (in_c(function.returns, effect.value) for effect in (given, right))
        facts.append("You returned {}. Expected {}.".format(*values))
    if function.written:
        panels = {"yours": given.written, "expected": right.written}
        if wrong := life.differences(given.written, right.written):
            cell = life.first_inside(wrong)
            states = (state(grid[life.at(cell)]) for grid in panels.values())
            facts.append("Afterwards, your cell is {}; expected {}.".format(*states))
    example = draw(life, function.check, world, panels, cell, facts)
    example.panels = example.panels if function.worlds else []
    example.arguments = call.arguments
    return example
