"""The one place where a process is started."""

import os
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from socket import socket, socketpair
from typing import NoReturn


def hand_over(argv: list[str]) -> NoReturn:
    """Become an interactive program, which then has the terminal and its signals to itself."""
    os.execvp(argv[0], argv)


@contextmanager
def spawn_with_line(
    argv: Sequence[str | Path], cwd: Path, env: Mapping[str, str]
) -> Iterator[socket]:
    """Its stdin is a socket, which no other process can open through /proc as it could a pipe."""
    ours, theirs = socketpair()
    with ours:
        with theirs:
            unread = subprocess.DEVNULL
            process = subprocess.Popen(
                argv, cwd=cwd, env=env, stdin=theirs.fileno(), stdout=unread, stderr=unread
            )
        try:
            yield ours
        finally:
            process.terminate()
            process.wait()


def spawn(
    argv: Sequence[str | Path],
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: bytes = b"",
) -> subprocess.CompletedProcess[bytes]:
    """Run a trusted program with no limits. Student code goes through process.py."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        argv,
        cwd=cwd,
        env=env,
        stdin=pipe if stdin else subprocess.DEVNULL,
        stdout=pipe,
        stderr=pipe,
    ) as process:
        try:
            output, errors = process.communicate(stdin or None)
        except BaseException:
            # Not kill: the runner needs the chance to end what it started.
            process.terminate()
            raise
    return subprocess.CompletedProcess(argv, process.returncode, output, errors)
