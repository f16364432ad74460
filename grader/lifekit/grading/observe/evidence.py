"""What observing a program yields."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lifekit.model.life import World
from lifekit.model.run import Run

LEAK_KINDS = ("leak", "unclosed-file")


@dataclass(frozen=True)
class StepAnswer:
    onto_dead: World
    current_after: World
    onto_alive: World
    counts_by_stand_in: bool


@dataclass(frozen=True)
class Answer:
    """What a function made of one world."""

    world: World
    changed_world: bool = False
    values: bytes = b""
    """What it returned: a signed byte for each cell of the grid, or only one.
    For an instructor's own function, the effect of each call."""
    stepped: StepAnswer | None = None
    """For a function that writes a world."""
    mishap: Run | None = None
    """Set if the function never returned."""

    @property
    def says_empty(self) -> bool:
        return self.values == b"\1"


@dataclass(frozen=True)
class SuiteRun:
    """One function, tested with one choice of stand-ins."""

    tests: dict[str, bool] | None
    """The Check tests that finished, and whether each passed. None without Check."""
    answers: list[Answer]
    ran: bool = True
    was_stopped: bool = False


class StackFrame(NamedTuple):
    file: str | None
    line: int | None
    function: str | None


@dataclass(frozen=True)
class MemoryFault:
    kind: Literal["out-of-bounds", "uninitialized", "leak", "unclosed-file", "crash"]
    what: str
    file: str | None
    line: int | None
    function: str | None
    origin: str = ""
    """For an uninitialized value, the function that made it."""
    callers: tuple[StackFrame, ...] = ()
    """In the student's own files, the nearest first."""
    job: int = 0
    """Its place among the jobs that were run."""
    overrun: str = ""
    """The local array that it writes past, if the tool names one."""
    is_declared_there: bool = False
    """The line is where an unset value comes from, and not where it is used."""

    @property
    def is_leak(self) -> bool:
        """Something was never given back, as opposed to misused."""
        return self.kind in LEAK_KINDS


@dataclass(frozen=True)
class MemoryReport:
    faults: list[MemoryFault] = field(default_factory=list)
    gap: str = ""
    """Why the tool did not see everything."""
    runs: list[Run] = field(default_factory=list)


@dataclass(frozen=True)
class FileCoverage:
    ran: dict[int, bool]
    branches: dict[int, list[bool]]
