"""The data/ folder of a kit with its own size, rule or edges. Its names are the default kit's."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from lifekit.authoring.world_search import ending_in, world_where
from lifekit.kit.generated import four_corners
from lifekit.model.errors import LifekitError
from lifekit.model.life import ALIVE, DEAD, Cell, Life, World, population
from lifekit.model.rules import rule_name
from lifekit.model.scenario import plan

_EXAMPLE = ("......X.X", "XXX..........XX....XXXX", "......X.X....XX")
_TRIES = 200


@dataclass(frozen=True)
class NewWorld:
    name: str
    world: World | None
    """None if the rule has no such world, as far as the search can tell."""
    steps: int
    about: str
    memory: bool = False
    like: bytes = b"\n"


def new_worlds(life: Life) -> list[NewWorld]:
    """Refuses a rule under which one of the three endings cannot be shown."""
    if 0 in life.birth:
        raise _refusal(life, "an empty world comes to life", "on an empty world")
    if not life.birth:
        raise LifekitError(f"With {rule_name(life)} no cell is ever born. Put a number after B.")
    dying, settling = ending_in(life, "empty"), ending_in(life, "stable")
    if not dying:
        raise _refusal(life, "no world was found that dies out", "on an empty world")
    if not settling:
        raise _refusal(
            life, "no world with life in it was found that stays the same", "on an unchanged world"
        )
    if four_corners(life).ending != "quit":
        raise _refusal(life, "even a crowded world is over within two generations", "on q")
    still = settling[-1]
    edges = _lively(life, 2, lambda random: _along_edges(life, random))
    return [
        NewWorld("life0", _example_world(life), 3, "the handout's worked example"),
        NewWorld("life1", _lively(life, 4, lambda r: _mirrored(life, r, 5)), 4, "a small figure"),
        NewWorld("life2", _lively(life, 12, lambda r: _mirrored(life, r, 99)), 12, "a large one"),
        NewWorld("life3", dying[0], len(dying), "dies out"),
        NewWorld("life4", settling[0], len(settling), "settles"),
        NewWorld("edges", edges, 2, "life on every edge and corner"),
        NewWorld("crlf", edges, 1, "the same, saved on Windows", like=b"\r\n"),
        NewWorld("noeol", edges, 1, "the same, with no final newline", like=b""),
        NewWorld("empty", life.empty, 0, "over before it begins"),
        NewWorld("full", life.full, 2, "alive everywhere", memory=True),
        NewWorld("still", still, 1, "unchanged from the start"),
        NewWorld("dot", life.world_of([life.cells[-1]]), 2, "alive only in its last cell"),
        *_nearly_unchanged(life),
        *_changing_at("first", life, life.cells[0], still),
        *_changing_at("last", life, life.cells[-1], still),
    ]


def _refusal(life: Life, finding: str, ending: str) -> LifekitError:
    return LifekitError(
        f"With {rule_name(life)} and {'wrapping' if life.wraps else 'dead'} edges, {finding}. "
        f"So no test could show that a program ends {ending}. Choose another rule."
    )


def _example_world(life: Life) -> World:
    top, left = life.rows // 2, (life.cols - len(_EXAMPLE[1])) // 2
    return life.from_rows([""] * (top - 1) + ["." * left + row for row in _EXAMPLE])


def _lively(life: Life, steps: int, draw: Callable[[Random], World]) -> World:
    """One that still changes after these steps or, failing that, the one that lasts longest."""
    random, drawn = Random("lively"), []
    for _ in range(_TRIES):
        drawn.append(plan(life, "", draw(random), steps))
        if drawn[-1].ending == "quit":
            return drawn[-1].boards[0]
    return max(drawn, key=lambda scenario: len(scenario.boards)).boards[0]


def _mirrored(life: Life, random: Random, reach: int) -> World:
    """A figure around the centre, with the same four quarters."""
    density, cells = 0.25 + 0.5 * random.random(), []
    rows, cols = (range(1, (last + 1) // 2 + 1)[-reach:] for last in (life.rows, life.cols))
    for row in rows:
        for col in cols:
            if random.random() < density:
                far_row, far_col = life.rows + 1 - row, life.cols + 1 - col
                cells += [(row, col), (row, far_col), (far_row, col), (far_row, far_col)]
    return life.world_of(cells)


def _along_edges(life: Life, random: Random) -> World:
    corners = [(row, col) for row in (1, life.rows) for col in (1, life.cols)]
    band = [(r, c) for r, c in life.cells if not (2 < r < life.rows - 1 and 2 < c < life.cols - 1)]
    return life.world_of(corners + [cell for cell in band if random.random() < 0.45])


def _nearly_unchanged(life: Life) -> Iterator[NewWorld]:
    """Worlds that a careless comparison takes for settled."""
    blink = world_where(life, lambda world, after: life.step(after) == world)
    yield NewWorld("blink", blink, 5, "repeats every two generations")
    glide = world_where(
        life, lambda w, after: population(w) == population(after) and life.step(after) != w
    )
    yield NewWorld("glide", glide, 3, "keeps its population for a step, in other cells")
    grow = world_where(life, lambda w, after: (ALIVE, DEAD) not in zip(w, after, strict=True))
    yield NewWorld("grow", grow, 3, "changes by births alone")


def _changing_at(name: str, life: Life, corner: Cell, still: World) -> Iterator[NewWorld]:
    """Worlds that a comparison takes for settled if it leaves out the corner's row or column."""

    def changing_only(is_there: Callable[[Cell], bool]) -> World | None:
        def wanted(world: World, after: World) -> bool:
            return all(map(is_there, life.differences(world, after)))

        lone = life.world_of([corner, *life.live_cells(still)])
        if lone != still and life.step(lone) == still:
            return lone
        return world_where(life, wanted, corner)

    is_last = corner != life.cells[0]
    if world := changing_only(lambda cell: cell == corner):
        yield NewWorld(name, world, 3, f"changes only in its {name} cell", memory=is_last)
        return
    in_row = changing_only(lambda cell: cell[0] == corner[0])
    yield NewWorld(f"{name}-row", in_row, 3, f"changes only in its {name} row")
    in_column = changing_only(lambda cell: cell[1] == corner[1])
    yield NewWorld(f"{name}-column", in_column, 3, f"changes only in its {name} column")
