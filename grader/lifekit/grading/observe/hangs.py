"""How long to wait for each job, and telling a program's Patience what each run showed."""

from lifekit.csource.syntax import with_helpers
from lifekit.grading.build.compiling import Program
from lifekit.grading.observe.jobs import Job
from lifekit.model.patience import Patience, RunStep
from lifekit.model.run import Run

_AFTER_GREED = 0.1


def first_try(program: Program, patience: Patience, job: Job) -> float:
    share = patience.first_try(is_trial=bool(job.fuel))
    if share < 1 and job.functions and not job.fuel:  # It has but one kind of step.
        share = _proof_of_a_hang(program, patience, job, _call(program, job))
    if patience.greedy:
        share = min(share, _AFTER_GREED)
    return min(share, patience.glance()) if job.is_ungraded else share


def note_progress(
    program: Program, patience: Patience, job: Job, run: Run, limit_ms: float
) -> None:
    if job.fuel or job.is_ungraded:
        return  # Another program, or another kind of file, shows nothing of the graded runs.
    steps = _steps(program, job, run)
    # One step of a suite can be many calls.
    slowest_share = 0 if job.kind == "suite" else run.slowest_step_ms / limit_ms
    patience.note_ended(steps[:-1] if run.was_stopped else steps, slowest_share)


def longer_try(
    program: Program, patience: Patience, job: Job, run: Run, share: float
) -> float | None:
    """The share of the limit for another try, if `share` was too little to prove a fault."""
    has_filled_memory = run.end == "crash" and run.was_stopped
    if run.end == "crash" and patience.greedy and share < 1 and not job.fuel:
        is_known = has_filled_memory and _steps(program, job, run)[-1].kind in patience.greedy
        return None if is_known else 1
    if has_filled_memory and not job.fuel:
        patience.greedy |= {_steps(program, job, run)[-1].kind}
    if run.end != "endless-loop":
        return None
    step = _steps(program, job, run)[-1]
    needed = _proof_of_a_hang(program, patience, job, step)
    if job.is_ungraded:
        needed = min(needed, patience.glance())
    elif share >= needed:
        patience.note_endless(step)
    return needed if share < needed else None


def _proof_of_a_hang(program: Program, patience: Patience, job: Job, step: RunStep) -> float:
    """A function that calls an endless one is tried with a stand-in next, and waited for then."""
    needed = patience.proof_of_a_hang(step)
    if job.functions and not job.stand_ins:
        reached = with_helpers(program.files, job.functions[0].name, ())
        callees = (f for f in program.functions if f.name in reached and f != job.functions[0])
        if any(patience.is_endless(RunStep((f, frozenset()))) for f in callees):
            return min(needed, patience.glance())
    return needed


def _steps(program: Program, job: Job, run: Run) -> list[RunStep]:
    """Those that the run began."""
    if scenario := job.scenario:
        name = "missing file" if scenario.content is None else "file name"
        kinds = ["start", name, *run.keys[1:]][: len(run.outputs)]
        endings = {scenario.turns: scenario.ending}
        return [RunStep(kind, n, endings.get(n, "")) for n, kind in enumerate(kinds)]
    call = _call(program, job)
    earlier_calls = [call] if run.answers else []
    return [*earlier_calls, call]


def _call(program: Program, job: Job) -> RunStep:
    called = job.functions[0]
    reached = with_helpers(program.files, called.name, ()) if job.stand_ins else set()
    return RunStep((called, frozenset(f for f in job.stand_ins if f.name in reached)))
