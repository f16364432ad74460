"""The repair stage: which goals to search for, and proving what was found by an ordinary build."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from random import Random

from lifekit.csource.authorship import Authorship
from lifekit.csource.edits import with_lines_of
from lifekit.csource.syntax import function_at
from lifekit.grading.behaviour import Behaviour, Progress
from lifekit.grading.build.compiling import Program, build_program
from lifekit.grading.explain.warnings import telling
from lifekit.grading.function_checks import others, run_suites
from lifekit.grading.judge.answers import is_right
from lifekit.grading.judge.replays import JudgedReplays, judge_replays
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.coverage import measure_coverage
from lifekit.grading.observe.evidence import FileCoverage, MemoryFault
from lifekit.grading.observe.jobs import Job, play
from lifekit.grading.observe.units import ask
from lifekit.grading.repair.budget import Budget
from lifekit.grading.repair.function_goal import FunctionGoal
from lifekit.grading.repair.memory_goal import MemoryGoal
from lifekit.grading.repair.proposing import Proposer
from lifekit.grading.repair.replay_goal import ReplayGoal
from lifekit.grading.repair.search import MOST_EDITS, Draft, Goal, MadeEdit, Searcher
from lifekit.grading.replay_checks import ReplayRuns, ReplayVerdicts, has_main_loop
from lifekit.kit.generated import hidden_scenarios, soup
from lifekit.kit.loading import Kit
from lifekit.kit.settings import Hidden
from lifekit.model.assignment import FUNCTIONS, INVALID_ACCESS, REPLAY_CHECKS, Function
from lifekit.system.workspace import Workspace, scratch_folder

_BEFORE_THE_LOOP = ("reads-worlds", "line-endings", "missing-file")
_LINES_OF_A_GUARD = 1
"""A mended guard may rightly never apply again. More lines than that are the student's approach."""
_UNSEEN = "worlds that no search has used"


@dataclass
class Repair:
    """One mistake, and the edits after which it is gone."""

    check: str
    """The check whose work it spoils."""
    steps: list[MadeEdit]
    files: dict[str, bytes]
    """The program with these edits made."""
    seen_in: Behaviour
    """The program on which that check failed: an earlier mistake may have hidden it."""
    also_mends: set[str] = field(default_factory=set)

    @property
    def lines(self) -> set[tuple[str, int]]:
        return {(step.edit.file, line) for step in self.steps for line in step.lines}


