"""A scenario: how long which world is played, and what must follow."""

import re
from dataclasses import dataclass
from typing import Literal

from lifekit.model.datfile import write_dat
from lifekit.model.life import Life, World, population

Ending = Literal["quit", "empty", "stable", "missing"]

_DEFAULT_STEPS = 10
_LONGEST_DEFAULT = 100


@dataclass(frozen=True)
class Scenario:
    name: str
    file: str
    """The name that is typed."""
    content: bytes | None
    """None if the file is not to exist."""
    boards: tuple[World, ...] = ()
    ending: Ending = "missing"
    hidden: bool = False
    memory: bool = False
    graded: bool = True
    transcript: str | None = None
    is_open: bool = False
    """The handout fixes only the behaviour: no key, no name, and no first number."""

    @property
    def turns(self) -> int:
        """How many lines are typed: the file's name, one for each step, and one to quit."""
        return 1 + len(self.boards[1:]) + (self.ending == "quit")

    @property
    def has_other_line_ends(self) -> bool:
        return bool(self.content and (b"\r" in self.content or not self.content.endswith(b"\n")))


def typed_name(file: str) -> str:
    """Short and plain, as many programs keep the name in ten bytes or read it with %s."""
    return file if re.fullmatch(r"[\w-]{1,5}\.dat", file, re.ASCII) else "world.dat"


def ending_at(before: World | None, world: World) -> Ending | None:
    """Why a program that has just shown `world` must end, if it must."""
    if not population(world):
        return "empty"
    return "stable" if world == before else None


def plan(
    life: Life,
    name: str,
    world: World,
    steps: int | None = None,
    *,
    file: str = "world.dat",
    like: bytes = b"\n",
) -> Scenario:
    """Go on `steps` times and then quit, unless the world ends first.

    By default a world is followed to its end if that comes soon, and for a few steps otherwise.
    """
    boards = [world]
    ending = ending_at(None, world)
    while not ending and len(boards) <= (_LONGEST_DEFAULT if steps is None else steps):
        boards.append(life.step(boards[-1]))
        ending = ending_at(*boards[-2:])
    if not ending and steps is None:
        del boards[_DEFAULT_STEPS + 1 :]
    content = write_dat(life, world, like)
    return Scenario(name, typed_name(file), content, tuple(boards), ending or "quit")
