"""Rendering a graded folder's reports from what is stored in it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lifekit.classroom.folder import GradedFolder
from lifekit.model.errors import LifekitError
from lifekit.output.export.grades import GradesTable
from lifekit.output.pages import write_pages
from lifekit.system.shared_file import sole_writer, write_report


def write_reports(folder: Path) -> None:
    GradedFolder(folder).ids()  # Refuses a folder with no results before anything is made in it.
    # One writer at a time, or a slower one could put back what an adjustment just changed.
    with sole_writer(folder / "index.html"):
        graded = GradedFolder(folder)
        for student in graded.register.dropped:
            for kind in ("students", "feedback"):
                (folder / kind / f"{student}.html").unlink(missing_ok=True)
        table = GradesTable()
        write_pages(folder, map(table.add, graded.standings()), graded.ids(), graded.intake.ignored)
        write_report(folder / "grades.csv", table.content())


@contextmanager
def reports_kept_true(folder: Path) -> Iterator[None]:
    """If the block is interrupted or fails, the reports that there were say what is out of date."""
    had_reports = (folder / "grades.csv").exists()
    try:
        yield
    except BaseException:
        with suppress(LifekitError, OSError):
            if had_reports:
                write_reports(folder)
        raise
