"""Canvas. A download is one flat folder of NAME[_LATE]_USER_ATTACHMENT_FILE."""

import math
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from lifekit.handin.file_names import intended_name, is_archive, is_c_file, is_source
from lifekit.intake.platforms.interface import (
    Closure,
    Gradebook,
    Handback,
    People,
    Platform,
    Slot,
    assignment_column,
)
from lifekit.intake.platforms.uploads import Download, Student, Tree, Upload, renamed
from lifekit.intake.sheet import Row, Sheet
from lifekit.model.enrollment import Person
from lifekit.model.submission import MAIN_FILE
from lifekit.model.visible import printable
from lifekit.system.files import tar_of, zip_of

NAME = "Canvas"

_NUMBER = "[1-9][0-9]{0,19}"
_ENDING = rf"_(?:(?P<attachment>{_NUMBER})_(?P<file>.+)|(?P<page>(?:text|link)\.html))\Z"
_ANONYMOUS = re.compile(rf"(?:LATE_)?(?P<user>anon_[A-Za-z0-9]+){_ENDING}", re.DOTALL)
_AFTER_NAME = re.compile(rf"(?=_(?P<user>{_NUMBER}){_ENDING})", re.DOTALL)

_ID_TITLES = ("ID", "SIS User ID", "SIS Login ID")
_NAME_TITLES = ("Student", "LastName", "FirstName")
_IDENTITY_TITLES = (*_NAME_TITLES, *_ID_TITLES, "Integration ID", "Root Account", "Section")
_CLOSED: dict[str, Closure] = {"EX": "excused", "N/A": "not assigned"}
_TOTALS = re.compile(r"(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade|Status)")
_ASSIGNMENT = re.compile(r"(?P<title>.*?)\s*\((?P<id>[0-9]+)\)", re.DOTALL)


class _Reading(NamedTuple):
    student: Student
    late: bool
    attachment: int
    file: str


