"""Proving that a memory tool runs here, on a program with one known fault."""

from collections.abc import Sequence

from lifekit.model.errors import LifekitError
from lifekit.system import native_code
from lifekit.system.process import Allowance, run

_CAUGHT = 66
_ALLOWANCE = Allowance(cpu_seconds=3, is_memory_tool=True)
_SOURCE = native_code.NATIVE / "stray_read.c"


def links(name: str, flags: Sequence[str]) -> bool:
    try:
        native_code.build_cached(name, ["-O0", *flags, _SOURCE])
    except LifekitError:
        return False
    return True


def try_sanitizers(name: str) -> None:
    """On a program that `links` has built. On some systems it would die or hang at its start."""
    options = f"exitcode={_CAUGHT}:detect_leaks=0:symbolize=0:abort_on_error=0"
    _demand_a_catch([str(native_code.cache_folder() / name)], {"ASAN_OPTIONS": options})


def try_valgrind(valgrind: str) -> None:
    program = native_code.build_cached("stray-read", ["-O0", _SOURCE])
    options = ["--command-line-only=yes", "--quiet", f"--error-exitcode={_CAUGHT}"]
    _demand_a_catch([valgrind, *options, str(program)], {})


def _demand_a_catch(argv: list[str], env: dict[str, str]) -> None:
    ran = run(argv, _ALLOWANCE, env=env)
    if (ran.verdict, ran.number) != ("exited", _CAUGHT):
        said = " ".join(ran.output.decode(errors="replace").split())[:200]
        ending = f"{ran.verdict} {ran.number}" if ran.number else ran.verdict
        raise LifekitError(f"It is installed, but missed a known fault ({ending}). {said}".strip())
