"""What a platform's module provides: its download, its gradebook, and its way back for feedback."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from lifekit.intake.matching import Matching, NamesById, by_id
from lifekit.intake.platforms.uploads import Download, Tree
from lifekit.intake.sheet import Row, Sheet, number, same_title
from lifekit.model.enrollment import Person

_JUST_LIFE = re.compile(
    r"(?:[\W\d_]|life|the|game|of|conway.?s?|lab|hw|homework|ass(?:ignment|n)|project|program(?:ming)?"
    r"|pa|mp|week|in|c)*",
    re.IGNORECASE,
)
"""What a title may hold and still name this assignment, and no quiz on it."""

Closure = Literal["excused", "not assigned", "locked"]
People = list[tuple[Row, Person]]


@dataclass(frozen=True)
class Slot:
    """A student's row in a gradebook."""

    row: Row
    person: Person
    maximum: Decimal
    decimal_comma: bool
    closed: Closure | None = None


@dataclass(frozen=True)
class Gradebook:
    column: int
    slots: list[Slot]
    id_titles: list[str] = field(default_factory=list)
    comments: int | None = None
    """The column for feedback, which takes HTML."""
    kept: list[int] | None = None
    """The columns to write back, if not all: an import could undo a colleague's newer grade."""
    notes: list[str] = field(default_factory=list)
    takes_bonus: bool = True
    """Whether a grade may be above the maximum. Moodle would skip the row without a word."""
    blank_deletes: bool = False
    """Whether an import takes an empty cell for a change, so that such rows must be left out."""


class Handback(NamedTuple):
    """One student's feedback, in each form that a platform may need."""

    student: str
    name: str
    return_as: str
    page: bytes
    lines: Iterable[str]
    from_staff: list[str]
    program: str


def plainly_named(feedback: Handback) -> tuple[str, bytes]:
    return f"{feedback.student}.html", feedback.page


@dataclass(frozen=True, kw_only=True)
class Platform:
    name: str
    layout: Callable[[Tree], Download | None]
    """None for a download that is not this platform's."""
    find_header: Callable[[list[Row]], int | None]
    people: Callable[[Sheet], People]
    match: Callable[[list[Person], NamesById], Matching] = by_id
    groups_share_a_grade: bool = False
    gradebook: Callable[[Sheet, str | None], Gradebook] | None = None
    """It is given the assignment that the user named, if any."""
    expected: str = ""
    """Its gradebook, described to someone who gave another file."""
    feedback_file: Callable[[Handback], tuple[str, bytes] | None] = plainly_named
    feedback_goes_to: Literal["student", "uploader", "upload's id"] = "student"
    """With the last two, a file for a group's upload reaches all its members."""
    feedback_upload: str = "It has a page for each student, to hand back as you see fit."


def assignment_column(sheet: Sheet, pattern: re.Pattern[str], like: str, wanted: str | None) -> int:
    """Of the titles that fit `pattern`, the one that has `wanted` as a whole or as a group.

    Without `wanted`: the one that names only Life, or a lone and empty one such as Lab 5.
    """
    titles = {at: found for at, t in enumerate(sheet.titles) if (found := pattern.fullmatch(t))}
    if not titles:
        raise sheet.error(f"it has no column like {like}")
    if wanted is None:
        fits = [at for at in titles if "life" in sheet.titles[at].casefold()]
        if len(fits) == 1 and _JUST_LIFE.fullmatch(titles[fits[0]][1]):
            return fits[0]
        [only, *others] = titles
        students = (row for row in sheet.body if not row.has("Points Possible"))
        is_blank = all(number(row[only]) is None for row in students)
        if not others and is_blank and _JUST_LIFE.fullmatch(titles[only][1]):
            return only
        cause = "it is not beyond doubt which assignment is meant"
    else:
        fits = [
            at
            for at, found in titles.items()
            if any(same_title(wanted, name or "") for name in (found[0], *found.groups()))
        ]
        if len(fits) == 1:
            return fits[0]
        cause = f'{"more than one" if fits else "no"} assignment is called "{wanted}"'
    choices = ", ".join(f'"{sheet.titles[at]}"' for at in titles)
    raise sheet.error(f"{cause}. Give --column with one of {choices}.")


def slots_by_title(
    sheet: Sheet, column: int, pattern: re.Pattern[str], people: People
) -> list[Slot]:
    """For a gradebook whose maximum is in the column's title, where `pattern` finds it."""
    found = pattern.search(sheet.titles[column])
    points = found[1] if found else sheet.titles[column]
    maximum = sheet.maximum(sheet.header, points)
    decimal_comma = "," in points or sheet.has_decimal_comma(column)
    return [Slot(row, person, maximum, decimal_comma) for row, person in people]
