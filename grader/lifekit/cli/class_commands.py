"""Commands on a class."""

import getpass
import sys
from decimal import Decimal
from pathlib import Path

import click

from lifekit.classroom import deciding
from lifekit.classroom.enrolling import Enrolled, enroll
from lifekit.classroom.folder import GradedFolder, standing_of, standings
from lifekit.classroom.marks import EXTRA, read_points
from lifekit.classroom.register import save_register
from lifekit.classroom.regrading import exclusive, regrade
from lifekit.classroom.runs import load_intake, reading_download, save_intake
from lifekit.classroom.store import examples_folder
from lifekit.cli.options import EXISTING, PATH, graded_argument, jobs_option, kit_option
from lifekit.grading.pipeline import Grader
from lifekit.intake.download import read_class
from lifekit.kit.loading import default_root, load_kit
from lifekit.model import result
from lifekit.model.decisions import ACCEPTANCE, BONUS, Mark
from lifekit.model.errors import LifekitError
from lifekit.model.submission import MAIN_FILE
from lifekit.model.visible import shown
from lifekit.output.reports import write_reports
from lifekit.output.terminal.class_summary import change_lines, class_table
from lifekit.output.terminal.student_report import full_report
from lifekit.output.terminal.text import progress_bar, wrapped
from lifekit.output.terminal.text import show as show_lines
from lifekit.system.sandbox import NoSandboxError, open_sandbox

_MOST_SCORES = 10

by_option = click.option(
    "--by", "who", default=getpass.getuser, help="Who you are, if not your login name."
)


@click.command()
@click.argument("path", type=EXISTING)
@click.option(
    "-o", "--output", "folder", metavar="DIR", type=PATH, required=True, help="For the results."
)
@jobs_option
@kit_option
@click.option(
    "--roster", type=EXISTING, metavar="FILE", help="A CSV or gradebook. It is remembered."
)
@click.option("--no-sandbox", is_flag=True, help="Let students' code run with all your rights.")
@click.option("--force", is_flag=True, help="Grade everyone again, changed or not.")
def grade(
    path: Path,
    folder: Path,
    jobs: int,
    kit_root: Path | None,
    roster: Path | None,
    no_sandbox: bool,
    force: bool,
) -> int:
    """Grade a class.

    PATH is a download from Canvas, Moodle, Gradescope, Blackboard or Brightspace, or a folder of
    folders, .c files or archives. Running it again grades only what has changed.

    Example: lifekit grade submissions.zip -o graded
    """
    if folder.resolve() == path.resolve():
        raise LifekitError("The results need a folder of their own. Give -o another one.")
    if not kit_root and (earlier := load_intake(folder).own_kit):
        raise LifekitError(
            f"{folder} was graded with a kit of its own, so say which to use: --kit {earlier} "
            f"as before, or --kit {default_root()} for the default one."
        )
    kit = load_kit(kit_root)
    try:
        sandbox = None if no_sandbox else open_sandbox([kit.root, path, folder])
    except NoSandboxError as error:
        raise LifekitError(
            f"Students' code cannot be confined here: {error}. Without a sandbox it can read and "
            "change all that you can. To accept that, say in a throwaway machine, add --no-sandbox."
        ) from error

    def read() -> Enrolled:
        download = read_class(path, skip=[folder, roster] if roster else [folder])
        return enroll(folder, download, roster, kit.late)

    # A new folder is made only for a download and a roster that can be read.
    enrolled = None if folder.is_dir() else read()
    with exclusive(folder):
        with reading_download(folder):
            enrolled = enrolled or read()
        save_intake(folder, enrolled.ignored, kit.root)
        save_register(folder, enrolled.register)
        with progress_bar("Grading") as progress:
            changes = regrade(
                Grader(kit, sandbox), enrolled.submissions, folder, jobs, progress, force=force
            )
        write_reports(folder, only=[*changes.graded, *changes.shared, *dict(changes.errors)])
    show_lines(class_table(standings(folder)))
    show_lines(change_lines(changes, enrolled.ignored))
    show_lines(line for remark in enrolled.remarks for line in wrapped(remark, 0))
    show_lines(GradedFolder(folder).strays())
    show_lines([f"Report: {folder / 'index.html'}", f"Grades: {folder / 'grades.csv'}"])
    return 2 if changes.errors else 0


