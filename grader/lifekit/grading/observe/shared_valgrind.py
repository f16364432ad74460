"""One start of Valgrind for many submissions (native/host.c), as starting is most of its cost.

It can clear a program, or find its leaks. Anything else may depend on where the code is loaded,
so it is left to a launch of the program's own.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path

from lifekit.grading.build.compiling import Program
from lifekit.grading.build.support_files import stand_in_tables
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.evidence import MemoryReport
from lifekit.grading.observe.jobs import Job
from lifekit.grading.observe.valgrind import HASTY, launch_in, read_reports
from lifekit.model.errors import LifekitError
from lifekit.system import native_code
from lifekit.system.process import Allowance, Finished
from lifekit.system.standby import Standby

_JOBS = "jobs"
_SLOWDOWN = 2


def check_as_guest(host: Standby, program: Program, jobs: Sequence[Job]) -> MemoryReport | None:
    try:
        if not (host.is_ready() or _start(host, program)) or program.build("guest"):
            return None
        report = _visit(host, program, jobs)
    except (OSError, LifekitError):
        host.retire()  # An earlier guest may be the cause.
        return None
    is_orderly = all(run.end in ("exited", "waiting") for run in report.runs)
    only_leaks = all(fault.is_leak for fault in report.faults)
    return report if is_orderly and only_leaks and not report.gap else None


def _start(host: Standby, program: Program) -> bool:
    life, limits = program.life, program.limits
    built, driver = native_code.host(life.rows, life.cols), native_code.driver(life.rows, life.cols)
    host.move_in(program.workspace.sandbox, [built, driver])
    host.workspace.write("tables", stand_in_tables(life))
    launch = launch_in(host.workspace, HASTY)
    seconds = limits.run_cpu_seconds  # As long may pass between two guests.
    allowance = Allowance(seconds, limits.for_tools_mb, is_memory_tool=True, idle_seconds=seconds)
    host.start([*launch.tool, f"./{built.name}"], allowance, {**launch.env, "LIFEKIT_JOBS": _JOBS})
    return host.is_ready()


def _visit(host: Standby, program: Program, jobs: Sequence[Job]) -> MemoryReport:
    host.clear_folder()
    for name in ("guest", "tables"):
        host.workspace.write(name, (program.workspace.folder / name).read_bytes())
    launch = launch_in(host.workspace, HASTY)
    # That a guest hangs proves nothing of its own launch, which follows.
    guest = replace(program, workspace=host.workspace, patience=deepcopy(program.patience))
    runs = run_jobs(guest, jobs, replace(launch, resume=partial(_serve, host), slowdown=_SLOWDOWN))
    return read_reports(program, host.workspace, runs)


def _serve(host: Standby, jobs: Path) -> Finished:
    folder = host.workspace.folder
    jobs.replace(folder / _JOBS)
    host.take_turn()
    return Finished("exited", 0, (folder / "report").read_bytes())
