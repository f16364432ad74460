"""The picture of a function's wrong answer."""

from lifekit.grading.explain.drawing import draw, rule_at, state
from lifekit.grading.judge.smallest import lasting_one_step, plainest_cell
from lifekit.grading.observe.evidence import Answer, StepAnswer
from lifekit.model.assignment import STEP, Function
from lifekit.model.life import ALIVE, DEAD, Cell, Life
from lifekit.model.result import Example

_UNWRITTEN = ord("?")


def picture(life: Life, function: Function, answer: Answer) -> Example:
    world, cell = answer.world, plainest_cell(life, answer)
    if answer.stepped:
        return _step_picture(life, answer, answer.stepped, cell)
    if cell:
        yours = int.from_bytes([answer.values[life.at(cell)]], "little", signed=True)
        shown = {127: "127 or more", -128: "-128 or less"}.get(yours, yours)
        facts = [f"You returned {shown}.", f"Expected {life.counts(world)[life.at(cell)]}."]
    elif not function.is_per_cell and not answer.changed_world:
        cell = next(iter(life.live_cells(world)), None)
        said, right = (str(truth).lower() for truth in (answer.says_empty, not answer.says_empty))
        facts = [f"You returned {said}.", f"Expected {right}."]
    else:
        facts = [f"After {function.name}, this world is no longer the same."]
    return draw(life, function.check, world, {}, cell, facts)


def _step_picture(life: Life, answer: Answer, stepped: StepAnswer, cell: Cell | None) -> Example:
    world, right = answer.world, life.step(answer.world)
    if not cell and answer.changed_world:
        return draw(
            life, STEP.check, world, {"current, afterwards": stepped.current_after}, None, []
        )
    pairs = list(zip(stepped.onto_dead, stepped.onto_alive, strict=True))
    yours = bytes(_UNWRITTEN if pair == (DEAD, ALIVE) else pair[0] for pair in pairs)
    start, steps, earlier, older = world, 1, {}, []
    if not cell:
        yours = bytes(_UNWRITTEN if pair == (DEAD, ALIVE) else pair[1] for pair in pairs)
        if world == life.step(lasting_one_step(life)):
            start, steps, earlier = lasting_one_step(life), 2, {"generation 1": world}
            older = ["This is generation 2, for which next arrives with older life in it."]
        was_alive = {*life.live_cells(world)} & {*life.live_cells(start)}
        cell = max(life.differences(yours, right), key=was_alive.__contains__)
        if cell not in was_alive:
            start, steps, earlier = world, 1, {}
            older = ["The checks also pass a next that is full of life. A run may hide this."]
    states = (state(grid[life.at(cell)]) for grid in (yours, right))
    facts = [*older, *rule_at(life, world, cell), "Yours is {}; expected {}.".format(*states)]
    panels = {**earlier, "yours": yours, "expected": right}
    return draw(life, STEP.check, start, panels, cell, facts, steps)
