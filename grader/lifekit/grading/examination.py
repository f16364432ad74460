"""All checks on a program that compiled, in the order in which they depend on each other."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import TypeVar

from lifekit.assignment import FUNCTIONS, LINE_ENDINGS, READS_WORLDS, REPLAY_CHECKS, STYLE
from lifekit.authorship import Authorship
from lifekit.build.compiling import Program
from lifekit.explain.catalog import listed
from lifekit.explain.locating import locate
from lifekit.explain.memory import memory_outcomes
from lifekit.explain.playback import record_replays
from lifekit.grading.functions import Tested, function_outcome, run_suites
from lifekit.grading.memory import run_sanitizers, run_valgrind
from lifekit.grading.replays import Played, Replayed, judge_all, play_all, replay_outcomes
from lifekit.grading.sources import style_outcome
from lifekit.judge.scoring import PASSED, Outcome
from lifekit.kit.loading import Kit
from lifekit.kit.scenario import Scenario
from lifekit.observe.coverage import measure_coverage
from lifekit.observe.evidence import MISHAPS, FileCoverage, MemoryFault, MemoryReport
from lifekit.result import Replay
from lifekit.toolchain import NO_GCOV, toolchain

T = TypeVar("T")
Progress = Callable[[str], None]


@dataclass(frozen=True)
class Examination:
    outcomes: dict[str, Outcome]
    notes: list[str]
    replays: list[Replay]
    coverage: dict[str, FileCoverage]


def examine(
    kit: Kit,
    program: Program,
    sources: dict[str, str],
    authorship: Authorship,
    *,
    checks_memory: bool,
    uses_two_cores: bool,
    progress: Progress,
) -> Examination:
    skipped = MemoryReport(gap="memory was not checked in this run")
    with ThreadPoolExecutor(1) as pool:

        def beside(work: Callable[..., T], *arguments: object) -> Future[T]:
            started = pool.submit(work, *arguments)
            wait([] if uses_two_cores else [started])
            return started

        if checks_memory and toolchain().valgrind:
            beside(program.build, "valgrind")
        tested = run_suites(program)
        right = [function.name for function in FUNCTIONS if function not in tested.wrong]
        progress(f"It compiles, and {len(right)} of {len(FUNCTIONS)} functions work.")
        played = play_all(kit, program, tested)
        finishing = _finishing(kit, played)
        slowest = beside(run_valgrind, program, tested, finishing) if checks_memory else None
        replayed = judge_all(kit, program, played)
        coverage = measure_coverage(program) if toolchain().gcov else {}
        outcomes = {
            f.check: function_outcome(program, tested, f, authorship.stubs) for f in FUNCTIONS
        }
        if right or program.is_obscure or kit.settings.level == "full":
            outcomes |= replay_outcomes(kit, program, replayed)
        else:
            reason = "The given code earns this once one of your functions works."
            outcomes |= dict.fromkeys(REPLAY_CHECKS, Outcome("failed", reason))
        outcomes[STYLE] = style_outcome(kit, sources, authorship, program.warnings)
        replays = record_replays(kit.life, replayed.own)
        sanitizers = run_sanitizers(program, tested, finishing) if checks_memory else skipped
        valgrind = slowest.result() if slowest else skipped
    outcomes |= memory_outcomes(sanitizers, valgrind)
    _place_crashes(outcomes, [*sanitizers.faults, *valgrind.faults])
    for check in REPLAY_CHECKS.keys() & outcomes.keys():
        for finding in outcomes[check].findings:
            # A mishap may be anywhere, unless only a file's line ends bring it about.
            by_line_ends = check == LINE_ENDINGS and outcomes.get(READS_WORLDS, PASSED) is PASSED
            if not finding.line and (finding.id not in MISHAPS or by_line_ends):
                locate(finding, sources)
    notes = _carried_through(tested, replayed, outcomes) if right else []
    unset = {f.origin or f.function for f in valgrind.faults if f.kind == "uninitialized"}
    for name in (name for name in right if name in unset):
        notes.append(f"{name} passes only by luck, with its unset value as 0. It may fail for you.")
    if not toolchain().gcov:
        notes.append(f"Coverage was not measured: {NO_GCOV}.")
    return Examination(outcomes, notes, replays, coverage)


def _finishing(kit: Kit, played: Played) -> list[Scenario]:
    """A replay that never ends would only run into its limit again, far more slowly."""
    pairs = zip(kit.scenarios, played.helped, strict=True)
    return [s for s, run in pairs if s.graded and run.end != "not-run" and not run.was_stopped]


def _place_crashes(outcomes: dict[str, Outcome], faults: list[MemoryFault]) -> None:
    """The plain build knows only that it crashed. A memory tool knows where."""
    placed = [fault for fault in faults if fault.line and fault.kind in ("crash", "out-of-bounds")]
    crashes = [f for outcome in outcomes.values() for f in outcome.findings if f.id == "crash"]
    for crash in crashes:
        fitting = [fault for fault in placed if crash.function in (None, fault.function)]
        if len({(fault.file, fault.line) for fault in fitting}) == 1:
            fault = fitting[0]
            crash.file, crash.line, crash.function = fault.file, fault.line, fault.function
            crash.message += f" {fault.function} {fault.what}."


def _carried_through(tested: Tested, replayed: Replayed, outcomes: dict[str, Outcome]) -> list[str]:
    stood_in = replayed.stand_ins & tested.trials.keys()
    if not stood_in:
        return []
    names = listed([function.name for function in FUNCTIONS if function in stood_in])
    notes = [
        f"{function.name} is right once that is mended, so it keeps its points."
        for function in FUNCTIONS
        if function in tested.needs_stand_ins
    ]
    others_pass = any(outcomes[c].status == "passed" for c in REPLAY_CHECKS if c in outcomes)
    return (
        [f"The other checks were judged with a correct {names} in place of yours.", *notes]
        if others_pass
        else notes
    )
