"""Reading the driver's report (native/driver/report.c) into one Run for each job."""

import signal
from collections.abc import Iterator
from dataclasses import replace

from lifekit.model.errors import LifekitError
from lifekit.model.run import End, Run
from lifekit.system.process import Finished

FILLED_DISK = "was stopped for writing too much to files"
_START = b"B7\nlifekit"
_FLOOD_BYTES_KEPT = 64 * 1024
_FLOOD_LINES_KEPT = 500
_SIGNALS = {
    signal.SIGSEGV: "a segmentation fault",
    signal.SIGFPE: "a division by zero",
    signal.SIGABRT: "it aborted",
    signal.SIGSYS: "it aborted",  # How the sandbox serves abort().
    signal.SIGXFSZ: "it wrote too large a file",
}
_LIMITS: dict[str, tuple[End, str]] = {
    "cpu": ("endless-loop", "kept running and had to be stopped"),
    "idle": ("endless-loop", "hung (it was not waiting for the keyboard)"),
    "output": ("output-flood", "printed without end and had to be stopped"),
    "memory": ("crash", "was stopped for using too much memory"),
    "processes": ("crash", "was stopped for starting too many processes"),
    "disk": ("output-flood", FILLED_DISK),
}


def failed_before_main(finished: Finished) -> Run | None:
    """The program's own constructors run first, and can keep the driver from ever starting."""
    if _START in finished.output or finished.verdict in ("exited", "wall"):
        return None
    return _ended(Run([b""], [], "not-run"), finished.verdict, finished.number)


def read_in_turn(launches: list[Finished]) -> tuple[list[Run], bool]:
    """Of launches that each had the jobs after those of the one before."""
    runs: list[Run] = []
    for finished in launches:
        reported, may_resume = read_report(finished)
        runs += reported
        if not may_resume:
            return runs, False
    return runs, True


def read_report(finished: Finished) -> tuple[list[Run], bool]:
    """The jobs' runs, and whether it is worth launching again for those that remain."""
    runs: list[Run] = []
    job: Run | None = None
    answers = bytearray()
    for kind, content in _records(finished.output):
        if kind == "F":
            raise LifekitError(f"The driver failed at {content.decode(errors='replace')}.")
        if kind == "J":
            job = Run([b""], [], "not-run", pid=int(content))
            answers.clear()
        elif job and kind == "O":
            job.outputs[-1] += content
        elif job and kind == "D":
            answers += content
        elif job and kind == "T":
            job = replace(job, slowest_step_ms=max(job.slowest_step_ms, int(content)))
        elif job and kind == "K":
            job.keys.append(content.decode())
            job.outputs.append(b"")
        elif job and kind == "E":
            verdict, _, number = content.decode().partition(" ")
            runs.append(_ended(replace(job, answers=bytes(answers)), verdict, int(number or 0)))
            job = None
    if finished.verdict in ("cpu", "wall", "output"):
        return runs, False  # The batch as a whole ran out, which is no one job's doing.
    if job:
        job = replace(job, answers=bytes(answers))
        lost = replace(job, end="crash", how="brought down the test around it")
        runs.append(lost if finished.verdict == "exited" else _ended(job, finished.verdict))
    return runs, bool(runs)


def _ended(job: Run, verdict: str, number: int = 0) -> Run:
    if verdict == "exited":
        return replace(job, end="exited")
    if verdict == "waiting":
        return replace(job, end="waiting")
    cause = next((text for known, text in _SIGNALS.items() if known == number), "a fatal signal")
    end, how = _LIMITS.get(verdict, ("crash", f"crashed ({cause})"))
    was_cut_off = number == signal.SIGPIPE
    if verdict == "output" or was_cut_off:
        # The rest of a flood says no more, and would take seconds to read.
        lines = job.outputs[-1][:_FLOOD_BYTES_KEPT].splitlines(keepends=True)
        job.outputs[-1] = b"".join(lines[:_FLOOD_LINES_KEPT])
    return replace(job, end=end, how=how, was_stopped=verdict in _LIMITS, was_cut_off=was_cut_off)


def _records(report: bytes) -> Iterator[tuple[str, bytes]]:
    at = report.find(_START)
    while at >= 0 and (newline := report.find(b"\n", at, at + 16)) > 0:
        size = report[at + 1 : newline]
        if not size.isdigit() or newline + 1 + int(size) > len(report):
            return
        yield chr(report[at]), report[newline + 1 : newline + 1 + int(size)]
        at = newline + 1 + int(size)
