"""Running a command through the C runner: always under limits, and in a sandbox when given one."""

import os
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from socket import socket

from lifekit.model.errors import LifekitError
from lifekit.system import native_code
from lifekit.system.spawn import spawn, spawn_with_line

LANDLOCK, SECCOMP, OTHER_USER = "landlock", "seccomp", "unprivileged-user"

# Debian leaves these user ids unassigned, and they exist in containers that map only 65,536.
_SPARE_USERS = range(60000, 65000)
_DISK_MB = 64
# The wall clock is only a last resort: a loaded machine must not change a grade.
_WALL_PER_CPU = 20


@dataclass(frozen=True)
class Allowance:
    cpu_seconds: float = 10
    memory_mb: int = 1024
    output_kb: int = 1024
    is_memory_tool: bool = False
    """These reserve far more memory than they use, and read all the symbols that they find."""
    idle_seconds: float = 3


@dataclass(frozen=True)
class Sandbox:
    readable: tuple[str, ...]
    layers: tuple[str, ...]
    """Some of LANDLOCK, SECCOMP and OTHER_USER."""
    readable_by_tools: tuple[str, ...]
    """All that is `readable` but the C library's symbols. It takes hundreds of slow rules."""

    @property
    def user(self) -> int:
        """One for each grading process, so that none uses up another's processes. 0 for none."""
        return _SPARE_USERS[os.getpid() % len(_SPARE_USERS)] if OTHER_USER in self.layers else 0


@dataclass(frozen=True)
class Finished:
    verdict: str
    """exited, signaled, or the limit that was passed: such as cpu, memory or output."""
    number: int
    output: bytes

    @property
    def ok(self) -> bool:
        return self.verdict == "exited" and self.number == 0


def run(
    argv: Sequence[str | Path],
    allowance: Allowance,
    *,
    folder: Path | None = None,
    cwd: Path | None = None,
    sandbox: Sandbox | None = None,
    env: Mapping[str, str] | None = None,
    stdin: bytes = b"",
) -> Finished:
    """`folder` is where the command may write. It sees none of our environment but PATH."""
    command, environment = _confined(argv, allowance, folder, sandbox, env or {})
    ran = spawn(command, cwd=cwd or folder, env=environment, stdin=stdin)
    verdict, _, detail = ran.stderr.decode(errors="replace").partition("\n")[0].partition(" ")
    if verdict == "fault" or ran.returncode:
        raise LifekitError(f"The runner failed ({detail or f'status {ran.returncode}'}).")
    return Finished(verdict, int(detail or 0), ran.stdout)


def started(
    argv: Sequence[str | Path],
    allowance: Allowance,
    folder: Path,
    sandbox: Sandbox | None,
    env: Mapping[str, str],
) -> AbstractContextManager[socket]:
    """As `run`, but it runs beside us until the context ends."""
    command, environment = _confined(argv, allowance, folder, sandbox, env)
    return spawn_with_line(command, folder, environment)


def _confined(
    argv: Sequence[str | Path],
    allowance: Allowance,
    folder: Path | None,
    sandbox: Sandbox | None,
    env: Mapping[str, str],
) -> tuple[list[str | Path], dict[str, str]]:
    """The runner's command line, and its environment."""
    cpu_ms = round(allowance.cpu_seconds * 1000)
    limits = (
        cpu_ms,
        round(allowance.idle_seconds * 1000),
        cpu_ms * _WALL_PER_CPU,
        allowance.memory_mb,
        0 if allowance.is_memory_tool else allowance.memory_mb * 2,
        allowance.output_kb,
        _DISK_MB,
    )
    options = ["-l", ",".join(map(str, limits))]
    environment = {"PATH": os.environ.get("PATH", os.defpath), "LC_ALL": "C", **env}
    if folder:
        options += ["-d", str(folder)]
        environment |= {"TMPDIR": str(folder), "TEMP": str(folder)}
    if sandbox:
        options += ["-u", str(sandbox.user)]
        if SECCOMP in sandbox.layers:
            options.append("-s")
        if LANDLOCK in sandbox.layers:
            options += ["-w", str(folder)]
        readable = sandbox.readable_by_tools if allowance.is_memory_tool else sandbox.readable
        options += [f"-r{path}" for path in readable]
    return [native_code.runner(), *options, "--", *argv], environment


def run_tool(argv: Sequence[str | Path], stdin: bytes = b"") -> Finished:
    """For a tool that only filters text."""
    return run(argv, Allowance(cpu_seconds=5, output_kb=8192), stdin=stdin)
