"""What lifekit grade prints: the table of a class, and what this run changed."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal

from lifekit.classroom.regrading import Changes
from lifekit.model.result import points
from lifekit.model.standing import Standing
from lifekit.output.terminal.text import Line, wrapped

_MOST_ROWS = 60
_WIDEST_ID = 28


def class_table(standings: Iterable[Standing], before: dict[str, Decimal | None]) -> list[Line]:
    """`before` has the final scores as they were."""
    rows, scores = [], {}
    statuses: Counter[str] = Counter()
    to_review = 0
    for standing in standings:
        result = standing.result
        scores[result.id] = standing.score
        statuses[result.status.replace("_", " ")] += 1
        to_review += bool(standing.needs_review)
        mistakes = dict.fromkeys("style" if f.is_style else f.id for f in result.findings)
        conditions = {
            "late": result.late,
            "provisional": standing.unchecked_points,
            "out of date": standing.not_current,
            "review": standing.needs_review,
        }
        remarks = ", ".join(mistakes)
        if flags := [flag for flag, applies in conditions.items() if applies]:
            remarks += f" [{', '.join(flags)}]"
        rows.append(
            (
                f"{result.id} {result.name}".strip()[:_WIDEST_ID],
                _score(standing.score),
                result.status,
                remarks.strip(),
            )
        )
    width = max(2, *(len(row[0]) for row in rows))
    table = [("id", "score", "status", "findings"), *rows[:_MOST_ROWS]]
    lines = [
        Line(f"{student:<{width}}  {score:>5}  {status:<13}  {remarks}", bold=not number)
        for number, (student, score, status, remarks) in enumerate(table)
    ]
    if len(rows) > _MOST_ROWS:
        lines.append(Line(f"... and {len(rows) - _MOST_ROWS} more in grades.csv"))
    counts = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
    lines += [Line(), Line(f"{len(rows)} in all: {counts}. {to_review} to review.")]
    return lines + [
        Line(f"Moved: {student} {_score(old)} -> {_score(scores.get(student))}")
        for student, old in sorted(before.items())
        if old != scores.get(student)
    ]


def change_lines(changes: Changes, ignored: list[tuple[str, str]]) -> list[Line]:
    notes = [f"Graded {len(changes.graded)} now; {len(changes.unchanged)} unchanged."]
    notes += [f"Ignored {entry}: {why}" for entry, why in ignored]
    notes += [
        f"fixes/{name}.c matches no student's id, and was not used."
        for name in changes.unused_fixes
    ]
    lines = [line for note in notes for line in wrapped(note, indent=0)]
    for student, error in changes.errors:
        lines += wrapped(
            f"Grader error on {student} (any earlier result is kept): {error}", 0, "red"
        )
    return lines


def _score(score: Decimal | None) -> str:
    return "-" if score is None else points(score)
