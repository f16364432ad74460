"""What this machine has for grading."""

import platform
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from lifekit import __version__
from lifekit.cli.options import kit_option
from lifekit.kit.loading import load_kit
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life
from lifekit.output.terminal.text import show
from lifekit.system import native_code
from lifekit.system.native_code import MissingToolError
from lifekit.system.probes import try_valgrind
from lifekit.system.sandbox import open_sandbox
from lifekit.system.spawn import spawn
from lifekit.system.toolchain import NO_GCOV, NO_VALGRIND, NO_ZEROING, toolchain, working_sanitizing


@click.command()
@kit_option
def doctor(kit_root: Path | None) -> int:
    """Show the tools, their versions and the sandbox, and how to mend what is missing.

    Example: lifekit doctor
    """
    questions: dict[str, Callable[[], str]] = {
        "lifekit": _lifekit,
        "compiler": _compiler,
        "Check": _check,
        "Valgrind": _valgrind,
        "sanitizers": lambda: working_sanitizing()[0],
        "gcov": lambda: _version(toolchain().gcov, NO_GCOV),
        "sandbox": lambda: ", ".join(open_sandbox([]).layers),
        "kit": lambda: _kit(kit_root),
    }
    status = 0
    for name, question in questions.items():
        try:
            state, detail = "ok", question()
        except LifekitError as error:
            is_missing = isinstance(error.__cause__ or error, MissingToolError)
            state, detail, status = "MISSING" if is_missing else "FAILED", str(error), 1
        show([f"{state:<9}{name:<12}{detail}"])
    return status


def _lifekit() -> str:
    native_code.driver(Life.rows, Life.cols)
    return f"{__version__} on Python {platform.python_version()}"


def _compiler() -> str:
    if not toolchain().zeroing:
        raise MissingToolError(f"{toolchain().version}: {NO_ZEROING}")
    return toolchain().version


def _check() -> str:
    native_code.build_suites(Life.rows, Life.cols)
    return spawn(["pkg-config", "--modversion", "check"]).stdout.decode().strip()


def _valgrind() -> str:
    if not (valgrind := toolchain().valgrind):
        raise MissingToolError(f"{NO_VALGRIND}, so the compiler's own checks take its place")
    try_valgrind(valgrind)
    return _version([valgrind], NO_VALGRIND)


def _version(command: Sequence[str], remedy: str) -> str:
    if not command:
        raise MissingToolError(remedy)
    printed = spawn([*command, "--version"]).stdout.decode(errors="replace")
    return printed.strip().partition("\n")[0]


def _kit(root: Path | None) -> str:
    kit = load_kit(root)
    return f"{kit.root} ({kit.settings.level}, {len(kit.scenarios)} scenarios)"
