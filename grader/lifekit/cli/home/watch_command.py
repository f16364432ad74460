"""`make watch`: the student's own generations, animated."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from lifekit.cli.home.call_command import named_world, program_here
from lifekit.cli.options import kit_option
from lifekit.grading.examine.examination import examine
from lifekit.model.assignment import STEP
from lifekit.model.datfile import write_dat
from lifekit.model.errors import LifekitError
from lifekit.model.life import Cell, Life, World, population
from lifekit.output.terminal import animation
from lifekit.output.terminal.text import has_colors, show, wrapped
from lifekit.practice.example_files import EXAMPLES
from lifekit.practice.one_call import build_caller
from lifekit.practice.replaying import ENDED, generations

_STEPS_A_SECOND = (1, 2, 4, 8, 15, 30)
_QUITTING = ("q", "Q", "\x03", "\x04", "\x1a")
_KEYS = "space pause   n step   + - speed   m marks   r restart   q quit"


_Stepper = Callable[[World], Iterator[World | str]]
"""The worlds that follow one, and at last a phrase for why there are no more."""


@dataclass
class _Film:
    life: Life
    world: World
    steps: Iterator[World | str]
    generation: int = 0
    wrong: frozenset[Cell] = frozenset()
    trouble: str = ""

    def advance(self) -> None:
        life, made = self.life, self.trouble or next(self.steps)
        if isinstance(made, str):
            self.trouble = made
            return
        right = life.step(life.from_rows(life.to_rows(self.world)))
        self.wrong = frozenset(life.differences(made, right))
        self.world = made
        self.generation += 1


@dataclass
class _Controls:
    has_marks: bool
    is_paused: bool = False
    speed: int = 3

    def press(self, key: str) -> None:
        if key in (" ", "p"):
            self.is_paused = not self.is_paused
        elif key == "n":
            self.is_paused = True
        elif key == "m":
            self.has_marks = not self.has_marks
        elif key in ("+", "="):
            self.speed = min(self.speed + 1, len(_STEPS_A_SECOND) - 1)
        elif key == "-":
            self.speed = max(self.speed - 1, 0)


@click.command()
@click.argument("world_name", metavar="[WORLD]", default="life2")
@kit_option
@click.option("--marks", type=click.Choice(["on", "off"]), default="on", help="On wrong cells.")
def watch(world_name: str, kit_root: Path | None, marks: str) -> int:
    """Animate the generations that ./life.c makes, and mark the cells that it gets wrong.

    WORLD is a .dat, .rle or .cells file, or the name of one in data/. The code runs without a
    sandbox, so use this on your own only.

    Example: lifekit watch pulsar
    """
    with program_here(kit_root) as (grader, _, program), tempfile.TemporaryDirectory() as scratch:
        kit = grader.kit
        start = named_world(kit, world_name).boards[0]
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise LifekitError(
                "Watching needs a terminal. make run prints the generations instead."
            )
        steps: _Stepper
        if is_alone := STEP in program.hooked:
            steps = build_caller(kit.life, program.files, STEP, Path(scratch), "pattern").steps
        else:
            steps = partial(generations, examine(kit, program))
        with animation.whole_terminal():
            film = _play(kit.life, steps, start, _Controls(marks == "on"))
    if film.trouble in ("", ENDED):
        return 0
    who, check = (STEP.name, f" CHECK={STEP.check}") if is_alone else ("Your program", "")
    show(wrapped(f"{who} {film.trouble}, on generation {film.generation}.", 0, "red"))
    EXAMPLES.mkdir(exist_ok=True)
    (EXAMPLES / "watch.dat").write_bytes(write_dat(kit.life, film.world))
    show([f"See it happen: make show{check} WORLD={EXAMPLES / 'watch.dat'}"])
    return 1


def _play(life: Life, steps: _Stepper, start: World, controls: _Controls) -> _Film:
    """The last board of a program that has ended stays on the screen."""
    film = _Film(life, start, steps(start))
    while film.trouble in ("", ENDED):
        animation.paint(_screen(film, controls))
        pause = None if controls.is_paused or film.trouble else 1 / _STEPS_A_SECOND[controls.speed]
        key = animation.next_key(pause)
        if key in _QUITTING:
            break
        controls.press(key)
        if key == "r":
            film = _Film(life, start, steps(start))
        elif key in ("", "n"):
            film.advance()
    return film


def _screen(film: _Film, controls: _Controls) -> list[str]:
    room, colors = animation.terminal_room(), has_colors()
    wrong = film.wrong if controls.has_marks else frozenset()
    pace = "paused" if controls.is_paused else f"{_STEPS_A_SECOND[controls.speed]} a second"
    pace = f"your program {ENDED}" if film.trouble else pace
    status = f"Generation {film.generation}   {population(film.world)} alive   {pace}"
    verdict = "This step is right." if film.generation else ""
    if not controls.has_marks:
        verdict = "Marks are off."
    elif wrong:
        legend = "red should be dead, blue should be alive" if colors else "marked with !"
        verdict = f"Wrong cells in this step: {len(wrong)} ({legend})"
    picture = animation.world_lines(film.life, film.world, wrong, colors, room)
    return [status[: room[0]], *picture, verdict[: room[0]], _KEYS[: room[0]]]
