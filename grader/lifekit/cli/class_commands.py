"""Commands on a class."""

import getpass
import sys
from decimal import Decimal
from pathlib import Path

import click

from lifekit.classroom import deciding
from lifekit.classroom.acts import acting
from lifekit.classroom.course_files import kit_of
from lifekit.classroom.enrolling import Enrolled, enroll
from lifekit.classroom.folder import GradedFolder, standing_of, standings
from lifekit.classroom.kit_check import demand_same_kit, kit_line
from lifekit.classroom.marks import read_points
from lifekit.classroom.regrading import exclusive, regrade, regrade_one
from lifekit.classroom.runs import begin_run, finish_run, load_intake, reading_download
from lifekit.classroom.store import examples_folder, load_result
from lifekit.cli.options import EXISTING, FOLDER, PATH, graded_argument, jobs_option, kit_here
from lifekit.grading.pipeline import Grader
from lifekit.intake.download import read_class
from lifekit.kit.loading import default_root, kit_digest, load_kit
from lifekit.model import result
from lifekit.model.decisions import ACCEPTANCE, KEYS, Mark
from lifekit.model.errors import LifekitError
from lifekit.model.submission import MAIN_FILE
from lifekit.model.visible import shown
from lifekit.output.class_summary import change_lines, class_table
from lifekit.output.export.feedback_zip import pack_ahead
from lifekit.output.reports import reports_kept_true, write_reports
from lifekit.output.terminal.student_report import full_report
from lifekit.output.terminal.text import progress_bar, wrapped
from lifekit.output.terminal.text import show as show_lines
from lifekit.system.sandbox import NoSandboxError, open_sandbox
from lifekit.system.standby import Standby

_MOST_SCORES = 10
_WRITTEN = ("grades.csv", "index.html", "class.json", "results", "students", "feedback", "examples")

by_option = click.option(
    "--by", "who", default=getpass.getuser, help="Who you are, if not your login name."
)


@click.command()
@click.argument("path", type=EXISTING)
@click.option(
    "-o", "--output", "folder", metavar="DIR", type=PATH, required=True, help="For the results."
)
@jobs_option
@click.option("--kit", "kit_root", type=FOLDER, help="Default: the kit that you are in.")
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
    if roster and roster.resolve() == (folder / "grades.csv").resolve():
        raise LifekitError(f"{roster} is written anew by each run. Give --roster a copy of it.")
    _demand_own_folder(folder)
    kit = load_kit(kit_root or _usual_kit(folder))
    show_lines([kit_line(kit)])
    try:
        sandbox = None if no_sandbox else open_sandbox([kit.root, path, folder])
    except NoSandboxError as error:
        raise LifekitError(
            f"Students' code cannot be confined here: {error}. Without a sandbox it can read and "
            "change all that you can. To accept that, say in a throwaway machine, add --no-sandbox."
        ) from error

    def read() -> Enrolled:
        download = read_class(path, skip=[folder, roster] if roster else [folder])
        if not (kit_root and force):
            demand_same_kit(kit, download.submissions)
        return enroll(folder, download, roster, kit.late)

    # A new folder is made only for a download and a roster that can be read.
    enrolled = None if folder.is_dir() else read()
    with exclusive(folder), reports_kept_true(folder):
        with reading_download(folder):
            enrolled = enrolled or read()
            before = enrolled.before.scores()
        ignored, absent, remarks = enrolled.download.ignored, enrolled.absent, enrolled.remarks
        begin_run(folder, ignored, kit, before)
        submissions = enrolled.save()
        del enrolled  # This and the code are most of a large class's memory.
        with progress_bar("Grading") as progress:
            grader = Grader(kit, sandbox, valgrind_host=Standby())  # Each worker starts its own.
            changes = regrade(grader, submissions, folder, jobs, progress, force=force)
        del submissions
        write_reports(folder)
        pack_ahead(folder, changes.graded + changes.shared)
        show_lines(class_table(standings(folder), before))
        finish_run(folder)
    changes.unchanged -= set(absent)
    show_lines(change_lines(changes, ignored))
    show_lines(line for remark in remarks for line in wrapped(remark, 0))
    show_lines(GradedFolder(folder).unused_files())
    show_lines([f"Report: {folder / 'index.html'}", f"Grades: {folder / 'grades.csv'}"])
    return 2 if changes.errors else 0


def _demand_own_folder(folder: Path) -> None:
    is_graded = (folder / "intake.json").exists() or (folder / ".results.lock").exists()
    for name in () if is_graded else _WRITTEN:
        if (folder / name).is_file() or any((folder / name).glob("*")):
            raise LifekitError(f"{folder / name} is not lifekit's. Give -o a folder of its own.")


