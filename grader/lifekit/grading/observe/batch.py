"""Running a batch of jobs through the driver (native/driver/server.c)."""

import re
import uuid
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from lifekit.grading.build.compiling import Build, Program
from lifekit.grading.observe.driver_report import FILLED_DISK, failed_before_main, read_in_turn
from lifekit.grading.observe.folding import folded
from lifekit.grading.observe.hangs import first_try, longer_try, note_progress
from lifekit.grading.observe.jobs import Job
from lifekit.model.run import Run
from lifekit.system.process import Allowance, Finished

_IDLE_MS = 1000
_RATION_MB = 48
_MOST_LEFT_BYTES = 32 * 1024
_REPORT_KB = 32 * 1024


@dataclass(frozen=True)
class Launch:
    build: Build = "plain"
    tool: Sequence[str] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    slowdown: float = 1
    crashes_wanted: int = -1
    """Stop after so many crashes; -1 for never."""
    cut_off_kb: int = 0
    """For trials: a job that prints more in one step loses its output, and the launch goes on."""
    resume: Callable[[Path], Finished] | None = None
    """Hands the list of jobs to a tool that is running already."""


def run_jobs(program: Program, jobs: Sequence[Job], launch: Launch | None = None) -> list[Run]:
    """One Run for each job. Trials can go in any order: their fuel ends them, not a clock."""
    launch, half = launch or Launch(), len(jobs) // 2
    if not (program.uses_two_cores and half and jobs[0].fuel and launch.build == "plain"):
        return _run_batch(program, jobs, launch)
    with ThreadPoolExecutor(1) as helper:
        later = helper.submit(_run_batch, program, jobs[half:], launch)
        return _run_batch(program, jobs[:half], launch) + later.result()


def _run_batch(program: Program, jobs: Sequence[Job], launch: Launch) -> list[Run]:
    """A job that must be stopped ends its launch, and the rest get another."""
    batch = f"jobs-{uuid.uuid4().hex[:8]}"
    lines = [_lay_out(program, job, f"{batch}/{number}") for number, job in enumerate(jobs)]
    patience = program.patience[launch.build]
    is_plain = launch.build == "plain"
    has_a_core_to_spare = program.uses_two_cores and is_plain and not any(j.fuel for j in jobs)
    runs: list[Run] = []
    second_try: float | None = None
    while len(runs) < len(jobs):
        remaining = jobs[len(runs) :]
        first_tries = (first_try(program, patience, job) for job in remaining)
        shares = [second_try] if second_try else list(first_tries)
        timed = zip(remaining, shares, lines[len(runs) :], strict=False)
        listed = [f"{_limits(program, launch, job, share)} {line}" for job, share, line in timed]
        if runs and runs[-1].was_stopped and listed[1:] and has_a_core_to_spare:
            launches = _launch_two(program, batch, listed, launch)
        else:
            launches = [_launch(program, f"{batch}/list", listed, launch)]
        if is_plain and (early := failed_before_main(launches[0])):
            runs += [early] * (len(jobs) - len(runs))
            break
        reported, may_resume = read_in_turn(launches)
        tried = len(runs) + len(reported)
        for job, share, run in zip(remaining, shares, reported, strict=False):
            collected = _collect(program, f"{batch}/{len(runs)}", job, run)
            note_progress(program, patience, job, collected, _step_limit_ms(program, launch))
            second_try = longer_try(program, patience, job, collected, share)
            if launches[1:] and run.how == FILLED_DISK:  # The other launch may have filled it.
                second_try = share
            if second_try:
                break
            runs.append(collected)
        for again in range(len(runs), min(tried, len(jobs))):
            program.workspace.remove(f"{batch}/{again}")
            _lay_out(program, jobs[again], f"{batch}/{again}")
        crashes = sum(run.end == "crash" for run in runs)
        if not may_resume or 0 <= launch.crashes_wanted <= crashes:
            break
    program.workspace.remove(batch)
    return (runs + [Run([b""], [], "not-run")] * len(jobs))[: len(jobs)]


def _step_limit_ms(program: Program, launch: Launch) -> float:
    return program.limits.step_cpu_seconds * launch.slowdown * 1000


