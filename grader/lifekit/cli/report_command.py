"""lifekit report. The desk runs it after each save, so it imports nothing of the grading."""

from pathlib import Path

import click

from lifekit.classroom.folder import GradedFolder
from lifekit.cli.options import graded_argument
from lifekit.output.reports import write_reports
from lifekit.output.terminal.text import show as show_lines
from lifekit.output.terminal.text import wrapped


@click.command()
@graded_argument
def report(folder: Path) -> None:
    """Bring grades.csv and the pages up to date with the stored results.

    Example: lifekit report graded
    """
    write_reports(folder)
    course = GradedFolder(folder).course
    show_lines(wrapped(course.changed or course.unreadable, 0, "yellow"))
    show_lines([f"Report: {folder / 'index.html'}"])
