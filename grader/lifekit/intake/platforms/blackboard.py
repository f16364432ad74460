"""Blackboard. A download is one flat folder of TITLE_USERNAME_attempt_TIME[_FILE]."""

import os
import re
from datetime import datetime

from lifekit.handin.archives import refusing_damage
from lifekit.handin.entries import Entry
from lifekit.handin.limits import RefusedError
from lifekit.intake.platforms.interface import (
    Gradebook,
    People,
    Platform,
    assignment_column,
    slots_by_title,
)
from lifekit.intake.platforms.uploads import Download, Student, Tree, Upload, renamed
from lifekit.intake.sheet import Row, Sheet
from lifekit.model.enrollment import Person

NAME = "Blackboard"

_FILE = re.compile(
    r"(?P<owner>.+?_.+?)_attempt_(?P<time>[0-9]{4}(?:-[0-9]{2}){5})(?:\.txt|_(?P<file>.+))",
    re.DOTALL,
)
_RECEIPT = re.compile(r"[^:\n]*: *(?P<name>.*?) *\((?P<username>[^()\n]+)\)\s*?$", re.MULTILINE)
_RECEIPT_BYTES = 1000
_ASSIGNMENT = re.compile(r"(.*?)\s*\[[^\[\]]*\]\s*\|([0-9]+)", re.DOTALL)
_MAXIMUM = re.compile(r": *(?:up to )?([0-9.,]+)[^\[\]]*\]\s*\|[0-9]+\Z")
_KIND = re.compile(r"[0-9] +([^\[\]0-9]+)\]\s*\|[0-9]+\Z")
_ID_TITLES = ("Username", "Student ID")
_NAME_TITLES = ("First Name", "Last Name")
_FEEDBACK_TITLES = ("Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format")
_OTHER_TITLES = ("Last Access", "Availability", "Child Course ID", *_FEEDBACK_TITLES)


def layout(tree: Tree) -> Download | None:
    named = {top: found for top in tree if (found := _FILE.fullmatch(top))}
    if not named:
        return None
    receipts = {found["owner"]: tree[top][0] for top, found in named.items() if not found["file"]}
    students = _students({found["owner"] for found in named.values()}, receipts)
    uploads: dict[tuple[str, str], Upload] = {}
    for top, found in named.items():
        new = Upload(found["owner"], [students[found["owner"]]], submitted=_time(found["time"]))
        upload = uploads.setdefault((found["owner"], found["time"]), new)
        if found["file"]:
            upload.entries += renamed(tree[top], found["file"])
    return Download.of(NAME, uploads, [top for top in tree if top not in named])


def _time(stamp: str) -> datetime | None:
    try:
        return datetime.strptime(stamp, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        return None


def _students(owners: set[str], receipts: dict[str, Entry]) -> dict[str, Student]:
    """Both a title and a username may hold _, so the title is what a receipt or all names show."""
    signed = {
        owner: student
        for owner, receipt in receipts.items()
        if (student := _signer(receipt)) and owner.endswith(f"_{student.id}")
    }
    titles = [owner.removesuffix(student.id) for owner, student in signed.items()]
    shared = os.path.commonprefix(titles or list(owners))  # noqa: RUF071
    title = shared[: shared.rfind("_") + 1]
    usernames = {
        owner: owner.removeprefix(title) if title else owner.rpartition("_")[2] for owner in owners
    }
    return {owner: Student(username) for owner, username in usernames.items()} | signed


def _signer(receipt: Entry) -> Student | None:
    if receipt.flaw or receipt.is_folder:
        return None
    try:
        with refusing_damage(receipt.name), receipt.open() as file:
            found = _RECEIPT.match(file.read(_RECEIPT_BYTES).decode("utf-8-sig", "replace"))
    except RefusedError:
        return None
    return Student(found["username"], found["name"]) if found else None


def _find_header(rows: list[Row]) -> int | None:
    return next((at for at, r in enumerate(rows) if r.has("Username") and r.has("Last Name")), None)


def _people(sheet: Sheet) -> People:
    ids = sheet.columns(_ID_TITLES)
    return [
        (row, Person(ids=[row[at] for at in ids], name=sheet.joined(row, _NAME_TITLES)))
        for row in sheet.body
    ]


def _gradebook(sheet: Sheet, wanted: str | None) -> Gradebook:
    like = '"Title [Total Pts: 10 Score] |123". Download it with Work Offline.'
    column = assignment_column(sheet, _ASSIGNMENT, like, wanted)
    if (kind := _KIND.search(sheet.titles[column])) and kind[1] not in ("Score", "Mark"):
        raise sheet.error(
            f'the column shows grades as "{kind[1]}", and lifekit cannot tell how Blackboard would '
            "read points there. Set its primary display to Score, and download it again."
        )
    sheet.quotes_all = True  # Blackboard asks for it.
    return Gradebook(
        column,
        slots_by_title(sheet, column, _MAXIMUM, _people(sheet)),
        [sheet.titles[at] for at in sheet.columns(_ID_TITLES)],
        comments=sheet.column("Feedback to Learner"),
        kept=[column, *sheet.columns((*_ID_TITLES, *_NAME_TITLES, *_OTHER_TITLES))],
    )


PLATFORM = Platform(
    name=NAME,
    layout=layout,
    find_header=_find_header,
    people=_people,
    gradebook=_gradebook,
    expected="a Blackboard gradebook, which has the columns Last Name and Username (Work Offline)",
)
