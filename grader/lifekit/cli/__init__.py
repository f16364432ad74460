"""The command line. Only the named command's module is imported, for a quick start."""

import gc
import os
import sys
import traceback
from importlib import import_module
from pathlib import Path

import click

from lifekit import __version__
from lifekit.model.errors import LifekitError
from lifekit.model.visible import BLOCK_CHARS, shown

_COMMANDS = {
    "home/submission_commands": "check style coverage submit",
    "home/call_command": "call",
    "home/watch_command": "watch",
    "home/hunt_command": "hunt",
    "class_commands": "grade show adjust accept keys",
    "report_command": "report",
    "export_command": "export",
    "similar_command": "similar",
    "questions_command": "questions",
    "history_commands": "history undo",
    "desk_command": "serve",
    "kit_commands": "init expected audit handout gradescope",
    "machine/autograde": "autograde",
    "machine/doctor": "doctor",
}
_MODULE_OF = {
    name: f"lifekit.cli.{file.replace('/', '.')}"
    for file, names in _COMMANDS.items()
    if (Path(__file__).parent / f"{file}.py").exists()  # A handout has only some.
    for name in names.split()
}
_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 100_000  # The default, 700, slows the start noticeably.


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_MODULE_OF)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        module = _MODULE_OF.get(name)
        return getattr(import_module(module), name) if module else None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="lifekit", message="%(prog)s %(version)s")
def commands() -> None:
    """A Game of Life assignment in C, and its grader.

    \b
    Exit status: 0 done, 1 something to fix, 2 wrong usage or lifekit's own fault.
    For one command's options and an example: lifekit COMMAND --help
    """


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        status = commands.main(prog_name="lifekit", standalone_mode=False)
    except click.ClickException as error:
        error.show()
        status = 2
    except click.Abort:
        click.echo("Interrupted. The same command picks up where this one stopped.", err=True)
        status = _INTERRUPTED
    except (LifekitError, OSError) as error:
        click.echo(f"lifekit: {shown(_cause(error), BLOCK_CHARS)}", err=True)
        status = 2
    except Exception:
        traceback.print_exc()
        status = 2  # Python's own 1 would read as "something to fix".
    sys.exit(status)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}{f': {os.fsdecode(error.filename)}' if error.filename else ''}."
    return str(error)
