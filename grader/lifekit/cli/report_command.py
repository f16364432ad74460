"""lifekit report. The desk runs it after each save, so it imports nothing of the grading."""

from pathlib import Path

import click

from lifekit.cli.options import graded_argument
from lifekit.output.reports import write_reports
from lifekit.output.terminal.text import show as show_lines


@click.command()
@graded_argument
@click.option("--changed", is_flag=True, help="Keep the pages that are up to date.")
def report(folder: Path, changed: bool) -> None:
    """Render the reports again from the stored results.

    Example: lifekit report graded
    """
    write_reports(folder, only=[] if changed else None)
    show_lines([f"Report: {folder / 'index.html'}"])
