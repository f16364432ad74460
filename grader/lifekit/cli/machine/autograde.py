"""Gradescope's autograder: one submission, from its metadata to results.json."""

from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from pathlib import Path

import click
import msgspec

from lifekit.cli.options import FOLDER, kit_option
from lifekit.grading.explain.pointing import before_deadline
from lifekit.grading.pipeline import Grader
from lifekit.handin.one_student import read_submission
from lifekit.kit.loading import Kit, load_kit
from lifekit.model.decisions import is_by_hand
from lifekit.model.enrollment import Seat
from lifekit.model.lateness import Lateness, LatePolicy
from lifekit.model.result import ZERO, Result, points
from lifekit.model.standing import Standing
from lifekit.output.terminal.findings import finding_lines
from lifekit.output.terminal.student_report import checks_report
from lifekit.output.terminal.text import Line, plain_text
from lifekit.system.files import write_atomically
from lifekit.system.sandbox import strongest_sandbox

_NO_TIME = "The time of handing in is unknown, so no late penalty was worked out."
_TOO_LATE = "This is later than the course allows, and scores 0."


class _Deadline(msgspec.Struct):
    due_date: datetime | None = None


class _User(msgspec.Struct):
    assignment: _Deadline | None = None


class AutograderMetadata(msgspec.Struct):
    """The submission_metadata.json that an autograder finds beside the submission."""

    created_at: datetime | None = None
    assignment: _Deadline | None = None
    users: list[_User] = []

    def lateness(self, policy: LatePolicy) -> Lateness:
        """A submitter's own deadline is an extension, and what Gradescope calls on time is."""
        usual = self.assignment.due_date if self.assignment else None
        if not (usual and self.created_at):
            return policy.lateness(self.created_at)
        own = (user.assignment.due_date or usual for user in self.users if user.assignment)
        due = max([usual, *own])
        lateness = policy.lateness(self.created_at, policy.local(due) - policy.local(usual))
        return lateness.excused_by("Gradescope") if self.created_at <= due else lateness


@click.command(hidden=True)
@click.argument("root", type=FOLDER)
@kit_option
def autograde(root: Path, kit_root: Path | None) -> None:
    """Grade ROOT/submission into ROOT/results/results.json. Gradescope's script calls this.

    Example: lifekit autograde /autograder --kit /autograder/source/kit
    """
    kit = within_a_container(load_kit(kit_root))
    grader = Grader(kit, strongest_sandbox([kit.root]))
    result = grader.grade(read_submission(root / "submission"))
    result = before_deadline(result, kit.settings.feedback.show_lines)
    lateness = lateness_in(root / "submission_metadata.json", kit.late)
    write_atomically(root / "results" / "results.json", results_json(result, lateness))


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
    return recorded.lateness(policy)


def results_json(result: Result, lateness: Lateness | None = None) -> bytes:
    standing = Standing(result, seat=Seat(lateness=lateness))
    review = list(result.needs_review)
    summary = [Line(standing.late_line)] if standing.late_line else []
    if lateness and (lateness.days is None or lateness.is_past_limit):
        review.append(_TOO_LATE if lateness.is_past_limit else _NO_TIME)
        summary.append(Line(f"{review[-1]} Tell a TA."))
    if lateness and lateness.doubt:
        review.append(lateness.doubt)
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
        _test(
            criterion.title,
            criterion.score,
            criterion.max_score,
            all(check.status == "passed" for check in criterion.checks),
            checks_report(result, {check.id for check in criterion.checks}, False),
        )
        for criterion in result.criteria
        if not is_by_hand(criterion)  # Those are marked in Gradescope's own rubric.
    ]
    if standing.late_line:
        late = [Line(standing.late_line)]
        tests.append(_test("Late penalty", ZERO - standing.late_penalty, ZERO, False, late))
    document = {
        "score": standing.score or ZERO,
        "output": _text(summary),
        "output_format": "text",  # The default is HTML, and this quotes the student.
        "tests": [{"number": str(number), **test} for number, test in enumerate(tests, 1)],
        "extra_data": {"confinement": result.confinement, "needs_review": review},
    }
    return msgspec.json.Encoder(decimal_format="number").encode(document)


def _test(
    name: str, score: Decimal, most: Decimal, passed: bool, output: list[Line]
) -> dict[str, object]:
    return {
        "name": name,
        "score": score,
        "max_score": most,
        "status": "passed" if passed else "failed",
        "output": _text(output),
        "output_format": "text",
        "visibility": "visible",
    }


def _text(lines: list[Line]) -> str:
    return "\n".join(map(plain_text, lines))
