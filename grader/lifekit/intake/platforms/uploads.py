"""A download divided among its students."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from lifekit.handin.entries import Entry
from lifekit.model.review import ReviewReason

Tree = dict[str, list[Entry]]
"""A download's entries, by the name at the top of their path."""


class Student(NamedTuple):
    id: str
    name: str = ""


@dataclass
class Upload:
    origin: str
    """What the download calls it. Uploads of one origin are attempts of the same students."""
    students: list[Student]
    entries: list[Entry] = field(default_factory=list)
    """Under the paths that the student gave them."""
    late: bool | None = None
    """None where the platform does not mark late work."""
    submitted: datetime | None = None
    serial: int = 0
    """A number that grows with each attempt, where the platform gives no time."""
    group: str = ""
    """The same for all who handed it in together."""
    return_as: dict[str, str] = field(default_factory=dict)
    """The name for the feedback, by the file that turns out to hold the program."""
    notes: list[str] = field(default_factory=list)
    review: list[ReviewReason] = field(default_factory=list)


@dataclass
class Download:
    platform: str
    uploads: list[Upload]
    ignored: list[tuple[str, str]]

    @classmethod
    def of(cls, platform: str, uploads: dict[Any, Upload], unrecognized: list[str]) -> "Download":
        why = f"It is not named as {platform} names a submission."
        return cls(platform, list(uploads.values()), [(name, why) for name in unrecognized])


def below(entries: list[Entry]) -> list[Entry]:
    """What is inside a folder at the top."""
    return [entry.at(entry.parts[1:]) for entry in entries if len(entry.parts) > 1]


def contents(entries: list[Entry]) -> list[Entry]:
    """What is inside a folder at the top, or else the lone file itself."""
    return below(entries) or entries


def renamed(entries: list[Entry], top: str) -> list[Entry]:
    return [entry.at((top, *entry.parts[1:])) for entry in entries]
