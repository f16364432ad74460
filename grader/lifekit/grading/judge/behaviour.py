"""All that one version of a program was seen to do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from lifekit.grading.build.built import Built
from lifekit.grading.judge.answers import FunctionTests
from lifekit.grading.judge.faults import Verdict
from lifekit.grading.judge.replays import JudgedReplays
from lifekit.model.assignment import Function
from lifekit.model.scenario import Scenario


@dataclass(frozen=True)
class Behaviour(ABC):
    program: Built
    functions: FunctionTests
    stand_ins: frozenset[Function]
    replays: JudgedReplays
    """With correct functions standing in for the wrong ones."""
    own_replays: JudgedReplays
    """With its own functions, as far as those can run."""

    def passes(self, check: str) -> bool:
        return self.replays.passes(check) or self.own_replays.passes(check)

    @abstractmethod
    def replay(self, scenarios: Sequence[Scenario]) -> list[Verdict]:
        """Other worlds, in the search for a smaller one."""
