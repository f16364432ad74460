"""Calling one of a student's functions at home. Like `make run`, this has no sandbox."""

import os
import signal
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from lifekit.grading.build.compiling import normalized, translation_units
from lifekit.grading.build.hooks import adapter, definitions
from lifekit.grading.observe.evidence import MemoryFault, StackFrame
from lifekit.grading.observe.sanitizers import read_report
from lifekit.model.assignment import Function
from lifekit.model.errors import LifekitError
from lifekit.model.life import Cell, Life, World
from lifekit.model.own_function import Call
from lifekit.model.submission import MAIN_FILE
from lifekit.system.native_code import NATIVE
from lifekit.system.spawn import spawn
from lifekit.system.toolchain import toolchain

SECONDS = 2
PROGRAM = "program"
DOES_NOT_COMPILE = "The program does not compile. make test says why."
Unset = Literal["zero", "pattern"]
"""What an unset variable holds: 0, as in the checks, or garbage that is always the same."""


@dataclass(frozen=True)
class Question:
    world: World
    next: World
    cell: Cell = (0, 0)
    call: Call | None = None
    """For an instructor's own function, whose adapter takes a place in its list for a row."""


@dataclass(frozen=True)
class Reply:
    printed: str
    trouble: str = ""
    """If the function never returned, a phrase to follow its name."""
    world: World = b""
    next: World = b""
    value: int = 0


@dataclass(frozen=True)
class Caller:
    life: Life
    folder: Path

    def command(self, question: Question, seconds: int) -> list[str]:
        """With 0 seconds the call may take any time."""
        (self.folder / "grids").write_bytes(question.world + question.next)
        (self.folder / "reply").unlink(missing_ok=True)
        paths = [self.folder / name for name in (PROGRAM, "grids", "reply")]
        return list(map(str, [*paths, *question.cell, seconds]))

    def ask(self, question: Question) -> Reply:
        ran = spawn(self.command(question, SECONDS))
        printed = ran.stdout.decode(errors="replace")
        if ran.returncode == -signal.SIGALRM:
            return Reply(printed, f"had not returned after {SECONDS} seconds")
        if ran.returncode < 0:
            return Reply(printed, f"crashed ({signal.strsignal(-ran.returncode)})")
        if not (self.folder / "reply").exists():
            return Reply(printed, "ended the whole program instead of returning")
        reply, size = (self.folder / "reply").read_bytes(), self.life.size
        return Reply(printed, "", reply[:size], reply[size : 2 * size], int(reply[2 * size :]))

    def steps(self, world: World) -> Iterator[World | str]:
        """`next` arrives with the generation before in it, as in the handout."""
        reply = self.ask(Question(world, self.life.empty))
        while not reply.trouble:
            yield reply.next
            reply = self.ask(Question(reply.next, reply.next))
        yield reply.trouble


def build_caller(
    life: Life,
    files: dict[str, bytes],
    function: Function,
    folder: Path,
    unset: Unset,
    more: Sequence[str] = (),
) -> Caller:
    """The `files` lie in the current folder, where a debugger looks for them."""
    files = normalized(files)
    homes = [name for name, code in files.items() if definitions(code, [function])]
    if not homes:
        raise LifekitError(f"There is no {function.name} to call. It must be: {function.signature}")
    units = [unit.removeprefix("./") for unit in translation_units(files)]
    home = homes[0] if homes[0] in units else MAIN_FILE
    macros = {
        "main": "lifekit_students_main",
        "LIFEKIT_ADAPTER": f"lifekit_adapter_{function.index}",
        "LIFEKIT_GRID_BYTES": life.size,
    }
    # In one unit with the student's file, the adapter can call a function that is static too.
    (folder / "adapter.c").write_text(f'#include "{home}"\n{adapter(function)}\n', "utf-8")
    ours = [folder / "adapter.c", NATIVE / "one_call.c"]
    flags = [*more, "-iquote", ".", "-include", str(NATIVE / "adapter.h")]
    flags += [f"-D{name}={value}" for name, value in macros.items()]
    if toolchain().gcov:  # As in the checks, so that a missing return leaves the same value.
        flags.append("--coverage")
    others = [f"./{unit}" for unit in units if unit != home]
    build_at_home(life, [*flags, *ours, *others], folder, unset)
    return Caller(life, folder)


def misuse_in(
    life: Life, files: dict[str, bytes], function: Function, question: Question
) -> MemoryFault | None:
    """What the sanitizers see in that call."""
    if not (flags := toolchain().sanitizing):
        return None
    with tempfile.TemporaryDirectory() as scratch:
        watching = [*flags, "-DLIFEKIT_EXACT_GRIDS"]
        caller = build_caller(life, files, function, Path(scratch), "zero", watching)
        options = {
            "ASAN_OPTIONS": "detect_leaks=0:redzone=256",
            "UBSAN_OPTIONS": "print_stacktrace=1",
        }
        ran = spawn(caller.command(question, SECONDS), env={**os.environ, **options})

    def own_of(stack: Iterable[StackFrame]) -> list[StackFrame]:
        named = (frame._replace(file=os.path.relpath(frame.file or ".")) for frame in stack)
        return [frame for frame in named if frame.file in files]

    return read_report(ran.stdout.decode(errors="replace"), own_of)


def build_at_home(life: Life, arguments: Sequence[str | Path], folder: Path, unset: Unset) -> None:
    tools = toolchain()
    macros = {"FOLDER": f'"{folder}"', "ROWS": life.rows, "COLS": life.cols}
    flags = [*tools.flags, *(f"-DLIFEKIT_{name}={value}" for name, value in macros.items())]
    flags += [flag.replace("=zero", f"={unset}") for flag in tools.zeroing]
    sources = [*arguments, NATIVE / "debugging.c"]
    if spawn(
        [tools.compiler, *flags, "-g3", "-w", *sources, "-o", folder / PROGRAM, "-lm"]
    ).returncode:
        raise LifekitError(DOES_NOT_COMPILE)
