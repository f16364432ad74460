"""The command that takes grades, feedback and code out of a graded folder."""

from pathlib import Path

import click

from lifekit.classroom.folder import GradedFolder
from lifekit.classroom.similarity.works import skeleton_of
from lifekit.cli.options import EXISTING, PATH, class_kit_option, graded_argument
from lifekit.intake.platforms import PLATFORMS
from lifekit.model.errors import LifekitError
from lifekit.output.export.feedback_zip import FeedbackZip
from lifekit.output.export.filling import fill_gradebook
from lifekit.output.export.ledger import FILE_NAME, load_ledger
from lifekit.output.export.releasing import Export
from lifekit.output.export.source_tree import GIVEN, write_sources
from lifekit.output.terminal.text import show, wrapped
from lifekit.system.shared_file import sole_writer


@click.command()
@graded_argument
@click.option("--canvas", type=EXISTING, metavar="FILE", help="Your exported Canvas gradebook.")
@click.option("--moodle", type=EXISTING, metavar="FILE", help="Your Moodle grading worksheet.")
@click.option("--blackboard", type=EXISTING, metavar="FILE", help="Your Blackboard gradebook.")
@click.option("--brightspace", type=EXISTING, metavar="FILE", help="Your Brightspace gradebook.")
@click.option("--feedback", type=PATH, metavar="FILE.zip", help="Write everyone's feedback.")
@click.option("--sources", type=PATH, metavar="DIR", help="Write the code for MOSS or JPlag.")
@click.option("-o", "--output", type=PATH, help="The filled gradebook. Default: DIR/PLATFORM.csv.")
@click.option("--column", metavar="NAME", help="The assignment's column in the gradebook.")
@click.option("--include-unsettled", is_flag=True, help="Also provisional or unreviewed grades.")
@click.option("--changed", is_flag=True, help="Only what differs from the last export.")
@class_kit_option
def export(
    folder: Path,
    feedback: Path | None,
    sources: Path | None,
    output: Path | None,
    column: str | None,
    include_unsettled: bool,
    changed: bool,
    kit_root: Path | None,
    **gradebooks: Path | None,
) -> int:
    """Fill a copy of your gradebook, or pack the feedback, ready to upload.

    Exits with 1 if some grade or feedback was held back.

    Example: lifekit export graded --canvas gradebook.csv --feedback feedback.zip
    """
    given = {name: path for name, path in gradebooks.items() if path}
    if len(given) > 1 or not (given or feedback or sources):
        raise click.UsageError(
            "Give one of --canvas, --moodle, --blackboard and --brightspace, "
            "or --feedback, or --sources."
        )
    if output and not given:
        raise click.UsageError("-o is for a gradebook. --feedback and --sources name their own.")
    if output and output.suffix.lower() == ".zip":
        raise LifekitError(f"-o takes the name of a gradebook to write, not {output}.")
    if feedback and feedback.suffix.lower() != ".zip":
        raise LifekitError(f"--feedback takes the name of a zip to write, not {feedback}.")
    graded = GradedFolder(folder, kit_root=kit_root)
    graded.ids()  # Refuses a folder with no results.
    show(graded.unused_files())
    if given or feedback:
        _demand_current(graded, include_unsettled)
    exports: dict[Path, Export] = {}
    with sole_writer(folder / FILE_NAME):
        ledger = load_ledger(folder)
        packer = FeedbackZip(graded, include_unsettled)
        standings = map(packer.add, graded.standings()) if feedback else graded.standings()
        for name, path in given.items():
            ending = ".xls" if path.suffix.lower() == ".xls" else ".csv"  # Blackboard's tabs.
            exports[(output or folder / f"{name}{ending}")] = fill_gradebook(
                PLATFORMS[name.capitalize()],
                path,
                standings,
                column=column,
                include_unsettled=include_unsettled,
                register=graded.register,
                ledger=ledger,
                only_changed=changed,
            )
        if feedback:
            for _ in standings:  # Unless the gradebook has gone through them.
                pass
            disputed = {work for made in exports.values() for work in made.disputed}
            exports[feedback] = packer.export(disputed, ledger.sent if changed else {})
        for path in exports:
            ledger.demand_replaceable(path, list(given.values()))
        for path, made in exports.items():
            ledger.write(folder, made, path)
    for path, made in exports.items():
        show([*(line for text in made.summary() for line in wrapped(text, 0)), f"Wrote {path}"])
    if sources:
        count = write_sources(folder, sources, skeleton_of(folder, kit_root))
        show([f"Programs written to {sources}: {count}. The given code is in {sources / GIVEN}."])
    return int(not all(made.complete for made in exports.values()))


def _demand_current(graded: GradedFolder, include_unsettled: bool) -> None:
    if graded.course.changed:
        raise LifekitError(graded.course.changed)
    if graded.course.unreadable and not include_unsettled:
        raise LifekitError(
            f"{graded.course.unreadable} To export the grades as they were last worked out, "
            "add --include-unsettled."
        )
