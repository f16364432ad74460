"""The functions that the handout asks for, and the checks that the grader can make."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final, Literal

from lifekit.model.life import Life, World, population

ParameterKind = Literal["world", "next", "row", "col", "second", "number"]
"""A `world` is only read, and `next` is written. The last two are for own_function.py."""


@dataclass(frozen=True)
class Function:
    """All that it takes to call a function and to judge its answers. It is known by its check."""

    check: str
    index: int
    """Its number in the adapters and in the stand-ins' tables."""
    name: str = field(compare=False)
    parameters: tuple[ParameterKind, ...] = field(compare=False)
    result: Literal["int", "bool", "void"] = field(compare=False)
    signature: str = field(compare=False)
    right: Callable[[Life, World], bytes] = field(compare=False)
    """What it must leave in `next`; or else what it must return, a byte for each call."""
    unnamed_mistake: str = field(compare=False)
    """The finding's id when no theory names what is wrong."""
    shown_by: str = field(compare=False)
    """The check by replay that shows its work, where it cannot be called by itself."""

    @property
    def is_per_cell(self) -> bool:
        return "row" in self.parameters

    @property
    def writes(self) -> bool:
        return "next" in self.parameters


_GRID = "[ROWS + 2][COLS + 2]"
COUNT = Function(
    check="count-neighbors",
    index=0,
    name="count_neighbors",
    parameters=("world", "row", "col"),
    result="int",
    signature=f"int count_neighbors(char world{_GRID}, int row, int col)",
    right=Life.counts,
    unnamed_mistake="wrong-count",
    shown_by="right-steps",
)
STEP = Function(
    check="next-generation",
    index=1,
    name="nextGeneration",
    parameters=("world", "next"),
    result="void",
    signature=f"void nextGeneration(char current{_GRID}, char next{_GRID})",
    right=Life.step,
    unnamed_mistake="wrong-generation",
    shown_by="right-steps",
)
EMPTY = Function(
    check="is-empty",
    index=2,
    name="is_empty",
    parameters=("world",),
    result="bool",
    signature=f"bool is_empty(char world{_GRID})",
    right=lambda _, world: bytes([not population(world)]),
    unnamed_mistake="wrong-is-empty",
    shown_by="ends-empty",
)
FUNCTIONS = (COUNT, STEP, EMPTY)
FUNCTION_OF_CHECK = {function.check: function for function in FUNCTIONS}

ReplayCheck = Literal[
    "reads-worlds", "asks-for-file", "line-endings", "missing-file",
    "every-generation", "right-steps", "numbering",
    "quits", "ends-empty", "ends-stable", "keeps-going", "one-step",
]  # fmt: skip
STYLE = "style"
OWN_TESTS = "own-tests"
INVALID_ACCESS = "invalid-access"
LEAKS = "leaks"


@dataclass(frozen=True)
class Demand:
    """A check that is judged by replay."""

    label: str
    needs: tuple[ReplayCheck, ...] = ()
    """A fault in one of these can stop the program before it comes to this check's work."""
    boards: int = 0
    """So many in one replay show that the program does the work, rather than nothing."""
    otherwise: str = ""
    """The check that pays for it in a rubric that has no line for it."""


RIGHT_STEPS: Final = "right-steps"
"""It is in no rubric: score/ chooses the function or check that pays for wrong boards."""
_PLAYING: tuple[ReplayCheck, ...] = (
    "reads-worlds", "every-generation", RIGHT_STEPS, "keeps-going", "one-step",
)  # fmt: skip
REPLAY_CHECKS: dict[str, Demand] = {
    "reads-worlds": Demand("shows the file's world as generation 0"),
    "asks-for-file": Demand("asks which file to open", otherwise="reads-worlds"),
    "line-endings": Demand(
        "reads files with Windows line ends or no final newline", ("reads-worlds",)
    ),
    "missing-file": Demand("reports a file that cannot be opened"),
    "every-generation": Demand("shows every generation, in order", _PLAYING, 3),
    RIGHT_STEPS: Demand("", _PLAYING, 2, otherwise="every-generation"),
    "numbering": Demand("numbers the generations", _PLAYING, 2),
    "quits": Demand("ends when the user quits", _PLAYING, 3),
    "ends-empty": Demand("ends on an empty world, and says so", _PLAYING, 3),
    "ends-stable": Demand("ends when the world no longer changes", _PLAYING, 3),
    "keeps-going": Demand("ends in no other case", _PLAYING, 3),
    "one-step": Demand("asks and waits, and steps once for each line typed", _PLAYING, 3),
}
FILE_CHECKS = tuple(check for check, demand in REPLAY_CHECKS.items() if not demand.boards)
"""Those whose work is done before the loop."""
MEMORY_CHECKS = {
    INVALID_ACCESS: "touches no memory that is out of bounds or uninitialized",
    LEAKS: "closes its files and loses no allocated memory",
}
LABELS = {
    COUNT.check: "has a function that counts a cell's live neighbours",
    STEP.check: "makes the right next generation, in every cell",
    EMPTY.check: "has a function that tells whether a world is empty",
    **{check: demand.label for check, demand in REPLAY_CHECKS.items() if demand.label},
    STYLE: "is readable and consistently formatted",
    OWN_TESTS: "comes with tests of your own that catch the hidden bugs",
    **MEMORY_CHECKS,
}
