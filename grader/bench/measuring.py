"""Timing a command: wall time, CPU time of all that it starts, and its own peak memory."""

import os
import re
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median


@dataclass(frozen=True)
class Cost:
    wall_s: float
    cpu_s: float
    peak_mb: float
    output: str


def measure(command: Sequence[str | Path], cwd: Path, env: Mapping[str, str]) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    peaks = [0.0]
    finished = threading.Event()

    def watch_memory() -> None:
        while not finished.wait(0.1):
            with suppress(OSError):
                status = Path(f"/proc/{process.pid}/status").read_text()
                peaks.extend(int(kb) / 1024 for kb in re.findall(r"VmHWM:\s*(\d+)", status))

    threading.Thread(target=watch_memory).start()
    assert process.stdout
    output = process.stdout.read()
    _, process.returncode, usage = os.wait4(process.pid, 0)
    wall_s = time.perf_counter() - started
    finished.set()
    return Cost(wall_s, usage.ru_utime + usage.ru_stime, max(peaks), output)


def typical(run: Callable[[], Cost], times: int, expecting: str) -> Cost:
    """The medians. A run that did not do its job would be fast for the wrong reason."""
    costs = [run() for _ in range(times)]
    for cost in costs:
        if not re.search(expecting, cost.output):
            raise SystemExit(f"Expected {expecting!r} in:\n{cost.output}")
    figures = zip(*((c.wall_s, c.cpu_s, c.peak_mb) for c in costs), strict=True)
    wall_s, cpu_s, peak_mb = map(median, figures)
    return Cost(wall_s, cpu_s, peak_mb, costs[-1].output)