@click.command()
@graded_argument
@click.argument("student", metavar="ID")
@click.option("--source", is_flag=True, help="Print life.c instead, to make a corrected copy of.")
def show(folder: Path, student: str, source: bool) -> None:
    """Print one student's report.

    Example: lifekit show graded s02
    """
    standing = standing_of(folder, student)
    if source:
        text = next((file.text for file in standing.result.sources if file.file == MAIN_FILE), "")
        click.echo(
            shown(text, len(text) * 9) if sys.stdout.isatty() else text, nl=False, color=True
        )
        return
    show_lines(full_report(standing, saved=True, for_staff=True))
    for attempt in standing.result.earlier:
        show_lines([f"Earlier submission: {_out_of(attempt.score, attempt.max_score)}"])
    if accepted := standing.acceptance:
        change = standing.change_since(accepted)
        lapse = f" {change} changed since, so that no longer holds." if change else ""
        show_lines(wrapped(f"Accepted by {accepted.who}, {accepted.when}.{lapse}", 0))
    if (examples := examples_folder(folder, student)).exists():
        show_lines([f"To run an example, copy {examples} beside the program, as examples."])


@click.command()
@graded_argument
@click.argument("student", metavar="ID")
@click.argument("criterion")
@click.option("--points", metavar="N", help="The criterion's new points.")
@click.option("--why", metavar="TEXT", help="The reason, which the student will read.")
@click.option("--undo", is_flag=True, help="Take back the latest adjustment.")
@by_option
def adjust(
    folder: Path,
    student: str,
    criterion: str,
    points: str | None,
    why: str | None,
    undo: bool,
    who: str,
) -> None:
    """Set a criterion's points by hand. It survives every regrade.

    The CRITERION extra is a bonus or, below 0, a deduction on the whole score.

    Example: lifekit adjust graded s02 style --points=1 --why "The course allows this."
    """
    if undo == (points is not None):
        raise click.UsageError("Give either --points with --why, or --undo.")
    if points is None:
        topic = BONUS if criterion == EXTRA else criterion
        deciding.undo(folder, GradedFolder(folder).decided_on(student, topic), criterion, who)
    else:
        old = deciding.adjust(folder, student, criterion, read_points(points), why or "", who)
        if isinstance(old, Mark) and old.who != who:
            given = f"{result.points(old.points)} that {old.who} gave ({old.why})"
            show_lines(wrapped(f"This replaces the {given}. --undo brings that back.", 0, "yellow"))
    after_deciding(folder, [student])


@click.command()
@graded_argument
@click.argument("student", metavar="ID")
@click.option("--undo", is_flag=True, help="Take back the latest acceptance.")
@by_option
def accept(folder: Path, student: str, undo: bool, who: str) -> None:
    """Settle a review as it stands, changing no points.

    Example: lifekit accept graded s13
    """
    if undo:
        deciding.undo(folder, GradedFolder(folder).decided_on(student, ACCEPTANCE), ACCEPTANCE, who)
    else:
        deciding.accept(folder, student, who)
    after_deciding(folder, [student])


def after_deciding(folder: Path, students: list[str]) -> None:
    """The decision is saved by now, so the command has succeeded whatever fails here."""
    try:
        for student in students[:_MOST_SCORES]:
            standing = standing_of(folder, student)
            total = _out_of(standing.score, standing.result.max_score)
            remaining = (f"Still to review: {reason}" for reason in standing.needs_review)
            show_lines([f"{student} now has {total}.", *remaining])
        if rest := students[_MOST_SCORES:]:
            show_lines([f"... and {len(rest)} more in grades.csv"])
        write_reports(folder, only=students)
    except (LifekitError, OSError) as error:
        show_lines(wrapped(f"Saved, but the reports are behind: {error}", 0, "yellow"))


def _out_of(score: Decimal | None, most: Decimal) -> str:
    return f"{result.points(score or result.ZERO)} / {result.points(most)}"
