"""Options that several commands share."""

import os
from pathlib import Path

import click

from lifekit.kit.loading import default_root
from lifekit.model.visible import printable

PATH = click.Path(path_type=Path)
EXISTING = click.Path(exists=True, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def kit_here() -> Path | None:
    """The kit that the current folder is in, unless that is the default one."""
    here = Path.cwd()
    kits = (
        folder for folder in (here, *here.parents) if os.access(folder / "rubric/kit.toml", os.R_OK)
    )
    return root if (root := next(kits, None)) != default_root() else None


def _given_or_here(
    _context: click.Context, _option: click.Parameter, root: Path | None
) -> Path | None:
    if not root and (root := kit_here()):
        click.echo(f"Using the kit that this folder is in: {printable(str(root))}", err=True)
    return root


kit_option = click.option(
    "--kit",
    "kit_root",
    type=FOLDER,
    callback=_given_or_here,
    help="Default: the kit that you are in, or else lifekit's own.",
)
class_kit_option = click.option(
    "--kit", "kit_root", type=FOLDER, help="Where the class's kit is, if it has moved."
)
jobs_option = click.option(
    "-j", "--jobs", type=click.IntRange(1), default=_cores, help="How many to grade at once."
)
worlds_option = click.option("--worlds", type=FOLDER, help="A folder with .dat files of your own.")
submission_argument = click.argument("path", type=EXISTING, default=".")
graded_argument = click.argument("folder", metavar="DIR", type=FOLDER)
