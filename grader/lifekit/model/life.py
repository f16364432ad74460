"""The grader's one model of Life: the size of the world, its edges and the rule.

A world is bytes laid out like the C array, border included, so it goes to C as it is.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

World = bytes
Cell = tuple[int, int]

ALIVE = ord("X")
DEAD = ord(".")
SQUARE = tuple((down, right) for down in (-1, 0, 1) for right in (-1, 0, 1))
NEIGHBORS = tuple(offset for offset in SQUARE if offset != (0, 0))

_ONE_IF_ALIVE = bytes(byte == ALIVE for byte in range(256))


def population(world: World) -> int:
    return world.count(ALIVE)


@dataclass(frozen=True)
class Life:
    rows: int = 25
    cols: int = 75
    birth: frozenset[int] = frozenset({3})
    survival: frozenset[int] = frozenset({2, 3})
    wraps: bool = False
    """Whether opposite edges join. The border stays dead all the same."""

    @cached_property
    def width(self) -> int:
        return self.cols + 2

    @cached_property
    def size(self) -> int:
        return (self.rows + 2) * self.width

    @cached_property
    def empty(self) -> World:
        return b"." * self.size

    @cached_property
    def cells(self) -> list[Cell]:
        return [(row, col) for row in range(1, self.rows + 1) for col in range(1, self.cols + 1)]

    @cached_property
    def full(self) -> World:
        return self.from_rows(["X" * self.cols] * self.rows)

    def at(self, cell: Cell) -> int:
        return cell[0] * self.width + cell[1]

    def is_inside(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.rows and 1 <= cell[1] <= self.cols

    def square_around(self, cell: Cell) -> list[Cell]:
        """The cell and its neighbours, in reading order. A dead edge leaves some out."""
        square = [(cell[0] + down, cell[1] + right) for down, right in SQUARE]
        if self.wraps:
            return [((row - 1) % self.rows + 1, (col - 1) % self.cols + 1) for row, col in square]
        return list(filter(self.is_inside, square))

    def world_of(self, alive: Iterable[Cell]) -> World:
        """Cells outside the world are left out."""
        world = bytearray(self.empty)
        for cell in filter(self.is_inside, alive):
            world[self.at(cell)] = ALIVE
        return bytes(world)

    def live_cells(self, world: World) -> list[Cell]:
        return [divmod(found.start(), self.width) for found in re.finditer(b"X", world)]

    def differences(self, first: bytes, second: bytes) -> list[Cell]:
        unequal = (_number(first) ^ _number(second)).to_bytes(self.size, "little")
        return [divmod(found.start(), self.width) for found in re.finditer(rb"[^\0]", unequal)]

    def from_rows(self, rows: Sequence[str], missing: str = ".") -> World:
        padded = [*rows, *[""] * (self.rows - len(rows))]
        inside = "..".join(row.ljust(self.cols, missing) for row in padded)
        edge = "." * (self.width + 1)
        return f"{edge}{inside}{edge}".encode("latin-1")

    def to_rows(self, world: bytes) -> list[str]:
        text = world.decode("latin-1")
        starts = range(self.width + 1, self.size - self.width, self.width)
        return [text[start : start + self.cols] for start in starts]

    def counts(self, world: World, offsets: Iterable[Cell] = NEIGHBORS) -> bytes:
        """For each cell, the live cells at these offsets. A byte a cell, added as one integer."""
        seen = self._joined(world) if self.wraps else world
        ones = _number(seen.translate(_ONE_IF_ALIVE))
        shifts = (8 * self.at(offset) for offset in offsets)
        total = sum(ones >> shift if shift >= 0 else ones << -shift for shift in shifts)
        return (total & self._inside).to_bytes(self.size, "little")

    def apply_rule(self, world: World, counts: bytes) -> World:
        states = _number(counts) + 16 * _number(world.translate(_ONE_IF_ALIVE)) + self._outside
        return states.to_bytes(self.size, "little").translate(self._fates)

    @lru_cache(maxsize=256)  # noqa: B019 (there are only a few kinds of Life)
    def step(self, world: World) -> World:
        return self.apply_rule(world, self.counts(world))

    def first_inside(self, cells: Sequence[Cell]) -> Cell:
        """Or the very first, if all are in the border."""
        return next(filter(self.is_inside, cells), cells[0])

    def lives(self, alive: bool, neighbors: int) -> bool:
        return neighbors in (self.survival if alive else self.birth)

    def _joined(self, world: World) -> bytes:
        """With a copy of the opposite edge in each side of the border."""
        grid, width = bytearray(world), self.width
        grid[:width], grid[-width:] = grid[-2 * width : -width], grid[width : 2 * width]
        grid[::width], grid[width - 1 :: width] = grid[self.cols :: width], grid[1::width]
        return bytes(grid)

    @cached_property
    def _inside(self) -> int:
        return _number(self.full.translate(_ONE_IF_ALIVE)) * 0xFF

    @cached_property
    def _outside(self) -> int:
        return _number(bytes(0 if cell == ALIVE else 32 for cell in self.full))

    @cached_property
    def _fates(self) -> bytes:
        """By state: the count, plus 16 if alive, plus 32 in the border."""
        return bytes(
            ALIVE if state < 32 and self.lives(state >= 16, state % 16) else DEAD
            for state in range(256)
        )


USUAL = Life()


def _number(cells: bytes) -> int:
    return int.from_bytes(cells, "little")
