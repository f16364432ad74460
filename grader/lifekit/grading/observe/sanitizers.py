"""Running a batch of jobs under AddressSanitizer and UBSan's bounds check."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from lifekit.grading.build.compiling import Program
from lifekit.grading.observe.batch import Launch, run_jobs
from lifekit.grading.observe.evidence import MemoryFault, MemoryReport, StackFrame
from lifekit.grading.observe.jobs import Job
from lifekit.grading.observe.stacks import own_frames
from lifekit.system.toolchain import toolchain

# A red zone wider than a row catches row -1. Leaks are left to Valgrind or the fillings.
_ADDRESS = (
    "detect_leaks=0:redzone=256:allocator_may_return_null=1:detect_stack_use_after_return=0"
    ":quarantine_size_mb=64"  # The usual 256 would take much of a small machine.
)
_FRAME = re.compile(r"^ *#\d+ 0x\w+ in (\S+) (.+?):(\d+)(?::\d+)?$", re.MULTILINE)
_ARRAY_TYPE = r"(?: for type '[^'\[]*\[(\d+)\])?"
_LOCAL = re.compile(r"\[(\d+), (\d+)\) '(\w+)'.* <== Memory access at offset (\d+)")
_BLOCK = re.compile(r"is located (\d+) bytes (?:to the )?(left|before|right|after)\b.* (\d+)-byte")
_ENOUGH_REPORTS = 6
_SLOWDOWN = 3


def check_with_sanitizers(program: Program, jobs: Sequence[Job]) -> MemoryReport:
    folder = program.workspace.make_folder("sanitizer-reports")
    # The driver counts crashes, so a report must end in one.
    common = f"log_path='{folder}/report':abort_on_error=1:print_stacktrace=1"
    env = {"ASAN_OPTIONS": f"{common}:{_ADDRESS}", "UBSAN_OPTIONS": common}
    if jobs and jobs[0].fuel:
        env = {name: f"{options}:symbolize=0" for name, options in env.items()}  # Much quicker.
    else:
        env["LIFEKIT_BUFFERED"] = "1"  # Nobody reads these boards, so they need not come by lines.
    env["LIFEKIT_REHEARSES"] = "1"
    if toolchain().is_clang:
        env["LIFEKIT_MAY_FORK"] = "1"  # Its symbolizer is a program of its own.
    enough = -1 if jobs and jobs[0].fuel else _ENOUGH_REPORTS
    launch = Launch("sanitized", env=env, slowdown=_SLOWDOWN, crashes_wanted=enough)
    runs = run_jobs(program, jobs, launch)
    reports = (_read(folder / f"report.{run.pid}") + _tail(run.outputs) for run in runs)
    found = (read_report(report, partial(own_frames, program)) for report in reports)
    faults = [replace(fault, job=job) for job, fault in enumerate(found) if fault]
    complete = not any(run.is_cut_short for run in runs)
    gap = "" if complete or faults else "the sanitizers could not finish running the program"
    return MemoryReport(faults, gap, runs)


def _read(path: Path) -> str:
    return path.read_text(errors="replace") if path.exists() else ""


def _tail(outputs: list[bytes]) -> str:
    """gcc's UBSan ignores log_path when ASan is present, and prints."""
    return outputs[-1][-4096:].decode(errors="replace")


def read_report(
    report: str, own_of: Callable[[Iterable[StackFrame]], list[StackFrame]]
) -> MemoryFault | None:
    bounds = re.search(r"runtime error: index (-?\d+) out of bounds" + _ARRAY_TYPE, report)
    address = re.search(r"ERROR: AddressSanitizer: (?:attempting )?([\w-]+)", report)
    if not (found := bounds or address):
        return None
    frames = _FRAME.findall(report[found.start() :].partition("\n\n")[0])
    own = own_of(StackFrame(file, int(line), name) for name, file, line in frames)
    place, callers = own[0] if own else StackFrame(None, None, None), tuple(own[1:])
    if bounds:
        what = f"uses index {bounds[1]}, outside its array"
        if bounds[2]:
            what += f" of {bounds[2]}, whose indices are 0 to {int(bounds[2]) - 1}"
        return MemoryFault("out-of-bounds", what, *place, "", callers)
    kind = found[1]
    if kind.endswith("param-overlap"):
        return None
    if kind in ("SEGV", "FPE", "stack-overflow") and not _is_wild(report):
        causes = {"SEGV": "uses a NULL pointer", "FPE": "divides by zero"}
        return MemoryFault("crash", causes.get(kind, "runs out of stack"), *place)
    action = "frees" if kind.endswith("free") and "use" not in kind else "reads"
    action = "writes to" if "WRITE" in report else action
    memory = f"memory outside its array{_extent(report)}"
    if "free" in kind or "use-after" in kind:
        memory = "memory that is no longer, or never was, its own"
    local = _LOCAL.search(report)
    overrun = local[3] if local and "WRITE" in report else ""
    return MemoryFault("out-of-bounds", f"{action} {memory}", *place, "", callers, overrun=overrun)


def _extent(report: str) -> str:
    if local := _LOCAL.search(report):
        start, end, at = int(local[1]), int(local[2]), int(local[4])
        stray = at if at < start else max(at, end)  # A long access may begin inside.
        return f": byte {stray - start} of {local[3]}, which has {end - start} bytes"
    if block := _BLOCK.search(report):
        distance, size = int(block[1]), int(block[3])
        at = -distance if block[2] in ("left", "before") else size + distance
        return f": byte {at} of a block of {size}"
    return ""


def _is_wild(report: str) -> bool:
    return "SEGV" in report and "zero page" not in report
