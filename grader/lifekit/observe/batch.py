"""Running a batch of jobs through the driver (native/driver/server.c) and reading its report."""

import signal
import uuid
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from lifekit.assignment import Function
from lifekit.build.compiling import Build, Program
from lifekit.errors import LifekitError
from lifekit.kit.scenario import Scenario
from lifekit.life import World
from lifekit.observe.evidence import End, Run
from lifekit.process import Allowance, Finished

_IDLE_MS = 1000
_REPORT_KB = 32 * 1024
_START = b"B7\nlifekit"
# Once a program has hung twice, later jobs get less rope, so that its verdict takes seconds.
_PATIENCE = 2
_SIGNALS = {
    signal.SIGSEGV: "a segmentation fault",
    signal.SIGFPE: "a division by zero",
    signal.SIGABRT: "it aborted",
    signal.SIGSYS: "it aborted",  # How the sandbox serves abort().
    signal.SIGXFSZ: "it wrote too large a file",
}
_LIMITS: dict[str, tuple[End, str]] = {
    "waiting": ("waiting", ""),
    "cpu": ("endless-loop", "kept running and had to be stopped"),
    "idle": ("endless-loop", "waited for ever, but not for the keyboard"),
    "output": ("output-flood", "printed without end and had to be stopped"),
    "memory": ("crash", "was stopped for using too much memory"),
    "processes": ("crash", "was stopped for starting too many processes"),
    "disk": ("output-flood", "was stopped for writing too much to files"),
}


@dataclass(frozen=True)
class Job:
    kind: str
    stand_ins: Collection[Function]
    words: Sequence[str]
    """What follows the mask on the job's line, with {} for the job's own folder."""
    files: Mapping[str, bytes]


@dataclass(frozen=True)
class Launch:
    build: Build = "plain"
    tool: Sequence[str] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    slowdown: float = 1
    crashes_wanted: int = -1
    """Stop after so many crashes; -1 for never."""


def play(scenario: Scenario, stand_ins: Collection[Function] = ()) -> Job:
    """Spare keys follow the scenario's, to see what a program that should have ended does next."""
    files = {} if scenario.content is None else {scenario.file: scenario.content}
    return Job("play", stand_ins, ["{}", *scenario.keys, "y", "q"], files)


def call(
    kind: str, function: Function, worlds: Sequence[World], stand_ins: Collection[Function] = ()
) -> Job:
    return Job(kind, stand_ins, [str(function.index), "{}/worlds"], {"worlds": b"".join(worlds)})


def expose(
    functions: Sequence[Function], worlds: Sequence[World], stand_ins: Collection[Function]
) -> Job:
    numbers = "".join(str(function.index) for function in functions)
    return Job("expose", stand_ins, [numbers, "{}/worlds"], {"worlds": b"".join(worlds)})


def run_jobs(program: Program, jobs: Sequence[Job], launch: Launch | None = None) -> list[Run]:
    """One Run for each job. A job that must be stopped ends its launch; the rest get another."""
    launch = launch or Launch()
    batch = f"jobs-{uuid.uuid4().hex[:8]}"
    lines = [_lay_out(program, job, f"{batch}/{number}") for number, job in enumerate(jobs)]
    runs: list[Run] = []
    while len(runs) < len(jobs):
        hangs = sum(run.end == "endless-loop" for run in runs)
        finished = _launch(program, batch, lines[len(runs) :], launch, hangs >= _PATIENCE)
        reported, may_resume = _read_report(finished)
        runs += reported
        crashes = sum(run.end == "crash" for run in runs)
        if not may_resume or 0 <= launch.crashes_wanted <= crashes:
            break
    for number, run in enumerate(runs):
        if (kept := program.workspace.folder / batch / str(number) / "first-world").is_file():
            runs[number] = replace(run, first_world=kept.read_bytes()[: program.life.size])
    program.workspace.remove(batch)
    return (runs + [Run([b""], [], "not-run")] * len(jobs))[: len(jobs)]


def _lay_out(program: Program, job: Job, folder: str) -> str:
    program.workspace.make_folder(folder)
    for name, content in job.files.items():
        program.workspace.write(f"{folder}/{name}", content)
    mask = sum(function.bit for function in job.stand_ins)
    return " ".join([job.kind, str(mask), *(word.format(folder) for word in job.words)])


def _launch(
    program: Program, batch: str, lines: list[str], launch: Launch, hurried: bool
) -> Finished:
    limits = program.limits
    cpu_ms = round(limits.step_cpu_seconds * launch.slowdown * (100 if hurried else 1000))
    idle_ms = _IDLE_MS // 4 if hurried else _IDLE_MS
    header = f"{cpu_ms} {idle_ms} {limits.step_output_kb} {launch.crashes_wanted}"
    jobs = program.workspace.write(f"{batch}/list", "\n".join([header, *lines, ""]).encode())
    is_plain = launch.build == "plain"
    memory_mb = limits.memory_mb * (1 if is_plain else 3)
    allowance = Allowance(limits.run_cpu_seconds, memory_mb, _REPORT_KB, is_plain)
    env = {
        "LIFEKIT_JOBS": str(jobs),
        **launch.env,
        **({"LIFEKIT_KEEP_WORLD": "1"} if is_plain else {}),
    }
    return program.workspace.run([*launch.tool, f"./{launch.build}"], allowance, env=env)


def _read_report(finished: Finished) -> tuple[list[Run], bool]:
    """The jobs' runs, and whether it is worth launching again for those that remain."""
    runs: list[Run] = []
    job: Run | None = None
    for kind, content in _records(finished.output):
        if kind == "F":
            raise LifekitError(f"The driver failed at {content.decode(errors='replace')}.")
        if kind == "J":
            job = Run([b""], [], "not-run", pid=int(content))
        elif job and kind == "O":
            job.outputs[-1] += content
        elif job and kind == "D":
            job = replace(job, answers=job.answers + content)
        elif job and kind == "K":
            job.keys.append(content.decode())
            job.outputs.append(b"")
        elif job and kind == "E":
            verdict, _, number = content.decode().partition(" ")
            runs.append(_ended(job, verdict, int(number or 0)))
            job = None
    if finished.verdict in ("cpu", "wall", "output"):
        return runs, False  # The batch as a whole ran out, which is no one job's doing.
    if job:
        lost = Run(job.outputs, job.keys, "crash", "brought down the test around it", job.answers)
        runs.append(lost if finished.verdict == "exited" else _ended(job, finished.verdict))
    return runs, bool(runs) and finished.verdict != "disk"


def _ended(job: Run, verdict: str, number: int = 0) -> Run:
    if verdict == "exited":
        return replace(job, end="exited")
    cause = next((text for known, text in _SIGNALS.items() if known == number), "a fatal signal")
    end, how = _LIMITS.get(verdict, ("crash", f"crashed ({cause})"))
    return replace(job, end=end, how=how)


def _records(report: bytes) -> Iterator[tuple[str, bytes]]:
    at = report.find(_START)
    while at >= 0 and (newline := report.find(b"\n", at, at + 16)) > 0:
        size = report[at + 1 : newline]
        if not size.isdigit() or newline + 1 + int(size) > len(report):
            return
        yield chr(report[at]), report[newline + 1 : newline + 1 + int(size)]
        at = newline + 1 + int(size)
