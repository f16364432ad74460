"""Gradescope: a folder for each submission, and a YAML file that names its submitters."""

import msgspec

from lifekit.handin.archives import refusing_damage
from lifekit.handin.entries import Entry
from lifekit.handin.file_names import listing
from lifekit.handin.limits import RefusedError
from lifekit.intake.platforms.interface import People, Platform
from lifekit.intake.platforms.plain import name_in
from lifekit.intake.platforms.uploads import Download, Student, Tree, Upload, contents
from lifekit.intake.sheet import Row, Sheet
from lifekit.intake.times import time_or_none
from lifekit.model.enrollment import Person
from lifekit.model.review import ReviewReason
from lifekit.model.visible import printable

NAME = "Gradescope"
METADATA = "submission_metadata.yml"


class _Listed(msgspec.Struct):
    submitters: list[dict[str, object]] = msgspec.field(name=":submitters", default_factory=list)
    created_at: object = msgspec.field(name=":created_at", default="")


def layout(tree: Tree) -> Download | None:
    if METADATA not in tree:
        return None
    listed = _listed(tree[METADATA][0])
    folders = [top for top in tree if top.startswith("submission_") and top != METADATA]
    uploads = {
        top: _upload(top, listed.get(top, _Listed()), contents(tree.get(top, [])))
        for top in dict.fromkeys([*folders, *listed])
    }
    unrecognized = [top for top in tree if top not in uploads and top != METADATA]
    return Download.of(NAME, uploads, unrecognized)


def _upload(folder: str, listed: _Listed, entries: list[Entry]) -> Upload:
    students = [
        Student(person.get(":sid") or person.get(":email") or folder, person.get(":name", ""))
        for person in map(_filled, listed.submitters)
    ]
    upload = Upload(folder, students or [Student(folder)], entries)
    upload.submitted = time_or_none(str(listed.created_at))
    if not students:
        text = f"{METADATA} does not say who handed in {printable(folder)}."
        upload.review.append(ReviewReason("unclear-owner", text, printable(folder)))
    if not entries:
        text = f"{METADATA} lists {printable(folder)}, which is not there."
        upload.review.append(ReviewReason("nothing-to-grade", text, printable(folder)))
    if len(students) > 1:
        upload.group = folder
        members = listing([student.name or student.id for student in students])
        upload.notes.append(f"Handed in by a group: {printable(members)}.")
    return upload


def _listed(metadata: Entry) -> dict[str, _Listed]:
    """By folder."""
    import yaml

    if metadata.flaw:
        raise RefusedError(f"{METADATA} {metadata.flaw}.")
    try:
        with refusing_damage(METADATA), metadata.open() as file:
            # The base loader leaves every value as text, so an id keeps its leading zeros.
            document = yaml.load(file, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return msgspec.convert(document or {}, dict[str, _Listed])
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        cause = " ".join(str(error).split())
        raise RefusedError(f"{METADATA} is damaged ({cause}). Export it again.") from error


def _filled(person: dict[str, object]) -> dict[str, str]:
    texts = {field: value.strip() for field, value in person.items() if isinstance(value, str)}
    return {field: text for field, text in texts.items() if text not in ("~", "null")}


def _find_header(rows: list[Row]) -> int | None:
    return next((at for at, row in enumerate(rows) if row.has("SID")), None)


def _people(sheet: Sheet) -> People:
    return [(row, _person(sheet, row)) for row in sheet.body]


def _person(sheet: Sheet, row: Row) -> Person:
    email, late_by = sheet.cell(row, "Email"), sheet.cell(row, "Lateness (H:M:S)")
    submitted = time_or_none(sheet.cell(row, "Submission Time"))
    return Person(
        ids=[sheet.cell(row, "SID") or email, email],
        name=name_in(sheet, row),
        section=sheet.cell(row, "Sections"),
        submitted=submitted,
        is_platform_time=True,
        is_marked_late=bool(late_by.strip("0:")) if late_by and submitted else None,
    )


PLATFORM = Platform(
    name=NAME, layout=layout, find_header=_find_header, people=_people, groups_share_a_grade=True
)
