"""The worlds on which the functions are tested."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import product
from math import ceil
from random import Random

from lifekit.kit.generated import soup
from lifekit.model.assignment import EMPTY, Function
from lifekit.model.life import Cell, Life, World
from lifekit.model.own_function import AddedFunction

_WORLDS = 64
"""An edge cell has this many neighbourhoods; the middle's 512 are dealt eight to a world."""
_RECORD_BYTES = 2 << 20
_SHAPES = ((0, 1), (0, 2), (0, 3), (0, 4), (1, 3), (3, 4, 5), (1, 4, 7), (0, 1, 3, 4), range(9))
"""Places in a square of cells, in reading order."""


@cache
def suite_worlds(life: Life) -> tuple[World, ...]:
    """Every neighbourhood in the middle, on each edge and in each corner; then denser worlds.

    Where the edges join, the edges and corners get every count instead, both alive and dead.
    """
    lone = [life.world_of([cell]) for cell in [middle(life), *rim(life)]]
    rims = _joined_rims(life) if life.wraps else _dead_rims(life)
    patterned = [life.world_of(cells + _inner(life, n)) for n, cells in enumerate(rims)]
    return (life.empty, *lone, *patterned, *sample_worlds(life), life.full)


@cache
def sample_worlds(life: Life) -> tuple[World, ...]:
    random = Random("functions")
    return tuple(soup(life, random, density) for density in (0.4, 0.15, 0.7))


def worlds_of(life: Life, function: Function) -> tuple[World, ...]:
    return tuple(function.answers) if isinstance(function, AddedFunction) else suite_worlds(life)


def worlds_to_record(life: Life, function: AddedFunction) -> list[World]:
    """No world can be shrunk without an answer for the smaller one, so many of these are small."""
    sites = [middle(life), *rim(life)]
    always = [life.empty, *(life.world_of([site]) for site in sites), three_in_a_row(life)]
    always += sample_worlds(life)
    if not function.worlds:
        return always
    inland = product(range(3, life.rows - 1), range(3, life.cols - 1))
    shore = set(life.cells).difference(inland)
    always += [life.world_of(set(life.live_cells(w)) - shore) for w in sample_worlds(life)]
    diagonal = [[(n % life.rows + 1, n % life.cols + 1)] for n in range(max(life.rows, life.cols))]
    squares = [life.square_around(site) for site in (sites[0], sites[1], sites[-1])]
    small = [
        [square[n] for n in shape if n < len(square)] for square in squares for shape in _SHAPES
    ]
    more = [*map(life.world_of, diagonal + small), *suite_worlds(life)[len(sites) + 1 : -4 : 2]]
    stride = ceil(len(more) * len(function.calls) * function.call_size(life) / _RECORD_BYTES)
    return [*always, *more[::stride], life.full]


def every_world(life: Life, function: Function) -> list[World]:
    """The test for an empty world is also tried on each cell alone."""
    lone = [life.world_of([cell]) for cell in life.cells if function == EMPTY]
    return [*worlds_of(life, function), *lone]


@cache
def packed_worlds(life: Life) -> tuple[World, ...]:
    """The same neighbourhoods in few worlds, for a program that must be played for each."""
    flat = replace(life, wraps=False)
    kinds: defaultdict[Cell, list[Cell]] = defaultdict(list)
    for row, col in product(_every_third(life.rows), _every_third(life.cols)):
        kinds[row if row in (1, life.rows) else 0, col if col in (1, life.cols) else 0].append(
            (row, col)
        )
    needed = max(ceil(2 ** len(flat.square_around(s[0])) / len(s)) for s in kinds.values())
    return tuple(
        life.world_of(
            cell
            for kind, sites in enumerate(kinds.values())
            for bits, site in enumerate(sites, number * len(sites) + kind)
            # An odd factor only shuffles the patterns, so that no world is plainer than another.
            for cell in _neighborhood(flat, site, bits * 181)
        )
        for number in range(needed)
    )


def _every_third(last: int) -> list[int]:
    return [*range(1, last - 2, 3), last]


def middle(life: Life) -> Cell:
    return life.rows // 2 + 1, life.cols // 2 + 1


def three_in_a_row(life: Life) -> World:
    row, col = middle(life)
    return life.world_of([(row, col - 1), (row, col), (row, col + 1)])


def rim(life: Life) -> list[Cell]:
    """The four corners and the middle of each edge."""
    row, col = middle(life)
    return [c for c in product((1, row, life.rows), (1, col, life.cols)) if c != (row, col)]


def _dead_rims(life: Life) -> list[list[Cell]]:
    return [
        [cell for site in rim(life) for cell in _neighborhood(life, site, bits)]
        for bits in range(_WORLDS)
    ]


def _joined_rims(life: Life) -> list[list[Cell]]:
    """Opposite sites share their neighbours, so a world has only one corner and one edge."""
    random = Random("edges")
    row, col = middle(life)
    corners = product((1, life.rows), (1, life.cols))
    sides = [(1, col), (life.rows, col), (row, 1), (row, life.cols)]
    rims = []
    for sites, alive, count in product(zip(corners, sides, strict=True), (False, True), range(9)):
        cells = list(sites) if alive else []
        for site in sites:
            around = [cell for cell in life.square_around(site) if cell != site]
            cells += sorted(around, key=lambda _: random.random())[:count]
        rims.append(cells)
    return rims


def _inner(life: Life, number: int) -> list[Cell]:
    sites = [(5 + 4 * row, 6 + 5 * col) for row in range(2) for col in range(4)]
    numbered = enumerate(sites, number * len(sites))
    return [cell for bits, site in numbered for cell in _neighborhood(life, site, bits)]


def _neighborhood(life: Life, site: Cell, bits: int) -> list[Cell]:
    return [cell for bit, cell in enumerate(life.square_around(site)) if bits >> bit & 1]
