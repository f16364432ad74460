"""What the driver can be asked to do."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from lifekit.model.assignment import Function
from lifekit.model.life import Life, World
from lifekit.model.scenario import Scenario

Grids = tuple[World, World]
"""What `current` and `next` hold when nextGeneration is called."""

_FUEL_PER_CELL = 100  # Five times what two generations of the usual solution burn.


@dataclass(frozen=True)
class Job:
    kind: str
    stand_ins: Collection[Function]
    words: Sequence[str]
    """What follows the folder on the job's line."""
    files: Mapping[str, bytes]
    trial: int = 0
    fuel: int = 0
    """For a trial build: how many rounds all its loops may make in one step."""
    scenario: Scenario | None = None

    @property
    def is_for_coverage(self) -> bool:
        return self.scenario is not None and not self.scenario.graded


def play(scenario: Scenario, stand_ins: Collection[Function] = ()) -> Job:
    """Spare keys follow the scenario's, to see what a program that should have ended does next."""
    files = {} if scenario.content is None else {scenario.file: scenario.content}
    return Job("play", stand_ins, [*scenario.keys, "y", "q"], files, scenario=scenario)


def call(
    kind: str, function: Function, worlds: Sequence[World], stand_ins: Collection[Function] = ()
) -> Job:
    return Job(kind, stand_ins, [str(function.index)], {"worlds": b"".join(worlds)})


def expose(
    functions: Sequence[Function], worlds: Sequence[World], stand_ins: Collection[Function]
) -> Job:
    numbers = "".join(str(function.index) for function in functions)
    return Job("expose", stand_ins, [numbers], {"worlds": b"".join(worlds)})


def advance(steps: Sequence[Grids]) -> Job:
    return Job("advance", (), ["0"], {"worlds": b"".join(map(b"".join, steps))})


def as_trial(job: Job, trial: int, life: Life) -> Job:
    return replace(job, trial=trial, fuel=_FUEL_PER_CELL * life.size)
