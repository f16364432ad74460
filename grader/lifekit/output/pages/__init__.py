"""The reports as static HTML: each page is one file that needs no server and no network."""

import gc
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from lifekit.model.standing import Standing
from lifekit.output.pages.overview import Overview
from lifekit.output.pages.rendering import render
from lifekit.output.pages.student_pages import PagePosition, is_current, student_pages
from lifekit.system.shared_file import share_with_group, write_report


def write_pages(
    folder: Path,
    standings: Iterable[Standing],
    ids: list[str],
    only: Collection[str] | None = None,
    ignored: Sequence[tuple[str, str]] = (),
) -> None:
    """Writes index.html, students/ID.html for TAs and feedback/ID.html to hand back.

    `ids` is the order of `standings`. With `only`, other students keep their pages unless those
    are absent or out of date. `ignored` holds what belonged to no student, and why.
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
        wanted = only is None or student in only
        if wanted or not for_student.exists() or not is_current(for_staff, standing, place):
            staff_page, feedback_page = student_pages(standing, place)
            # The staff's page vouches for both, so it is written last.
            write_report(for_student, feedback_page)
            write_report(for_staff, staff_page)
            gc.collect(0)  # A template's macros form a cycle, which holds on to both pages' parts.
    write_report(folder / "index.html", class_page(folder, overview, ignored))


def class_page(
    folder: Path, overview: Overview, ignored: Sequence[tuple[str, str]], desk: str = ""
) -> bytes:
    """`desk` is the address of the desk, if that is serving the page."""
    title = folder.absolute().name
    return render("class.html", overview=overview, ignored=ignored, title=title, desk=desk)
