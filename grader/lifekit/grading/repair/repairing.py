"""Which goals to search for, and proving what was found by an ordinary build."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import cast

from lifekit.csource.authorship import Authorship
from lifekit.csource.edits import with_lines_of
from lifekit.csource.syntax import function_at
from lifekit.grading.build.compiling import Program, build_program
from lifekit.grading.build.warnings import suspicious
from lifekit.grading.examine.examination import Examined, play_all, run_suites, with_roles
from lifekit.grading.judge.answers import is_right
from lifekit.grading.judge.replays import JudgedReplays, judge_replays
from lifekit.grading.judge.shape import has_main_loop
from lifekit.grading.observe.coverage import measure_coverage
from lifekit.grading.observe.evidence import FileCoverage, MemoryFault
from lifekit.grading.observe.jobs import Job
from lifekit.grading.observe.units import ask
from lifekit.grading.repair.budget import Budget
from lifekit.grading.repair.diagnosis import Repair
from lifekit.grading.repair.function_goal import FunctionGoal
from lifekit.grading.repair.memory_goal import MemoryGoal
from lifekit.grading.repair.proposing import Proposer
from lifekit.grading.repair.replay_goal import ReplayGoal
from lifekit.grading.repair.search import Draft, Goal, Searcher
from lifekit.grading.repair.slips.slip import Edit
from lifekit.grading.repair.trial_build import trials_of
from lifekit.kit.generated import hidden_scenarios, soup
from lifekit.kit.loading import Kit
from lifekit.kit.settings import Hidden
from lifekit.model.assignment import (
    FILE_CHECKS,
    INVALID_ACCESS,
    REPLAY_CHECKS,
    RIGHT_STEPS,
    Function,
)
from lifekit.model.own_function import AddedFunction
from lifekit.system.workspace import Workspace, scratch_folder

Progress = Callable[[str], None]

_LINES_OF_A_GUARD = 1
"""A mended guard may rightly never apply again. More lines than that are the student's approach."""
_OFTEN_SYMPTOMS = ("numbering", "quits", "ends-empty", "ends-stable", "keeps-going")
"""Searched for last, since a loop that is out of step fails these too."""
_UNSEEN = "worlds that no search has used"


