"""Setting gdb or lldb up to stop where a program goes wrong (native/debugging.c)."""

import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NoReturn

from lifekit.grading.build.compiling import Program, translation_units
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life
from lifekit.model.scenario import Scenario
from lifekit.practice.example_files import EXAMPLES
from lifekit.practice.one_call import PROGRAM, Unset, build_at_home
from lifekit.system.installing import how_to_install
from lifekit.system.native_code import ON_MAC
from lifekit.system.spawn import hand_over, spawn

FOLDER = EXAMPLES / "debug"
"""The debugger outlives us, so this is one that `make clean` removes. launch.json names it too."""
HELP = "Type: next (one line), step (into a call), print NAME, grid ARRAY, quit."
# As lifekit_grid draws it. On newer processors, gdb 13 and older cannot call a function.
_FOR_GDB = r"""set pagination off
set width unlimited
set breakpoint pending on
set confirm off
define grid
  set $cols = sizeof($arg0[0]) / sizeof($arg0[0][0])
  set $cols = sizeof($arg0[0]) == sizeof(void *) ? {cols} : $cols
  set $rows = {rows} + 2 * ($cols >= {cols} + 2)
  printf "   {ruler}"
  set $row = 0
  while $row < $rows
    set $col = 0
    while $row && $col < $cols && $arg0[$row][$col] == $arg0[$row - 1][$col]
      set $col++
    end
    if $col < $cols
      printf "\n%2d ", $row
      set $col = 0
      while $col < $cols
        set $c = (int)$arg0[$row][$col++]
        printf "%c", $c == 0 ? '.' : $c == 1 ? 'X' : $c >= ' ' && $c <= '~' ? $c : '?'
      end
    end
    set $row++
  end
  printf "\nA row that is left out is like the one above it. The last is row %d.\n", $rows - 1
end"""
_FOR_LLDB = (
    "command regex grid 's/(.+)/expression "
    "(void)lifekit_grid((char *)&(%1)[0], sizeof((%1)[0]), sizeof((%1)[0][0]))/'"
)


@dataclass(frozen=True)
class Debugger:
    name: str
    condition: str
    arguments: str
    preamble: str
    in_batch: tuple[str, ...]
    option: str
    """The one that gives it a command."""

    def stop_at(self, place: str, typed: int = 0) -> str:
        condition = self.condition.format(f"lifekit_typed >= {typed}") if typed else ""
        return f"tbreak {place}{condition}"


_GDB = Debugger(
    name="gdb",
    condition=" if {}",
    arguments="set args",
    preamble=_FOR_GDB,
    in_batch=("-nx", "-batch"),
    option="-ex",
)
_LLDB = Debugger(
    name="lldb",
    condition="\nbreakpoint modify -c '{}'",
    arguments="settings set -- target.run-args",
    preamble=_FOR_LLDB,
    in_batch=("-x", "-b"),
    option="-o",
)


def find_debugger() -> Debugger:
    """A Mac's gdb, if there is one, seldom works."""
    for debugger in (_LLDB, _GDB) if ON_MAC else (_GDB, _LLDB):
        if shutil.which(debugger.name):
            FOLDER.mkdir(parents=True, exist_ok=True)
            (FOLDER / "keys").unlink(missing_ok=True)
            return debugger
    raise LifekitError(f"There is no debugger ({how_to_install('gdb')}). make show needs none.")


def build_to_play(program: Program, scenario: Scenario, unset: Unset) -> None:
    dialogue = program.dialogue
    (FOLDER / "keys").write_text("".join(f"{key}\n" for key in dialogue.lines(scenario)), "utf-8")
    for name in (scenario.file, ".world"):
        (FOLDER / name).unlink(missing_ok=True)
        if scenario.content is not None:
            (FOLDER / name).write_bytes(scenario.content)
    # As in the checks, a program that finds its file in a way of its own is given this one.
    redirected = ["-Dfopen=lifekit_fopen"] * bool(
        dialogue.finds_the_file_itself or dialogue.fixed_name
    )
    build_at_home(program.life, [*redirected, *translation_units(program.files)], FOLDER, unset)


def where_to_stop(debugger: Debugger, program: Program, faulty: str, typed: int) -> str:
    """At the `faulty` line if that ever runs, best in the step after so many lines are `typed`."""
    every = [
        f"{file}:{line}"
        for file, code in program.files.items()
        for line in range(1, code.count(b"\n") + 1)
    ]
    tries = [([faulty], typed), ([faulty], 0)] if faulty else []
    for places, lines_typed in [*tries, (every, typed)]:
        if place := _first_reached(debugger, places, lines_typed):
            return debugger.stop_at(place, lines_typed)
    return debugger.stop_at("main")


def _first_reached(debugger: Debugger, places: Sequence[str], typed: int) -> str:
    """Of a breakpoint on a line without code, a debugger makes one on the next line with some."""
    waiting = [debugger.stop_at("lifekit_line_typed", typed), "run"] if typed else []
    script = [*waiting, *map(debugger.stop_at, places), "continue" if typed else "run"]
    options = [word for line in "\n".join(script).split("\n") for word in (debugger.option, line)]
    argv = [debugger.name, *debugger.in_batch, *options, str(FOLDER / PROGRAM)]
    said = spawn(argv, env={**os.environ, "LIFEKIT_REHEARSAL": "1"}).stdout.decode(errors="replace")
    stops = re.findall(r"(?:reakpoint \d+[.\d]*, |frame #0: ).* at (?:\./)?(\S+?:\d+)", said)
    return stops[-1] if stops and stops[-1] in places else ""


def write_script(debugger: Debugger, life: Life, stop: str, arguments: Sequence[str] = ()) -> None:
    """An editor's debugger reads it too."""
    given = [" ".join([debugger.arguments, *arguments])] if arguments else []
    ruler = "".join(f"{col:<10}" for col in range(0, life.cols, 10)).rstrip()
    preamble = debugger.preamble.format(rows=life.rows, cols=life.cols, ruler=ruler)
    (FOLDER / "commands").write_text("\n".join([preamble, *given, stop, ""]), "utf-8")


def open_debugger(debugger: Debugger) -> NoReturn:
    script, program = str(FOLDER / "commands"), str(FOLDER / PROGRAM)
    if debugger is _LLDB:  # Told to run from the command line, it takes no input and no Ctrl-C.
        print(f"Type run to start. {HELP.replace('Type', 'Then')}", flush=True)
        hand_over(["lldb", "--source-quietly", "-s", script, program])
    hand_over(["gdb", "-q", "-x", script, "-ex", "run", "-ex", f"echo {HELP}\\n", program])
