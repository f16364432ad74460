"""Naming a function's mistake. A name is given only if its theory predicts every answer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from lifekit.grading.judge.counting import Name, edge_sets, name_counting, overwritten
from lifekit.grading.observe.evidence import Answer, StepAnswer
from lifekit.model.assignment import COUNT, EMPTY, Function
from lifekit.model.life import ALIVE, DEAD, Life, World, population
from lifekit.model.phrases import numbers_in_words

SeenSteps = Sequence[tuple[World, StepAnswer]]


def name_mistakes(life: Life, function: Function, answers: Sequence[Answer]) -> list[Name]:
    """Empty if no theory fits."""
    # A wrong theory fails at once on a crowded world.
    answers = sorted(answers, key=lambda answer: abs(population(answer.world) - life.size // 3))
    if function == COUNT:
        if any(answer.changed_world for answer in answers):
            return []
        return name_counting(life, lambda t: all(t.counts(a.world) == a.values for a in answers))
    if function == EMPTY:
        return _name_emptiness(life, answers)
    return _name_stepping(life, [(a.world, a.stepped) for a in answers if a.stepped])


def _name_emptiness(life: Life, answers: Sequence[Answer]) -> list[Name]:
    for words, cells in edge_sets(life):
        overlooked = (overwritten(answer.world, cells, life.empty) for answer in answers)
        pairs = zip(answers, overlooked, strict=True)
        if all(a.says_empty == (seen == life.empty) and not a.changed_world for a, seen in pairs):
            return [("skips-edge", f"never looks at {words}")]
    return []


def _name_stepping(life: Life, steps: SeenSteps) -> list[Name]:
    if _updates_in_place(life, steps):
        return [("updates-in-place", "overwrites the old generation while it is still reading it")]
    if any(step.current_after != world for world, step in steps):
        return []
    border = [at for at, cell in enumerate(life.full) if cell == DEAD]
    inside = [(world, _with_clean_border(life, step, border)) for world, step in steps]
    spills = any(step.onto_dead[at] == ALIVE for _, step in steps for at in border)
    names = [("writes-border", "lets cells be born in the border")] if spills else []
    if not spills and inside != list(steps):
        return []
    if _predicts(inside, life.step):
        return names
    found = _skips_edge(life, inside) or _leaves_stale(life, inside) or _miscounts(life, inside)
    found = found or _other_rule(life, inside)
    return found + names if found else []


def _with_clean_border(life: Life, step: StepAnswer, border: list[int]) -> StepAnswer:
    onto_dead, onto_alive = (
        overwritten(grid, border, life.empty) for grid in (step.onto_dead, step.onto_alive)
    )
    return replace(step, onto_dead=onto_dead, onto_alive=onto_alive)


def _predicts(steps: SeenSteps, theory: Callable[[World], World]) -> bool:
    return all(step.onto_dead == step.onto_alive == theory(world) for world, step in steps)


def _updates_in_place(life: Life, steps: SeenSteps) -> bool:
    by_rows = list(map(life.at, life.cells))
    by_columns = sorted(by_rows, key=lambda at: at % life.width)
    return any(
        all(
            swept(life, world, order) in (step.onto_dead, step.current_after)
            for world, step in steps
        )
        for order in (by_rows, by_columns)
    )


def swept(life: Life, world: World, order: list[int]) -> World:
    grid, counts = bytearray(world), list(life.counts(world))
    for at in order:
        alive = grid[at] == ALIVE
        if (alive or counts[at]) and life.lives(alive, counts[at]) != alive:
            grid[at] = DEAD if alive else ALIVE
            for near in _squares(life)[at]:  # Its own count is not needed again.
                counts[near] += -1 if alive else 1
    return bytes(grid)


@cache
def _squares(life: Life) -> dict[int, list[int]]:
    return {life.at(cell): list(map(life.at, life.square_around(cell))) for cell in life.cells}


def _skips_edge(life: Life, steps: SeenSteps) -> list[Name]:
    """The skipped cells may be left as they were in next, cleared first, or copied first."""

    def outcomes(world: World) -> Iterator[tuple[World, World]]:
        yield from ((life.empty, life.full), (life.empty, life.empty), (world, world))

    for words, cells in edge_sets(life):
        for way in range(3):
            if all(
                [step.onto_dead, step.onto_alive]
                == [overwritten(life.step(world), cells, left) for left in [*outcomes(world)][way]]
                for world, step in steps
            ):
                return [("skips-edge", f"leaves out {words}")]
    return []


def _leaves_stale(life: Life, steps: SeenSteps) -> list[Name]:
    """Every cell is either right or not written at all."""
    for world, step in steps:
        triples = set(zip(step.onto_dead, step.onto_alive, life.step(world), strict=True))
        if not all(a == b == right or (a, b) == (DEAD, ALIVE) for a, b, right in triples):
            return []
    return [("stale-cells", "leaves some cells of next unwritten")]


def _miscounts(life: Life, steps: SeenSteps) -> list[Name]:
    """Only for a function that counts by itself: a correct count was on offer."""
    if any(step.counts_by_stand_in for _, step in steps):
        return []
    # Where no cell is ever born, missing most neighbours is only one of many possible causes.
    if not any((DEAD, ALIVE) in zip(world, step.onto_dead, strict=True) for world, step in steps):
        return []
    return name_counting(
        life, lambda theory: _predicts(steps, lambda w: life.apply_rule(w, theory.counts(w)))
    )


def _other_rule(life: Life, steps: SeenSteps) -> list[Name]:
    seen = {
        (cell, count)
        for world, step in steps
        for cell, count, result in set(zip(world, life.counts(world), step.onto_dead, strict=True))
        if result == ALIVE
    }
    birth = frozenset(count for cell, count in seen if cell == DEAD)
    survival = frozenset(count for cell, count in seen if cell == ALIVE)
    ignores_neighbors = all(len(numbers) in (0, 9) for numbers in (birth, survival))
    other = replace(life, birth=birth, survival=survival)
    if ignores_neighbors or not _predicts(steps, other.step):
        return []
    clauses = [
        f"{verb} with {numbers_in_words(theirs)} neighbours, "
        f"where the rule says {numbers_in_words(right)}"
        for verb, theirs, right in (
            ("lets a cell be born", birth, life.birth),
            ("lets a cell survive", survival, life.survival),
        )
        if theirs != right
    ]
    return [("wrong-rule", ", and ".join(clauses))]
