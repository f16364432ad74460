"""Theories of a wrong way to count neighbours. Each predicts the count at every cell."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, permutations, product

from lifekit.model.life import NEIGHBORS, Life, World
from lifekit.model.phrases import listed

Name = tuple[str, str]
"""A finding's id, and a phrase to follow the function's name."""

_COUNTS_SELF = ("counts-self", "counts the cell itself")
_EDGES = ("the first row", "the last row", "the first column", "the last column")
_DIRECTIONS = {
    (-1, -1): "above left", (-1, 0): "above", (-1, 1): "above right",
    (0, -1): "to the left", (0, 1): "to the right",
    (1, -1): "below left", (1, 0): "below", (1, 1): "below right",
}  # fmt: skip


@dataclass(frozen=True)
class Theory:
    names: list[Name]
    counts: Callable[[World], bytes]


def edge_sets(life: Life) -> Iterator[tuple[str, list[int]]]:
    """Each choice of edges, in words and as indexes into a world."""
    rows, cols = range(1, life.rows + 1), range(1, life.cols + 1)
    lines = [
        product([1], cols),
        product([life.rows], cols),
        product(rows, [1]),
        product(rows, [life.cols]),
    ]
    edges = {words: list(map(life.at, line)) for words, line in zip(_EDGES, lines, strict=True)}
    for size in range(1, len(edges) + 1):
        for chosen in combinations(edges, size):
            yield listed(list(chosen)), [at for words in chosen for at in edges[words]]


def overwritten(grid: bytes, places: Sequence[int], source: bytes) -> bytes:
    result = bytearray(grid)
    for at in places:
        result[at] = source[at]
    return bytes(result)


def direction_theories(life: Life) -> Iterator[Theory]:
    for size, with_self in product(range(len(NEIGHBORS), 0, -1), (True, False)):
        for kept in combinations(NEIGHBORS, size):
            names = [_COUNTS_SELF] if with_self else []
            if missed := [words for offset, words in _DIRECTIONS.items() if offset not in kept]:
                plural = "s" if len(missed) > 1 else ""
                names.append(
                    ("misses-neighbors", f"leaves out the neighbour{plural} {listed(missed)}")
                )
            if names:
                offsets = [*kept, (0, 0)] if with_self else list(kept)
                yield Theory(names, partial(life.counts, offsets=offsets))


def doubled_direction_theories(life: Life) -> Iterator[Theory]:
    """A direction listed twice in place of another."""
    for missed, twice in permutations(NEIGHBORS, 2):
        what = (
            f"leaves out the neighbour {_DIRECTIONS[missed]}, and counts {_DIRECTIONS[twice]} twice"
        )
        offsets = [twice if offset == missed else offset for offset in NEIGHBORS]
        yield Theory([("misses-neighbors", what)], partial(life.counts, offsets=offsets))


def edge_theories(life: Life) -> Iterator[Theory]:
    for down, across in product(_index_maps(life.rows), _index_maps(life.cols)):
        if name := _name_of_joins(life, down, across):
            yield Theory([name], joined_counts(life, down, across))
    for words, cells in edge_sets(life):
        yield Theory([("skips-edge", f"does not count neighbours in {words}")], _blind(life, cells))
        yield Theory([("skips-edge", f"counts nothing for a cell in {words}")], _zero(life, cells))


def _name_of_joins(life: Life, down: dict[int, int], across: dict[int, int]) -> Name | None:
    """None if this is how the world's edges really behave."""
    pairs = {"the top and bottom": (down, life.rows), "the left and right": (across, life.cols)}
    wrong = {
        sides: joins
        for sides, (joins, last) in pairs.items()
        if joins != (torus(last) if life.wraps else {})
    }
    if not wrong:
        return None
    edges = f"{listed(list(wrong))} edges of the world"
    if not life.wraps:
        return "wraps-around", f"joins {edges}"
    how = "does not fully join" if any(wrong.values()) else "does not join"
    return "does-not-wrap", f"{how} {edges}"


def _blind(life: Life, cells: list[int]) -> Callable[[World], bytes]:
    return lambda world: life.counts(overwritten(world, cells, life.empty))


def _zero(life: Life, cells: list[int]) -> Callable[[World], bytes]:
    return lambda world: overwritten(life.counts(world), cells, bytes(life.size))


def torus(last: int) -> dict[int, int]:
    return {0: last, last + 1: 1}


def _index_maps(last: int) -> list[dict[int, int]]:
    """Which line is read in place of which: none, a true torus, one side only, and `% last`."""
    return [{}, torus(last), {0: last}, {last + 1: 1}, {last: 0, last + 1: 1}]


def joined_counts(
    life: Life, down: dict[int, int], across: dict[int, int]
) -> Callable[[World], bytes]:
    flat = replace(life, wraps=False)

    def counts(world: World) -> bytes:
        starts = (down.get(row, row) * life.width for row in range(life.rows + 2))
        grid = b"".join(world[start : start + life.width] for start in starts)
        seen = bytearray(grid)
        for col, source in across.items():
            seen[col :: life.width] = grid[source :: life.width]
        return flat.counts(bytes(seen))

    return counts


def name_counting(life: Life, explains: Callable[[Theory], bool]) -> list[Name]:
    for theories in (direction_theories, doubled_direction_theories, edge_theories):
        if theory := next(filter(explains, theories(life)), None):
            return theory.names
    return []


def is_of_counting(name: Name) -> bool:
    ids = ("counts-self", "misses-neighbors", "wraps-around", "does-not-wrap")
    return name[0] in ids or (name[0] == "skips-edge" and "count" in name[1])
