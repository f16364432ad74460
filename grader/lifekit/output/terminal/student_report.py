"""One student's report: some checks, or all in full."""

from dataclasses import replace
from decimal import Decimal

import msgspec

from lifekit.model.decisions import is_by_hand
from lifekit.model.result import Check, Criterion, Finding, Result, points
from lifekit.model.standing import Standing
from lifekit.output.terminal.findings import finding_lines
from lifekit.output.terminal.text import Line, wrapped

_MARKS = {"passed": ("ok", "green"), "failed": ("FAIL", "red"), "not_checked": ("n/a", "yellow")}
_LINES_OF_OUTPUT = 6


def checks_report(result: Result, wanted: set[str], saved: bool) -> list[Line]:
    chosen = (check for check in result.checks if check.id in wanted)
    lines = [line for check in chosen for line in _check_lines(result, check, saved)]
    # A check may have passed only with a mistake elsewhere mended, which the notes say.
    return lines + [line for note in result.notes for line in wrapped(note, 0)]


def full_report(standing: Standing, saved: bool = False, for_staff: bool = False) -> list[Line]:
    result = standing.result
    about = [result.id, result.name, result.status.replace("_", " ")]
    if result.late:
        about.append("late")
    lines = [Line(", ".join(filter(None, about)), bold=True)]
    for comment in standing.comment_lines if for_staff else standing.staff_lines:
        lines += wrapped(comment, 0, "yellow")
    if result.graded_file:
        lines.append(Line(f"Graded file: {result.graded_file}"))
    for reason in standing.needs_review if for_staff else ():
        lines += wrapped(f"Needs review. {reason}", 0, "yellow")
    for finding in (finding for finding in result.findings if not finding.check):
        lines += [Line(), *finding_lines(finding, saved)]
    for criterion in result.criteria:
        lines += [Line(), criterion_line(standing, criterion)]
        if adjustment := standing.adjustments.get(criterion.id):
            how = "Marked" if is_by_hand(criterion) else f"Adjusted from {points(criterion.score)}"
            why = f": {adjustment.why}" if adjustment.why and for_staff else "."
            who = adjustment.who if for_staff else "the course staff"
            lines += wrapped(f"{how} by {who}, {adjustment.when}{why}", color="yellow")
        is_checked = result.status == "graded" and not (adjustment and is_by_hand(criterion))
        for check in criterion.checks if is_checked else ():
            said = msgspec.structs.replace(check, reason=standing.said_of(check))
            lines += _check_lines(result, said, saved)
    if fix := result.fix:
        lines += [
            Line(),
            Line(f"A corrected copy was graded, for a penalty of {points(fix.penalty)}:"),
        ]
        lines += [Line(f"  {line}") for line in fix.diff.splitlines()[:60]]
    lines += [Line(), *wrapped(standing.late_line, 0, "yellow"), total_line(standing)]
    failed = [r for r in result.replays if r.status != "passed" and (for_staff or not r.hidden)]
    notes = [
        *standing.seat.notes,
        *result.notes,
        *(f"Replay of {r.scenario}, with nothing mended: {r.summary}" for r in failed[:3]),
    ]
    if coverage := result.coverage:
        notes.append(
            f"Coverage: {coverage.lines_run} of {coverage.lines} own lines ran, and "
            f"{coverage.branches_taken} of {coverage.branches} branches."
        )
    return lines + [line for note in notes for line in wrapped(note, 0)] + unread_output(result)


def unread_output(result: Result) -> list[Line]:
    unread = [r for r in result.replays if r.status == "not_checked" and r.diff and not r.hidden]
    if not unread or not result.unchecked_points:
        return []
    printed = [line[1:] for line in unread[0].diff.splitlines()[2:] if line.startswith("+")]
    advice = "Is each row on one line, with one character for alive and one for dead? It printed:"
    return [Line(advice), *(Line(f"  {line}") for line in printed[:_LINES_OF_OUTPUT])]


def _findings_of(result: Result, check: Check) -> list[Finding]:
    return [finding for finding in result.findings if finding.check == check.id]


def _check_lines(result: Result, check: Check, saved: bool) -> list[Line]:
    mark, color = _MARKS[check.status]
    lines = [
        Line(
            f"  {mark:<5}{check.id}: {check.label} ({_out_of(check.score, check.max_score)})", color
        )
    ]
    findings = _findings_of(result, check)
    for finding in findings:
        lines += [replace(line, text=f"     {line.text}") for line in finding_lines(finding, saved)]
    return lines if findings else lines + wrapped(check.reason, indent=7)


def _out_of(score: Decimal, most: Decimal) -> str:
    return f"{points(score)} / {points(most)}" if most else points(score)


def criterion_line(standing: Standing, criterion: Criterion) -> Line:
    score = standing.points(criterion)
    is_open = criterion.unchecked_points and criterion.id not in standing.adjustments
    text = f"{criterion.title:<32}{_out_of(score, criterion.max_score):>10}"
    if criterion in standing.unmarked:
        return Line(f"{text}  (to be marked by hand)", "yellow")
    if is_open:
        return Line(f"{text}  ({points(criterion.unchecked_points)} not checked)", "yellow")
    return Line(text, "green" if score == criterion.max_score else "red")


def total_line(standing: Standing) -> Line:
    score = standing.score
    total = "none" if score is None else _out_of(score, standing.result.max_score)
    provisional = "  (provisional)" if standing.unchecked_points else ""
    provisional = "  (out of date)" if standing.not_current else provisional
    return Line(f"{'Score':<32}{total:>10}{provisional}", bold=True)