def _usual_kit(folder: Path) -> Path:
    """A class is never moved to another kit without being asked."""
    root, intake = kit_here() or default_root(), load_intake(folder)
    earlier = kit_of(folder, intake)
    is_new = not (intake.own_kit or intake.expected)
    has_moved = not earlier.exists() and kit_digest(root) == intake.kit
    if is_new or has_moved or root.resolve() == earlier.resolve():
        return root
    raise LifekitError(
        f"{folder} was graded with another kit, so say which to use: --kit {earlier} as before, "
        f"or --kit {root}."
    )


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
@click.option("--only", is_flag=True, help="For this member of a team alone.")
@by_option
def adjust(
    folder: Path,
    student: str,
    criterion: str,
    points: str | None,
    why: str | None,
    undo: bool,
    only: bool,
    who: str,
) -> None:
    """Set a criterion's points by hand. It survives every regrade.

    The CRITERION extra is a bonus or, below 0, a deduction on the whole score.

    Example: lifekit adjust graded s02 style --points=1 --why "The course allows this."
    """
    if undo == (points is not None):
        raise click.UsageError("Give either --points with --why, or --undo.")
    if points is None:
        deciding.undo(folder, student, criterion, who, only=only)
    else:
        old = deciding.adjust(
            folder, student, criterion, read_points(points), why or "", who, only=only
        )
        if isinstance(old, Mark) and old.who != who:
            given = f"{result.points(old.points)} that {old.who} gave ({old.why})"
            show_lines(wrapped(f"This replaces the {given}. --undo brings that back.", 0, "yellow"))
    after_deciding(folder, [student] if only else GradedFolder(folder).teams.of(student))


@click.command()
@graded_argument
@click.argument("student", metavar="ID")
@click.option("--undo", is_flag=True, help="Take back the latest acceptance.")
@click.option("--real-attempt", is_flag=True, help="Give the points that wait on that question.")
@by_option
def accept(folder: Path, student: str, undo: bool, real_attempt: bool, who: str) -> None:
    """Settle a review as it stands, changing no points.

    Example: lifekit accept graded s13
    """
    if undo:
        deciding.undo(folder, student, ACCEPTANCE, who)
    else:
        before = standing_of(folder, student)
        deciding.accept(folder, student, who, is_attempt=real_attempt)
        if before.points_if_attempt and not real_attempt:
            other = _out_of(before.score_if_attempt, before.result.max_score)
            text = f"That says it is no real attempt. For {other}, --undo and give --real-attempt."
            show_lines(wrapped(text, 0, "yellow"))
    after_deciding(folder, GradedFolder(folder).teams.of(student))


@click.command()
@graded_argument
@click.argument("student", metavar="ID")
@click.argument("typed", metavar="[KEYS]", required=False)
@click.option("--undo", is_flag=True, help="Take back the latest keys.")
@by_option
def keys(folder: Path, student: str, typed: str | None, undo: bool, who: str) -> None:
    """Say how to play a program, and grade it so.

    KEYS are the lines to type, with commas between: those that load a file, the one that goes on,
    and the one that quits. FILE is the file's name, and STEM that name without .dat.

    Example: lifekit keys graded s07 1,FILE,Enter,q
    """
    if undo == (typed is not None):
        raise click.UsageError("Give either the keys or --undo.")
    if typed is None:
        deciding.undo(folder, student, KEYS, who)
    else:
        with acting(folder, who) as act:
            deciding.give_keys(act, student, typed)
    with reports_kept_true(folder):
        regrade_one(folder, student)
    after_deciding(folder, GradedFolder(folder).teams.of(student))


def after_deciding(folder: Path, students: list[str]) -> None:
    """The decision is saved by now, so the command has succeeded whatever fails here."""
    try:
        graded = GradedFolder(folder)
        for student in students[:_MOST_SCORES]:
            standing = graded.standing(load_result(folder, student))
            total = _out_of(standing.score, standing.result.max_score)
            remaining = (f"Still to review: {reason}" for reason in standing.needs_review)
            show_lines([f"{student} now has {total}.", *remaining])
        if rest := students[_MOST_SCORES:]:
            show_lines([f"... and {len(rest)} more in grades.csv"])
        write_reports(folder)
    except (LifekitError, OSError) as error:
        show_lines(wrapped(f"Saved, but the reports are behind: {error}", 0, "yellow"))


def _out_of(score: Decimal | None, most: Decimal) -> str:
    return f"{result.points(score or result.ZERO)} / {result.points(most)}"
