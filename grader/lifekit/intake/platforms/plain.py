"""No platform: each folder, .c file or archive is one student's, whose id is its name."""

from lifekit.handin.entries import Entry
from lifekit.handin.file_names import is_archive, is_c_file, without_extension
from lifekit.intake.matching import Matching, NamesById, by_id
from lifekit.intake.platforms.interface import People, Platform
from lifekit.intake.platforms.uploads import Download, Student, Tree, Upload, contents
from lifekit.intake.sheet import Row, Sheet
from lifekit.model.enrollment import Person

NAME = "folder"

# These cannot be graded, but they are a student's and not the instructor's notes.
_WRONG_FORMATS = (".cpp", ".cc", ".cxx", ".java", ".rar", ".7z")
_ID_TITLES = ("id", "student id", "username", "email")


def layout(tree: Tree) -> Download:
    found = Download(NAME, [], [])
    for name, entries in tree.items():
        if is_submission(name, entries):
            student = Student(name if _is_folder(entries) else without_extension(name))
            found.uploads.append(Upload(name, [student], contents(entries)))
        else:
            found.ignored.append((name, "It is not a folder, a .c file, a zip or a tarball."))
    return found


def is_submission(name: str, entries: list[Entry]) -> bool:
    is_work = is_c_file(name) or is_archive(name) or name.lower().endswith(_WRONG_FORMATS)
    return is_work or _is_folder(entries) or bool(entries[0].flaw)


def _is_folder(entries: list[Entry]) -> bool:
    return any(entry.is_folder or len(entry.parts) > 1 for entry in entries)


def _find_header(rows: list[Row]) -> int | None:
    for at, row in enumerate(rows):
        if any(map(row.has, _ID_TITLES)):
            # A translated Moodle worksheet has an ID too, and its two "Last modified (...)".
            return at if sum(cell.strip().endswith(")") for cell in row.cells) < 2 else None
    return None


def _people(sheet: Sheet) -> People:
    ids = sheet.columns(_ID_TITLES)
    return [
        (row, Person(ids=[row[at] for at in ids], name=name_in(sheet, row))) for row in sheet.body
    ]


def name_in(sheet: Sheet, row: Row) -> str:
    whole = sheet.cell(row, "name") or sheet.cell(row, "full name") or sheet.cell(row, "student")
    return whole or sheet.joined(row, ("first name", "last name"))


def _match(people: list[Person], names: NamesById) -> Matching:
    """A folder may bear a team's name, as a team's repository does."""
    matching = by_id(people, names)
    unclaimed = {name.casefold(): name for name in names.keys() - matching.found.values()}
    for at, person in enumerate(people):
        if at not in matching.found and (folder := unclaimed.get(person.team.casefold())):
            matching.found[at] = folder
            matching.team_uploads.add(folder)
    return matching


PLATFORM = Platform(
    name=NAME, layout=layout, find_header=_find_header, people=_people, match=_match
)
