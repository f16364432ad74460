"""A Result as Gradescope's results.json."""

from dataclasses import replace
from pathlib import Path

import msgspec

from lifekit.intake.platforms.gradescope import AutograderMetadata
from lifekit.kit.loading import Kit
from lifekit.model.decisions import is_by_hand
from lifekit.model.enrollment import Seat
from lifekit.model.lateness import Lateness, LatePolicy
from lifekit.model.result import ZERO, Result, points
from lifekit.model.standing import Standing
from lifekit.output.terminal.findings import finding_lines
from lifekit.output.terminal.student_report import checks_report
from lifekit.output.terminal.text import Line, plain_text

_NO_TIME = "The time of handing in is unknown, so no late penalty was worked out."
_TOO_LATE = "This is later than the course allows, and scores 0."


def within_a_container(kit: Kit) -> Kit:
    """Gradescope's usual one has 768 MB, so unless the kit says so a tool gets no extra memory."""
    limits = kit.settings.limits
    limits = msgspec.structs.replace(
        limits, tool_memory_mb=limits.tool_memory_mb or limits.memory_mb
    )
    return replace(kit, settings=msgspec.structs.replace(kit.settings, limits=limits))


def lateness_in(metadata: Path, policy: LatePolicy | None) -> Lateness | None:
    """By the time that Gradescope recorded, and never by the clock: a regrade runs later."""
    if not policy:
        return None
    try:
        recorded = msgspec.json.decode(metadata.read_bytes(), type=AutograderMetadata)
    except (OSError, msgspec.DecodeError):
        return Lateness(days=None)
    return policy.lateness(recorded.created_at, recorded.extension())


def results_json(result: Result, lateness: Lateness | None = None) -> bytes:
    standing = Standing(result, seat=Seat(lateness=lateness))
    review = list(result.needs_review)
    summary = [Line(standing.late_line)] if standing.late_line else []
    if lateness and (lateness.days is None or lateness.is_past_limit):
        review.append(_TOO_LATE if lateness.is_past_limit else _NO_TIME)
        summary.append(Line(f"{review[-1]} Tell a TA."))
    summary += [Line(note) for note in result.notes]
    if result.fix:
        penalty = points(result.fix.penalty)
        summary.append(
            Line(f"This does not compile. It was graded as if mended, for {penalty} off.")
        )
    summary += [line for f in result.findings if not f.check for line in finding_lines(f, False)]
    if result.status == "not_attempted":
        summary.append(Line("This is the untouched skeleton."))
    if result.unchecked_points:
        unchecked = points(result.unchecked_points)
        summary.append(Line(f"Provisional: {unchecked} points could not be checked. Tell a TA."))
    summary.append(Line(f"Graded file: {result.graded_file or 'none'}"))
    tests = [
        {
            "number": str(number),
            "name": criterion.title,
            "score": criterion.score,
            "max_score": criterion.max_score,
            "status": "passed" if all(c.status == "passed" for c in criterion.checks) else "failed",
            "output": _text(checks_report(result, {c.id for c in criterion.checks}, False)),
            "output_format": "text",
            "visibility": "visible",
        }
        for number, criterion in enumerate(result.criteria, 1)
        if not is_by_hand(criterion)  # Those are marked in Gradescope's own rubric.
    ]
    if standing.late_line:
        tests.append(
            {
                "number": str(len(tests) + 1),
                "name": "Late penalty",
                "score": ZERO - standing.late_penalty,
                "max_score": ZERO,
                "status": "failed",
                "output": standing.late_line,
                "output_format": "text",
                "visibility": "visible",
            }
        )
    document = {
        "score": standing.score or ZERO,
        "output": _text(summary),
        "output_format": "text",  # The default is HTML, and this quotes the student.
        "tests": tests,
        "extra_data": {"confinement": result.confinement, "needs_review": review},
    }
    return msgspec.json.Encoder(decimal_format="number").encode(document)


def _text(lines: list[Line]) -> str:
    return "\n".join(map(plain_text, lines))
