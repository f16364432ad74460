"""Learning which function counts and which tests for an empty world, from what each returns.

They are watched while the program plays, so neither their parameters nor its data matter.
"""

import re
from array import array
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from lifekit.csource import syntax
from lifekit.csource.library import READING
from lifekit.csource.syntax import with_helpers
from lifekit.grading.build.compiling import Program
from lifekit.grading.observe.jobs import WATCHED_VALUES
from lifekit.model.assignment import COUNT, EMPTY, STEP, Function
from lifekit.model.life import World
from lifekit.model.run import Run

Returned = dict[str, Counter[int]]
"""How often each function returned each value."""

_LIKE_THE_COUNTS = 0.45
"""A test of one cell, or a helper for indices, shares under a fifth of its answers with them."""
# A wrong function may answer like no right one. Then only its name says what it is for.
_SOUNDS_LIKE = {
    COUNT: re.compile(r"n(ei|ie|e|a)g?h?bo?u?r|count|adj|around|near|nbr", re.IGNORECASE),
    EMPTY: re.compile(r"empty|dead|died|extinct|vacant|alive|life|living|surviv|popul", re.I),
}
_COMPARES = re.compile(r"^(?!.*(empty|blank|dead)).*(same|equal|chang|stable|compar)", re.I)


def with_roles(
    program: Program, world: World, crowded: Run, emptied: list[Run], done: Collection[Function]
) -> Program:
    """`crowded` has taken a step on this world. Each of the others has come to an empty one.

    Where a job is `done` right, a function that cannot be doing it is not believed for its name.
    """
    busy = _returned(program, crowded)
    per_cell = {
        name for name, values in busy.items() if values.total() > len(program.life.cells) / 4
    }
    counting = {name: values for name, values in busy.items() if name in per_cell}
    if COUNT in done:
        counting = {name: values for name, values in counting.items() if max(values) > 1}
    counter = _counter(program, counting, world)
    living = {name: values for name, values in busy.items() if name not in per_cell}
    gone = [_returned(program, run) for run in emptied]
    if EMPTY in done:
        living = {name: living[name] for name in living if _may_vary(name, [busy, *gone])}
    names = {COUNT: counter, EMPTY: _empty_test(program, living, gone, counter)}
    names[STEP] = _stepper(program, counter or COUNT.name, per_cell)
    found = {function for function in program.by_replay if names.get(function)}
    functions = (replace(f, name=names[f]) if f in found else f for f in program.functions)
    idle = frozenset(f for f in found if _ignores_the_world(program, names[f]))
    return replace(program, functions=tuple(functions), found=program.found | found, idle=idle)


def _ignores_the_world(program: Program, name: str) -> bool:
    nodes = (n for code in program.files.values() for n in syntax.functions(syntax.parse(code)))
    bodies = (syntax.body(node) for node in nodes if syntax.declared_name(node) == name)
    statements = [statement for body in bodies for statement in syntax.parts_of(body)]
    return all(
        syntax.tokens(statement)[:3] == ("(", "void", ")")
        or not syntax.holds(statement, "identifier")
        for statement in statements
    )


def _returned(program: Program, run: Run) -> Returned:
    table = array("I", run.returned[: len(run.returned) // 4 * 4])
    return {
        name: +Counter(dict(enumerate(table[number * WATCHED_VALUES :][:WATCHED_VALUES])))
        for number, name in enumerate(program.watched)
    }


def _may_vary(name: str, runs: list[Returned]) -> bool:
    values = {value for run in runs for value in run[name]}
    return len(values) > 1 or WATCHED_VALUES - 1 in values


def _counter(program: Program, returned: Returned, world: World) -> str:
    life, counts = program.life, program.life.counts(world)
    right = Counter(counts[life.at(cell)] for cell in life.cells)

    def likeness(name: str) -> float:
        given = returned[name]
        return sum(min(right[n] / right.total(), given[n] / given.total()) for n in right)

    ranked = sorted(returned, key=likeness, reverse=True)
    alike = [name for name in ranked if likeness(name) >= _LIKE_THE_COUNTS]
    return [*alike, *filter(_SOUNDS_LIKE[COUNT].search, ranked), ""][0]


def _empty_test(program: Program, living: Returned, gone: list[Returned], counter: str) -> str:
    """Its answer is true, or else false, only when there is no life. It does no other job."""
    calls = _calls(program)
    simple = []
    for name in (name for name in living if living[name] or any(run[name] for run in gone)):
        reached = with_helpers(program.files, name, ())
        does_more = any(calls[helper] & {*READING, counter} for helper in reached)
        if not does_more and not _COMPARES.search(name):
            simple.append(name)
    simple.sort(key=lambda n: (not _SOUNDS_LIKE[EMPTY].search(n), max(living[n], default=0) > 1))
    discerning = [
        name
        for run in gone
        for name in simple
        if living[name] and set(map(bool, run[name])) - set(map(bool, living[name]))
    ]
    in_a_code = [  # As 'y' and 'n', or 1 and -1.
        name
        for name in simple
        if len(living[name]) == 1 and all(run[name].keys() - living[name].keys() for run in gone)
    ]
    return [*discerning, *filter(_SOUNDS_LIKE[EMPTY].search, simple), *in_a_code, ""][0]


def _stepper(program: Program, counter: str, per_cell: set[str]) -> str:
    """The function that has the loop around the count."""
    calls = _calls(program)
    inner = {counter} | {
        name for name in per_cell if counter in with_helpers(program.files, name, ())
    }
    return next((name for name in calls if calls[name] & inner and name not in inner), "")


def _calls(program: Program) -> dict[str, frozenset[str]]:
    nodes = (n for code in program.files.values() for n in syntax.functions(syntax.parse(code)))
    return {syntax.declared_name(node): syntax.called_names(node) for node in nodes}
