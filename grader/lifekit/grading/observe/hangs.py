"""How long to wait for each job, and telling a program's Patience what each run showed."""

from lifekit.csource.syntax import with_helpers
from lifekit.grading.build.compiling import Program
from lifekit.grading.observe.jobs import Job
from lifekit.model.assignment import FUNCTIONS
from lifekit.model.patience import Patience, RunStep
from lifekit.model.run import Run


def first_try(patience: Patience, job: Job) -> float:
    share = patience.first_try(is_trial=bool(job.fuel))
    return min(share, patience.glance()) if job.is_for_coverage else share


def note_progress(
    program: Program, patience: Patience, job: Job, run: Run, limit_ms: float
) -> None:
    if job.fuel or job.is_for_coverage:
        return  # Another program, or another kind of file, shows nothing of the graded runs.
    steps = _steps(program, job, run)
    # One step of a suite can be many calls.
    slowest_share = 0 if job.kind == "suite" else run.slowest_step_ms / limit_ms
    patience.note_ended(steps[:-1] if run.was_stopped else steps, slowest_share)


def longer_try(
    program: Program, patience: Patience, job: Job, run: Run, share: float
) -> float | None:
    """The share of the limit for another try, if `share` was too little to prove a hang."""
    if run.end != "endless-loop":
        return None
    step = _steps(program, job, run)[-1]
    needed = patience.proof_of_a_hang(step)
    if job.is_for_coverage:
        needed = min(needed, patience.glance())
    elif share >= needed:
        patience.note_endless(step)
    return needed if share < needed else None


def _steps(program: Program, job: Job, run: Run) -> list[RunStep]:
    """Those that the run began."""
    if scenario := job.scenario:
        name = "missing file" if scenario.content is None else "file name"
        kinds = ["start", name, *run.keys[1:]][: len(run.outputs)]
        endings = {len(scenario.keys): scenario.ending}
        return [RunStep(kind, n, endings.get(n, "")) for n, kind in enumerate(kinds)]
    called = FUNCTIONS[int(job.words[0][0])]
    reached = with_helpers(program.files, called.name, ()) if job.stand_ins else set()
    call = RunStep((called, frozenset(f for f in job.stand_ins if f.name in reached)))
    earlier_calls = [call] if run.answers else []
    return [*earlier_calls, call]
