"""A roster: a plain CSV or a platform's gradebook. Either may have the columns that we add."""

import re
from decimal import Decimal
from difflib import get_close_matches
from pathlib import Path

from lifekit.intake.platforms import PLATFORMS, plain
from lifekit.intake.sheet import Row, Sheet, number
from lifekit.intake.times import day_comes_first, read_time
from lifekit.model.enrollment import Person
from lifekit.model.visible import printable

_EXPECTED = "a roster, which is a CSV with the column id, or a platform's own gradebook"
_LONGEST_EXTENSION_DAYS = 1000
_LONGEST_CELL = 200
# The column id is ours, unless it is Canvas's. A Moodle worksheet in an unknown language has no
# title to go by, so it is tried last.
_WITH_ID = [PLATFORMS[name] for name in ("Canvas", "folder", "Moodle")]
_READERS = sorted(PLATFORMS.values(), key=lambda platform: platform.name == "Moodle")

# The columns that change grades: their plain spellings, and words that suggest they were meant.
_SPELLINGS = {
    "extension_days": "extensions?( in)?( ?days?)?|days?( of)? extension|(ext|extra) days",
    "submitted": "submitted( at| on| time)?|(date|time) submitted",
    "team": "teams?|team (name|id|number|no)",
}
_HINTS = {"extension": "extension_days", "extended": "extension_days", "ext": "extension_days"}
_HINTS |= {"submitted": "submitted", "team": "team"}
_HINTS_IN_PLAIN_ROSTER = {"group": "team", "partner": "team", "pair": "team"}
_HINTS_IN_PLAIN_ROSTER |= dict.fromkeys(["due", "deadline", "grace", "slip"], "extension_days")
_HINTS_IN_PLAIN_ROSTER |= dict.fromkeys(["submission", "handed", "timestamp"], "submitted")
_HOLDS_GRADES = re.compile(
    r"(\([0-9]+\)|\| ?[0-9]+|pts\)|Score|Points|Grade)\Z|Points Grade|\[Total Pts"
)
_EMPTY = re.compile(r"[-–—?.]+|#?n/a|none|null", re.IGNORECASE)
_NO_TEAM = re.compile(
    r"\W*(t\.?b\.?[acd]|na|no|todo|solo|alone|individual|unassigned|unknown|pending"
    r"|no (team|group)|not assigned)\W*",
    re.IGNORECASE,
)


def read_roster(path: Path) -> list[Person]:
    sheet = Sheet(path, _find_header, _EXPECTED)
    readers = _WITH_ID + _READERS if sheet.header.has("id") else _READERS
    platform = next(reader for reader in readers if reader.find_header(sheet.rows) is not None)
    titles = _own_titles(sheet, is_plain=platform.name == plain.NAME)
    rows = platform.people(sheet)
    is_day_first = day_comes_first([sheet.cell(row, titles["submitted"]) for row, _ in rows])
    first_rows: dict[str, tuple[Row, Person]] = {}
    for row, person in rows:
        student = next(filter(None, person.ids), "")
        if sheet.is_nobody(row, person.ids):
            continue
        if not student:
            raise sheet.error(f"line {row.line} has no id.")
        _add_own_columns(sheet, titles, row, person, is_day_first)
        first, same = first_rows.setdefault(student, (row, person))
        if same != person:
            raise sheet.error(f"lines {first.line} and {row.line} both have the id {student}.")
    if not first_rows:
        raise sheet.error("it lists no students.")
    return [person for _, person in first_rows.values()]


def _find_header(rows: list[Row]) -> int | None:
    found = (platform.find_header(rows) for platform in _READERS)
    return next((header for header in found if header is not None), None)


def _own_titles(sheet: Sheet, is_plain: bool) -> dict[str, str]:
    """How this file spells each column that changes grades. A near miss is refused."""
    titles = [title for title in sheet.titles if not _HOLDS_GRADES.search(title)]
    words = {title: re.findall(r"[^\W_]+", title.casefold()) for title in titles}
    hints = _HINTS | _HINTS_IN_PLAIN_ROSTER if is_plain else _HINTS
    spelled = {}
    for ours, pattern in _SPELLINGS.items():
        found = [title for title in titles if re.fullmatch(pattern, " ".join(words[title]))]
        if len(found) > 1:
            raise sheet.error(f'both "{found[0]}" and "{found[1]}" would be {ours}. Keep one.')
        spelled[ours] = found[0] if found else ours
        own_hints = [hint for hint, meant in hints.items() if meant == ours]
        for title in () if found else titles:
            if any(get_close_matches(word, own_hints, cutoff=0.86) for word in words[title]):
                raise sheet.error(
                    f'the column "{title}" would be ignored. If it means {ours}, call it that. '
                    f"If not, add an empty column {ours}."
                )
    return spelled


def _add_own_columns(
    sheet: Sheet, titles: dict[str, str], row: Row, person: Person, is_day_first: bool | None
) -> None:
    person.name = _tidied(person.name)
    person.section = _tidied(sheet.cell(row, "section") or person.section)
    team = _tidied(sheet.cell(row, titles["team"]) or person.team)
    person.team = "" if _NO_TEAM.fullmatch(team) else team
    person.ta = _tidied(sheet.cell(row, "ta"))
    if submitted := _tidied(sheet.cell(row, titles["submitted"])):
        try:
            person.submitted, person.is_platform_time = read_time(submitted, is_day_first), False
        except ValueError as error:
            raise sheet.error(
                f'"{submitted}" in line {row.line} {error}. Write it like 2026-10-03 23:58.'
            ) from error
    if extension := _tidied(sheet.cell(row, titles["extension_days"])):
        days = number(extension)
        if days is None or days > Decimal(_LONGEST_EXTENSION_DAYS):
            raise sheet.error(
                f'line {row.line} has "{extension}" for extension_days. Write it like 2 or 0.5.'
            )
        person.extension_days = days


def _tidied(cell: str) -> str:
    """A dash or N/A is how people leave a cell empty."""
    text = printable(" ".join(cell.split()))[:_LONGEST_CELL]
    return "" if _EMPTY.fullmatch(text) else text