def _limits(program: Program, launch: Launch, job: Job, share: float) -> str:
    """Milliseconds of running and of being blocked, in one step; and megabytes."""
    is_rationed = program.patience[launch.build].greedy and share < 1
    memory_mb = _RATION_MB if is_rationed else program.limits.memory_mb * (launch.build == "plain")
    cpu_ms = _step_limit_ms(program, launch) * share
    if job.fuel:  # A trial needs time to burn its fuel, but none to wait.
        share = program.patience[launch.build].first_try(is_trial=False)
    # A tool may wait for a helper of its own, such as clang's symbolizer.
    idle_ms = _IDLE_MS * (2 if launch.slowdown > 1 else 1) * share
    return f"{cpu_ms:.0f} {idle_ms:.0f} {memory_mb}"


def _lay_out(program: Program, job: Job, folder: str) -> str:
    program.workspace.make_folder(folder)
    for name, content in job.files.items():
        program.workspace.write(f"{folder}/{name}", content)
    mask = str(sum(1 << function.index for function in job.stand_ins))
    if job.fuel:
        mask += f",{job.trial},{job.fuel}"
    words = ["".join(str(function.index) for function in job.functions)]
    if job.lines is not None:
        words = list(job.lines)
    elif job.scenario:
        dialogue, world = program.dialogue, job.scenario.content
        words = dialogue.lines_and_spares(job.scenario)
        if world is not None and (dialogue.finds_the_file_itself or dialogue.fixed_name):
            program.workspace.write(f"{folder}/.world", world)
    return "\t".join([job.kind, mask, folder, *words])


def _collect(program: Program, folder: str, job: Job, run: Run) -> Run:
    """The folder goes at once, so that what one job wrote counts against no other."""
    if (kept := program.workspace.folder / folder / "first-world").is_file():
        run = replace(run, first_world=kept.read_bytes()[: program.life.size])
    if run.end == "crash" and (said := kept.with_name("last-words")).is_file():
        run = replace(run, last_words=said.read_bytes()[:2000].decode(errors="replace"))
    if job.fuel and not job.trial and (noted := kept.with_name("reached")).is_file():
        sites = noted.read_bytes().split()
        ones = (found.start() for flags in sites for found in re.finditer(b"1", flags))
        run = replace(run, reached=frozenset(ones))
    if job.lines is not None:
        names, returned = (_left(kept.with_name(name)) for name in (".opened", ".returned"))
        opened = tuple(names.decode(errors="replace").split("\0")[:-1])
        run = replace(run, opened=opened, returned=returned)
    elif job.scenario:
        run = folded(run, program.dialogue, job.scenario)
    program.workspace.remove(folder)
    return run


def _left(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(_MOST_LEFT_BYTES)


def _launch_two(program: Program, batch: str, lines: list[str], launch: Launch) -> list[Finished]:
    """The first job will likely end its launch too, so the launch after it need not wait."""
    with ThreadPoolExecutor(1) as helper:
        following = helper.submit(_launch, program, f"{batch}/rest", lines[1:], launch)
        return [_launch(program, f"{batch}/list", lines[:1], launch), following.result()]


def _launch(program: Program, file: str, lines: list[str], launch: Launch) -> Finished:
    limits = program.limits
    output_kb = launch.cut_off_kb or limits.step_output_kb
    header = f"{output_kb} {launch.crashes_wanted}"
    jobs = program.workspace.write(file, "\n".join([header, *lines, ""]).encode())
    if launch.resume:
        return launch.resume(jobs)
    is_plain = launch.build == "plain"
    memory_mb = limits.memory_mb if is_plain else limits.for_tools_mb
    allowance = Allowance(limits.run_cpu_seconds, memory_mb, _REPORT_KB, not is_plain)
    env = {
        "LIFEKIT_JOBS": str(jobs),
        **launch.env,
        **({"LIFEKIT_KEEP_WORLD": "1"} if is_plain else {}),
    }
    if launch.cut_off_kb:
        env["LIFEKIT_CUTS_OFF"] = "1"
    return program.workspace.run([*launch.tool, f"./{launch.build}"], allowance, env=env)
