"""The replays: with the student's own functions and, if any is wrong, with correct ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial

from lifekit.csource import syntax
from lifekit.csource.syntax import LOOPS, with_helpers
from lifekit.grading.build.compiling import Program
from lifekit.grading.explain.catalog import named
from lifekit.grading.explain.replay_findings import explain_replays
from lifekit.grading.function_checks import FunctionTests
from lifekit.grading.judge.faults import Verdict
from lifekit.grading.judge.replays import JudgedReplays, judge_replay, judge_replays
from lifekit.grading.judge.scoring import PASSED, Outcome, failed
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.jobs import play
from lifekit.kit.loading import Kit
from lifekit.model.assignment import STEP, Function
from lifekit.model.review import ReviewReason
from lifekit.model.run import Run
from lifekit.model.scenario import Scenario
from lifekit.screen.presentation import gist

# So many boards in one replay show that the program does a check's work, rather than nothing.
_BOARDS_NEEDED = {"reads-worlds": 0, "line-endings": 0, "numbering": 2}


@dataclass(frozen=True)
class ReplayRuns:
    """Every scenario, run with correct functions standing in for the wrong ones."""

    helped: list[Run]
    stand_ins: frozenset[Function]
    indispensable: frozenset[Function]
    """Without these the program could not run at all, or would hang in every scenario."""


@dataclass(frozen=True)
class ReplayVerdicts:
    own: JudgedReplays
    helped: JudgedReplays
    """The same as `own` when nothing stands in."""
    stand_ins: frozenset[Function]


def play_all(kit: Kit, program: Program, function_tests: FunctionTests) -> ReplayRuns:
    indispensable = function_tests.stopped | (function_tests.wrong - set(program.places))
    stand_ins = function_tests.stand_ins | indispensable
    return ReplayRuns(_runs(program, kit.scenarios, stand_ins), stand_ins, indispensable)


def judge_all(kit: Kit, program: Program, replay_runs: ReplayRuns) -> ReplayVerdicts:
    judge = partial(judge_replays, kit.life, kit.scenarios, exact=kit.rubric.exact_transcript)
    own = helped = judge(replay_runs.helped)
    if replay_runs.stand_ins != replay_runs.indispensable:
        own = judge(_runs(program, kit.scenarios, replay_runs.indispensable))
    return ReplayVerdicts(own, helped, replay_runs.stand_ins)


def _runs(
    program: Program, scenarios: Sequence[Scenario], stand_ins: Collection[Function]
) -> list[Run]:
    return run_jobs(program, [play(scenario, stand_ins) for scenario in scenarios])


def replay_outcome(
    kit: Kit, program: Program, replay_verdicts: ReplayVerdicts, check: str
) -> Outcome:
    outcome = _outcome(kit, program, replay_verdicts, check)
    if not kit.rubric.demand_evidence or outcome.status == "failed":
        return outcome
    if check == "missing-file":
        if outcome.status == "passed" and _says_the_same_of_any_file(replay_verdicts.helped):
            return Outcome(
                "failed", "This cannot count yet: it says the same of a file that exists."
            )
        return outcome
    verdicts = [*replay_verdicts.helped.verdicts, *replay_verdicts.own.verdicts]
    needed = _BOARDS_NEEDED.get(check, 3)
    if max(len(verdict.printout.boards) for verdict in verdicts) >= needed:
        return outcome
    reason = f"This cannot count yet: the program never shows generation {needed - 1}."
    if not has_main_loop(program):
        return Outcome("failed", reason)
    if outcome.status == "passed":
        return _without_evidence(kit, replay_verdicts.helped, check)
    return outcome


def _says_the_same_of_any_file(replays: JudgedReplays) -> bool:
    def reply(verdict: Verdict) -> list[str]:
        turns = verdict.printout.turns[1:2]
        return [gist(line, verdict.scenario.file) for turn in turns for line in turn.after]

    corners = replays.verdicts[0]
    missing = [reply(verdict) for verdict in replays.verdicts if verdict.scenario.content is None]
    return not corners.printout.boards and reply(corners) in missing


def has_main_loop(program: Program) -> bool:
    """A loop or a recursion that could come to nextGeneration."""
    files = program.files
    for node in (n for code in files.values() for n in syntax.functions(syntax.parse(code))):
        name = syntax.declared_name(node)
        repeated = [inner for inner in syntax.walk(node) if inner.type in LOOPS]
        if name in syntax.called_names(node) or "goto" in syntax.text(node):
            repeated.append(node)
        calls = {called for part in repeated for called in syntax.called_names(part)}
        if any(STEP.name in {called, *with_helpers(files, called, ())} for called in calls):
            return True
    return STEP not in program.places


def _outcome(kit: Kit, program: Program, replay_verdicts: ReplayVerdicts, check: str) -> Outcome:
    helped = replay_verdicts.helped
    if helped.passes(check) or replay_verdicts.own.passes(check):
        return PASSED

    def replay(scenarios: Sequence[Scenario]) -> list[Verdict]:
        runs = _runs(program, scenarios, replay_verdicts.stand_ins)
        pairs = zip(scenarios, runs, strict=True)
        return [judge_replay(helped.presentation, scenario, run) for scenario, run in pairs]

    if failures := helped.failures[check]:
        finding = explain_replays(kit.life, failures, replay)
        if (check, finding.id) == (
            "every-generation",
            "wrong-board",
        ) and STEP not in program.hooked:
            example = finding.example
            finding = named("wrong-generation", check, finding.message)
            finding.example = example
        return failed([finding])
    return _without_evidence(kit, helped, check)


def _without_evidence(kit: Kit, replays: JudgedReplays, check: str) -> Outcome:
    """A fault that stopped a check's work is charged within its own criterion only."""
    if check in replays.unreadable or (replays.unreadable and check not in replays.shown):
        reason = "The program's boards could not be read with certainty."
        review = ReviewReason("output-not-understood", f"Output not understood: {reason}")
        return Outcome("not_checked", reason, review=review)
    blockers = [fault.check for charged in replays.failures.values() for _, fault in charged]
    if not replays.is_complete or not blockers:
        reason = "The program was too slow, or stopped too soon, for all of its replays to finish."
        return Outcome("not_checked", reason)
    criterion = kit.rubric.criterion_of(check)
    akin = [blocker for blocker in blockers if kit.rubric.criterion_of(blocker) == criterion]
    reason = f"This could not be tried, because of what goes wrong in {(akin or blockers)[0]}."
    if akin:
        return Outcome("failed", reason)
    review = ReviewReason("incomplete", "Incomplete: one fault hides other checks.")
    return Outcome("not_checked", reason, review=review)
