"""All the evidence on one submission. Points and words are made from this alone."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from lifekit.grading.judge.behaviour import Behaviour
from lifekit.grading.judge.memory_faults import MemoryEvidence
from lifekit.grading.judge.wrong_function import WrongFunction
from lifekit.grading.observe.evidence import MemoryFault
from lifekit.model.assignment import Function

if TYPE_CHECKING:  # A handout may lack the search.
    from lifekit.grading.repair.slips.slip import Edit


class MadeEdit(NamedTuple):
    edit: "Edit"
    lines: frozenset[int]


@dataclass
class Repair:
    """One mistake, and the edits after which it is gone."""

    check: str
    """The check whose work it spoils."""
    steps: list[MadeEdit]
    files: dict[str, bytes]
    """The program with these edits made."""
    seen_in: Behaviour
    """The program on which that check failed: an earlier mistake may have hidden it."""
    also_mends: set[str] = field(default_factory=set)
    alone: WrongFunction | None = None
    """In a function with several mistakes: what it does once the others are mended."""
    is_pictured: bool = False
    """This one of them is enough for what goes wrong on the function's smallest world."""

    @property
    def lines(self) -> set[tuple[str, int]]:
        return {(step.edit.file, line) for step in self.steps for line in step.lines}


class Clue(NamedTuple):
    """The line to which a run itself points."""

    file: str
    line: int
    says: str
    question: str
    code: str = ""


@dataclass(frozen=True)
class Diagnosis:
    written: Behaviour
    repaired: Behaviour
    """With all of `repairs` made."""
    repairs: list[Repair]
    stubs: frozenset[str]
    """The functions that are still as they were handed out."""
    wrong_functions: dict[Function, WrongFunction]
    """Those that were written, could be called, and answered wrongly."""
    wrong_steps: WrongFunction | None
    """What the boards show of a step that cannot be called."""
    memory: MemoryEvidence
    """The faults of the repaired program that the written one has too."""
    memory_repairs: dict[MemoryFault, Repair]
    spoilt_by_overrun: frozenset[str]
    """The checks that pass once an array that it writes past has more room."""
    clues: dict[str, Clue]
    unopened: Behaviour | None = None
    """If it can open no file. `repaired` is then handed the world, whatever it opens."""

    def repairs_of(self, check: str) -> list[Repair]:
        return [repair for repair in self.repairs if repair.check == check]

    def is_repaired(self, check: str) -> bool:
        return any(check in (repair.check, *repair.also_mends) for repair in self.repairs)
