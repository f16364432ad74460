"""Commands on the history of decisions, whether they were made at the desk or here."""

from pathlib import Path

import click

from lifekit.classroom.acts import acting
from lifekit.classroom.folder import GradedFolder
from lifekit.classroom.history import live_acts
from lifekit.classroom.history_text import act_summaries, describe
from lifekit.cli.class_commands import after_deciding, by_option
from lifekit.cli.options import graded_argument
from lifekit.model.decisions import STAFF
from lifekit.output.terminal.text import show, wrapped


@click.command()
@graded_argument
@click.argument("student", metavar="[ID]", required=False)
def history(folder: Path, student: str | None) -> None:
    """List the staff's decisions, the oldest first.

    Example: lifekit history graded s13
    """
    graded = GradedFolder(folder)
    ids = graded.ids()
    acts = list(act_summaries(graded.history, live_acts(graded.history), graded.teams, student))
    if student and student not in ids and not acts:
        raise click.UsageError(f"{folder} has no student {student!r}.")
    for act in reversed(acts):
        whom = f"{len(act.students)} students" if act.students[3:] else ", ".join(act.students)
        when = act.when[:16].replace("T", " ")
        show(wrapped(f"{act.number}  {when}  {whom or 'class'}: {act.who} {act.what}", 0))
    if not acts:
        show(["Nothing has been decided."])


@click.command()
@graded_argument
@click.argument("number", type=click.IntRange(1), required=False)
@by_option
def undo(folder: Path, number: int | None, who: str) -> None:
    """Take back your latest decision, or one by its number in the history.

    Example: lifekit undo graded 12
    """
    with acting(folder, who) as act:
        entries = act.undo_act(number)
    show(wrapped(f"Undone: {entries[-1].who} {describe(entries[-1])}", 0))
    students = {student for entry in entries for student in entry.owners(act.graded.teams)}
    after_deciding(folder, sorted(students - {STAFF}))
