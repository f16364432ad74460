"""A student's own test: tests/NAME.dat is a world, and NAME.next what they expect after one step.

Both are drawn from the top left. A wall of # on the right, or below, moves a drawing to that edge.
"""

import re
from collections.abc import Mapping

from lifekit.model.datfile import read_dat
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life, World, population

FOLDER = "tests"
WORLD, NEXT = ".dat", ".next"
MOST_TESTS = 10
MOST_CELLS = 12
MAX_BYTES = 16 * 1024
"""Twice what the largest world takes."""


def names_of(files: Mapping[str, bytes]) -> list[str]:
    return sorted({file.rpartition(".")[0] for file in files})


def read_test(life: Life, files: Mapping[str, bytes], name: str) -> tuple[World, World]:
    """The world, and what is expected of it."""
    for has, lacks, what in ((WORLD, NEXT, "what you expect"), (NEXT, WORLD, "the world")):
        if name + lacks not in files:
            raise LifekitError(f"{FOLDER}/{name}{has} needs {name}{lacks} beside it, with {what}.")
    world, expected = (_read(life, files[name + e], f"{FOLDER}/{name}{e}") for e in (WORLD, NEXT))
    if (alive := population(world)) > MOST_CELLS:
        raise LifekitError(
            f"{FOLDER}/{name}{WORLD} has {alive} live cells. A test may have {MOST_CELLS}."
        )
    return world, expected


def _read(life: Life, content: bytes, file: str) -> World:
    if len(content) > MAX_BYTES:
        raise LifekitError(f"{file} is over {MAX_BYTES // 1024} KB, too large to be a test.")
    lines = [line.rstrip() for line in content.decode("utf-8-sig", "replace").rstrip().splitlines()]
    is_at_bottom = bool(lines) and set(lines[-1].strip()) == {"#"}
    lines = lines[:-1] if is_at_bottom else lines
    is_at_right = any(line.endswith("#") for line in lines)
    for number, line in enumerate(lines, 1):
        if "#" in line[:-1] or line == "#":
            raise LifekitError(
                f"{file}, line {number}: # is only for the world's edge, "
                "after the cells of each row or all along the last line."
            )
        if is_at_right and line and not line.endswith("#"):
            raise LifekitError(f"{file}, line {number}: other rows end in #, so this one must too.")
        if is_at_right and line and len(line) != len(widest := max(lines, key=len)):
            raise LifekitError(f"{file}, line {number}: its # is not in line with that of {widest}")
    rows = [line.removesuffix("#") for line in lines]
    if spaced := next((n for n, row in enumerate(rows, 1) if re.search(r"\. | \.", row)), 0):
        raise LifekitError(f"{file}, line {spaced}: leave out the spaces, or each is a dead cell.")
    drawn = life.live_cells(read_dat(life, "\n".join(rows).encode(), file))
    down = max(0, life.rows - len(rows)) if is_at_bottom else 0
    right = life.cols - max(map(len, rows)) if is_at_right else 0
    return life.world_of((row + down, col + right) for row, col in drawn)
