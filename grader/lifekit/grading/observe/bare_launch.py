"""The cheap Valgrind launch, of the functions alone (native/bare.c).

It can only clear a program. Whatever it sees is left to the whole launch to find and to word.
"""

from collections.abc import Sequence

from lifekit.grading.build.compiling import Program
from lifekit.grading.observe.valgrind import BASIC_OPTIONS
from lifekit.model.life import World
from lifekit.system import native_code
from lifekit.system.process import Allowance
from lifekit.system.toolchain import toolchain

_ALL_DONE = 77
_OPTIONS = (
    *("--error-exitcode=1", "--exit-on-first-error=yes"),
    *("--leak-check=no", "--default-suppressions=no", "--expensive-definedness-checks=no"),
)


def is_clean_by_itself(
    program: Program, counted: Sequence[World], steps: Sequence[tuple[World, World]]
) -> bool:
    valgrind, life, limits = toolchain().valgrind, program.life, program.limits
    if not valgrind or not native_code.bare(life.rows, life.cols) or program.build("bare"):
        return False
    records = [b"\1" + world + life.empty for world in counted]
    records += [b"\0" + world + life.full for world in counted]
    records += [b"\0" + current + older for current, older in steps]
    allowance = Allowance(limits.step_cpu_seconds, limits.memory_mb, is_memory_tool=True)
    argv = [valgrind, *BASIC_OPTIONS, *_OPTIONS, "./bare"]
    ran = program.workspace.run(argv, allowance, stdin=b"".join(records))
    return (ran.verdict, ran.number) == ("exited", _ALL_DONE)
