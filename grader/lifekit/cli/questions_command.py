"""lifekit questions."""

from collections import defaultdict
from pathlib import Path

import click
import msgspec

from lifekit.classroom.folder import GradedFolder
from lifekit.classroom.questions.graded_work import Questioner, QuestionSheet
from lifekit.classroom.store import load_result
from lifekit.cli.options import class_kit_option, graded_argument, jobs_option
from lifekit.handin.identity import safe_id
from lifekit.output.pages.rendering import render
from lifekit.output.terminal.findings import picture_lines
from lifekit.output.terminal.text import Line, progress_bar, screen_width, show, wrapped
from lifekit.system.shared_file import write_report
from lifekit.system.workers import in_processes


@click.command()
@graded_argument
@click.argument("student", metavar="[ID]", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print the questions as JSON.")
@jobs_option
@class_kit_option
def questions(
    folder: Path, student: str | None, as_json: bool, jobs: int, kit_root: Path | None
) -> None:
    """Make questions on students' own lines, with the answers, for a tutor to ask.

    Without an ID it writes a page to print for each section. It changes no score.

    Example: lifekit questions graded s02
    """
    graded = GradedFolder(folder, kit_root=kit_root)
    if student:
        result = load_result(folder, student)
        sheet = Questioner(graded).sheet(result)
        click.echo(msgspec.json.encode(sheet)) if as_json else show(_lines(sheet))
        return
    sheets = _for_everyone(graded, jobs)
    pages = _write_pages(graded, sheets)
    if as_json:
        click.echo(msgspec.json.encode({"students": sheets}))
    else:
        show(f"{student}: {sheet.note}" for student, sheet in sheets.items() if sheet.note)
        show(f"To print: {page}" for page in pages)


def _for_everyone(graded: GradedFolder, jobs: int) -> dict[str, QuestionSheet]:
    questioner, ids, sheets = Questioner(graded), graded.ids(), {}
    with progress_bar("Asking") as progress:
        for student, made in in_processes(lambda s: questioner.sheet(graded.result(s)), ids, jobs):
            sheets[student] = (
                QuestionSheet(note=f"Failed: {made}") if isinstance(made, Exception) else made
            )
            progress(len(sheets), len(ids))
    return {student: sheets[student] for student in ids}


def _write_pages(graded: GradedFolder, sheets: dict[str, QuestionSheet]) -> list[Path]:
    """Two sections whose names make one file name share the page."""
    by_page = defaultdict(list)
    for student, sheet in sheets.items():
        seat = graded.seat(student)
        name = safe_id(seat.section or "class").casefold()
        by_page[graded.path / "questions" / f"{name}.html"].append((student, seat, sheet))
    for page, students in by_page.items():
        write_report(page, render("questions.html", students=students))
    return sorted(by_page)


def _lines(sheet: QuestionSheet) -> list[Line]:
    """The answers come last, so that they can be kept off the screen."""
    lines = wrapped(sheet.note, 0, "yellow")
    for number, asked in enumerate(sheet.questions, 1):
        lines += [Line(f"{number}. {asked.file}:{asked.line}, in {asked.function}", bold=True)]
        lines += [*wrapped(asked.question), *picture_lines(asked.picture, screen_width()), Line()]
    lines += [Line("Answers. A cell is (row, column), from 1.", bold=True)] * bool(sheet.questions)
    return lines + [Line(f"{n}. {asked.answer}") for n, asked in enumerate(sheet.questions, 1)]
