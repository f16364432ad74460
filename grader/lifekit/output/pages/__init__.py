"""The reports as static HTML: each page is one file that needs no server and no network."""

import gc
from collections.abc import Iterable, Sequence
from pathlib import Path

from lifekit.model.standing import Standing
from lifekit.output.pages.overview import Overview
from lifekit.output.pages.rendering import render
from lifekit.output.pages.student_pages import PagePosition, student_pages
from lifekit.output.stamps import has_stamp, stamp_of, stamped
from lifekit.system.shared_file import share_with_group, write_report


def write_pages(
    folder: Path,
    standings: Iterable[Standing],
    ids: list[str],
    ignored: Sequence[tuple[str, str]] = (),
) -> None:
    """Writes index.html, students/ID.html for TAs and feedback/ID.html to hand back.

    A page that would come out the same is kept. `ids` is the order of `standings`, and `ignored`
    holds what belonged to no student, and why.
    """
    for subfolder in (folder / "students", folder / "feedback"):
        subfolder.mkdir(parents=True, exist_ok=True)
        share_with_group(subfolder)  # Any TA who adjusts a score replaces pages.
    overview = Overview()
    absolute = str(folder.absolute())
    neighbors = dict(zip(ids, zip([None, *ids], [*ids[1:], None], strict=False), strict=False))
    for standing in standings:
        student = standing.result.id
        overview.add(standing)
        place = PagePosition(absolute, *neighbors[student])
        for_staff = folder / "students" / f"{student}.html"
        for_student = folder / "feedback" / f"{student}.html"
        stamp = stamp_of(standing)
        if not (has_stamp(for_student, stamp) and has_stamp(for_staff, f"{stamp} {place}")):
            staff_page, feedback_page = student_pages(standing, place)
            write_report(for_student, stamped(feedback_page, stamp))
            write_report(for_staff, stamped(staff_page, f"{stamp} {place}"))
            gc.collect(0)  # A template's macros form a cycle, which holds on to both pages' parts.
    write_report(folder / "index.html", class_page(folder, overview, ignored))


def class_page(
    folder: Path, overview: Overview, ignored: Sequence[tuple[str, str]], desk: str = ""
) -> bytes:
    """`desk` is the address of the desk, if that is serving the page."""
    title = folder.absolute().name
    return render("class.html", overview=overview, ignored=ignored, title=title, desk=desk)
