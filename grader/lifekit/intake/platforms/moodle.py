"""Moodle. A download has NAME_ID_assignsubmission_PLUGIN, as a folder or before each file.

The worksheet's headers are in the user's language. Columns without their English titles are found
by the order in which Moodle writes them: Grade, Maximum Grade, ..., Last modified (submission),
..., Last modified (grade), Feedback comments.
"""

import re
import unicodedata
from collections import Counter

from lifekit.intake.matching import Matching, NamesById, by_id, name_words
from lifekit.intake.platforms.interface import Gradebook, Handback, People, Platform, Slot
from lifekit.intake.platforms.uploads import Download, Student, Tree, Upload, contents, renamed
from lifekit.intake.sheet import Row, Sheet, number
from lifekit.intake.times import time_or_none
from lifekit.model.enrollment import Person

NAME = "Moodle"

# The default group of a team assignment has no id.
_NAME = re.compile(
    r"(?P<owner>(?P<name>.*?)(?:_(?P<id>[0-9]+))?)_assignsubmission_[a-z0-9]+_?(?P<file>.*)",
    re.DOTALL,
)
_PARTICIPANT = re.compile(r"[^0-9,;\t]+([0-9]+)")
_FEWEST_COLUMNS = 4
_EXTENSION = re.compile(r"Extension granted until: (.*?)(?: - |\s*-?\Z)")


def layout(tree: Tree) -> Download | None:
    uploads: dict[str, Upload] = {}
    unrecognized = []
    for top, entries in tree.items():
        if not (found := _NAME.fullmatch(top)):
            unrecognized.append(top)
            continue
        student = Student(found["id"] or found["name"], found["name"])
        upload = uploads.setdefault(found["owner"], Upload(found["owner"], [student]))
        upload.entries += renamed(entries, found["file"]) if found["file"] else contents(entries)
    if not uploads:
        return None
    return Download.of(NAME, uploads, unrecognized)


def _find_header(rows: list[Row]) -> int | None:
    for at, row in enumerate(rows):
        if row.has("Identifier"):
            return at
    full = [at for at, row in enumerate(rows) if sum(map(bool, row.cells)) >= _FEWEST_COLUMNS]
    return full[0] if len(full) > 1 and _PARTICIPANT.fullmatch(rows[full[1]][0]) else None


def _people(sheet: Sheet) -> People:
    identifier = sheet.column("Identifier") or 0
    found = ((row, _PARTICIPANT.fullmatch(row[identifier])) for row in sheet.body)
    return [(row, _person(sheet, row, participant[1])) for row, participant in found if participant]


def _person(sheet: Sheet, row: Row, participant: str) -> Person:
    status = sheet.cell(row, "Status")
    extension = _EXTENSION.search(status)
    is_english = sheet.column("Identifier") is not None
    group = sheet.cell(row, "Group")
    return Person(
        ids=[participant],
        name=sheet.cell(row, "Full name") if is_english else row[1],
        team=group,
        submitted=time_or_none(sheet.cell(row, "Last modified (submission)")),
        due=time_or_none(extension[1] if extension else sheet.cell(row, "Due date")),
        is_platform_time=True,
        # Moodle's extensions are in `due`, and its silence may mean that it has no deadline.
        is_marked_late=True if re.search(r"\blate\b", status) else None,
        is_draft="Draft" in status,
    )


def _match(people: list[Person], names: NamesById) -> Matching:
    """A team's download bears its group's name, and its id, which is no participant's."""
    numbered = by_id(people, names)
    teams = Counter(_as_folder(team) for team in {person.team for person in people if person.team})
    folders = Counter(map(_as_folder, names.values()))
    ids = {
        folder: upload
        for upload, name in names.items()
        if (folder := _as_folder(name)) and teams[folder] == folders[folder] == 1
    }
    agree = [_may_be(people[at].name, names[upload]) for at, upload in numbered.found.items()]
    are_people = agree.count(True) > agree.count(False)
    if not teams or (are_people and not ids):
        return numbered
    own = {at: ids.get(_as_folder(person.team)) for at, person in enumerate(people)}
    found = {at: upload for at, upload in own.items() if upload}
    return Matching(found, team_uploads=set(ids.values()))


def _may_be(one: str, other: str) -> bool:
    """A roster may spell a name otherwise than Moodle does, but hardly in every word."""
    words = [{word for word in name_words(name) if not word.isdigit()} for name in (one, other)]
    return not all(words) or bool(words[0] & words[1])


def _as_folder(name: str) -> str:
    """Moodle strips some punctuation from a folder's name."""
    spaced = unicodedata.normalize("NFC", name).replace("_", " ")
    return " ".join(re.sub(r"amp;|[&<>\"`|':\\/]", "", spaced).split())


def _gradebook(sheet: Sheet, _: str | None) -> Gradebook:
    people = _people(sheet)
    column, maximum = _grade_columns(sheet, [row for row, _ in people])
    slots = [
        Slot(
            row,
            person,
            sheet.maximum(row, row[maximum], may_group_digits=False),
            decimal_comma="," in row[maximum],
            closed="locked" if sheet.cell(row, "Grade can be changed") == "No" else None,
        )
        for row, person in people
    ]
    comments = _feedback_column(sheet, maximum)
    notes = []
    if comments is None:
        notes.append("The worksheet has no column for feedback comments, so none were written.")
    return Gradebook(column, slots, comments=comments, notes=notes, takes_bonus=False)


def _grade_columns(sheet: Sheet, rows: list[Row]) -> tuple[int, int]:
    grade, maximum = sheet.column("Grade"), sheet.column("Maximum Grade")
    if grade is not None and maximum is not None:
        return grade, maximum
    found = [
        column
        for column in range(2, len(sheet.titles))
        if len({row[column] for row in rows}) == 1
        and number(rows[0][column])
        and all(not row[column - 1] or number(row[column - 1]) is not None for row in rows)
    ]
    if len(found) != 1 or grade is not None:
        raise sheet.error(
            'it has no "Grade" and "Maximum Grade" columns. The assignment must be graded in '
            "points, not on a scale. If it is, download the worksheet with Moodle set to English."
        )
    return found[0] - 1, found[0]


def _feedback_column(sheet: Sheet, maximum: int) -> int | None:
    if sheet.column("Maximum Grade") is not None:
        return sheet.column("Feedback comments")
    dates = [at for at, title in enumerate(sheet.titles) if at > maximum and title.endswith(")")]
    return dates[1] + 1 if len(dates) == 2 and any(sheet.titles[dates[1] + 1 :]) else None


def _feedback_file(feedback: Handback) -> tuple[str, bytes] | None:
    """Moodle goes by the second piece alone: the participant's number, or else the group's."""
    if not feedback.student.isdigit():
        return None
    name = _as_folder(feedback.name).lstrip(".~")[:60] or "Participant"
    return f"{name}_{feedback.student}_assignsubmission_file_feedback.html", feedback.page


PLATFORM = Platform(
    name=NAME,
    layout=layout,
    find_header=_find_header,
    people=_people,
    match=_match,
    gradebook=_gradebook,
    expected=(
        'a Moodle grading worksheet, whose rows begin like "Participant 123" '
        "(Download grading worksheet, in the assignment)"
    ),
    feedback_file=_feedback_file,
    feedback_goes_to="upload's id",
    feedback_upload=(
        'Upload the worksheet first, and then this with "Upload multiple feedback files in a zip".'
    ),
)
