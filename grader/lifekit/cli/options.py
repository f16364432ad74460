"""Options that several commands share."""

import os
from pathlib import Path

import click

PATH = click.Path(path_type=Path)
EXISTING = click.Path(exists=True, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


kit_option = click.option(
    "--kit", "kit_root", type=FOLDER, help="Your own kit, in place of the default one."
)
jobs_option = click.option(
    "-j", "--jobs", type=click.IntRange(1), default=_cores, help="How many to grade at once."
)
worlds_option = click.option("--worlds", type=FOLDER, help="A folder with .dat files of your own.")
submission_argument = click.argument("path", type=EXISTING, default=".")
graded_argument = click.argument("folder", metavar="DIR", type=FOLDER)
