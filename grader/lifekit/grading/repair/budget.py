"""The work that the search may do for one submission. It is counted, and never timed."""

from collections.abc import Sequence
from dataclasses import dataclass

from lifekit.model.run import Run

_LEAST_FOR_A_SEARCH = 600
_BYTES_PER_UNIT = 12_000


@dataclass
class Budget:
    """A unit is about a millisecond of CPU time on an ordinary machine."""

    units: float = 3800
    kept_back: float = 0

    def share_among(self, searches: int) -> None:
        """A search that finds nothing must leave enough for the likely edits of those after it."""
        self.kept_back = _LEAST_FOR_A_SEARCH * (searches - 1)

    def keep_for_memory(self) -> None:
        """Its few edits are tried however much the other searches have used."""
        self.units, self.kept_back = max(self.units, _LEAST_FOR_A_SEARCH), 0

    @property
    def is_spent(self) -> bool:
        return self.units <= self.kept_back

    def spend_on_compile(self, edits: int) -> None:
        self.units -= 100 + edits / 3

    def spend_on_runs(self, runs: Sequence[Run], each: float = 1) -> None:
        self.units -= 12
        for run in runs:
            self.units -= each + len(run.keys) / 3 + (self._bytes(run) / _BYTES_PER_UNIT)
            if run.was_stopped:
                self.units -= 100 if run.end == "endless-loop" else 40
            elif run.end == "crash" and len(run.outputs[-1]) > _BYTES_PER_UNIT / 2:
                self.units -= 5  # A flood that was cut off, of which only the start was kept.
            elif run.last_words:
                self.units -= 1 + len(run.keys)

    def spend_on_reading(self, runs: Sequence[Run]) -> None:
        self.units -= sum(0.3 + self._bytes(run) / 4000 for run in runs)

    @staticmethod
    def _bytes(run: Run) -> int:
        return sum(map(len, run.outputs)) + len(run.answers)
