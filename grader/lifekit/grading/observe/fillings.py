"""Unset values, leaks and open files, where there is no Valgrind (native/driver/fresh.c)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from lifekit.grading.build.compiling import Program
from lifekit.grading.build.fresh_memory import FreshSite, marked
from lifekit.grading.observe.batch import Launch, run_jobs
from lifekit.grading.observe.evidence import MemoryFault, MemoryReport
from lifekit.grading.observe.jobs import Job
from lifekit.model.life import ALIVE
from lifekit.model.run import Run

_EVERY_SITE = -1
_ZERO, _VARIED = 0, 1
# The stand-ins report no comparisons, but they do count an unset cell that looks alive.
_FILLINGS = (_VARIED, ALIVE)
_SLOWDOWN = 10
_SPARE_EVENTS = 1000


@dataclass(frozen=True)
class _Seen:
    """Two are equal if the program did the same."""

    conduct: tuple[object, ...]
    events: int
    kept: frozenset[int] = field(compare=False)
    """The sites of what it never gave back."""
    run: Run = field(compare=False)


def check_with_fillings(program: Program, jobs: Sequence[Job], strays: bool) -> MemoryReport:
    """A program that `strays` outside one array may find the filling of another there."""
    if failure := program.build("fresh"):
        return MemoryReport(gap=f"the build that finds unset values failed ({failure})")
    sites = marked(program.files)[1]
    suspects = [
        n for n, site in enumerate(sites) if not strays or site.kind not in ("array", "block")
    ]
    usual = _run(program, [(job, _EVERY_SITE, _ZERO, None) for job in jobs])
    tries = [(number, filling) for number in range(len(jobs)) for filling in _FILLINGS]
    filled = _run(program, [(jobs[n], _EVERY_SITE, filling, usual[n]) for n, filling in tries])
    faults = [f for n, seen in enumerate(usual) for f in _never_given_back(sites, seen, n)]
    gap = "the search for unset values could not finish" * any(s.run.is_cut_short for s in usual)
    differing = {n: f for (n, f), seen in zip(tries, filled, strict=True) if seen != usual[n]}
    for number, filling in differing.items():
        job, plain = jobs[number], usual[number]
        orders = [(job, site, filling, plain) for site in suspects]
        again, *each = _run(program, [(job, _EVERY_SITE, _ZERO, plain), *orders])
        if again != plain:
            gap = "the program runs differently each time, so only Valgrind could check it"
            break
        used = [site for site, seen in zip(suspects, each, strict=True) if seen != plain]
        faults += [_unset(sites[site], number) for site in used]
        suspects = [site for site in suspects if site not in used]
    return MemoryReport(faults, gap, [seen.run for seen in usual])


def _run(program: Program, orders: list[tuple[Job, int, int, _Seen | None]]) -> list[_Seen]:
    """Each is a job, the site to fill, the filling, and how that job usually goes."""
    folder = program.workspace.make_folder("filling-reports")
    jobs = []
    for job, site, filling, usual in orders:
        most = usual.events + _SPARE_EVENTS if usual and usual.events else 0
        order = f"{site} {filling} {most} ".encode()
        jobs.append(replace(job, files={**job.files, ".filling": order}))
    seen = []
    for run in run_jobs(program, jobs, Launch("fresh", slowdown=_SLOWDOWN)):
        report = folder / str(run.pid)
        words = report.read_bytes().split() if report.exists() else []
        events, trace, *kept = [int(word) for word in words if word.isdigit()] or [0, 0]
        seen.append(_Seen((trace, run.outputs, run.answers, run.end), events, frozenset(kept), run))
    return seen


def _never_given_back(sites: list[FreshSite], seen: _Seen, job: int) -> Iterator[MemoryFault]:
    for site in (
        sites[n] for n in sorted(seen.kept) if n < len(sites) and seen.run.end == "exited"
    ):
        place = site.file, site.line, site.function
        if site.kind == "file":
            yield MemoryFault("unclosed-file", "opens a file that is never closed", *place, job=job)
        else:
            yield MemoryFault("leak", "allocates memory that is never freed", *place, job=job)


def _unset(site: FreshSite, job: int) -> MemoryFault:
    what = {
        "variable": f"has a variable, {site.name}, that is used before it has a value",
        "array": f"has an array, {site.name}, a part of which is used before it has a value",
        "answer": "can end without a return, and its answer is then garbage",
    }.get(site.kind, "allocates memory that is used before it has a value")
    place = site.file, site.line, site.function
    return MemoryFault("uninitialized", what, *place, job=job, is_declared_there=True)
