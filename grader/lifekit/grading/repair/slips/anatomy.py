"""What the parts of a whole program do, as far as its text tells."""

from collections.abc import Iterator
from functools import lru_cache

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.constants import value_of
from lifekit.csource.expressions import COMPARISONS, counter_of, is_cell, operator_of, sides
from lifekit.csource.library import PRINTING
from lifekit.csource.syntax import LOOPS, called_names, field, text, walk
from lifekit.grading.repair.slips.function_code import ProgramCode
from lifekit.model.assignment import COUNT

_OF_THE_KEYBOARD = {"scanf", "getchar", "gets", "stdin", "read", "getch"}
_MOST_WORK = 1_000_000
"""In loops times nodes. An ordinary program has a twentieth of it."""


def reached(program: ProgramCode, start: Node) -> list[Node]:
    """All nodes of this code, and of the functions that it comes to call."""
    parts = [start]
    for part in parts:
        called = (program.definitions.get(name) for name in sorted(called_names(part)))
        parts += [function for function in called if function and function not in parts]
    return [node for part in parts for node in walk(part)]


def names_in(nodes: list[Node]) -> set[str]:
    return {text(node) for node in nodes if node.type.endswith("identifier")}


def reads_keys(nodes: list[Node]) -> bool:
    return bool(names_in(nodes) & _OF_THE_KEYBOARD)


def draws(nodes: list[Node]) -> bool:
    return any(node.type in LOOPS and called_names(node) & PRINTING for node in nodes)


def compares_worlds(nodes: list[Node]) -> bool:
    tests = (sides(node) for node in nodes if operator_of(node) in ("==", "!=", "^"))
    of_cells = any(all(side.type == "subscript_expression" for side in test) for test in tests)
    of_rows = (
        n for n in nodes if "cmp" in text(field(n, "function")) and n.type == "call_expression"
    )
    return of_cells or any(not syntax.holds(call, "string_literal") for call in of_rows)


def tallies(program: ProgramCode, nodes: list[Node]) -> Iterator[Node]:
    """What is compared with a number of neighbours at which a cell is born."""
    for node in nodes:
        if operator_of(node) in COMPARISONS:
            left, right = sides(node)
            if value_of(right, program.constants) in program.life.birth and not is_cell(left):
                yield left


@lru_cache(maxsize=1)
def game_loop(program: ProgramCode) -> Node | None:
    """The innermost loop that draws whole boards and steps, or failing that, draws and asks."""
    jobs = {}
    main = program.definitions.get("main")
    loops = [node for node in reached(program, main) if node.type in LOOPS] if main else []
    for loop in loops if len(loops) * len(program.nodes) <= _MOST_WORK else ():
        nodes = [node for node in reached(program, loop) if node != loop]
        steps = program.name_of(COUNT) in names_in(nodes) or any(tallies(program, nodes))
        indexes = (
            field(node, "index") for node in walk(loop) if node.type == "subscript_expression"
        )
        is_of_cells = counter_of(loop) in map(text, indexes)
        if draws(nodes) and (reads_keys(nodes) or (steps and not is_of_cells)):
            jobs[loop] = steps, -len(nodes)
    return max(jobs, key=jobs.__getitem__, default=None)
