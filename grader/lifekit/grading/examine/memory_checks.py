"""Choosing what the memory tools run.

Correct functions stand in for wrong ones in the replays, so that every ending is reached, and
each function is also called by itself. So no mistake hides a memory fault elsewhere.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial

from lifekit.csource.given_code import has_untouched_given_code, keeps_state
from lifekit.grading.build.compiling import Program
from lifekit.grading.examine.examination import Examined
from lifekit.grading.judge.answers import FunctionTests
from lifekit.grading.judge.memory_faults import MemoryEvidence
from lifekit.grading.observe.bare_launch import is_clean_by_itself
from lifekit.grading.observe.cases import sample_worlds
from lifekit.grading.observe.evidence import MemoryReport
from lifekit.grading.observe.fillings import check_with_fillings
from lifekit.grading.observe.jobs import Job, call, play
from lifekit.grading.observe.sanitizers import check_with_sanitizers
from lifekit.grading.observe.shared_valgrind import check_as_guest
from lifekit.grading.observe.valgrind import check_with_valgrind
from lifekit.kit.loading import Kit
from lifekit.model.assignment import EMPTY, STEP
from lifekit.model.life import Life, World
from lifekit.model.scenario import Scenario
from lifekit.model.submission import MAIN_FILE
from lifekit.system.toolchain import NO_SANITIZERS, NO_ZEROING, toolchain

_HANDOUT_NAME = "data/life1.dat"


def check_memory(kit: Kit, behaviour: Examined, helper: Executor | None) -> MemoryEvidence:
    """Valgrind is the slowest stage, so it goes to the `helper` if there is a core for one."""
    program, functions = behaviour.program, behaviour.functions
    # A replay that never ends would only run into its limit again, far more slowly.
    pairs = zip(kit.scenarios, behaviour.runs, strict=False)
    scenarios = [s for s, run in pairs if s.graded and run.end != "not-run" and not run.was_stopped]
    jobs = _jobs(program, functions, scenarios)
    marked = _jobs(program, functions, (scenario for scenario in scenarios if scenario.memory))
    second_opinion = partial(_run_valgrind, kit, behaviour)
    valgrind = helper.submit(second_opinion, marked) if helper and toolchain().valgrind else None
    named_at_length = [
        play(replace(scenario, file=_HANDOUT_NAME), functions.stand_ins)
        for scenario in scenarios[:1]
        if kit.settings.level != "guided"
    ]
    sanitizers = _run_sanitizers(kit, behaviour, jobs + named_at_length)
    usual = [fault for fault in sanitizers.faults if fault.job < len(jobs)]
    if not toolchain().valgrind:
        strays = any(fault.kind == "out-of-bounds" for fault in usual)
        second_opinion = partial(check_with_fillings, program, strays=strays)
    second = valgrind.result() if valgrind else second_opinion(marked)
    if STEP in functions.stand_ins & program.hooked - functions.stopped:
        second = _without_the_stand_ins_doing(second, marked, second_opinion)
    return MemoryEvidence(
        replace(sanitizers, faults=usual),
        second,
        jobs,
        marked,
        next(iter(sanitizers.faults), None) if not usual else None,
        "" if toolchain().zeroing else NO_ZEROING,
    )


def _without_the_stand_ins_doing(
    report: MemoryReport, jobs: list[Job], check: Callable[[list[Job]], MemoryReport]
) -> MemoryReport:
    """The stand-in leaves the border of `next` alone, which the student's own step may set."""
    unset = [f for f in report.faults if f.kind == "uninitialized" and jobs[f.job].scenario]
    if not unset:
        return report
    plays = [replace(job, stand_ins={*job.stand_ins} - {STEP}) for job in jobs if job.scenario]
    own = check(plays)
    if own.gap or not all(fault.is_leak for fault in own.faults):
        return report
    return replace(report, faults=[fault for fault in report.faults if fault not in unset])


def build_for_valgrind(kit: Kit, program: Program) -> None:
    """The build that will most likely be wanted, for a core that is idle until then."""
    if not toolchain().valgrind:
        program.build("fresh")
    else:
        program.build("bare" if has_trusted_main(kit, program) else "valgrind")


def has_trusted_main(kit: Kit, program: Program) -> bool:
    """Whether a memory tool could find nothing but in single calls of the functions."""
    if program.files.keys() != {MAIN_FILE}:
        return False
    source = program.files[MAIN_FILE]
    return has_untouched_given_code(source, kit.skeleton) and not keeps_state(source)


def _may_skip_main(kit: Kit, behaviour: Examined) -> bool:
    """The functions alone can then clear the program, but never convict it."""
    is_right = not behaviour.functions.wrong and not any(behaviour.replays.failures.values())
    return is_right and has_trusted_main(kit, behaviour.program)


def _run_sanitizers(kit: Kit, behaviour: Examined, jobs: list[Job]) -> MemoryReport:
    program = behaviour.program
    if not toolchain().sanitizing:
        return MemoryReport(gap=NO_SANITIZERS)
    if failure := program.build("sanitized"):
        return MemoryReport(gap=f"the build with the sanitizers failed ({failure})")
    if _may_skip_main(kit, behaviour):
        steps = _steps_of_main(kit.life, kit.scenarios)
        of_main = [STEP, EMPTY]
        calls = [
            call("expose", program.functions, _exposed_worlds(kit.life)),
            call("advance", of_main, [world for pair in steps for world in pair]),
        ]
        if all(run.end == "exited" for run in check_with_sanitizers(program, calls).runs):
            return MemoryReport()
    return check_with_sanitizers(program, jobs)


def _run_valgrind(kit: Kit, behaviour: Examined, jobs: list[Job]) -> MemoryReport:
    program = behaviour.program
    if _may_skip_main(kit, behaviour):
        steps = _steps_of_main(kit.life, (s for s in kit.scenarios if s.memory))
        if is_clean_by_itself(program, _exposed_worlds(kit.life), steps):
            return MemoryReport()
    if program.valgrind_host and (report := check_as_guest(program.valgrind_host, program, jobs)):
        return report
    if failure := program.build("valgrind"):
        return MemoryReport(gap=f"the build for Valgrind failed ({failure})")
    return check_with_valgrind(program, jobs)


def _steps_of_main(life: Life, scenarios: Iterable[Scenario]) -> list[tuple[World, World]]:
    """The given code leaves the current generation in `next`."""
    steps: list[tuple[World, World]] = []
    for boards in (scenario.boards for scenario in scenarios if scenario.graded):
        steps += zip(boards, (life.empty, *boards[1:]), strict=False)
    return list(dict.fromkeys(steps))


def _exposed_worlds(life: Life) -> list[World]:
    return [sample_worlds(life)[0], life.empty]


def _jobs(
    program: Program, function_tests: FunctionTests, scenarios: Iterable[Scenario]
) -> list[Job]:
    worlds = _exposed_worlds(program.life)
    present = [
        f for f in program.functions if f in program.hooked and f not in function_tests.stopped
    ]
    # The right functions share a job. A wrong one might crash before the others had run.
    groups = [
        [f for f in present if f not in function_tests.wrong],
        *([f] for f in present if f in function_tests.wrong),
    ]
    calls = [
        call("expose", group, worlds, function_tests.stand_ins - set(group))
        for group in groups
        if group
    ]
    return calls + [play(scenario, function_tests.stand_ins) for scenario in scenarios]