class Repairer(ExitStack):
    """The programs that it builds last until it is closed."""

    def __init__(
        self, kit: Kit, written: Examined, authorship: Authorship, ran: dict[str, FileCoverage]
    ) -> None:
        super().__init__()
        self.repairs: list[Repair] = []
        self.memory_repairs: dict[MemoryFault, Repair] = {}
        self.written = self.repaired = written
        """What the program does with all verified repairs made."""
        self._kit, self.stubs = kit, authorship.stubs
        warnings = suspicious(written.program.warnings, authorship.own_lines)
        proposer = Proposer(
            kit.life, kit.skeleton, authorship.own_lines, warnings, written.program.functions
        )
        self._budget, self._ran = Budget(), ran
        self._tried: list[str] = []
        self.near_misses: dict[str, Edit] = {}
        """By check: an edit of code that is surely wrong, which mends one of its replays."""
        self.unopened: Examined | None = None
        """The program as it was before it was handed the world, if it can open no file."""
        self._searcher = Searcher(written.program, proposer, self._budget)

    @property
    def wrong_as_written(self) -> list[Function]:
        """Less those that are not written yet, or cannot be called."""
        program, wrong = self.written.program, self.written.functions.wrong
        return [
            f for f in program.functions if f in wrong & program.hooked and f.name not in self.stubs
        ]

    @cached_property
    def with_fuel(self) -> Program | None:
        """A trial build of the repaired program, for once the search is over."""
        program = self.repaired.program
        trials = self.enter_context(trials_of(program, program.files, [], "plain"))
        return trials.program if trials else None

    def repair_behaviour(self, progress: Progress) -> None:
        # Nothing stands in for an instructor's own function, so its callers wait for its repair.
        wrong = sorted(self.wrong_as_written, key=lambda f: not isinstance(f, AddedFunction))
        if wrong or self._failing_checks([]):
            progress("Looking for the faulty line...")
        for done, function in enumerate(wrong):
            self._budget.share_among(len(wrong) - done + len(self._failing_checks([])[:1]))
            # Two can share one faulty helper.
            if function in self.repaired.functions.wrong and function.check not in self._tried:
                self._tried.append(function.check)
                self._repair_function(function)
        tried = self._tried
        while failing := self._failing_checks(tried):
            check = failing[0]
            tried.append(check)
            self._budget.share_among(len(failing[:3]))
            if check not in FILE_CHECKS and not has_main_loop(self.repaired.program):
                break  # It is not written yet, which no small edit mends.
            self._repair_replays(check)
            is_misread = check == "reads-worlds" and not self.repaired.replays.passes(check)
            if is_misread and not self._hand_it_the_world():
                break  # No other check can be judged fairly on a misread world.
        if (self.repairs or self.unopened) and set(
            self.repaired.program.by_replay
        ) - self.repaired.program.found:
            self._learn_roles_again()

    def withdraw(self, repair: Repair) -> None:
        """With all that was built on it. The search can then go on, but not on its lines."""
        kept = next(n for n, r in enumerate(self.repairs) if r.seen_in is repair.seen_in)
        later = {r.check for r in self.repairs[kept:]}
        self._tried = [check for check in self._tried if check not in later]
        self._searcher = self._searcher.sparing(repair.lines)
        self.repaired, self.repairs = cast(Examined, repair.seen_in), self.repairs[:kept]
        for earlier in self.repairs:
            earlier.files = self.repaired.program.files

    def ran_as_written(self, file: str | None, line: int | None) -> bool:
        return file in self._ran and bool(self._ran[file or ""].ran.get(line or 0))

    def _hand_it_the_world(self) -> bool:
        """Whatever it opens, so that a file that it fails to open hides nothing else."""
        before = self.repaired
        if any(verdict.printout.boards for verdict in before.replays.verdicts):
            return False
        dialogue = replace(before.program.dialogue, finds_the_file_itself=True)
        program, first = replace(before.program, dialogue=dialogue), before.scenarios[:1]
        tried = judge_replays(program.life, first, play_all(program, first, before.stand_ins))
        if not tried.verdicts[0].printout.boards:
            return False  # The rest could not pass either, and may each run away.
        if after := self._replayed(replace(before, program=program), {"reads-worlds"}):
            self.unopened, self.repaired = before, after
            self._searcher = replace(self._searcher, program=program)
        return after is not None

    def _learn_roles_again(self) -> None:
        """A mistake may have kept a function from being called, or from answering as it should."""
        self.repaired = with_roles(self.repaired)
        learned = self.repaired.program
        program = replace(self.written.program, functions=learned.functions, found=learned.found)
        self.written = replace(self.written, program=program)

    def repair_memory(self, fault: MemoryFault, job: Job) -> None:
        """It only finds the line: the fault is a mistake of its own, and still costs."""
        judged = self.repaired
        if not self.memory_repairs:
            self._budget.keep_for_memory()
        draft = self._searcher.search(
            judged.program.files, MemoryGoal(judged.program, fault, job, self._budget)
        )
        program = draft and self._built(draft.files)
        if not draft or not program or not run_suites(program).wrong <= judged.functions.wrong:
            return
        if not self._replayed(replace(judged, program=program), set()):
            return
        repair = Repair(INVALID_ACCESS, list(draft.steps), draft.files, judged)
        if repair.lines & self._blamed_lines():
            return
        self.memory_repairs[fault] = repair

    def _blamed_lines(self) -> set[tuple[str, int]]:
        return {at for r in (*self.repairs, *self.memory_repairs.values()) for at in r.lines}

    def replay_as(self, files: dict[str, bytes]) -> Examined | None:
        """None if these files do not compile, or break a check that passed."""
        program = self._built(files)
        return self._replayed(replace(self.repaired, program=program), set()) if program else None

    def with_only(self, repair: Repair) -> Program | None:
        """The program with this one mistake left in it."""
        files = dict(repair.files)
        for file, line in repair.lines:
            files[file] = with_lines_of(files[file], self.written.program.files[file], [line])
        return self._built(files)

    def _repair_function(self, function: Function) -> None:
        before = self.repaired

        def verified(draft: Draft) -> Examined | None:
            program = self._built(draft.files)
            if not program or not self._holds_on_unseen_worlds(program, function):
                return None
            functions = run_suites(program)
            if not functions.wrong <= before.functions.wrong - {function}:
                return None
            mended = replace(before, program=program, functions=functions)
            # The replays had a correct function standing in, so those that passed still hold.
            # One that failed may have been using the same faulty helper, or have relied on
            # something that only its own function does, such as filling in the border.
            if any(before.replays.failures.values()) or before.replays.unreadable:
                by_itself = replace(mended, stand_ins=before.stand_ins - {function})
                return self._replayed(by_itself, set()) or mended
            return mended

        self._repair(function.check, FunctionGoal(before.program, function, self._budget), verified)

    def _repair_replays(self, check: str) -> None:
        before = self.repaired

        def verified(draft: Draft) -> Examined | None:
            program = self._built(draft.files)
            return self._replayed(replace(before, program=program), {check}) if program else None

        goal = ReplayGoal(check, before, self._budget)
        self._repair(check, goal, verified)
        if goal.near_miss:
            self.near_misses[check] = goal.near_miss

    def _repair(self, check: str, goal: Goal, verified: Callable[[Draft], Examined | None]) -> None:
        before = self.repaired
        draft = self._searcher.search(before.program.files, goal)
        after = draft and verified(draft)
        if not draft or not after:
            return
        # An edit that works by switching code off leaves the cause in place: that code.
        if disabled := self._disabled_lines(draft, after.program, goal):
            removal = self._searcher.removal(before.program.files, goal, disabled)
            if removal and (without := verified(removal)):
                draft, after = removal, without
            elif len(disabled) > _LINES_OF_A_GUARD:
                first = draft.steps[0].edit
                draft = self._searcher.sparing({(first.file, first.line)}).search(
                    before.program.files, goal
                )
                after = draft and verified(draft)
                if not draft or not after or self._disabled_lines(draft, after.program, goal):
                    return
        mended = _passed(after.replays) - _passed(before.replays)
        self._add(check, draft, mended - {check})
        self.repaired = after

    def _disabled_lines(self, draft: Draft, program: Program, goal: Goal) -> set[int]:
        """Those that ran as written and no longer do, in the edited or the tested function."""
        edit, now = draft.steps[0].edit, measure_coverage(program)
        if edit.file not in now or edit.file not in self._ran:
            return set()
        source = draft.files[edit.file]
        idle = (
            n
            for n, ran in now[edit.file].ran.items()
            if not ran and self._ran[edit.file].ran.get(n)
        )
        tested = goal.suspects(draft.files) if isinstance(goal, FunctionGoal) else ()
        near = {function_at(source, edit.line), *tested}
        return {n for n in idle if function_at(source, n) in near}

    def _holds_on_unseen_worlds(self, program: Program, function: Function) -> bool:
        if isinstance(function, AddedFunction):
            return True  # No other worlds have answers than those of its suite, which comes next.
        life, random = self._kit.life, Random(_UNSEEN)
        worlds = [soup(life, random, density) for density in (0.02, 0.25, 0.5, 0.8)]
        answers = ask(program, function, worlds)
        return len(answers) == len(worlds) and all(is_right(life, function, a) for a in answers)

    def _failing_checks(self, tried: list[str]) -> list[str]:
        replays, failing = self.repaired.replays, []
        for check in sorted(REPLAY_CHECKS, key=lambda check: _turn_of(replays, check)):
            faults = {fault.id for _, fault in replays.failures[check]}
            is_failing = faults - {"wrong-transcript", "fixed-file-name"} or _is_garbled(
                replays, check
            )
            if is_failing and not self.repaired.own_replays.passes(check) and check not in tried:
                failing.append(check)
        return failing

    def _replayed(self, behaviour: Examined, mended: set[str]) -> Examined | None:
        """With its replays run anew. None unless `mended` passes, and all that passed before."""
        kit, stand_ins = self._kit, behaviour.stand_ins
        unseen = hidden_scenarios(kit.life, Hidden(seed=_UNSEEN, worlds=3))
        scenarios = [*behaviour.scenarios, *unseen]
        runs = play_all(behaviour.program, scenarios, stand_ins)
        judged = judge_replays(kit.life, scenarios, runs)
        if not _passed(judged) >= _passed(behaviour.replays) | mended:
            return None
        # Until the world is read rightly, a scenario can go well by chance.
        spoilt = {
            verdict.scenario.name
            for verdict in judged.verdicts[: len(behaviour.replays.verdicts)]
            if verdict.faults
        }
        if behaviour.replays.passes("reads-worlds") and spoilt & behaviour.replays.faultless:
            return None
        runs = runs[: len(behaviour.scenarios)]
        if any(judged.failures.values()) or kit.rubric.exact_transcript:
            judged = judge_replays(kit.life, behaviour.scenarios, runs, kit.rubric.exact_transcript)
        own = behaviour.own_replays if stand_ins else judged
        return replace(behaviour, runs=runs, replays=judged, own_replays=own)

    def _built(self, files: dict[str, bytes]) -> Program | None:
        written = self._searcher.program
        sandbox = written.workspace.sandbox
        workspace = Workspace(self.enter_context(scratch_folder(sandbox)), sandbox)
        program = build_program(workspace, self._kit, files)
        if not isinstance(program, Program):
            return None
        learned = ("functions", "found", "idle", "dialogue", "patience")
        kept = (*learned, "uses_two_cores", "valgrind_host")
        return replace(program, **{name: getattr(written, name) for name in kept})

    def _add(self, check: str, draft: Draft, also_mends: set[str]) -> None:
        for step in draft.steps:
            repair = Repair(check, [step], draft.files, self.repaired, set(also_mends))
            if same := next((r for r in self.repairs if _is_one_mistake(r, repair)), None):
                same.steps.append(step)
                same.also_mends |= ({check} | also_mends) - {same.check}
            else:
                self.repairs.append(repair)
        for repair in self.repairs:
            repair.files = draft.files


