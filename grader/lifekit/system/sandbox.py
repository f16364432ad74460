"""What a confined process may read, and whether this machine can confine one."""

import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from lifekit.model.errors import LifekitError
from lifekit.system import native_code
from lifekit.system.files import write_atomically
from lifekit.system.process import LANDLOCK, OTHER_USER, SECCOMP, Allowance, Sandbox, run
from lifekit.system.spawn import spawn
from lifekit.system.toolchain import toolchain
from lifekit.system.workspace import scratch_folder

_SYSTEM = ("/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/dev/urandom", "/proc")
_TOOL_FOLDERS = ("bin", "lib", "lib64", "libexec", "include", "*-linux-gnu")


class NoSandboxError(LifekitError):
    """This machine cannot confine a process."""


def open_sandbox(private: Iterable[Path]) -> Sandbox:
    """The system's programs and libraries, less any `private` path that lies among them."""
    if sys.platform != "linux":
        raise NoSandboxError("the sandbox needs Linux")
    try:
        native_code.confining_runner()
    except LifekitError as error:
        raise NoSandboxError(str(error)) from error
    tools = toolchain()
    programs = filter(None, [tools.compiler, tools.valgrind, *tools.gcov[:1]])
    prefixes = {Path("/usr"), *(Path(program).resolve().parents[1] for program in programs)}
    tool_folders = (path for top in prefixes for name in _TOOL_FOLDERS for path in top.glob(name))
    roots = [*map(Path, _SYSTEM), *tool_folders]
    hidden = [path.resolve() for path in (*private, Path(__file__).parents[1])]
    hidden_from_tools = [*hidden, *(path.resolve() for path in _libc_debug_files())]
    real_roots = sorted({root.resolve() for root in roots if root.exists()})
    readable = tuple(path for root in real_roots for path in _without(root, hidden))
    by_tools = tuple(path for root in real_roots for path in _without(root, hidden_from_tools))
    layers = (LANDLOCK, SECCOMP, OTHER_USER) if os.geteuid() == 0 else (LANDLOCK, SECCOMP)
    return _tried(Sandbox(readable, layers, by_tools))


def strongest_sandbox(private: Iterable[Path]) -> Sandbox | None:
    """For when the work must go on regardless: on one's own code, or in a throwaway container."""
    with suppress(NoSandboxError):
        return open_sandbox(private)
    for layers in ((SECCOMP, OTHER_USER), (OTHER_USER,)) if os.geteuid() == 0 else ():
        with suppress(NoSandboxError):
            return _tried(Sandbox((), layers, ()))
    return None


def _tried(sandbox: Sandbox) -> Sandbox:
    compiler = toolchain().compiler
    with scratch_folder(sandbox) as folder:
        try:
            argv = [compiler, "-E", "-include", "stdio.h", "-xc", "/dev/null"]
            worked = run(argv, Allowance(), folder=folder, sandbox=sandbox).ok
        except LifekitError as error:
            raise NoSandboxError(f"{error} It needs Linux 5.13 or later with Landlock") from error
    if not worked:
        raise NoSandboxError(f"{compiler} does not find its own files inside it")
    return sandbox


def _without(root: Path, hidden: list[Path]) -> Iterator[str]:
    """Landlock only allows, so a folder with something hidden inside is allowed entry by entry."""
    inside = [path for path in hidden if path.is_relative_to(root)]
    if not inside:
        yield str(root)
    elif root not in inside:
        yield f"{root}/"  # The slash lets it be listed, as linkers do, but not read.
        for entry in root.iterdir():
            if not entry.is_symlink():
                yield from _without(entry, inside)


def _libc_debug_files() -> list[Path]:
    """Valgrind would spend half its start-up reading these, for frames that we never show."""
    maps = Path("/proc/self/maps").read_text(errors="replace")
    libc = re.search(r"/\S+/libc[.-][\w.]*so[\d.]*$", maps, re.MULTILINE)
    if not libc or not shutil.which("readelf"):
        return []
    remembered = native_code.cache_folder() / f"libc-{Path(libc[0]).stat().st_mtime_ns}"
    if not remembered.exists():
        notes = spawn(["readelf", "-n", libc[0]], env={**os.environ, "LC_ALL": "C"})
        write_atomically(remembered, notes.stdout)
    ids = re.findall(r"Build ID: (\w\w)(\w+)", remembered.read_text())
    files = (Path("/usr/lib/debug/.build-id", head, f"{tail}.debug") for head, tail in ids)
    return [file for file in files if file.exists()]
