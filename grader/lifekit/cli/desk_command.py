"""lifekit serve. What it needs comes with the staff extra, and so is imported late."""

from pathlib import Path

import click

from lifekit.cli.class_commands import by_option
from lifekit.cli.options import graded_argument
from lifekit.model.errors import LifekitError


@click.command()
@graded_argument
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free one.")
@by_option
def serve(folder: Path, port: int, who: str) -> None:
    """Mark a graded class in the browser.

    Open the address that it prints. Whoever has that address can change grades.

    Example: lifekit serve graded
    """
    try:
        from lifekit.desk.server import run_desk
    except ModuleNotFoundError as error:
        raise LifekitError(
            f"The desk needs {error.name}, from the staff extra. In lifekit's clone, run "
            "make setup, or pipx install --force '.[staff]'. After a wheel's name, add [staff]."
        ) from error

    def announce(address: str) -> None:
        click.echo(f"The desk is open. Keep its address to yourself; Ctrl-C closes it.\n{address}")

    run_desk(folder, port, who, announce)
