"""The source as a page shows it: coloured, with remarks at their lines and given code folded."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from lifekit.model.decisions import Comment
from lifekit.model.result import Finding, Source
from lifekit.model.visible import shown
from lifekit.output.pages.highlight import highlight

MAX_FILES = 12
LINE_CHARS = 240
LISTING_BYTES = 110_000
"""For all of a student's files together."""
SHORTEST_FOLD = 6
_BYTES_AROUND_LINE = 70


@dataclass(frozen=True)
class LineGroup:
    """Consecutive lines, then the findings and comments at the last of them."""

    html: Markup
    first: int
    last: int
    folded: bool
    findings: list[Finding]
    comments: list[Comment]


@dataclass(frozen=True)
class Listing:
    source: Source
    anchor: str
    """With a line's number after it, the id of that line."""
    groups: list[LineGroup]
    lines_shown: int
    lines: int


def listings(
    sources: list[Source], findings: list[Finding], comments: Sequence[Comment] = ()
) -> list[Listing]:
    made = []
    room = LISTING_BYTES
    notes: list[Finding | Comment] = [*findings, *comments]
    for index, source in enumerate(sources[:MAX_FILES]):
        text = source.text.removesuffix("\n")
        lines, room = _lines_that_fit(text, room)
        anchor = f"f{index}-"
        here = [note for note in notes if note.file == source.file]
        groups = _groups(lines, source, anchor, here)
        made.append(Listing(source, anchor, groups, len(lines), text.count("\n") + 1))
    return made


def _lines_that_fit(text: str, room: int) -> tuple[list[str], int]:
    """Also returns the room that is left. The text is cut first, to bound the parser's work."""
    plain = []
    plain_room = room
    for line in text.split("\n", room // _BYTES_AROUND_LINE):
        plain.append(line if _is_plain(line) else shown(line, LINE_CHARS))
        plain_room -= len(plain[-1]) + _BYTES_AROUND_LINE
        if plain_room < 0:
            break
    lines = []
    for html in highlight("\n".join(plain)):
        size = len(html.encode()) + _BYTES_AROUND_LINE
        if size > room:
            break
        room -= size
        lines.append(html)
    return lines, room


def _is_plain(line: str) -> bool:
    """Most are, and this is far quicker to ask than `shown`."""
    return len(line) <= LINE_CHARS and line.isprintable()


def _groups(
    lines: list[str], source: Source, anchor: str, notes: list[Finding | Comment]
) -> list[LineGroup]:
    at_line = defaultdict(list)
    for note in notes:
        at_line[note.line].append(note)
    own = set(source.own_lines)
    marks = {"own": own, "never": source.lines_never_run, "partly": source.lines_partly_run}
    classes = defaultdict(list)
    for name, marked in marks.items():
        for number in set(marked):
            classes[number].append(name)

    def is_given(number: int) -> bool:
        """Without lines of the student's own, there is nothing to set the rest apart from."""
        return bool(own) and number not in own and number not in at_line

    def row(number: int) -> str:
        return (
            f'<div id="{anchor}{number}" class="line {" ".join(classes.get(number, ()))}">'
            f"<b>{number}</b><code>{lines[number - 1]}</code></div>"
        )

    groups = []
    numbered = range(1, len(lines) + 1)
    for (given, remarks), group in groupby(numbered, lambda n: (is_given(n), at_line.get(n, []))):
        numbers = list(group)
        html = Markup("".join(map(row, numbers)))
        folded = given and len(numbers) >= SHORTEST_FOLD
        findings = [note for note in remarks if isinstance(note, Finding)]
        comments = [note for note in remarks if isinstance(note, Comment)]
        groups.append(LineGroup(html, numbers[0], numbers[-1], folded, findings, comments))
    return groups