class Repairer(ExitStack):
    """The programs that it builds last until it is closed."""

    def __init__(
        self, kit: Kit, written: Behaviour, authorship: Authorship, ran: dict[str, FileCoverage]
    ) -> None:
        super().__init__()
        self.repairs: list[Repair] = []
        self.written = self.repaired = written
        """What the program does with all verified repairs made."""
        self._kit, self._stubs = kit, authorship.stubs
        warnings = telling(written.program.warnings, authorship.own_lines)
        proposer = Proposer(kit.life, kit.skeleton, authorship.own_lines, warnings)
        self._budget, self._ran = Budget(), ran
        self._searcher = Searcher(written.program, proposer, self._budget)

    def repair_behaviour(self, progress: Progress) -> None:
        functions, program = self.repaired.functions, self.repaired.program
        wrong = [f for f in FUNCTIONS if f in functions.wrong & program.hooked]
        wrong = [function for function in wrong if function.name not in self._stubs]
        if wrong or self._failing_checks([]):
            progress("Looking for the faulty line...")
        for done, function in enumerate(wrong):
            self._budget.share_among(len(wrong) - done + len(self._failing_checks([])[:1]))
            if function in self.repaired.functions.wrong:  # Two can share one faulty helper.
                self._repair_function(function)
        tried: list[str] = []
        while len(tried) < MOST_EDITS and (failing := self._failing_checks(tried)):
            check = failing[0]
            tried.append(check)
            self._budget.share_among(len(failing[:2]))
            if check not in _BEFORE_THE_LOOP and not has_main_loop(self.repaired.program):
                break  # It is not written yet, which no small edit mends.
            self._repair_replays(check)
            if check == "reads-worlds" and not self.repaired.replays.helped.passes(check):
                break  # No other check can be judged fairly on a misread world.

    def repair_memory(self, judged: Behaviour, fault: MemoryFault, job: Job) -> Repair | None:
        """It only finds the line: the fault is a mistake of its own, and still costs."""
        self._budget.share_among(1)
        draft = self._searcher.search(
            judged.program.files, MemoryGoal(judged.program, fault, job, self._budget)
        )
        program = draft and self._built(draft.files)
        if not draft or not program or not run_suites(program).wrong <= judged.functions.wrong:
            return None
        if not self._replayed(replace(judged, program=program), set()):
            return None
        repair = Repair(INVALID_ACCESS, list(draft.steps), draft.files, judged)
        if any(repair.lines & other.lines for other in self.repairs):
            return None
        self.repairs.append(repair)
        return repair

    def replay_as(self, judged: Behaviour, files: dict[str, bytes]) -> Behaviour | None:
        """None if these files do not compile, or break a check that passed."""
        program = self._built(files)
        return self._replayed(replace(judged, program=program), set()) if program else None

    def with_only(self, repair: Repair) -> Program | None:
        """The program with this one mistake left in it."""
        files = dict(repair.files)
        for file, line in repair.lines:
            files[file] = with_lines_of(files[file], self.written.program.files[file], [line])
        return self._built(files)

    def _repair_function(self, function: Function) -> None:
        before = self.repaired

        def verified(draft: Draft) -> Behaviour | None:
            program = self._built(draft.files)
            if not program or not self._holds_on_unseen_worlds(program, function):
                return None
            functions = run_suites(program)
            if not functions.wrong <= before.functions.wrong - {function}:
                return None
            mended = replace(before, program=program, functions=functions)
            # The replays had a correct function standing in, so those that passed still hold.
            # One that failed may have been using the same faulty helper.
            if any(before.replays.helped.failures.values()) or before.replays.helped.unreadable:
                return self._replayed(mended, set()) or mended
            return mended

        self._repair(function.check, FunctionGoal(self._kit.life, function, self._budget), verified)

    def _repair_replays(self, check: str) -> None:
        before = self.repaired

        def verified(draft: Draft) -> Behaviour | None:
            program = self._built(draft.files)
            return self._replayed(replace(before, program=program), {check}) if program else None

        goal = ReplayGoal(check, before.replays.helped, before.functions.stand_ins, self._budget)
        self._repair(check, goal, verified)

    def _repair(
        self, check: str, goal: Goal, verified: Callable[[Draft], Behaviour | None]
    ) -> None:
        before = self.repaired
        draft = self._searcher.search(before.program.files, goal)
        after = draft and verified(draft)
        if not draft or not after:
            return
        # An edit that works by switching code off leaves the cause in place: that code.
        if disabled := self._disabled_lines(draft, after.program):
            removal = self._searcher.removal(before.program.files, goal, disabled)
            if removal and (without := verified(removal)):
                draft, after = removal, without
            elif len(disabled) > _LINES_OF_A_GUARD:
                draft = self._searcher.sparing(draft).search(before.program.files, goal)
                after = draft and verified(draft)
                if not draft or not after or self._disabled_lines(draft, after.program):
                    return
        mended = _passed(after.replays.helped) - _passed(before.replays.helped)
        self._add(check, draft, mended - {check})
        self.repaired = after

    def _disabled_lines(self, draft: Draft, program: Program) -> set[int]:
        """Those of the edited function that ran as written, and no longer do."""
        edit, now = draft.steps[0].edit, measure_coverage(program)
        if edit.file not in now or edit.file not in self._ran:
            return set()
        source = draft.files[edit.file]
        idle = (
            n
            for n, ran in now[edit.file].ran.items()
            if not ran and self._ran[edit.file].ran.get(n)
        )
        return {n for n in idle if function_at(source, n) == function_at(source, edit.line)}

    def _holds_on_unseen_worlds(self, program: Program, function: Function) -> bool:
        life, random = self._kit.life, Random(_UNSEEN)
        worlds = [soup(life, random, density) for density in (0.02, 0.25, 0.5, 0.8)]
        answers = ask(program, function, worlds, others(function))
        return len(answers) == len(worlds) and all(is_right(life, function, a) for a in answers)

    def _failing_checks(self, tried: list[str]) -> list[str]:
        replays, failing = self.repaired.replays, []
        for check in REPLAY_CHECKS:
            faults = {fault.id for _, fault in replays.helped.failures[check]}
            is_failing = faults - {"wrong-transcript"} or _is_garbled(replays.helped, check)
            if is_failing and not replays.own.passes(check) and check not in tried:
                failing.append(check)
        return failing

    def _replayed(self, behaviour: Behaviour, mended: set[str]) -> Behaviour | None:
        """With its replays run anew. None unless `mended` passes, and all that passed before."""
        kit, stand_ins = self._kit, behaviour.runs.stand_ins
        unseen = hidden_scenarios(kit.life, Hidden(seed=_UNSEEN, worlds=3))
        scenarios = [*kit.scenarios, *unseen]
        runs = run_jobs(behaviour.program, [play(scenario, stand_ins) for scenario in scenarios])
        judged = judge_replays(kit.life, scenarios, runs)
        if not _passed(judged) >= _passed(behaviour.replays.helped) | mended:
            return None
        runs = runs[: len(kit.scenarios)]
        if any(judged.failures.values()) or kit.rubric.exact_transcript:
            judged = judge_replays(kit.life, kit.scenarios, runs, kit.rubric.exact_transcript)
        replay_runs = ReplayRuns(runs, stand_ins, behaviour.runs.indispensable)
        return replace(
            behaviour, runs=replay_runs, replays=ReplayVerdicts(judged, judged, stand_ins)
        )

    def _built(self, files: dict[str, bytes]) -> Program | None:
        written = self._searcher.program
        sandbox = written.workspace.sandbox
        workspace = Workspace(self.enter_context(scratch_folder(sandbox)), sandbox)
        program = build_program(workspace, written.life, written.limits, files)
        return replace(program, patience=written.patience) if isinstance(program, Program) else None

    def _add(self, check: str, draft: Draft, also_mends: set[str]) -> None:
        """Edits on one line are one mistake."""
        for step in draft.steps:
            repair = Repair(check, [step], draft.files, self.repaired, set(also_mends))
            if same := next((r for r in self.repairs if r.lines & repair.lines), None):
                same.steps.append(step)
                same.also_mends |= ({check} | also_mends) - {same.check}
            else:
                self.repairs.append(repair)
        for repair in self.repairs:
            repair.files = draft.files


def _is_garbled(replays: JudgedReplays, check: str) -> bool:
    """Boards that cannot be read may be a correct program's, but not if it holds a wrong world."""
    if check != "reads-worlds" or check not in replays.unreadable:
        return False
    life, corners = replays.presentation.life, replays.verdicts[0]
    held = life.live_cells(corners.printout.run.first_world)
    return bool(held) and held != life.live_cells(corners.scenario.boards[0])


def _passed(replays: JudgedReplays) -> set[str]:
    return set(filter(replays.passes, REPLAY_CHECKS))