def layout(tree: Tree) -> Download | None:
    readings = {top: found for top in tree if (found := _readings(top))}
    certain = sorted(r[0].attachment for r in readings.values() if len(r) == 1 and r[0].attachment)
    typical = certain[len(certain) // 2] if certain else 0
    chosen = {top: _likeliest(found, typical) for top, found in readings.items()}
    unrecognized = [top for top in tree if top not in chosen]
    if not _is_canvas(list(chosen.values()), [tree[top][0].size for top in chosen]):
        return None
    holders = Counter(reading.attachment for reading in chosen.values())
    uploads: dict[Student, Upload] = {}
    for top, reading in chosen.items():
        student = reading.student
        upload = uploads.setdefault(student, Upload(f"{student.name}_{student.id}", [student]))
        upload.entries += renamed(tree[top], reading.file)
        upload.late = upload.late or reading.late
        upload.serial = max(upload.serial, reading.attachment)
        if reading.attachment and holders[reading.attachment] > 1:
            upload.group = f"attachment {reading.attachment}"
        if reading.attachment:
            upload.return_as[reading.file] = _return_name(top, reading)
    return Download.of(NAME, uploads, unrecognized)


def _readings(top: str) -> list[_Reading]:
    """There are several if the student's name ends with a number or the file's begins with one."""
    if anonymous := _ANONYMOUS.match(top):
        return [_reading(anonymous, "", top.startswith("LATE_"))]
    readings = []
    for found in _AFTER_NAME.finditer(top):
        before = top[: found.start()]
        readings.append(_reading(found, before.removesuffix("_LATE"), before.endswith("_LATE")))
    return readings


def _reading(found: re.Match[str], name: str, late: bool) -> _Reading:
    file = found["file"] or found["page"]
    return _Reading(Student(found["user"], name), late, int(found["attachment"] or 0), file)


def _likeliest(readings: list[_Reading], typical: int) -> _Reading:
    """One assignment's attachments were uploaded within days, so their ids are close."""
    if not typical:
        return readings[0]
    return min(readings, key=lambda found: abs(math.log((found.attachment or typical) / typical)))


def _is_canvas(readings: list[_Reading], sizes: list[int]) -> bool:
    """Names such as s01_2025_10_life.c or lab_3_20260001_life.c fit too, but not as a whole."""
    files = defaultdict(list)
    for reading in readings:
        files[reading.student].append(reading.file)
    ids = {student.id for student in files}
    # A group that is graded individually has one file under each member's name.
    is_one_name = len({student.name for student in files}) == 1
    distinct = {
        (reading.attachment, reading.file, size, is_one_name and reading.student)
        for reading, size in zip(readings, sizes, strict=True)
    }
    attachments = [attachment for attachment, *_ in distinct if attachment]
    if 2 * len(ids) <= len(files) or (
        attachments and 2 * len(set(attachments)) <= len(attachments)
    ):
        return False
    plausible = [own for own in files.values() if _is_one_students(own, is_one_name)]
    return 2 * len(plausible) > len(files)


def _is_one_students(files: list[str], is_in_doubt: bool) -> bool:
    """Nobody hands in two files of one name. In doubt, several programs must include life.c."""
    programs = [intended_name(file) for file in files if is_c_file(file) or is_archive(file)]
    is_one_program = len(programs) <= 1 or MAIN_FILE in programs
    return len(set(files)) == len(files) and (is_one_program or not is_in_doubt)


def _find_header(rows: list[Row]) -> int | None:
    headers = (at for at, r in enumerate(rows) if r.has("ID") and any(map(r.has, _NAME_TITLES)))
    return next(headers, None)


def _people(sheet: Sheet) -> People:
    ids, names = sheet.columns(_ID_TITLES), sheet.columns(_NAME_TITLES)
    return [
        (row, Person(ids=[row[at] for at in ids], name=", ".join(row[at] for at in names)))
        for row in sheet.body
        if any(row[at] for at in ids + names) and not row.has("Points Possible")
    ]


def _students(sheet: Sheet) -> People:
    """Without the student whom Canvas makes up for a teacher's preview."""
    return [(row, person) for row, person in _people(sheet) if person.name != "Student, Test"]


def _gradebook(sheet: Sheet, wanted: str | None) -> Gradebook:
    possible = next((row for row in sheet.body if row.has("Points Possible")), None)
    if not possible:
        raise sheet.error('it has no "Points Possible" row to scale to. Export it again.')
    like = '"Title (123)". Publish the assignment first.'
    column = assignment_column(sheet, _ASSIGNMENT, like, wanted)
    maximum = sheet.maximum(possible, possible[column])
    slots = [
        Slot(row, person, maximum, "," in possible[column], _CLOSED.get(row[column].upper()))
        for row, person in _people(sheet)
    ]
    notes = []
    if dropped := _TOTALS.search(sheet.titles[column]):
        notes.append(
            f'Warning: Canvas drops a column with "{dropped[0]}" in its title. '
            "Rename the assignment there, and export the gradebook again."
        )
    id_titles = [sheet.titles[at] for at in sheet.columns(_ID_TITLES)]
    kept = [*sheet.columns(_IDENTITY_TITLES), column]
    return Gradebook(column, slots, id_titles, kept=kept, notes=notes, blank_deletes=True)


def _return_name(top: str, reading: _Reading) -> str:
    """Canvas takes the first two numbers for the ids, and skips a last piece that begins link."""
    name = reading.student.name
    if any(piece.isdigit() for piece in name.split("_")):
        top = "student" + top.removeprefix(name)
    return re.sub(r"_(?=link[^_]*\Z)", "_my-", top)


def _feedback_file(feedback: Handback) -> tuple[str, bytes] | None:
    """The student sees it under the name of their own file, so it has to be of that kind."""
    name = feedback.return_as
    if name.lower().endswith(".zip"):
        return name, zip_of({"feedback.html": feedback.page})
    if is_archive(name):
        return name, tar_of({"feedback.html": feedback.page}, name)
    if not is_source(name):
        return None
    # Their lines keep their numbers, which the feedback refers to, so the start is one line.
    start = " | ".join([*feedback.from_staff, "Your feedback is at the end."])
    start = printable(start).replace("*/", "* /").replace("/*", "/ *")
    text = "\n".join(feedback.lines)
    comment = "".join(f"// {line}".rstrip() + "\n" for line in text.splitlines())
    return name, f"/* {start} */ {feedback.program}\n\n{comment}".encode()


PLATFORM = Platform(
    name=NAME,
    layout=layout,
    find_header=_find_header,
    people=_students,
    gradebook=_gradebook,
    expected="a Canvas gradebook, which has the columns Student and ID (Grades, then Export)",
    feedback_file=_feedback_file,
    feedback_goes_to="uploader",
    feedback_upload='Upload it once, with "Re-Upload Submissions" on the assignment\'s page.',
)
