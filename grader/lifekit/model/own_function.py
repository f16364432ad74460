"""A function that the instructor has added. All that is known of its job is recorded answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lifekit.model.assignment import Function
from lifekit.model.life import Cell, Life, World
from lifekit.model.phrases import listed

InputKind = Literal["world", "written", "row", "col", "cell", "truth", "number"]
Returns = Literal["number", "truth", "cell", "nothing"]
VALUE_BYTES = 4
MOST_ANSWER_BYTES = 1 << 17
"""For one world. native/grid.h has room for so many."""
SECOND_WORLDS = ("a copy of this world", "empty", "full", "this world turned half round")
"""What a second world is, by how native/grid.h makes it from the first."""


class Parameter(NamedTuple):
    name: str
    kind: InputKind
    values: tuple[int, ...] = ()
    """Empty for a world."""


class Call(NamedTuple):
    number: int
    second: int
    """An index into SECOND_WORLDS."""
    arguments: tuple[int, ...]
    """For the parameters that are no worlds."""


class Effect(NamedTuple):
    value: int
    written: World


@dataclass(frozen=True)
class AddedFunction(Function):
    """Its answer to a world is the effect of each of its calls, one after another."""

    inputs: tuple[Parameter, ...] = field(compare=False)
    returns: Returns = field(compare=False)
    arguments: tuple[tuple[int, ...], ...] = field(compare=False)
    answers: Mapping[World, bytes] = field(hash=False, repr=False)
    """By world: the least populous first, and the hidden ones last."""
    hidden: frozenset[World] = field(default=frozenset(), compare=False, repr=False)

    @property
    def worlds(self) -> list[Parameter]:
        return [parameter for parameter in self.inputs if not parameter.values]

    @property
    def numbers(self) -> list[Parameter]:
        return [parameter for parameter in self.inputs if parameter.values]

    @property
    def written(self) -> str:
        """The name of the world that it writes, if any."""
        return next((each.name for each in self.inputs if each.kind == "written"), "")

    @property
    def second_worlds(self) -> int:
        """A world that is written in place starts as the copy."""
        return len(SECOND_WORLDS) if len(self.worlds) > 1 else int(bool(self.written))

    @property
    def calls(self) -> list[Call]:
        pairs = ((s, given) for s in range(self.second_worlds or 1) for given in self.arguments)
        return [Call(number, *pair) for number, pair in enumerate(pairs)]

    def call_size(self, life: Life) -> int:
        return VALUE_BYTES + life.size * bool(self.written)

    def effect(self, life: Life, answer: bytes, call: Call) -> Effect:
        start, size = call.number * self.call_size(life), self.call_size(life)
        value = int.from_bytes(answer[start : start + VALUE_BYTES], "little", signed=True)
        return Effect(value, answer[start + VALUE_BYTES : start + size])

    def place(self, call: Call) -> Cell:
        """0 for a row or a column that the call does not name."""
        pairs = list(zip(self.numbers, call.arguments, strict=True))
        row, col = (next((v for p, v in pairs if p.kind == kind), 0) for kind in ("row", "col"))
        return row, col

    def call_text(self, call: Call) -> str:
        given = iter(call.arguments)
        words = (in_c(p.kind, next(given)) if p.values else p.name for p in self.inputs)
        return f"{self.name}({', '.join(words)})"

    @property
    def label(self) -> str:
        """It says which arguments are tried, as no others are demanded."""
        ranges = [
            f"`{p.name}` from {p.values[0]} to {p.values[-1]}"
            for p in self.numbers
            if p.kind not in ("cell", "truth")
        ]
        return f"has a right `{self.name}`{', for ' * bool(ranges)}{listed(ranges)}"


def second_world(life: Life, world: World, call: Call) -> World:
    return (world, life.empty, life.full, world[::-1])[call.second]


def in_c(kind: InputKind | Returns, value: int) -> str:
    if kind == "truth":
        return "true" if value else "false"
    return repr(chr(value)) if kind == "cell" and 0 <= value < 128 else str(value)
