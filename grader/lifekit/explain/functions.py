"""The findings for a function that failed its suite."""

from collections.abc import Callable, Sequence

from lifekit.assignment import COUNT, EMPTY, STEP, Function
from lifekit.explain.catalog import named
from lifekit.explain.drawing import draw, rule_at, state
from lifekit.explain.naming import name_mistakes
from lifekit.explain.shrinking import shrink
from lifekit.judge.functions import is_right
from lifekit.life import ALIVE, DEAD, SQUARE, Cell, Life, World, population
from lifekit.observe.cases import lone_cell_worlds, suite_worlds
from lifekit.observe.evidence import Answer
from lifekit.result import Example, Finding

Ask = Callable[[Sequence[World]], list[Answer]]
"""The function's answers, as far as the first world on which it does not return."""

_PLAIN = {COUNT: "wrong-count", STEP: "wrong-generation", EMPTY: "wrong-is-empty"}
_UNWRITTEN = ord("?")


def explain_function(life: Life, function: Function, ask: Ask) -> list[Finding]:
    lone = lone_cell_worlds(life) if function is EMPTY else []
    answers = ask([*suite_worlds(life), *lone])
    wrong = [answer for answer in answers if not is_right(life, function, answer)]
    if not wrong:
        message = f"{function.name} fails its tests, but not the same way each time."
        hint = "Does it remember something from an earlier call, in a static or global variable?"
        return [named(_PLAIN[function], function.check, message, hint)]
    if mishap := answers[-1].mishap:
        how = mishap.how or "ended the whole program instead of returning"
        name = mishap.end if mishap.how else "crash"
        hint = "" if mishap.how else "It must return its answer, and leave ending to main."
        finding = named(name, function.check, f"{function.name} {how}.", hint)
        world = answers[-1].world
        if not mishap.was_stopped:
            world = shrink(life, world, lambda worlds: _first_mishap(ask(worlds)))
        facts = [f"{function.name} does not return on this world."]
        finding.example = draw(life, function.check, world, {}, None, facts)
        return [finding]

    smallest = _smallest(life, function, wrong, ask)
    names = name_mistakes(life, function, [*answers, smallest])
    names = names or [(_PLAIN[function], _plain_words(function, smallest))]
    findings = [named(name, function.check, f"{function.name} {what}.") for name, what in names]
    findings[0].example = _example(life, function, smallest)
    return findings


def _first_mishap(answers: list[Answer]) -> World | None:
    return answers[-1].world if answers and answers[-1].mishap else None


def _smallest(life: Life, function: Function, wrong: list[Answer], ask: Ask) -> Answer:
    """Start from the wrong cell with the least life around it, in any world."""
    wrong = sorted(wrong, key=lambda answer: population(answer.world))
    cell, best, fewest = None, wrong[0], len(SQUARE) + 1
    for answer in wrong:
        around = life.counts(answer.world, SQUARE)
        for candidate in _wrong_cells(life, function, answer):
            # A wrong cell in the border, or amid nothing, may be due to life further away.
            crowd = around[life.at(candidate)] or min(population(answer.world), len(SQUARE))
            if crowd < fewest:
                cell, best, fewest = candidate, answer, crowd
        if fewest <= 1:
            break
    found = {best.world: best}

    def first_failing(worlds: Sequence[World]) -> World | None:
        for answer in ask(worlds):
            still_wrong = _wrong_cells(life, function, answer) if cell else not answer.mishap
            if still_wrong and not is_right(life, function, answer):
                found[answer.world] = answer
                return answer.world
        return None

    return found[shrink(life, best.world, first_failing, cell)]


def _result(answer: Answer) -> World:
    """What nextGeneration wrote, with the cells that it left alone marked."""
    assert answer.stepped
    dead, alive = answer.stepped.onto_dead, answer.stepped.onto_alive
    if dead == alive:
        return dead
    return bytes(
        _UNWRITTEN if pair == (DEAD, ALIVE) else pair[1] for pair in zip(dead, alive, strict=True)
    )


def _wrong_cells(life: Life, function: Function, answer: Answer) -> list[Cell]:
    if answer.mishap or function is EMPTY:
        return []
    if function is COUNT:
        return life.differences(answer.counts, life.counts(answer.world))
    return life.differences(_result(answer), life.step(answer.world))


def _plain_words(function: Function, answer: Answer) -> str:
    if answer.changed_world:
        return f"changes {'current' if function is STEP else 'the world'}, which it must only read"
    if function is EMPTY:
        empty = "a world with life in it is" if answer.says_empty else "an empty world is not"
        return f"says that {empty} empty"
    return "returns a wrong count" if function is COUNT else "gives a wrong next generation"


def _example(life: Life, function: Function, answer: Answer) -> Example:
    world, others, facts = answer.world, {}, []
    cells = _wrong_cells(life, function, answer)
    cell = min(cells, key=lambda c: (not life.is_inside(c), c != (2, 2)), default=None)
    if cell and function is COUNT:
        yours = int.from_bytes([answer.counts[life.at(cell)]], "little", signed=True)
        shown = {127: "127 or more", -128: "-128 or less"}.get(yours, yours)
        facts = [f"You returned {shown}.", f"Expected {life.counts(world)[life.at(cell)]}."]
    elif cell:
        others = {"yours": _result(answer), "expected": life.step(world)}
        yours_and_right = [state(grid[life.at(cell)]) for grid in others.values()]
        facts = [*rule_at(life, world, cell), "Yours is {}; expected {}.".format(*yours_and_right)]
    elif answer.stepped:
        others = {"current, afterwards": answer.stepped.current_after}
    elif function is EMPTY and not answer.changed_world:
        cell = next(iter(life.live_cells(world)), None)
        said = str(answer.says_empty).lower()
        facts = [f"You returned {said}.", f"Expected {str(not answer.says_empty).lower()}."]
    return draw(life, function.check, world, others, cell, facts)
