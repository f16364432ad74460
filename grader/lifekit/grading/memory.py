"""Choosing what the memory tools run.

Correct functions stand in for wrong ones in the replays, so that every ending is reached, and
each function is also called by itself. So no mistake hides a memory fault elsewhere.
"""

from collections.abc import Iterable

from lifekit.assignment import FUNCTIONS
from lifekit.build.compiling import Program
from lifekit.grading.functions import Tested
from lifekit.kit.scenario import Scenario
from lifekit.observe.batch import Job, expose, play
from lifekit.observe.cases import sample_worlds
from lifekit.observe.evidence import MemoryReport
from lifekit.observe.sanitizers import check_with_sanitizers
from lifekit.observe.valgrind import check_with_valgrind
from lifekit.toolchain import NO_SANITIZERS, NO_VALGRIND, toolchain


def run_sanitizers(program: Program, tested: Tested, scenarios: Iterable[Scenario]) -> MemoryReport:
    if not toolchain().sanitizing:
        return MemoryReport(gap=NO_SANITIZERS)
    if failure := program.build("sanitized"):
        return MemoryReport(gap=f"the build with the sanitizers failed ({failure})")
    return check_with_sanitizers(program, _jobs(program, tested, scenarios))


def run_valgrind(program: Program, tested: Tested, scenarios: Iterable[Scenario]) -> MemoryReport:
    if not toolchain().valgrind:
        return MemoryReport(gap=NO_VALGRIND)
    if failure := program.build("valgrind"):
        return MemoryReport(gap=f"the build for Valgrind failed ({failure})")
    marked = (scenario for scenario in scenarios if scenario.memory)
    return check_with_valgrind(program, _jobs(program, tested, marked))


def _jobs(program: Program, tested: Tested, scenarios: Iterable[Scenario]) -> list[Job]:
    life = program.life
    worlds = [sample_worlds(life)[0], life.empty]
    present = [f for f in FUNCTIONS if f in program.hooked and f not in tested.stopped]
    # The right functions share a job. A wrong one might crash before the others had run.
    groups = [
        [f for f in present if f not in tested.wrong],
        *([f] for f in present if f in tested.wrong),
    ]
    calls = [expose(group, worlds, tested.stand_ins - set(group)) for group in groups if group]
    return calls + [play(scenario, tested.stand_ins) for scenario in scenarios]
