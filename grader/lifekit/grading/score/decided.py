"""What is decided of one check."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from lifekit.grading.judge.behaviour import Behaviour
from lifekit.grading.observe.evidence import MemoryFault
from lifekit.grading.repair.diagnosis import Repair
from lifekit.model.result import ZERO, CheckStatus
from lifekit.model.review import ReviewReason


@dataclass(frozen=True)
class Mistake:
    check: str
    """Whose work goes wrong. Another check may be the one that pays."""
    seen_in: Behaviour
    """The version of the program in which it does."""
    repairs: tuple[Repair, ...] = ()


Departure = Literal["", "lacking", "own-name", "own-keys"]


@dataclass(frozen=True)
class Outcome:
    status: CheckStatus
    reason: str = ""
    """What the findings do not say already."""
    mistakes: tuple[Mistake, ...] = ()
    faults: tuple[MemoryFault, ...] = ()
    """The memory faults that are charged to it."""
    departure: Departure = ""
    """The work is done, but not in the way that the handout asks."""
    share: Decimal = ZERO
    """What a failed check still earns."""
    released: Decimal = Decimal(1)
    """The share of its points that the attempted functions release."""
    pending: Decimal = ZERO
    """A further share, which waits for a person."""
    review: ReviewReason | None = None
    """Why a person should look. Without one, a check that was not made is "incomplete"."""
    tool_gaps: tuple[str, ...] = ()
    """Tools that were missing or failed, so that this may change though the code does not."""


PASSED = Outcome("passed")
