"""From the places where a rule is broken to one finding."""

from collections.abc import Iterable
from dataclasses import dataclass

from lifekit.grading.style.code import File
from lifekit.kit.style_rules import finding_id
from lifekit.model.assignment import STYLE
from lifekit.model.result import Finding

MOST_LINES_LISTED = 10


@dataclass(frozen=True)
class Breach:
    file: File
    line: int
    message: str


def remark(rule_name: str, title: str, breaches: Iterable[Breach], hint: str) -> list[Finding]:
    """A finding at the first breach that lists the others, or nothing if there is no breach."""
    ordered = sorted(breaches, key=lambda breach: (breach.file.path, breach.line))
    if not ordered:
        return []
    first = ordered[0]
    places = dict.fromkeys(
        str(breach.line) if breach.file is first.file else f"{breach.line} of {breach.file.path}"
        for breach in ordered
    )
    return [
        Finding(
            id=finding_id(rule_name),
            criterion=STYLE,
            check=STYLE,
            title=title,
            file=first.file.path,
            line=first.line,
            function=first.file.function_at(first.line),
            message=first.message + _see_also(list(places)[1:]),
            hint=hint,
        )
    ]


def _see_also(places: list[str]) -> str:
    if len(places) > MOST_LINES_LISTED:
        places = [*places[:MOST_LINES_LISTED], f"{len(places) - MOST_LINES_LISTED} more"]
    if len(places) > 1:
        return f" See also lines {', '.join(places[:-1])} and {places[-1]}."
    return f" See also line {places[0]}." if places else ""
