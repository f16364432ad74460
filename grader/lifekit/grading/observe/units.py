"""Calling the three functions by themselves."""

from collections.abc import Collection, Mapping, Sequence

from lifekit.grading.build.compiling import Program
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.cases import lone_cell_worlds, sample_worlds, suite_worlds
from lifekit.grading.observe.evidence import Answer, StepAnswer, SuiteRun
from lifekit.grading.observe.jobs import call
from lifekit.model.assignment import COUNT, EMPTY, STEP, Function
from lifekit.model.life import Life, World
from lifekit.model.run import Run


def try_functions(
    program: Program, stand_ins: Mapping[Function, Collection[Function]]
) -> dict[Function, SuiteRun]:
    """Each function's Check suite, and a few raw answers, which its own process cannot forge."""
    has_check = (program.workspace.folder / "suites.so").exists()
    every = suite_worlds(program.life)
    probed = {f: _worlds_to_probe(program.life, f, has_check) for f in stand_ins}
    probes = run_jobs(program, [call("probe", f, probed[f], stand_ins[f]) for f in stand_ins])
    by_function = dict(zip(stand_ins, probes, strict=True))
    sound = [f for f, run in by_function.items() if has_check and run.end == "exited"]
    suites = run_jobs(program, [call("suite", f, every, stand_ins[f]) for f in sound])
    suite_of = dict(zip(sound, suites, strict=True))
    suite_runs = {}
    for function, probe in by_function.items():
        last = suite_of.get(function, probe)
        suite_runs[function] = SuiteRun(
            _finished_tests(last) if function in suite_of else {} if has_check else None,
            read_answers(program, function, probed[function], probe),
            ran=last.end != "not-run",
            was_stopped=last.was_stopped,
        )
    return suite_runs


def _worlds_to_probe(life: Life, function: Function, has_check: bool) -> list[World]:
    """Without Check, all that its suite would have tried, so that no score depends on it."""
    if has_check:
        return [life.empty, sample_worlds(life)[0]]
    return [*suite_worlds(life), *(lone_cell_worlds(life) if function is EMPTY else [])]


def _finished_tests(run: Run) -> dict[str, bool]:
    lines = (line.partition(" ") for line in run.answers.decode(errors="replace").splitlines())
    return {name: verdict == "passed" for verdict, _, name in lines if name}


def ask(
    program: Program,
    function: Function,
    worlds: Sequence[World],
    stand_ins: Collection[Function],
) -> list[Answer]:
    """The function's answers, up to and including the first world on which it does not return."""
    job = call("probe", function, worlds, stand_ins)
    (run,) = run_jobs(program, [job])
    return read_answers(program, function, worlds, run)


def read_answers(
    program: Program, function: Function, worlds: Sequence[World], run: Run
) -> list[Answer]:
    grid = program.life.size
    size = {COUNT: grid + 1, STEP: 3 * grid + 1, EMPTY: 2}[function]
    answers: list[Answer] = []
    for number, world in enumerate(worlds):
        reply = run.answers[number * size : (number + 1) * size]
        if len(reply) < size:
            if run.end != "not-run":
                answers.append(Answer(world, mishap=run))
            break
        if function is COUNT:
            answers.append(Answer(world, bool(reply[-1]), counts=reply[:-1]))
        elif function is STEP:
            onto_dead, after, onto_alive = (reply[at : at + grid] for at in (0, grid, 2 * grid))
            stepped = StepAnswer(onto_dead, after, onto_alive, bool(reply[-1]))
            answers.append(Answer(world, after != world, stepped=stepped))
        else:
            answers.append(Answer(world, bool(reply[-1]), says_empty=bool(reply[0])))
    return answers
