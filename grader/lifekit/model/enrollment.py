"""Who is in a class and when they handed in. None of it goes into a Result, so none regrades."""

from datetime import datetime
from decimal import Decimal

from msgspec import Struct

from lifekit.model.lateness import Lateness
from lifekit.model.result import ZERO
from lifekit.model.review import ReviewReason


class Person(Struct, kw_only=True, omit_defaults=True):
    """A row of a roster or of a gradebook."""

    ids: list[str]
    """One for each column of ids, the platform's own first."""
    name: str = ""
    section: str = ""
    team: str = ""
    ta: str = ""
    submitted: datetime | None = None
    extension_days: Decimal = ZERO
    due: datetime | None = None
    """A deadline that the platform has set for this student."""
    is_marked_late: bool | None = None
    """None where the platform does not say."""
    is_platform_time: bool = False
    """The platform wrote `submitted`, so a change in it is a new attempt and no correction."""
    is_draft: bool = False


class Receipt(Struct, kw_only=True, omit_defaults=True):
    """What a download says about one attempt, besides its files."""

    name: str = ""
    submitted: datetime | None = None
    serial: int = 0
    """A number that grows with each attempt, where the platform gives no time."""
    is_marked_late: bool | None = None
    """None where the platform does not mark late work."""
    program: str = ""
    """The digest of the code, if there is any."""
    group: str = ""
    """The same for all who handed it in together."""
    return_as: str = ""
    """The name by which the platform knows whose feedback a file is."""
    downloaded: datetime | None = None
    roster_time: datetime | None = None
    """The roster's `submitted`, as it is used for this attempt."""
    sure_time: datetime | None = None
    """The last such time that was beyond doubt."""
    was_on_time: bool = False
    """Another download did not mark it late."""
    is_back: bool = False
    """The latest download has it, although a later attempt is known."""


class SeenWork(Struct, frozen=True):
    """What a person decided on."""

    program: str
    uploads: tuple[str, ...]
    """The ids under which that program was handed in."""
    students: tuple[str, ...]
    """Those who were graded on it."""


class Seat(Struct, kw_only=True, omit_defaults=True):
    """One student's place in the class."""

    work: str = ""
    """The id of the submission that counts, which may be a teammate's."""
    uploads: dict[str, str] = {}
    """The program of each of the team's uploads, by its id."""
    submitted: datetime | None = None
    """The latest time of handing in that is known for this student."""
    name: str = ""
    section: str = ""
    team: str = ""
    ta: str = ""
    group: str = ""
    return_as: str = ""
    """These two are from the receipt for the student's own upload."""
    is_marked_late: bool = False
    lateness: Lateness | None = None
    """None without a policy."""
    notes: list[str] = []
    """Which attempt counts, and which do not."""
    review: list[ReviewReason] = []
