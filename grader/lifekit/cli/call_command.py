"""`make show` and `make debug`: the very call that goes wrong."""

import re
import shutil
import tempfile
from pathlib import Path

import click

from lifekit.cli.options import kit_option
from lifekit.cli.submission_commands import prepare
from lifekit.grading import showing
from lifekit.grading.example_files import EXAMPLES, save_examples
from lifekit.grading.one_call import Reply, build_whole
from lifekit.intake.one_student import read_submission
from lifekit.kit.loading import Kit, load_kit
from lifekit.kit.public import file_scenario, world_files
from lifekit.model.assignment import COUNT, LABELS
from lifekit.model.errors import LifekitError
from lifekit.model.life import Cell, Life, World
from lifekit.model.submission import MAIN_FILE
from lifekit.output.terminal.findings import picture_lines
from lifekit.output.terminal.one_screen import in_order_of_work
from lifekit.output.terminal.text import Line, screen_width, show, wrapped
from lifekit.system.spawn import hand_over

_MOST_PRINTED_LINES = 20_000
_LINES_OF_A_FLOOD = 12
_NICKNAMES = {"pulsar": "life1", "gun": "life2", "glider-gun": "life2", "spaceships": "life5"}


@click.command()
@kit_option
@click.option("--check", "check", metavar="NAME", help="By default, the one to fix next.")
@click.option("--world", "world_name", metavar="WORLD", help="By default, the check's example.")
@click.option("--at", metavar="ROW,COL", help="The cell for count_neighbors.")
@click.option("--debug", is_flag=True, help="Open gdb or lldb, stopped at the call.")
def call(
    kit_root: Path | None, check: str | None, world_name: str | None, at: str | None, debug: bool
) -> None:
    """Call one function of ./life.c, and show its answer beside the right one.

    It runs without a sandbox, so use it on your own code only.

    Example: lifekit call --check count-neighbors --world data/life1.dat --at 13,38
    """
    kit, files = load_kit(kit_root), files_here()
    debugger = _debugger() if debug else ""
    cell = _read_cell(kit.life, at) if at else None
    if not check:
        check, example_cell = _next_to_fix(kit_root)
        cell = cell or (example_cell if check == COUNT.check and not world_name else None)
    check = check.replace("_", "-").replace("nextGeneration", "next-generation")
    function = showing.FUNCTION_OF_CHECK.get(check)
    example = EXAMPLES / f"{check}.dat"
    if not function and debugger and check in LABELS:
        world_file = example if example.exists() else "data/life1.dat"
        show(wrapped(f"The whole program stops in main. When it asks, type {world_file}", 0))
        _debug(debugger, "main", [str(build_whole(files, _debug_folder()))])
    if not function:
        choices = ", ".join(showing.FUNCTION_OF_CHECK)
        raise LifekitError(
            f"{check} is not a function's check. Choose CHECK from: {choices}. "
            "To step through the whole program, run make debug."
        )
    if not world_name and not example.exists():
        raise LifekitError(f"There is no {example}. Name a world, as in WORLD=data/life1.dat.")
    world = named_world(kit, world_name or str(example))
    with tempfile.TemporaryDirectory() as scratch:
        folder = _debug_folder() if debugger else Path(scratch)
        caller, question, reply = showing.failing_call(
            kit.life, files, function, world, cell, folder
        )
    title = f"Calling {showing.call_text(function, question)} on {world_name or example}"
    show([Line(title, bold=True)])
    if debugger:
        _debug(debugger, function.name, caller.command(question, seconds=0))
    show(_printed_lines(reply))
    picture = showing.reply_picture(kit.life, function, question, reply)
    show([Line(), *picture_lines(picture, screen_width()), Line()])
    if showing.is_right_reply(kit.life, function, question, reply):
        show([Line("That is right. Run make test to try all the other worlds.", "green")])
    else:
        more = (
            "To see more, add a printf and run this again, or run it with debug in place of show."
        )
        show(wrapped(more, 0))


def files_here() -> dict[str, bytes]:
    if not Path(MAIN_FILE).is_file():
        raise LifekitError(f"There is no {MAIN_FILE} in this folder.")
    return read_submission(Path()).files


def named_world(kit: Kit, name: str) -> World:
    """A file, or the name of one in data/, or the nickname of one of the default kit's."""
    nicknames = _NICKNAMES if kit.life == Life() else {}
    known = world_files(Path("data")) + world_files(kit.root / "data")
    found = [Path(name).expanduser()]
    for wanted in (name, nicknames.get(name)):
        found += [path for path in known if wanted in (path.stem, path.name)]
    if path := next((path for path in found if path.is_file()), None):
        return file_scenario(kit.life, name, path, steps=0).boards[0]
    names = ", ".join(dict.fromkeys([*nicknames, *(path.stem for path in known)]))
    raise LifekitError(f"There is no world {name}. Name a .dat, .rle or .cells file, or: {names}.")


def _read_cell(life: Life, text: str) -> Cell:
    found = re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text)
    if not found or not life.is_inside(cell := (int(found[1]), int(found[2]))):
        raise LifekitError(f"{text} is no cell. Write ROW,COL, up to {life.rows},{life.cols}.")
    return cell


def _next_to_fix(kit_root: Path | None) -> tuple[str, Cell | None]:
    grader, submission = prepare(Path(), kit_root)
    result = grader.grade(submission)
    if result.status == "not_compiled":
        raise LifekitError("The program does not compile. make test says why.")
    save_examples(EXAMPLES, result)
    for finding in in_order_of_work(result):
        if finding.example or finding.criterion == "memory":
            return finding.check, finding.example.cell if finding.example else None
    raise LifekitError(
        "make test has no failing call to show. Name one, as in "
        "CHECK=count-neighbors WORLD=data/life1.dat AT=5,7."
    )


def _printed_lines(reply: Reply) -> list[str]:
    most = _LINES_OF_A_FLOOD if "seconds" in reply.trouble else _MOST_PRINTED_LINES
    lines = reply.printed.removesuffix("\n").split("\n", most) if reply.printed else []
    return lines if len(lines) <= most else [*lines[:most], "(It printed more.)"]


def _debugger() -> str:
    if found := next(filter(shutil.which, ("gdb", "lldb")), None):
        return found
    raise LifekitError("Neither gdb nor lldb is installed. make show needs no debugger.")


def _debug_folder() -> Path:
    """The debugger outlives us, so this is one that `make clean` removes."""
    folder = EXAMPLES / "debug"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _debug(debugger: str, function: str, command: list[str]) -> None:
    show(["Type: next (one line), step (into a call), print NAME, continue, quit."])
    if debugger == "lldb":
        hand_over(["lldb", "-o", f"tbreak {function}", "-o", "run", "--", *command])
    hand_over(["gdb", "-q", "-ex", f"tbreak {function}", "-ex", "run", "--args", *command])
