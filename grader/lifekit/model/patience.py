"""How long to wait for a program that has hung before, as a share of the limit on one step.

Each kind of step gets the whole limit once. Waiting as long in every replay would take a minute.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

_IF_IT_EVER_ENDED = 0.1
_IF_IT_NEVER_ENDED = 0.01
_TIMES_THE_SLOWEST = 4


class RunStep(NamedTuple):
    kind: Hashable
    """Such as the key that began it, or the function that it calls."""
    number: int = 0
    ending: str = ""
    """How the program should end in this step, if it should: it then runs other code."""


@dataclass
class Patience:
    _slowest_share: float = 0
    _endless: frozenset[RunStep] = frozenset()
    """Replaced and never changed, as the trials on another core may be reading it."""
    _ended: set[RunStep] = field(default_factory=set)
    greedy: frozenset[Hashable] = frozenset()
    """The kinds of step that have used up all the memory. Filling it again would be as slow."""

    def note_ended(self, steps: list[RunStep], slowest_share: float) -> None:
        self._ended.update(step._replace(ending="") for step in steps)
        self._slowest_share = max(self._slowest_share, slowest_share)

    def note_endless(self, step: RunStep) -> None:
        self._endless |= {step}

    def is_endless(self, step: RunStep) -> bool:
        return step in self._endless

    def first_try(self, is_trial: bool) -> float:
        """A trial ought to be stopped by its fuel, which does not depend on the machine."""
        if not self._endless:
            return 1
        return self._at_least(_IF_IT_EVER_ENDED if is_trial else _IF_IT_NEVER_ENDED)

    def glance(self) -> float:
        """For a run on which no points depend."""
        return self._at_least(_IF_IT_EVER_ENDED)

    def proof_of_a_hang(self, step: RunStep) -> float:
        """A job that was stopped with less than this must be run again."""
        ordinary = step._replace(ending="")
        is_known = any((s.kind, s.ending) == (step.kind, step.ending) for s in self._endless)
        if ordinary not in self._ended and (is_known or ordinary in self._endless):
            return self._at_least(_IF_IT_NEVER_ENDED)
        return self._at_least(_IF_IT_EVER_ENDED) if is_known else 1

    def _at_least(self, share: float) -> float:
        return min(1, max(share, _TIMES_THE_SLOWEST * self._slowest_share))
