"""`make show` and `make debug`: the very call, or the very run, that goes wrong."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import click

from lifekit.cli.home.submission_commands import checks_named, prepare
from lifekit.cli.options import kit_option
from lifekit.grading.build.compiling import BuildFailure, Program
from lifekit.grading.examine.examination import examine
from lifekit.grading.explain.commands import called_alone
from lifekit.grading.explain.pointing import before_deadline
from lifekit.grading.pipeline import Grader
from lifekit.kit.loading import Kit
from lifekit.kit.public import file_scenario, world_files
from lifekit.model.assignment import Function
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life
from lifekit.model.own_function import AddedFunction
from lifekit.model.phrases import listed
from lifekit.model.result import Finding
from lifekit.model.scenario import Scenario
from lifekit.model.submission import MAIN_FILE, Submission
from lifekit.model.transcript import write_transcript
from lifekit.output.terminal.findings import picture_lines
from lifekit.output.terminal.one_screen import in_order_of_work
from lifekit.output.terminal.replay_screen import misuse_lines, replay_screen
from lifekit.output.terminal.text import Line, screen_width, show, wrapped
from lifekit.practice import debugging, replaying, showing
from lifekit.practice.debugging import Debugger
from lifekit.practice.example_files import EXAMPLES, save_examples, saved_result
from lifekit.practice.one_call import DOES_NOT_COMPILE, Reply, misuse_in

_MOST_PRINTED_LINES = 20_000
_LINES_OF_A_FLOOD = 12
_NICKNAMES = {"pulsar": "life1", "gun": "life2", "glider-gun": "life2", "spaceships": "life5"}


@dataclass(frozen=True)
class _Case:
    grader: Grader
    program: Program
    debugger: Debugger | None
    finding: Finding | None


@click.command()
@kit_option
@click.option("--check", "check", metavar="NAME", help="By default, the one to fix next.")
@click.option("--finding", "number", type=click.IntRange(1), default=1, help="Of several, which.")
@click.option("--world", "world_name", metavar="WORLD", help="By default, the check's example.")
@click.option("--at", metavar="ROW,COL", help="The cell for a function that takes one.")
@click.option("--debug", is_flag=True, help="Open gdb or lldb, stopped where it goes wrong.")
@click.option("--for-editor", is_flag=True, help="Only prepare that, in examples/debug.")
def call(
    kit_root: Path | None,
    check: str | None,
    number: int,
    world_name: str | None,
    at: str | None,
    debug: bool,
    for_editor: bool,
) -> None:
    """Show where ./life.c goes wrong: in one call of a function, or in a run of the program.

    It runs without a sandbox, so use it on your own code only.

    Example: lifekit call --check count-neighbors --world data/life1.dat --at 13,38
    """
    debugger = debugging.find_debugger() if debug or for_editor else None
    with program_here(kit_root) as (grader, submission, program):
        function = next((f for f in program.hooked if check in (f.check, f.name)), None)
        finding = None
        if not (function and (at or world_name)):
            finding = _finding_to_show(grader, submission, check, number)
        if finding:
            function = called_alone(program, finding)
        case = _Case(grader, program, debugger, finding)
        if function:
            _one_call(case, function, world_name, at)
        elif finding or world_name or debugger:
            _whole_run(case, world_name)
        else:
            words = "There is no mistake to replay in what you have written. To play a world, add "
            words += "WORLD=data/life1.dat"
            show(wrapped(words, 0))
    if debugger and not for_editor:
        debugging.open_debugger(debugger)


@contextmanager
def program_here(kit_root: Path | None) -> Iterator[tuple[Grader, Submission, Program]]:
    if not Path(MAIN_FILE).is_file():
        raise LifekitError(f"There is no {MAIN_FILE} in this folder.")
    grader, submission = prepare(Path(), kit_root)
    with grader.built(submission) as program:
        if isinstance(program, BuildFailure):
            raise LifekitError(DOES_NOT_COMPILE)
        yield grader, submission, program


def _finding_to_show(
    grader: Grader, submission: Submission, check: str | None, number: int
) -> Finding | None:
    result = saved_result(EXAMPLES, grader.blank(submission, "graded")) or before_deadline(
        grader.grade(submission), grader.kit.settings.feedback.show_lines
    )
    save_examples(EXAMPLES, result)
    wanted = checks_named(result, check)
    shown = [f for f in in_order_of_work(result) if f.command and f.check in wanted]
    return shown[min(number, len(shown)) - 1] if shown else None


def _one_call(case: _Case, function: Function, world_name: str | None, at: str | None) -> None:
    life, files = case.program.life, case.program.files
    example = case.finding.example if case.finding else None
    saved = EXAMPLES / (example.file if example else f"{function.check}.dat")
    if not world_name and not saved.exists():
        raise LifekitError(f"There is no {saved}. Name a world, as in WORLD=data/life1.dat.")
    world = named_world(case.grader.kit, world_name or str(saved)).boards[0]
    cell = _read_at(life, function, at) if at else ()
    if example and not (at or world_name):
        cell = example.arguments if isinstance(function, AddedFunction) else example.cell or ()
    with tempfile.TemporaryDirectory() as scratch:
        folder = debugging.FOLDER if case.debugger else Path(scratch)
        caller, question, reply = showing.failing_call(life, files, function, world, cell, folder)
    title = f"Calling {showing.call_text(function, question)} on {world_name or saved}"
    show([Line(title, bold=True)])
    if debugger := case.debugger:
        arguments = caller.command(question, seconds=0)[1:]
        debugging.write_script(debugger, life, debugger.stop_at(function.name), arguments)
        return
    show(_printed_lines(reply))
    picture = showing.reply_picture(life, function, question, reply)
    show([Line(), *picture_lines(picture, screen_width()), Line()])
    if showing.is_right_reply(life, function, question, reply):
        show([Line("That is right. Run make test to try all the other worlds.", "green")])
        return
    if "seconds" not in reply.trouble:
        show(misuse_lines(misuse_in(life, files, function, question)))
    show(wrapped("To see more, add a printf and run this again, or use debug in place of show.", 0))


def _whole_run(case: _Case, world_name: str | None) -> None:
    kit, finding, notes = case.grader.kit, case.finding, []
    seen = examine(kit, case.program)
    if world_name or not finding:
        scenario = named_world(kit, world_name) if world_name else kit.public[0]
        replayed = replaying.replay_world(seen, scenario)
    else:
        replayed = replaying.replay_finding(kit, seen, finding)
    if debugger := case.debugger:
        is_unset = finding and finding.id == "uninitialized"
        scenario = replayed.verdict.scenario
        debugging.build_to_play(seen.program, scenario, "pattern" if is_unset else "zero")
        faulty = finding.place if finding and finding.pinpointed else ""
        stop = debugging.where_to_stop(debugger, seen.program, faulty, replayed.typed)
        debugging.write_script(debugger, kit.life, stop)
        return
    if finding and not replayed.is_the_finding:
        graded = case.grader.grade(Submission(id="", files=case.program.files))
        others = [other for other in graded.findings if other.command != finding.command]
        files = replaying.with_others_mended(case.program.files, others)
        with case.grader.built(Submission(id="", files=files)) as mended:
            if isinstance(mended, Program):
                replayed = replaying.replay_finding(kit, examine(kit, mended), finding)
        is_shown = replayed.is_the_finding
        notes = ["Another mistake hides this one, so it was mended for this run."] * is_shown
        notes += ["This run does not show that mistake. Mend the others first."] * (not is_shown)
    if names := sorted(function.name for function in seen.stand_ins & seen.program.hooked):
        notes.append(f"A correct {listed(names)} stood in for yours.")
    EXAMPLES.mkdir(exist_ok=True)
    (EXAMPLES / "output.txt").write_text(write_transcript(replayed.verdict.printout.run), "utf-8")
    notes.append(
        f"All of it is in {EXAMPLES / 'output.txt'}. To step through it, use debug for show."
    )
    show(replay_screen(kit.life, replayed, notes))


def named_world(kit: Kit, name: str) -> Scenario:
    """A file, or the name of one in data/, or the nickname of one of the default kit's."""
    nicknames = _NICKNAMES if kit.life == Life() else {}
    known = world_files(Path("data")) + world_files(kit.root / "data")
    found = [Path(name).expanduser()]
    for wanted in (name, nicknames.get(name)):
        found += [path for path in known if wanted in (path.stem, path.name)]
    if path := next((path for path in found if path.is_file()), None):
        return file_scenario(kit.life, name, path)
    names = ", ".join(dict.fromkeys([*nicknames, *(path.stem for path in known)]))
    raise LifekitError(f"There is no world {name}. Name a .dat, .rle or .cells file, or: {names}.")


def _read_at(life: Life, function: Function, text: str) -> tuple[int, ...]:
    if isinstance(function, AddedFunction):  # A call that no check makes is refused later.
        return tuple(map(int, re.findall(r"-?\d{1,9}", text)))
    found = re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text)
    if not found or not life.is_inside(cell := (int(found[1]), int(found[2]))):
        raise LifekitError(f"{text} is no cell. Write ROW,COL, up to {life.rows},{life.cols}.")
    return cell


def _printed_lines(reply: Reply) -> list[str]:
    most = _LINES_OF_A_FLOOD if "seconds" in reply.trouble else _MOST_PRINTED_LINES
    lines = reply.printed.removesuffix("\n").split("\n", most) if reply.printed else []
    return lines if len(lines) <= most else [*lines[:most], "(It printed more.)"]
