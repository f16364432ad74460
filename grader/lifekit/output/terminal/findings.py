"""One finding, with its example drawn."""

import textwrap
from itertools import zip_longest

from lifekit.model.result import Example, Finding
from lifekit.model.submission import MAIN_FILE
from lifekit.output.terminal.text import Line, wrapped

_INDENT = " " * 6
_GAP = "    "
_NARROWEST_FACTS = 34


def headline(finding: Finding) -> str:
    if not finding.place or finding.id == "not-written":
        return finding.message
    return f"{finding.message.removesuffix('.')} ({finding.place})."


def finding_lines(finding: Finding, saved: bool) -> list[Line]:
    """`saved` says that the example's file is where its command looks for it."""
    lines = wrapped(headline(finding), color="red" if not finding.is_style else None)
    if finding.example:
        lines += [Line(), *picture_lines(finding.example), Line()]
    if finding.dialogue:
        lines += [*quoted(finding.dialogue), Line()]
    if finding.excerpt:
        excerpt = quoted(finding.excerpt)
        lines += [*excerpt, Line()] if finding.example else [Line(), *excerpt, Line()]
    lines += wrapped(finding.hint, indent=4 if finding.is_style else 2)
    for warning in finding.warnings:
        lines += wrapped(warning.sentence)
    if finding.edits:
        lines += [
            Line("  This mends it:"),
            *(Line(_INDENT + line) for line in finding.diff.split("\n")),
        ]
    if saved:
        lines += command_lines(finding)
    return lines


def quoted(text: str) -> list[Line]:
    return [Line(_INDENT + line) for line in text.splitlines()]


def command_lines(finding: Finding) -> list[Line]:
    command = finding.command or (finding.example.command if finding.example else "")
    return [Line(f"  Run it: {command}")] if command else []


def compiler_lines(findings: list[Finding], passed: set[str]) -> list[Line]:
    """As a compiler prints them, for an editor. What costs nothing is a warning."""
    lines = []
    for finding in findings:
        kind = "warning" if finding.is_style or finding.check in passed else "error"
        place = f"{finding.file or MAIN_FILE}:{finding.line or 1}:1"
        lines.append(Line(f"{place}: {kind}: {finding.message} {finding.hint}"))
        lines += [
            Line(f"{w.file}:{w.line}:1: warning: {w.text}") for w in finding.warnings if w.line
        ]
    return lines


def picture_lines(example: Example, width: int = 0) -> list[Line]:
    """The facts stand beside the panels if `width` leaves them room, and else below."""
    columns = [[panel.title, *_drawn(example, panel.rows)] for panel in example.panels]
    widths = [max(map(len, column)) for column in columns]
    rows = [
        _GAP.join(text.ljust(width) for text, width in zip(row, widths, strict=True))
        for row in zip(*columns, strict=True)
    ]
    where = ["[ ] marks row {}, column {}.".format(*example.cell)] if example.cell else []
    glyphs = "".join(row for panel in example.panels for row in panel.rows)
    legend = ["# is the border."] if "#" in glyphs else []
    facts = " ".join([*where, *example.facts, *legend])
    room = width - len(_INDENT + rows[0] + _GAP) if rows else 0
    if room < _NARROWEST_FACTS:
        return [*(Line(_INDENT + row) for row in rows), *wrapped(facts, indent=len(_INDENT))]
    pairs = zip_longest(rows, textwrap.wrap(facts, room), fillvalue="")
    return [Line(_INDENT + row.ljust(len(rows[0])) + _GAP + fact) for row, fact in pairs]


def _drawn(example: Example, rows: list[str]) -> list[str]:
    drawn = [f" {' '.join(row)} " for row in rows]
    if example.cell:
        row, at = example.cell[0] - example.top, 2 * (example.cell[1] - example.left)
        text = drawn[row]
        drawn[row] = f"{text[:at]}[{text[at + 1]}]{text[at + 3 :]}"
    return drawn
