"""One student's two pages: the staff's, and the one that is handed back."""

import shlex
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from lifekit.model.result import Criterion, Finding
from lifekit.model.standing import Standing
from lifekit.output.pages.listing import Listing, listings
from lifekit.output.pages.overview import reasons_to_look
from lifekit.output.pages.player import failed_replays
from lifekit.output.pages.rendering import render, render_part
from lifekit.output.stamps import has_stamp, stamped

MAX_MISTAKES = 16
MAX_REMARKS = 40


@dataclass(frozen=True)
class PagePosition:
    """Where a student's page stands in the class."""

    folder: str
    previous: str | None
    next: str | None
    desk: str = ""
    """Where to mark this student, if the desk is serving the page."""


@dataclass(frozen=True)
class AdjustCommand:
    """What the page needs to spell out `lifekit adjust`."""

    folder_and_id: str
    criterion: Criterion
    """The first that lost points."""
    quoted_criterion: str
    options_first: bool
    """An id that looks like an option has to come after `--`."""


def student_pages(standing: Standing, place: PagePosition) -> tuple[bytes, bytes]:
    result = standing.result
    mistakes = [f for f in result.findings if not f.is_style][:MAX_MISTAKES]
    remarks = [f for f in result.findings if f.is_style][:MAX_REMARKS]
    sources = listings(result.sources, mistakes + remarks, standing.comments)
    failed = failed_replays(result)
    rubric = partial(
        render_part,
        "rubric.html",
        standing=standing,
        result=result,
        mistakes=mistakes,
        remarks=remarks,
        anchor_of=lambda finding: _anchor_of(finding, sources),
    )
    returned_rubric = rubric(names_staff=False)
    shared = {
        "standing": standing,
        "result": result,
        "heading": render_part("heading.html", standing=standing, result=result),
        "source": render_part("source.html", result=result, listings=sources),
    }
    for_staff = render(
        "staff.html",
        **shared,
        rubric=rubric(names_staff=True) if standing.decisions else returned_rubric,
        listings=sources,
        replays=result.replays,
        failed=failed,
        place=place,
        reasons=reasons_to_look(standing),
        command=_adjust_command(standing, place),
    )
    for_student = render(
        "student.html",
        **shared,
        rubric=returned_rubric,
        replays=[replay for replay in result.replays if not replay.hidden],
        failed=[(replay, player) for replay, player in failed if not replay.hidden],
    )
    return for_staff, for_student


def returned_page(folder: Path, standing: Standing, stamp: str) -> bytes:
    """The folder's own, if that is of this very standing."""
    path = folder / "feedback" / f"{standing.result.id}.html"
    if has_stamp(path, stamp):
        return path.read_bytes()
    return stamped(student_pages(standing, PagePosition("", None, None))[1], stamp)


def _anchor_of(finding: Finding, sources: list[Listing]) -> str:
    for listing in sources:
        if listing.source.file == finding.file and 0 < (finding.line or 0) <= listing.lines_shown:
            return f"{listing.anchor}{finding.line}"
    return ""


def _adjust_command(standing: Standing, place: PagePosition) -> AdjustCommand | None:
    criteria, student = standing.result.criteria, standing.result.id
    if not criteria:
        return None
    criterion = next((c for c in criteria if standing.points(c) < c.max_score), criteria[0])
    return AdjustCommand(
        shlex.join([place.folder, student]),
        criterion,
        shlex.quote(criterion.id),
        options_first=student.startswith("-"),
    )
