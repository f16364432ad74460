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
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.evidence import MemoryReport
from lifekit.grading.observe.jobs import Job
from lifekit.grading.observe.valgrind import HASTY, launch_in, read_reports
from lifekit.system import native_code
from lifekit.system.process import Allowance, Finished
from lifekit.system.standby import Standby

_JOBS = "jobs"
_SLOWDOWN = 2


def check_as_guest(host: Standby, program: Program, jobs: Sequence[Job]) -> MemoryReport | None:
    if not (host.is_ready() or _start(host, program)) or program.build("guest"):
        return None
    host.clear_folder()
    for name in ("guest", "tables"):
        host.workspace.write(name, (program.workspace.folder / name).read_bytes())
    launch = launch_in(host.workspace, HASTY)
    # That a guest hangs proves nothing of its own launch, which follows.
    guest = replace(program, workspace=host.workspace, patience=deepcopy(program.patience))
    runs = run_jobs(guest, jobs, replace(launch, resume=partial(_serve, host), slowdown=_SLOWDOWN))
    report = read_reports(program, host.workspace, runs)
    is_orderly = all(run.end in ("exited", "waiting") for run in report.runs)
    only_leaks = all(fault.is_leak for fault in report.faults)
    return report if is_orderly and only_leaks and not report.gap else None


def _start(host: Standby, program: Program) -> bool:
    size, limits, own = (program.life.rows, program.life.cols), program.limits, program.workspace
    if not (built := native_code.host(*size)):
        return False
    host.move_in(own.sandbox, [built, native_code.driver(*size), own.folder / "tables"])
    launch = launch_in(host.workspace, HASTY)
    seconds = limits.run_cpu_seconds  # As long may pass between two guests.
    allowance = Allowance(seconds, limits.for_tools_mb, is_memory_tool=True, idle_seconds=seconds)
    host.start([*launch.tool, f"./{built.name}"], allowance, {**launch.env, "LIFEKIT_JOBS": _JOBS})
    return host.is_ready()


def _serve(host: Standby, jobs: Path) -> Finished:
    report = host.workspace.folder / "report"
    jobs.replace(report.with_name(_JOBS))
    if host.take_turn() and report.is_file():
        return Finished("exited", 0, report.read_bytes())
    return Finished("wall", 0, b"")