def _turn_of(replays: JudgedReplays, check: str) -> tuple[bool, int]:
    """One wrong ending can look like another on a few worlds, so the commonest goes first."""
    if check in ("ends-empty", "ends-stable", "keeps-going"):
        return True, len(replays.verdicts) - len(replays.failures[check])
    return check in _OFTEN_SYMPTOMS, -1


def _is_one_mistake(earlier: Repair, later: Repair) -> bool:
    """Edits on one line are. So are those that only one function needs to get one check right,
    unless they are of different kinds and its answers or boards can tell them apart."""
    first, second = earlier.steps[0].edit, later.steps[0].edit
    owners = {(e.file, function_at(later.files[e.file], e.line)) for e in (first, second)}
    is_told_apart = (
        later.check not in REPLAY_CHECKS.keys() - {RIGHT_STEPS} and first.slip != second.slip
    )
    is_joint = earlier.check == later.check and len(owners) == 1 and not is_told_apart
    return is_joint or bool(earlier.lines & later.lines)


def _is_garbled(replays: JudgedReplays, check: str) -> bool:
    """Boards that cannot be read may be a correct program's, but not if it holds a wrong world."""
    if check != "reads-worlds" or check not in replays.unreadable:
        return False
    life, corners = replays.presentation.life, replays.verdicts[0]
    held = life.live_cells(corners.printout.run.first_world)
    return bool(held) and held != life.live_cells(corners.scenario.boards[0])


def _passed(replays: JudgedReplays) -> set[str]:
    return set(filter(replays.passes, REPLAY_CHECKS))
