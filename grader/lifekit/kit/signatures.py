"""The instructor's own functions, as the skeleton's stubs and kit.toml describe them."""

import re
from itertools import product
from math import prod
from random import Random
from typing import Annotated, Any, Literal

from msgspec import Meta
from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.kit.tomlfile import Table, convert
from lifekit.model.assignment import FUNCTIONS, ParameterKind
from lifekit.model.errors import LifekitError
from lifekit.model.life import ALIVE, DEAD, NEIGHBORS, Life
from lifekit.model.own_function import (
    MOST_ANSWER_BYTES,
    SECOND_WORLDS,
    VALUE_BYTES,
    AddedFunction,
    InputKind,
    Parameter,
    Returns,
)

_MOST_FUNCTIONS = 10 - len(FUNCTIONS)  # The driver knows each by one digit.
_MOST_CALLS = 7200
_INTEGER = {"int", "long", "short", "unsigned", "signed", "size_t"}
_NAMES: dict[InputKind, set[str]] = {
    "row": {"row", "r", "y", "top", "bottom"},
    "col": {"col", "column", "c", "x", "left", "right"},
    "written": {"next", "to", "dest", "destination", "dst", "out", "result", "target"},
}
_Small = Annotated[int, Meta(ge=-127, le=127)]


class _Said(Table, frozen=True):
    parameters: dict[str, InputKind | tuple[_Small, _Small]] = {}  # noqa: RUF012
    result: Literal["number", "truth", "cell"] | None = None


def own_functions(
    life: Life, skeleton: str, names: list[str], tables: dict[str, Any]
) -> list[AddedFunction]:
    """Without their answers."""
    if stray := sorted(tables.keys() - set(names)):
        raise LifekitError(
            f"rubric/kit.toml has functions.{stray[0]}, but that is no stub with points of its "
            f"own. Stub it in the skeleton, and add checks.{stray[0]} to rubric.toml."
        )
    if len(names) > _MOST_FUNCTIONS:
        raise LifekitError(f"A kit can have at most {_MOST_FUNCTIONS} functions of its own.")
    stubs = {syntax.declared_name(node): node for node in syntax.functions(syntax.parse(skeleton))}
    functions = []
    for index, name in enumerate(names, len(FUNCTIONS)):
        said = convert(tables.get(name, {}), _Said, f"rubric/kit.toml: functions.{name}")
        functions.append(_function(life, stubs[name], index, said))
    return functions


def _function(life: Life, stub: Node, index: int, said: _Said) -> AddedFunction:
    name, declarator = syntax.declared_name(stub), syntax.field(stub, "declarator")
    returns = _type_kind(stub) if declarator.type == "function_declarator" else None
    if not returns:
        raise _refusal(stub, "its result must be an integer, a bool, a char for a cell, or void")
    if returns != "nothing":
        returns = said.result or returns
    inputs = _parameters(life, stub, said, returns)
    worlds = [parameter for parameter in inputs if not parameter.values]
    written = [parameter for parameter in worlds if parameter.kind == "written"]
    if len(worlds) > 2 or len(written) > 1:
        raise _refusal(stub, "it may take two worlds at most, and write one of them")
    if returns == "nothing" and not written:
        raise _refusal(stub, "it neither returns a value nor writes a world")
    second = next(iter(written or worlds[1:]), None)
    slots: list[ParameterKind] = [
        "number" if each.values else "second" if each is second else "world" for each in inputs
    ]
    room = MOST_ANSWER_BYTES // (VALUE_BYTES + life.size) if written else _MOST_CALLS
    return AddedFunction(
        check=name,
        index=index,
        name=name,
        parameters=tuple(slots),
        result="void" if returns == "nothing" else "bool" if returns == "truth" else "int",
        signature=" ".join(syntax.text(stub).partition("{")[0].split()),
        right=lambda *_: b"",
        unnamed_mistake="wrong-answer",
        shown_by="",
        inputs=inputs,
        returns=returns,
        arguments=_arguments(inputs, room // len(SECOND_WORLDS) if worlds[1:] else room),
        answers={},
    )


def _parameters(life: Life, stub: Node, said: _Said, returns: Returns) -> tuple[Parameter, ...]:
    listed = syntax.parts_of(syntax.field(syntax.field(stub, "declarator"), "parameters"))
    nodes = {syntax.declared_name(node): node for node in listed if syntax.text(node) != "void"}
    if stray := sorted(said.parameters.keys() - nodes.keys()):
        raise _refusal(stub, f"rubric/kit.toml names a parameter `{stray[0]}` that it lacks")
    kinds = {name: said.parameters.get(name) or _kind(stub, node) for name, node in nodes.items()}
    free = [n for n in kinds if kinds[n] == "world" and n not in said.parameters]
    free = [n for n in free if "const" not in syntax.tokens(nodes[n])]
    if returns == "nothing" and free and "written" not in kinds.values():
        kinds[next((n for n in free if _words(n) & _NAMES["written"]), free[-1])] = "written"
    values: dict[InputKind, range | tuple[int, ...]] = {
        "row": range(1, life.rows + 1),
        "col": range(1, life.cols + 1),
        "cell": (DEAD, ALIVE),
        "truth": (0, 1),
        "number": range(len(NEIGHBORS) + 1),
    }
    return tuple(
        Parameter(name, "number", tuple(range(min(kind), max(kind) + 1)))
        if isinstance(kind, tuple)
        else Parameter(name, kind, tuple(values.get(kind, ())))
        for name, kind in kinds.items()
    )


def _kind(stub: Node, parameter: Node) -> InputKind:
    kind, name = _type_kind(parameter), syntax.declared_name(parameter)
    depth = sum(token in ("[", "*") for token in syntax.tokens(parameter))
    if kind == "cell" and depth == 2:
        return "world"
    if depth or not kind or kind == "nothing":
        raise _refusal(
            stub,
            f"`{syntax.text(parameter)}` is not a world (char {name or 'w'}[ROWS + 2][COLS + 2]), "
            "an integer, a bool or a char for a cell",
        )
    lines: tuple[InputKind, ...] = ("row", "col") if kind == "number" else ()
    return next((line for line in lines if _words(name) & _NAMES[line]), kind)


def _type_kind(declaration: Node) -> Returns | None:
    words = set(syntax.tokens(syntax.field(declaration, "type")))
    plain: dict[str, Returns] = {"void": "nothing", "char": "cell", "bool": "truth"}
    return "number" if words <= _INTEGER else next((plain[w] for w in words if w in plain), None)


def _words(name: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)}


def _arguments(inputs: tuple[Parameter, ...], most: int) -> tuple[tuple[int, ...], ...]:
    """Every combination; or, if those are too many, the ends and the middle, and then a sample."""
    ranges = [parameter.values for parameter in inputs if parameter.values]
    if prod(map(len, ranges)) <= most:
        return tuple(product(*ranges))
    marked = [(values[len(values) // 2], values[0], values[-1]) for values in ranges]
    random = Random("arguments")
    chosen = dict.fromkeys(product(*marked) if 3 ** len(ranges) <= most else ())
    while len(chosen) < most:
        chosen[tuple(values[int(random.random() * len(values))] for values in ranges)] = None
    return tuple(chosen)


def _refusal(stub: Node, cause: str) -> LifekitError:
    place = f"skeleton/life.c, line {syntax.first_line(stub)}"
    return LifekitError(f"{place}: {syntax.declared_name(stub)} cannot be tested, as {cause}.")
