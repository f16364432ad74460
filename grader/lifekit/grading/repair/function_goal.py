"""The goal that one function answers rightly, with correct ones around it."""

from collections.abc import Mapping, Sequence

from lifekit.csource.syntax import with_helpers
from lifekit.grading.build.compiling import Build, Program
from lifekit.grading.judge.answers import is_right
from lifekit.grading.judge.progress import counts_agreement
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.cases import sample_worlds, worlds_of
from lifekit.grading.observe.evidence import Answer
from lifekit.grading.observe.jobs import as_trial
from lifekit.grading.observe.units import question, read_answers
from lifekit.grading.repair.budget import Budget
from lifekit.grading.repair.search import Score, count_differences
from lifekit.grading.repair.slips.slip import Edit
from lifekit.grading.repair.trial_build import Trials
from lifekit.model.assignment import COUNT, EMPTY, Function
from lifekit.model.life import World, population
from lifekit.model.own_function import AddedFunction

_MOST_CONFIRMED = 4
_SAMPLED_CELL = 4
_AGREEMENT_WEIGHT = 20_000
_NO_ANSWER = 1 << 20


class FunctionGoal:
    build: Build = "plain"

    def __init__(self, program: Program, function: Function, budget: Budget) -> None:
        self._budget = budget
        self._life, self._function = program.life, function
        self._others = [other for other in program.functions if other != function]
        self._suite = worlds_of(self._life, function)
        self._worlds: list[World] = []

    def suspects(self, files: Mapping[str, bytes]) -> dict[str, float]:
        apart = [other.name for other in self._others]
        return dict.fromkeys(with_helpers(files, self._function.name, apart), 0)

    def allows(self, edit: Edit) -> bool:
        return True

    def aim(self, program: Program) -> bool:
        dense = sample_worlds(self._life)[0]
        wrong = self._first_wrong(program, 0, [dense])
        wrong = wrong or self._first_wrong(program, 0, self._suite[::-1])
        self._worlds = list(dict.fromkeys([dense, wrong or dense]))
        if self._function == EMPTY:
            self._worlds += [world for world in self._suite if population(world) <= 1]
        return wrong is not None

    def score(self, program: Program, trials: list[int]) -> list[Score]:
        answers = self._answers(program, trials, self._worlds)
        distances = (sum(map(self._distance, given)) if given else _NO_ANSWER for given in answers)
        return [Score(distance > 0, distance) for distance in distances]

    def confirm(self, trials: Trials, passing: list[int]) -> int | None:
        for _ in range(_MOST_CONFIRMED):
            wrong = self._first_wrong(trials.program, passing[0], self._suite)
            if not wrong:
                return passing[0]
            # What exposed this edit will expose most of its rivals.
            answers = self._answers(trials.program, passing, [wrong])
            pairs = zip(passing, answers, strict=True)
            passing = [n for n, given in pairs if given and not self._distance(given[0])]
            if not passing:
                break
        return None

    def _first_wrong(self, program: Program, trial: int, worlds: Sequence[World]) -> World | None:
        (answers,) = self._answers(program, [trial], worlds)
        wrong = (a.world for a in answers if not is_right(self._life, self._function, a))
        return next(wrong, worlds[len(answers)] if len(answers) < len(worlds) else None)

    def _answers(
        self, program: Program, trials: list[int], worlds: Sequence[World]
    ) -> list[list[Answer]]:
        job = question(program, self._function, worlds)
        runs = run_jobs(program, [as_trial(job, n, self._life) for n in trials])
        self._budget.spend_on_runs(runs)
        return [read_answers(self._life, self._function, worlds, run) for run in runs]

    def _distance(self, answer: Answer) -> int:
        life = self._life
        if answer.mishap:
            return _NO_ANSWER
        if is_right(life, self._function, answer):
            return 0
        wrong = 1 + (life.size if answer.changed_world else 0)
        if self._function == COUNT:
            # Unlike a number of wrong cells, this does not reward an edit that only shifts counts.
            unexplained = 1 - counts_agreement(life, answer, every=_SAMPLED_CELL)
            wrong += round(_AGREEMENT_WEIGHT * unexplained)
            wrong += count_differences(answer.values, life.counts(answer.world))
        elif isinstance(self._function, AddedFunction):
            wrong += count_differences(answer.values, self._function.answers[answer.world])
        elif answer.stepped:
            for made in (answer.stepped.onto_dead, answer.stepped.onto_alive):
                wrong += count_differences(made, life.step(answer.world))
        return wrong
