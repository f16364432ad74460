"""Running a batch of jobs through the driver (native/driver/server.c)."""

import uuid
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from lifekit.csource.syntax import with_helpers
from lifekit.grading.build.compiling import Build, Program
from lifekit.grading.observe.driver_report import failed_before_main, read_report
from lifekit.model.assignment import FUNCTIONS, Function
from lifekit.model.life import Life, World
from lifekit.model.patience import Step
from lifekit.model.run import Run
from lifekit.model.scenario import Scenario
from lifekit.system.process import Allowance, Finished

_IDLE_MS = 1000
_REPORT_KB = 32 * 1024
_FUEL_PER_CELL = 100  # Five times what two generations of the usual solution burn.


@dataclass(frozen=True)
class Job:
    kind: str
    stand_ins: Collection[Function]
    words: Sequence[str]
    """What follows the folder on the job's line."""
    files: Mapping[str, bytes]
    trial: int = 0
    fuel: int = 0
    """For a trial build: how many rounds all its loops may make in one step."""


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


def play(scenario: Scenario, stand_ins: Collection[Function] = ()) -> Job:
    """Spare keys follow the scenario's, to see what a program that should have ended does next."""
    files = {} if scenario.content is None else {scenario.file: scenario.content}
    return Job("play", stand_ins, [*scenario.keys, "y", "q"], files)


def call(
    kind: str, function: Function, worlds: Sequence[World], stand_ins: Collection[Function] = ()
) -> Job:
    return Job(kind, stand_ins, [str(function.index)], {"worlds": b"".join(worlds)})


def expose(
    functions: Sequence[Function], worlds: Sequence[World], stand_ins: Collection[Function]
) -> Job:
    numbers = "".join(str(function.index) for function in functions)
    return Job("expose", stand_ins, [numbers], {"worlds": b"".join(worlds)})


def as_trial(job: Job, trial: int, life: Life) -> Job:
    return replace(job, trial=trial, fuel=_FUEL_PER_CELL * life.size)


def run_jobs(program: Program, jobs: Sequence[Job], launch: Launch | None = None) -> list[Run]:
    """One Run for each job. A job that must be stopped ends its launch; the rest get another."""
    launch = launch or Launch()
    batch = f"jobs-{uuid.uuid4().hex[:8]}"
    lines = [_lay_out(program, job, f"{batch}/{number}") for number, job in enumerate(jobs)]
    patience = program.patience[launch.build]
    runs: list[Run] = []
    second_try: float | None = None
    while len(runs) < len(jobs):
        share = second_try or patience.first_try(is_trial=bool(jobs[0].fuel))
        remaining = [lines[len(runs)]] if second_try else lines[len(runs) :]
        finished = _launch(program, batch, remaining, launch, share)
        if launch.build == "plain" and (early := failed_before_main(finished)):
            runs += [early] * (len(jobs) - len(runs))
        reported, may_resume = read_report(finished)
        for job, run in zip(jobs[len(runs) :], reported, strict=False):
            if second_try := _share_for_second_try(program, launch, job, run, share):
                break
            runs.append(_collect(program, f"{batch}/{len(runs)}", run))
        crashes = sum(run.end == "crash" for run in runs)
        if not may_resume or 0 <= launch.crashes_wanted <= crashes:
            break
    program.workspace.remove(batch)
    return (runs + [Run([b""], [], "not-run")] * len(jobs))[: len(jobs)]


def _share_for_second_try(
    program: Program, launch: Launch, job: Job, run: Run, share: float
) -> float | None:
    """Learns from the run. None unless it was stopped too soon to be sure that it hangs."""
    patience = program.patience[launch.build]
    if job.fuel and run.end != "endless-loop":
        return None
    *ended, last = _steps(program, job, run)
    if not job.fuel:
        slowest_share = run.slowest_step_ms / _step_limit_ms(program, launch)
        patience.note_ended(ended if run.was_stopped else [*ended, last], slowest_share)
    if run.end != "endless-loop":
        return None
    if share < (needed := patience.proof_of_a_hang(last)):
        return needed
    patience.note_endless(last)
    return None


def _steps(program: Program, job: Job, run: Run) -> list[Step]:
    if job.kind == "play":
        kinds = ["start", "file name", *run.keys[1:]][: len(run.outputs)]
        return [Step(kind, number) for number, kind in enumerate(kinds)]
    called = FUNCTIONS[int(job.words[0][0])]
    reached = with_helpers(program.files, called.name, ()) if job.stand_ins else set()
    step = Step((called, frozenset(f for f in job.stand_ins if f.name in reached)))
    return [step, step] if run.answers else [step]


def _step_limit_ms(program: Program, launch: Launch) -> float:
    return program.limits.step_cpu_seconds * launch.slowdown * 1000


def _lay_out(program: Program, job: Job, folder: str) -> str:
    program.workspace.make_folder(folder)
    for name, content in job.files.items():
        program.workspace.write(f"{folder}/{name}", content)
    mask = str(sum(function.bit for function in job.stand_ins))
    if job.fuel:
        mask += f",{job.trial},{job.fuel}"
    return " ".join([job.kind, mask, folder, *job.words])


def _collect(program: Program, folder: str, run: Run) -> Run:
    """The folder goes at once, so that what one job wrote counts against no other."""
    if (kept := program.workspace.folder / folder / "first-world").is_file():
        run = replace(run, first_world=kept.read_bytes()[: program.life.size])
    if run.end == "crash" and (said := kept.with_name("last-words")).is_file():
        run = replace(run, last_words=said.read_bytes()[:2000].decode(errors="replace"))
    program.workspace.remove(folder)
    return run


def _launch(
    program: Program, batch: str, lines: list[str], launch: Launch, share: float
) -> Finished:
    limits = program.limits
    cpu_ms = _step_limit_ms(program, launch) * share
    # A tool may wait for a helper of its own, such as clang's symbolizer.
    idle_ms = _IDLE_MS * (2 if launch.slowdown > 1 else 1) * share
    output_kb = launch.cut_off_kb or limits.step_output_kb
    header = f"{cpu_ms:.0f} {idle_ms:.0f} {output_kb} {launch.crashes_wanted}"
    jobs = program.workspace.write(f"{batch}/list", "\n".join([header, *lines, ""]).encode())
    is_plain = launch.build == "plain"
    memory_mb = limits.memory_mb if is_plain else limits.for_tools_mb
    allowance = Allowance(limits.run_cpu_seconds, memory_mb, _REPORT_KB, is_plain)
    env = {
        "LIFEKIT_JOBS": str(jobs),
        **launch.env,
        **({"LIFEKIT_KEEP_WORLD": "1"} if is_plain else {}),
    }
    if launch.cut_off_kb:
        env["LIFEKIT_CUTS_OFF"] = "1"
    return program.workspace.run([*launch.tool, f"./{launch.build}"], allowance, env=env)
