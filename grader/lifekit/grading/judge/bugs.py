"""The bugs that a student's tests hunt. Each is a wrong way for the model to take a step."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import NamedTuple

from lifekit.grading.judge.counting import edge_sets, joined_counts, overwritten, torus
from lifekit.grading.judge.naming import swept
from lifekit.model.life import ALIVE, DEAD, NEIGHBORS, SQUARE, Cell, Life, World

Stepper = Callable[[World], World]
_NamedStep = tuple[str, str, Stepper]


class Bug(NamedTuple):
    id: str
    kind: str
    hint: str
    """Where to look for it. It gives no world away."""
    step: Stepper


@cache
def hidden_bugs(life: Life) -> list[Bug]:
    """Under some rules a mistake does no harm, or the same as another, and is left out."""
    chance = Random(0)
    soups = [
        life.world_of(cell for cell in life.cells if chance.random() < density)
        for density in (0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9)
    ]
    kinds = {"counting": _counting, "rule": _rule, "edge": _edges, "updating": _updating}
    bugs, seen = [], [list(map(life.step, soups))]
    for kind, entries in kinds.items():
        for name, hint, step in entries(life):
            if (behaviour := list(map(step, soups))) not in seen:
                seen.append(behaviour)
                bugs.append(Bug(name, kind, hint, step))
    return bugs


def _stepping_by(life: Life, counts: Callable[[World], bytes]) -> Stepper:
    return lambda world: life.apply_rule(world, counts(world))


def _counting(life: Life) -> Iterator[_NamedStep]:
    def looking_at(offsets: Iterable[Cell]) -> Stepper:
        return _stepping_by(life, partial(life.counts, offsets=list(offsets)))

    yield (
        "counts-self",
        "Is there a live cell whose fate would change if it had one neighbour more?",
        looking_at(SQUARE),
    )
    yield (
        "skips-diagonals",
        "Does any cell's fate depend on a neighbour that touches it only at a corner?",
        looking_at(offset for offset in NEIGHBORS if 0 in offset),
    )
    yield (
        "stops-short",
        "Does any cell's fate depend on a neighbour that comes after it?",
        looking_at(offset for offset in NEIGHBORS if 1 not in offset),
    )
    yield (
        "repeats-a-neighbor",
        "Eight directions are easy to mistype. Does each of the four diagonals decide a fate?",
        looking_at((-1, 1) if offset == (1, -1) else offset for offset in NEIGHBORS),
    )


def _rule(life: Life) -> Iterator[_NamedStep]:
    birth, survival = life.birth, life.survival
    fewest, most = min(survival, default=2), max(survival, default=3)
    yield (
        "survives-a-crowd",
        "Does any cell die of too many neighbours?",
        replace(life, survival=survival | set(range(most, 9))).step,
    )
    yield (
        "survives-alone" if fewest else "dies-alone",
        "What is the fewest neighbours that a live cell can have? Is there such a cell?",
        replace(life, survival=survival ^ {0}).step,
    )
    yield (
        "dies-on-fewest",
        "Does any cell survive with just enough neighbours?",
        replace(life, survival=survival - {fewest}).step,
    )
    yield (
        "dies-on-most",
        "Does any cell survive with as many neighbours as it can bear?",
        replace(life, survival=survival - {most}).step,
    )
    yield (
        "born-as-if-alive",
        "Is there a dead cell that stays dead, where a live one would survive?",
        replace(life, birth=birth | survival - {0}).step,
    )
    yield (
        "born-in-a-crowd",
        "Is there a dead cell with too many neighbours to be born?",
        replace(life, birth=birth | set(range(max(birth), 9))).step,
    )


def _edges(life: Life) -> Iterator[_NamedStep]:
    def leaving_out(cells: list[int]) -> Stepper:
        return lambda world: overwritten(life.step(world), cells, life.empty)

    for words, cells in list(edge_sets(life))[:4]:
        wall = " A wall of # moves a drawing to that edge: see the README." * ("last" in words)
        hint = f"Is any cell of {words} alive after the step?{wall}"
        yield f"skips-{words.removeprefix('the ').replace(' ', '-')}", hint, leaving_out(cells)
    down, across = torus(life.rows), torus(life.cols)
    for lines, sides, joins, only_the_others in (
        ("rows", "top or bottom", (down, {}), ({}, across)),
        ("columns", "left or right", ({}, across), (down, {})),
    ):
        yield (
            f"{'parts' if life.wraps else 'joins'}-far-{lines}",
            f"What lies beyond the {sides} edge? Would a cell there feel your cells?",
            _stepping_by(life, joined_counts(life, *(only_the_others if life.wraps else joins))),
        )


def _updating(life: Life) -> Iterator[_NamedStep]:
    def keeping(is_alive: Callable[[bool, bool], bool]) -> Stepper:
        return lambda world: bytes(
            ALIVE if is_alive(was == ALIVE, now == ALIVE) else DEAD
            for was, now in zip(world, life.step(world), strict=True)
        )

    yield (
        "updates-in-place",
        "Does any cell's fate depend on a neighbour that changes in the same step?",
        partial(swept, life, order=list(map(life.at, life.cells))),
    )
    yield "never-clears", "Does any cell die?", keeping(lambda was, now: was or now)
    yield "forgets-survivors", "Does any cell live on?", keeping(lambda was, now: now and not was)
