"""One Valgrind launch for a batch of jobs, and the faults in its XML."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from lifekit.grading.build.compiling import Program
from lifekit.grading.observe.batch import Launch, run_jobs
from lifekit.grading.observe.evidence import MemoryFault, MemoryReport, StackFrame
from lifekit.grading.observe.jobs import Job
from lifekit.grading.observe.stacks import own_frames
from lifekit.model.run import Run
from lifekit.system.toolchain import toolchain
from lifekit.system.workspace import Workspace

BASIC_OPTIONS = (
    "--command-line-only=yes",  # Or it would obey a .valgrindrc.
    "--vgdb=no",
    "--log-file=/dev/null",
    "--max-stackframe=8388608",  # A large local array is not a switch of stacks.
    "--max-threads=8",  # It would clear and copy room for 500.
    "--read-inline-info=no",
    "--sanity-level=0",  # Valgrind's checks of itself, which it would repeat in every job.
    "--vex-guest-chase=no",  # Little code runs long enough to repay a better translation.
)
_OPTIONS = (
    *BASIC_OPTIONS,
    "--xml=yes",
    "--leak-check=full",
    "--show-leak-kinds=definite,reachable",  # An unclosed FILE is still reachable.
    "--run-libc-freeres=no",  # The C library's own blocks are never reported anyway.
    "--run-cxx-freeres=no",
    "--redzone-size=128",
)
HASTY = ("--expensive-definedness-checks=no", "--vex-iropt-level=1")
# Work that is done once before the jobs are forked, and not again in each.
_BEFORE_THE_JOBS = {"LD_BIND_NOW": "1", "LIFEKIT_REHEARSES": "1", "LIFEKIT_UNDER_VALGRIND": "1"}
# Other kinds come and go between versions, such as ReallocSizeZero, and must not change a grade.
_BAD_ACCESSES = (
    *("InvalidRead", "InvalidWrite", "InvalidJump", "SyscallParam"),
    *("InvalidFree", "MismatchedFree", "FishyValue"),
)
_REPORTS = "valgrind-reports"
_SLOWDOWN = 10
_NULL_PAGE = 0x10000


def check_with_valgrind(program: Program, jobs: Sequence[Job]) -> MemoryReport:
    """A hasty look can see unset values that are none. The careful one takes twice as long."""
    if any(job.fuel for job in jobs):
        return _launch(program, jobs, [])
    hasty = _launch(program, jobs, HASTY)
    if not any(fault.kind == "uninitialized" for fault in hasty.faults):
        return hasty
    careful = _launch(program, jobs, ["--track-origins=yes"])
    return careful if not careful.gap or careful.faults else _launch(program, jobs, [])


def _launch(program: Program, jobs: Sequence[Job], options: Sequence[str]) -> MemoryReport:
    runs = run_jobs(program, jobs, launch_in(program.workspace, options))
    return read_reports(program, program.workspace, runs)


def launch_in(workspace: Workspace, options: Sequence[str]) -> Launch:
    folder = workspace.make_folder(_REPORTS)
    xml = f"--xml-file={str(folder).replace('%', '%%')}/%p.xml"
    tool = [toolchain().valgrind or "valgrind", *_OPTIONS, *options, xml]
    return Launch("valgrind", tool, _BEFORE_THE_JOBS, _SLOWDOWN)


def read_reports(program: Program, ran_in: Workspace, runs: list[Run]) -> MemoryReport:
    faults, complete = [], not any(run.is_cut_short for run in runs)
    for job, run in enumerate(runs):
        try:
            report = list(_elements(ran_in.folder / _REPORTS / f"{run.pid}.xml"))
        except (FileNotFoundError, ParseError):
            complete = False
            continue
        if run.end == "exited" and any(element.tag == "fatal_signal" for element in report):
            runs[job] = replace(run, end="crash", how="crashed")
        for error in (element for element in report if element.tag == "error"):
            if fault := _fault(program, error, ended=runs[job].end == "exited"):
                faults.append(replace(fault, job=job))
    gap = "" if complete else "Valgrind could not finish running the program"
    return MemoryReport(faults, gap, runs)


def _elements(report: Path) -> Iterator[Element]:
    """The parser is never closed, as a stopped job leaves the document unfinished.

    The sandbox keeps Valgrind from dying of a job's signal, so it ends that twice, and exits.
    """
    parser: XMLPullParser[Element] = XMLPullParser()
    parser.feed(report.read_text("utf-8", "replace").partition("</valgrindoutput>")[0])
    for *_, element in parser.read_events():
        if isinstance(element, Element):
            yield element


def _fault(program: Program, error: Element, ended: bool) -> MemoryFault | None:
    kind = error.findtext("kind", "")
    what = error.findtext("what", "")
    detail = error.findtext("auxwhat", "")
    stacks = [list(map(_frame, stack)) for stack in error.findall("stack")] or [[]]
    own = own_frames(program, stacks[0])
    place = next(iter(own), None)
    if kind.startswith("Leak_"):
        if not ended or not place:
            return None
        if any(re.search("fd?open", frame.function or "") for frame in stacks[0]):
            return MemoryFault("unclosed-file", "opens a file that is never closed", *place)
        lost = MemoryFault("leak", "allocates memory that is never freed", *place)
        return lost if kind == "Leak_DefinitelyLost" else None
    if kind.startswith("Uninit") or "uninitialised" in what:
        origin = next(iter(own_frames(program, stacks[-1])), None) if len(stacks) > 1 else None
        where = place or origin or StackFrame(None, None, None)
        made_by = origin.function or "" if origin else ""
        return MemoryFault("uninitialized", "uses a value that was never set", *where, made_by)
    if not place or kind not in _BAD_ACCESSES:
        return None
    if kind == "FishyValue":
        return MemoryFault("out-of-bounds", "asks for a negative amount of memory", *place)
    address = re.search(r"Address (0x\w+)", detail)
    if address and int(address[1], 16) < _NULL_PAGE:
        return MemoryFault("crash", "uses a NULL pointer", *place)
    action = "frees" if "Free" in kind else "writes to" if "write" in what else "reads"
    freed = "free'd" in detail and "not stack'd" not in detail
    memory = "memory that was already freed" if freed else "memory that is not its own"
    return MemoryFault("out-of-bounds", f"{action} {memory}", *place, "", tuple(own[1:]))


def _frame(frame: Element) -> StackFrame:
    file = f"{frame.findtext('dir', '')}/{frame.findtext('file', '')}"
    return StackFrame(file, int(frame.findtext("line", "0")), frame.findtext("fn"))
