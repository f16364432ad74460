"""Typing lines at a program that is not understood yet, and reading little from what it prints."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from lifekit.grading.build.compiling import Program
from lifekit.grading.observe.batch import Launch, run_jobs
from lifekit.grading.observe.jobs import try_typing
from lifekit.model.assignment import Function
from lifekit.model.run import Run
from lifekit.model.scenario import Scenario
from lifekit.screen.lines import screen_lines

_MOST_RUNS = 200
_MOST_GLYPHS_IN_A_ROW = 8
_NOT_RUN = Run([b""], [], "not-run")


@dataclass
class Tester:
    program: Program
    crowded: Scenario
    """Its boards are unmistakable, and differ from each other."""
    stand_ins: Collection[Function]
    keys_typed: dict[str, None] = field(default_factory=dict)
    runs_left: int = _MOST_RUNS

    def type(self, tries: Sequence[Sequence[str]], scenario: Scenario | None = None) -> list[Run]:
        return self.play([(scenario or self.crowded, lines) for lines in tries])

    def play(self, tries: Sequence[tuple[Scenario, Sequence[str]]]) -> list[Run]:
        allowed = tries[: self.runs_left]
        self.runs_left -= len(allowed)
        self.keys_typed |= dict.fromkeys(line for _, lines in allowed for line in lines)
        watched = len(self.program.watched)
        jobs = [try_typing(scenario, lines, self.stand_ins, watched) for scenario, lines in allowed]
        launch = Launch(cut_off_kb=self.program.limits.step_output_kb)
        return run_jobs(self.program, jobs, launch) + [_NOT_RUN] * (len(tries) - len(jobs))

    def rows(self, output: bytes) -> list[str]:
        """The lines of its boards, if it has any."""
        rows = list(filter(self._is_a_row, screen_lines(output)))
        return rows if len(rows) >= self.program.life.rows // 3 else []

    def words(self, output: bytes) -> str:
        return "\n".join(line for line in screen_lines(output) if line and not self._is_a_row(line))

    def question(self, output: bytes) -> str:
        """What it printed after its last board."""
        lines = screen_lines(output)
        last = max((at for at, line in enumerate(lines) if self._is_a_row(line)), default=-1)
        return "\n".join(filter(None, lines[last + 1 :] if self.rows(output) else lines))

    def _is_a_row(self, line: str) -> bool:
        is_long = len(line) >= self.program.life.cols * 0.6
        return is_long and len(set(re.sub(r"\d", "", line))) <= _MOST_GLYPHS_IN_A_ROW
