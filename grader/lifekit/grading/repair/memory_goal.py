"""The goal that a memory tool finds nothing where it found a fault, and the output stays."""

from collections.abc import Mapping

from lifekit.csource.syntax import function_at
from lifekit.grading.build.compiling import Build, Program
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.evidence import MemoryFault
from lifekit.grading.observe.jobs import Job, as_trial
from lifekit.grading.observe.sanitizers import check_with_sanitizers
from lifekit.grading.observe.valgrind import check_with_valgrind
from lifekit.grading.repair.budget import Budget
from lifekit.grading.repair.search import Score
from lifekit.grading.repair.slips.function_code import ProgramCode
from lifekit.grading.repair.slips.life.arrays import clearing_functions
from lifekit.grading.repair.slips.slip import Edit
from lifekit.grading.repair.trial_build import Trials
from lifekit.model.run import Run
from lifekit.system.toolchain import toolchain

_UNSET_SLIPS = ("unset", "unset-grid", "no-return")
_STRAY_SLIPS = ("bound", "range", "too-small", "off-by-one", "format", "row-column", "end-of-file")
_STRAY_COST = 1.7


class MemoryGoal:
    def __init__(self, program: Program, fault: MemoryFault, job: Job, budget: Budget) -> None:
        self._budget = budget
        self._fault, self._job = fault, job
        self._is_unset = fault.kind == "uninitialized"
        self.build: Build = "valgrind" if self._is_unset else "sanitized"
        self._files = program.files
        self._clearing = clearing_functions(ProgramCode(program.files, program.life))
        (self._usual,) = run_jobs(program, [job])

    def suspects(self, files: Mapping[str, bytes]) -> dict[str, float]:
        fault = self._fault
        if self._is_unset:
            names = [
                fault.origin or fault.function,
                *sorted(self._clearing if fault.origin else ()),
            ]
        else:
            names = [fault.function, *(caller.function for caller in fault.callers)]
        return {name: rank / 100 for rank, name in enumerate(names) if name}

    def allows(self, edit: Edit) -> bool:
        if not self._is_unset:
            return edit.slip in _STRAY_SLIPS and edit.cost <= _STRAY_COST
        if not toolchain().valgrind:  # The fillings have named the variable, but can try no edit.
            return False
        is_in_clearing = function_at(self._files[edit.file], edit.line) in self._clearing
        return edit.slip in (("range",) if is_in_clearing else _UNSET_SLIPS)

    def aim(self, program: Program) -> bool:
        return True

    def score(self, program: Program, trials: list[int]) -> list[Score]:
        if trials == [0]:
            return [Score(True, 0)]
        jobs = [as_trial(self._job, trial, program.life) for trial in trials]
        report = (check_with_valgrind if self._is_unset else check_with_sanitizers)(program, jobs)
        self._budget.spend_on_runs(report.runs, each=100 if self._is_unset else 25)
        faulty = {f.job for f in report.faults if not f.is_leak}
        # An edit that leaves the output alone is the nearer one.
        return [
            Score(
                number in faulty or not self._is_as_usual(run),
                int(run.outputs != self._usual.outputs),
            )
            for number, run in enumerate(report.runs)
        ]

    def _is_as_usual(self, run: Run) -> bool:
        """Cells that were never set may have been printed, so setting them may show."""
        usual = self._usual
        prints_the_same = self._is_unset or run.outputs == usual.outputs
        return prints_the_same and (run.answers, run.end) == (usual.answers, usual.end)

    def confirm(self, trials: Trials, passing: list[int]) -> int | None:
        return passing[0]
