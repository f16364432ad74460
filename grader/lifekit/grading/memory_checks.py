"""Choosing what the memory tools run.

Correct functions stand in for wrong ones in the replays, so that every ending is reached, and
each function is also called by itself. So no mistake hides a memory fault elsewhere.
"""

from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial

from lifekit.csource.given_code import has_untouched_given_code, keeps_state
from lifekit.grading.behaviour import Behaviour
from lifekit.grading.build.compiling import Program
from lifekit.grading.function_checks import FunctionTests
from lifekit.grading.observe.bare_launch import is_clean_by_itself
from lifekit.grading.observe.cases import sample_worlds
from lifekit.grading.observe.evidence import MemoryFault, MemoryReport
from lifekit.grading.observe.jobs import Grids, Job, advance, expose, play
from lifekit.grading.observe.sanitizers import check_with_sanitizers
from lifekit.grading.observe.valgrind import check_with_valgrind
from lifekit.kit.loading import Kit
from lifekit.model.assignment import FUNCTIONS
from lifekit.model.life import Life, World
from lifekit.model.scenario import Scenario
from lifekit.model.submission import MAIN_FILE
from lifekit.system.toolchain import NO_SANITIZERS, NO_VALGRIND, toolchain

_HANDOUT_NAME = "data/life1.dat"


@dataclass(frozen=True)
class MemoryEvidence:
    sanitizers: MemoryReport
    valgrind: MemoryReport
    sanitizer_jobs: Sequence[Job] = ()
    valgrind_jobs: Sequence[Job] = ()
    long_name_fault: MemoryFault | None = None
    """Seen only with a file name longer than the checks type, and so not charged."""

    @property
    def faults(self) -> list[MemoryFault]:
        return [*self.sanitizers.faults, *self.valgrind.faults]

    def job_of(self, fault: MemoryFault) -> Job:
        by_valgrind = fault in self.valgrind.faults
        return (self.valgrind_jobs if by_valgrind else self.sanitizer_jobs)[fault.job]


def check_memory(kit: Kit, behaviour: Behaviour, helper: Executor | None) -> MemoryEvidence:
    """Valgrind is the slowest stage, so it goes to the `helper` if there is a core for one."""
    program, functions = behaviour.program, behaviour.functions
    # A replay that never ends would only run into its limit again, far more slowly.
    pairs = zip(kit.scenarios, behaviour.runs.helped, strict=True)
    scenarios = [s for s, run in pairs if s.graded and run.end != "not-run" and not run.was_stopped]
    jobs = _jobs(program, functions, scenarios)
    marked = _jobs(program, functions, (scenario for scenario in scenarios if scenario.memory))
    run_valgrind = partial(_run_valgrind, kit, behaviour, marked)
    valgrind = helper.submit(run_valgrind) if helper else None
    named_at_length = [
        play(replace(scenario, file=_HANDOUT_NAME), functions.stand_ins)
        for scenario in scenarios[:1]
        if kit.settings.level == "full"
    ]
    sanitizers = _run_sanitizers(kit, behaviour, jobs + named_at_length)
    usual = [fault for fault in sanitizers.faults if fault.job < len(jobs)]
    return MemoryEvidence(
        replace(sanitizers, faults=usual),
        valgrind.result() if valgrind else run_valgrind(),
        jobs,
        marked,
        next(iter(sanitizers.faults), None) if not usual else None,
    )


def has_trusted_main(kit: Kit, program: Program) -> bool:
    """Whether a memory tool could find nothing but in single calls of the three functions."""
    if program.files.keys() != {MAIN_FILE}:
        return False
    source = program.files[MAIN_FILE]
    return has_untouched_given_code(source, kit.skeleton) and not keeps_state(source)


def _may_skip_main(kit: Kit, behaviour: Behaviour) -> bool:
    """The three functions alone can then clear the program, but never convict it."""
    is_right = not behaviour.functions.wrong and not any(behaviour.replays.helped.failures.values())
    return is_right and has_trusted_main(kit, behaviour.program)


def _run_sanitizers(kit: Kit, behaviour: Behaviour, jobs: list[Job]) -> MemoryReport:
    program = behaviour.program
    if not toolchain().sanitizing:
        return MemoryReport(gap=NO_SANITIZERS)
    if failure := program.build("sanitized"):
        return MemoryReport(gap=f"the build with the sanitizers failed ({failure})")
    if _may_skip_main(kit, behaviour):
        steps = _steps_of_main(kit.life, kit.scenarios)
        calls = [expose(FUNCTIONS, _exposed_worlds(kit.life), ()), advance(steps)]
        if all(run.end == "exited" for run in check_with_sanitizers(program, calls).runs):
            return MemoryReport()
    return check_with_sanitizers(program, jobs)


def _run_valgrind(kit: Kit, behaviour: Behaviour, jobs: list[Job]) -> MemoryReport:
    program = behaviour.program
    if not toolchain().valgrind:
        return MemoryReport(gap=NO_VALGRIND)
    if _may_skip_main(kit, behaviour):
        steps = _steps_of_main(kit.life, (s for s in kit.scenarios if s.memory))
        if is_clean_by_itself(program, _exposed_worlds(kit.life), steps):
            return MemoryReport()
    if failure := program.build("valgrind"):
        return MemoryReport(gap=f"the build for Valgrind failed ({failure})")
    return check_with_valgrind(program, jobs)


def _steps_of_main(life: Life, scenarios: Iterable[Scenario]) -> list[Grids]:
    """The given code leaves the current generation in `next`, and in format 1 the one before."""
    steps: list[Grids] = []
    for boards in (scenario.boards for scenario in scenarios if scenario.graded):
        steps += zip(boards, (life.empty, *boards), strict=False)
        steps += ((board, board) for board in boards[1:-1])
    return list(dict.fromkeys(steps))


def _exposed_worlds(life: Life) -> list[World]:
    return [sample_worlds(life)[0], life.empty]


def _jobs(
    program: Program, function_tests: FunctionTests, scenarios: Iterable[Scenario]
) -> list[Job]:
    worlds = _exposed_worlds(program.life)
    present = [f for f in FUNCTIONS if f in program.hooked and f not in function_tests.stopped]
    # The right functions share a job. A wrong one might crash before the others had run.
    groups = [
        [f for f in present if f not in function_tests.wrong],
        *([f] for f in present if f in function_tests.wrong),
    ]
    calls = [
        expose(group, worlds, function_tests.stand_ins - set(group)) for group in groups if group
    ]
    return calls + [play(scenario, function_tests.stand_ins) for scenario in scenarios]
