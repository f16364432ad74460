"""The goal that a check of the whole program passes, and no check or scenario is broken."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from lifekit.grading.build.compiling import Build, Program
from lifekit.grading.judge.behaviour import Behaviour
from lifekit.grading.judge.faults import Verdict
from lifekit.grading.judge.replays import JudgedReplays, judge_replay, judge_replays
from lifekit.grading.observe.batch import Launch, run_jobs
from lifekit.grading.observe.jobs import as_trial, play
from lifekit.grading.repair.budget import Budget
from lifekit.grading.repair.places import Structure
from lifekit.grading.repair.proposing import PRIME_SUSPECT
from lifekit.grading.repair.search import Score, count_differences
from lifekit.grading.repair.slips.slip import Edit
from lifekit.grading.repair.suspects import cleared_lines, deciders, suspects_of
from lifekit.grading.repair.trial_build import Trials
from lifekit.model.assignment import COUNT, FILE_CHECKS, REPLAY_CHECKS, RIGHT_STEPS
from lifekit.model.life import population
from lifekit.model.run import Run
from lifekit.model.scenario import Scenario
from lifekit.screen.fitting import fit_layout
from lifekit.screen.lines import screen_lines
from lifekit.screen.presentation import Presentation

_MOST_CONFIRMED = 4
_SHORT_BOARDS = 4
_PARTIAL_COST = 2.7
"""A far-fetched edit is believed only if the whole program passes with it."""
_BOARD_CHECKS = ("reads-worlds", "line-endings", "every-generation", RIGHT_STEPS)
_LEAST_KB, _MOST_KB = 16, 128
_NO_BOARDS = 20
_NEVER_RIGHT = ("compares-arrays", "settled-test")
_STEPS_OF_THE_GAME = (
    "missing-step",
    "no-ending",
    "silent",
    "same-population",
    "order",
    "wrong-loop",
)
"""All that is worth trying where the code for a check was never written."""


class ReplayGoal:
    build: Build = "plain"

    def __init__(self, check: str, behaviour: Behaviour, budget: Budget) -> None:
        self._budget, self._program, seen = budget, behaviour.program, behaviour.replays
        self._check, self._stand_ins = check, behaviour.stand_ins
        self._life = seen.presentation.life
        self._must_pass = {check, *filter(seen.passes, REPLAY_CHECKS)}
        corners, *others = seen.verdicts
        failing = [verdict for verdict, _ in seen.failures[check]]
        simplest = min(failing, key=_length, default=corners)
        self._scenarios = [corners.scenario] + [
            verdict.scenario
            for verdict in others
            if verdict is simplest
            or (len(verdict.scenario.boards) <= _SHORT_BOARDS and not verdict.scenario.hidden)
        ]
        self._ran_away = {v.scenario.name for v in failing if v.printout.run.was_stopped}
        structure = Structure(behaviour.program)
        self._lacks_code = any(
            map(structure.lacks_code_for, {f.id for _, f in seen.failures[check]})
        )
        self._deciders = deciders(structure, check)
        is_later = check not in (*FILE_CHECKS, "every-generation") and seen.passes("reads-worlds")
        self._clean = seen.faultless if is_later else set()
        self._cleared = cleared_lines(structure, seen.passes(RIGHT_STEPS)) if is_later else set()
        self._presentation, self._scenario = seen.presentation, corners.scenario
        self._scores: dict[object, Score] = {}
        self._exposing: list[Scenario] = []
        """Those that have exposed an edit, and will expose most of its rivals."""
        longest = max(len(output) for output in corners.printout.run.outputs)
        self._launch = Launch(cut_off_kb=min(_MOST_KB, _LEAST_KB + 3 * longest // 1024))
        self._survivals: dict[object, bool] = {}
        self._unedited: dict[Path, Run] = {}
        """Trial 0 on the chosen scenario, by the folder of its build."""
        self._fits: dict[bytes, bool] = {}
        self.near_miss: Edit | None = None
        self._drafts_tried = 0

    def suspects(self, files: Mapping[str, bytes]) -> dict[str, float]:
        tested = [function.name for function in self._program.hooked]
        counter = self._program.function_of(COUNT.check) or COUNT
        suspects = suspects_of(files, self._check, tested, counter.name)
        return suspects | dict.fromkeys(self._deciders & suspects.keys(), PRIME_SUSPECT)

    def allows(self, edit: Edit) -> bool:
        is_idle = self._lacks_code or (edit.file, edit.line) in self._cleared
        return not is_idle or edit.slip in _STEPS_OF_THE_GAME

    def aim(self, program: Program) -> bool:
        self._drafts_tried += 1
        judged = self._judged(program, 0)
        unmet = [c for c in REPLAY_CHECKS if c in self._must_pass and not judged.passes(c)]
        failing = [verdict for check in unmet for verdict, _ in judged.failures[check]]
        failing += filter(self._still_runs_away, judged.verdicts)
        is_unmet = bool(unmet or failing)
        presentation = self._presentation = judged.presentation
        lasting = [verdict for verdict in failing if verdict.scenario.boards[2:]]
        if self._check == RIGHT_STEPS:  # The last board need not be shown, and so proves nothing.
            failing = lasting or failing
        if self._check == "numbering":  # The line that always has the first number is to change.
            failing = lasting
            steady = presentation.constant_lines
            stuck = ({line for line in steady if re.findall(r"\d+", line) == [n]} for n in "01")
            self._presentation = replace(
                presentation, constant_lines=steady - next(filter(None, stuck), set())
            )
        # While the layout is in doubt, it must be learned anew from each trial.
        is_sure = presentation.is_exact and not presentation.starts_late
        is_sure = is_sure or self._check not in _BOARD_CHECKS
        is_sure = is_sure or (presentation.hides_start and self._check == RIGHT_STEPS)
        usable = [v for v in failing if is_sure and v is not judged.verdicts[0]]
        self._scenario = min(usable, key=_length, default=judged.verdicts[0]).scenario
        self._scores.clear()
        self._survivals.clear()
        return is_unmet

    def score(self, program: Program, trials: list[int]) -> list[Score]:
        scores = []
        for run in self._runs_that_may_differ(program, trials):
            behaviour = (*run.outputs, run.end, run.first_world)  # Most edits share a few.
            if behaviour not in self._scores:
                self._budget.spend_on_reading([run])
                self._scores[behaviour] = self._score(run)
            if trials == [0]:  # Some faults show only beside other replays, but this is one.
                self._scores[behaviour] = self._scores[behaviour]._replace(fails=True)
            scores.append(self._scores[behaviour])
        return scores

    def confirm(self, trials: Trials, passing: list[int]) -> int | None:
        partial: dict[int, int] = {}
        if self._drafts_tried == 1 and not self.near_miss:
            edits = (trials.edits[trial] for trial in passing)
            self.near_miss = next((edit for edit in edits if edit.slip in _NEVER_RIGHT), None)
        for scenario in self._exposing:
            passing = self._surviving(trials.program, passing, scenario)
        for _ in range(_MOST_CONFIRMED):
            if not passing or self._budget.is_spent:
                break
            trial, *passing = passing
            judged = self._judged(trials.program, trial)
            passed = set(filter(judged.passes, REPLAY_CHECKS))
            exposing = [v for check in sorted(self._must_pass) for v, _ in judged.failures[check]]
            if exposing := exposing or list(filter(self._breaks, judged.verdicts)):
                scenario = min(exposing, key=lambda v: (not self._breaks(v), _length(v))).scenario
                if scenario not in self._exposing:
                    self._exposing.insert(0, scenario)
                    passing = self._surviving(trials.program, passing, scenario)
            elif passed >= self._must_pass and self._looks_the_same(judged.presentation):
                if not any(judged.failures.values()):
                    return trial
                if trials.edits[trial].cost <= _PARTIAL_COST:
                    partial[trial] = len(passed)
        return max(partial, key=partial.__getitem__, default=None)

    def _surviving(self, program: Program, trials: list[int], scenario: Scenario) -> list[int]:
        if not trials or not self._presentation.is_exact or self._presentation.starts_late:
            return trials
        runs = self._runs(program, [(scenario, trial) for trial in trials])
        return [n for n, run in zip(trials, runs, strict=True) if self._survives(scenario, run)]

    def _survives(self, scenario: Scenario, run: Run) -> bool:
        behaviour = (scenario.name, *run.outputs, run.end)
        if behaviour not in self._survivals:
            self._budget.spend_on_reading([run])
            verdict = judge_replay(self._presentation, scenario, run)
            self._survivals[behaviour] = not self._breaks(verdict)
        return self._survivals[behaviour]

    def _breaks(self, verdict: Verdict) -> bool:
        was_clean = verdict.scenario.name in self._clean
        return self._still_runs_away(verdict) or any(
            (was_clean or f.check in self._must_pass) and not f.is_doubtful for f in verdict.faults
        )

    def _still_runs_away(self, verdict: Verdict) -> bool:
        """An edit that only puts off an endless loop passes the check, and repairs nothing."""
        return verdict.scenario.name in self._ran_away and verdict.printout.run.ran_away

    def _looks_the_same(self, edited: Presentation) -> bool:
        """Garbage printed around a board must not pass for a message or a number."""
        before = self._presentation
        is_same = (edited.first, edited.is_lopsided) == (before.first, before.is_lopsided)
        return is_same or self._check in _BOARD_CHECKS

    def _score(self, run: Run) -> Score:
        scenario, size = self._scenario, self._life.size
        if scenario is self._scenarios[0]:
            if not self._shows_first_world(run):  # Learning a layout from a wrong board is slow.
                held = run.first_world.ljust(size, b"?")
                return Score(True, _NO_BOARDS * size + count_differences(held, scenario.boards[0]))
            (verdict,) = judge_replays(self._life, [scenario], [run]).verdicts
        else:
            verdict = judge_replay(self._presentation, scenario, run)
        shown = [board.world for board in verdict.printout.boards]
        distance = size * (len(verdict.faults) + max(0, len(scenario.boards) - len(shown)))
        for right, world in zip(scenario.boards, shown, strict=False):
            distance += count_differences(right, world) if world else size
        is_shown = self._check in verdict.shown or (scenario is self._scenarios[0] and not distance)
        return Score(self._breaks(verdict) or not is_shown, distance)

    def _shows_first_world(self, run: Run) -> bool:
        printed = b"".join(run.outputs[1:2])
        if self._presentation.hides_start and self._check != "every-generation":
            return True  # That is another mistake, and need not be mended first.
        if printed not in self._fits:
            lines = screen_lines(printed, self._presentation.by_color)
            self._fits[printed] = bool(fit_layout(self._life, lines, self._scenario.boards[0]))
        return self._fits[printed]

    def _runs_that_may_differ(self, program: Program, trials: list[int]) -> list[Run]:
        """An edit of code that never runs changes nothing, and gets the run of trial 0."""
        if program.workspace.folder not in self._unedited:
            (run,) = self._runs(program, [(self._scenario, 0)])
            self._unedited[program.workspace.folder] = run
        usual = self._unedited[program.workspace.folder]
        live = [n for n in trials if n and (usual.reached is None or n in usual.reached)]
        runs = self._runs(program, [(self._scenario, trial) for trial in live])
        by_trial = dict(zip(live, runs, strict=True))
        return [by_trial.get(trial, usual) for trial in trials]

    def _judged(self, program: Program, trial: int) -> JudgedReplays:
        runs = self._runs(program, [(scenario, trial) for scenario in self._scenarios])
        self._budget.spend_on_reading(runs)
        return judge_replays(self._life, self._scenarios, runs)

    def _runs(self, program: Program, wanted: Sequence[tuple[Scenario, int]]) -> list[Run]:
        jobs = [
            as_trial(play(scenario, self._stand_ins), trial, self._life)
            for scenario, trial in wanted
        ]
        if not jobs:
            return []
        runs = run_jobs(program, jobs, self._launch)
        self._budget.spend_on_runs(runs)
        return runs


def _length(verdict: Verdict) -> tuple[bool, bool, int]:
    boards = verdict.scenario.boards
    return verdict.scenario.hidden, not boards or not population(boards[0]), len(boards)
