"""What the driver can be asked to do (native/driver/server.c)."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from lifekit.model.assignment import Function
from lifekit.model.life import Life, World
from lifekit.model.scenario import Scenario

WATCHED_VALUES = 128
"""Enough for a character. The last stands for any value that is larger, or negative."""
_FUEL_PER_CELL = 100  # Five times what two generations of the usual solution burn.


@dataclass(frozen=True)
class Job:
    kind: str
    stand_ins: Collection[Function]
    functions: Sequence[Function]
    """Those that it calls by themselves."""
    files: Mapping[str, bytes]
    scenario: Scenario | None = None
    lines: Sequence[str] | None = None
    """What to type, if not what the program's dialogue says for the scenario."""
    trial: int = 0
    fuel: int = 0
    """For a trial build: how many rounds all its loops may make in one step."""

    @property
    def is_ungraded(self) -> bool:
        return self.scenario is not None and not self.scenario.graded


def play(scenario: Scenario, stand_ins: Collection[Function] = ()) -> Job:
    """What is typed depends on the program's dialogue."""
    files = {} if scenario.content is None else {scenario.file: scenario.content}
    return Job("play", stand_ins, (), files, scenario)


def try_typing(
    scenario: Scenario, lines: Sequence[str], stand_ins: Collection[Function], watched: int
) -> Job:
    """Whatever file it opens holds the world, and it is watched (native/driver/watching.c)."""
    # A program may look for the file, with or without a .dat of its own, before it opens it.
    names = (".world", scenario.file, f"{scenario.file}.dat")
    files = dict.fromkeys(names, scenario.content or b"")
    files |= {".opened": b"", ".returned": bytes(watched * WATCHED_VALUES * 4)}
    return Job("play", stand_ins, (), files, replace(scenario, graded=False), lines)


def call(
    kind: Literal["probe", "suite", "expose", "advance", "overhear"],
    functions: Sequence[Function],
    worlds: Sequence[World],
    stand_ins: Collection[Function] = (),
) -> Job:
    """To overhear is to probe, and keep what is printed."""
    return Job(kind, stand_ins, functions, {"worlds": b"".join(worlds)})


def as_trial(job: Job, trial: int, life: Life) -> Job:
    return replace(job, trial=trial, fuel=_FUEL_PER_CELL * life.size)
