"""Calling a function by itself (native/driver/units.c)."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache

from lifekit.grading.build.compiling import Program
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.cases import every_world, sample_worlds, worlds_of
from lifekit.grading.observe.evidence import Answer, StepAnswer, SuiteRun
from lifekit.grading.observe.jobs import Job, call
from lifekit.model.assignment import Function
from lifekit.model.life import Life, World
from lifekit.model.own_function import AddedFunction
from lifekit.model.run import Run


def try_functions(
    program: Program, stand_ins: Mapping[Function, Collection[Function]]
) -> dict[Function, SuiteRun]:
    """Each function's Check suite, and a few raw answers, which its own process cannot forge."""
    life, has_check = program.life, (program.workspace.folder / "suites.so").exists()
    # Without Check, all that its suite would have tried, so that no score depends on it.
    few = [life.empty, sample_worlds(life)[0]]
    probed = {f: few if has_check else every_world(life, f) for f in stand_ins}
    probes = run_jobs(program, [call("probe", [f], probed[f], stand_ins[f]) for f in stand_ins])
    by_function = dict(zip(stand_ins, probes, strict=True))
    sound = [f for f, run in by_function.items() if has_check and run.end == "exited"]
    suites = run_jobs(program, [replace(_suite(life, f), stand_ins=stand_ins[f]) for f in sound])
    suite_of = dict(zip(sound, suites, strict=True))
    suite_runs = {}
    for function, probe in by_function.items():
        last = suite_of.get(function, probe)
        suite_runs[function] = SuiteRun(
            _finished_tests(last) if function in suite_of else {} if has_check else None,
            read_answers(life, function, probed[function], probe),
            ran=last.end != "not-run",
            was_stopped=last.was_stopped,
        )
    return suite_runs


@cache
def _suite(life: Life, function: Function) -> Job:
    """The suite makes the worlds of one cell itself, where there are answers left for them."""
    job = call("suite", [function], worlds_of(life, function))
    right = b"".join(function.right(life, world) for world in every_world(life, function))
    return replace(job, files={**job.files, "right": right})


def _finished_tests(run: Run) -> dict[str, bool]:
    lines = (line.partition(" ") for line in run.answers.decode(errors="replace").splitlines())
    return {name: verdict == "passed" for verdict, _, name in lines if name}


def ask(program: Program, function: Function, worlds: Sequence[World]) -> list[Answer]:
    """With correct functions around it. It ends at the first world on which it does not return."""
    (run,) = run_jobs(program, [question(program, function, worlds)])
    return read_answers(program.life, function, worlds, run)


def question(program: Program, function: Function, worlds: Sequence[World]) -> Job:
    return call("probe", [function], worlds, set(program.functions) - {function})


def read_answers(life: Life, function: Function, worlds: Sequence[World], run: Run) -> list[Answer]:
    grid = life.size
    size = 2 + (3 * grid if function.writes else grid if function.is_per_cell else 1)
    if isinstance(function, AddedFunction):
        size = 2 + len(function.calls) * function.call_size(life)
    answers: list[Answer] = []
    for number, world in enumerate(worlds):
        reply = run.answers[number * size : (number + 1) * size]
        if len(reply) < size:
            if run.end != "not-run":
                answers.append(Answer(world, mishap=run))
            break
        changed_world, counts_by_stand_in = map(bool, reply[-2:])
        if function.writes:
            onto_dead, after, onto_alive = (reply[at : at + grid] for at in (0, grid, 2 * grid))
            stepped = StepAnswer(onto_dead, after, onto_alive, counts_by_stand_in)
            answers.append(Answer(world, changed_world, stepped=stepped))
        else:
            answers.append(Answer(world, changed_world, reply[:-2]))
    return answers
