"""What judging one replay yields."""

from dataclasses import dataclass, field

from lifekit.model.assignment import ReplayCheck
from lifekit.model.life import World
from lifekit.model.scenario import Scenario
from lifekit.screen.printout import Printout


@dataclass(frozen=True)
class Fault:
    check: ReplayCheck
    id: str
    what: str
    """A phrase to follow "Your program"."""
    generation: int = 0
    before: World | None = None
    actual: World | None = None
    expected: World | None = None
    is_doubtful: bool = False
    """It may be no more than the effect of a fault seen in another replay."""


@dataclass
class Verdict:
    scenario: Scenario
    printout: Printout
    faults: list[Fault] = field(default_factory=list)
    shown: set[ReplayCheck] = field(default_factory=set)
    """The checks for which this replay is evidence of right behaviour."""
    unreadable: set[ReplayCheck] = field(default_factory=set)
    """The checks that it could not settle, as a board could not be read."""
    truth: list[World] = field(default_factory=list)
    """What each of the printout's boards should have been."""
    ended_ahead: dict[str, Fault] = field(default_factory=dict)
    """By ending: it did not ask before the last board. That is a fault unless it never does."""
    asked_ahead: set[str] = field(default_factory=set)
    """The endings before whose last board it did ask."""
    has_other_boards: bool = False
    """The boards shown are not the right ones, so the right endings may be others too."""

    def fault_of(self, check: str) -> Fault | None:
        return next((fault for fault in self.faults if fault.check == check), None)
