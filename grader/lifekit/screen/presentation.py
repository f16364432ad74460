"""Learning how a program presents itself, from how it shows a world with life in each corner."""

import re
from dataclasses import dataclass

from lifekit.model.life import Life, World
from lifekit.model.run import Run
from lifekit.model.scenario import Scenario
from lifekit.screen.fitting import fit_layout
from lifekit.screen.guessing import guess_layout, plain_layout
from lifekit.screen.layout import Layout
from lifekit.screen.lines import screen_lines

_OF_NO_LIFE = re.compile(r"empty|dead|died|extinct|alive|living|popul", re.IGNORECASE)


@dataclass(frozen=True)
class Surroundings:
    """Lines that could be rows, such as a printed border, just before and after a board."""

    lead: int = 0
    trail: int = 0


@dataclass(frozen=True)
class Presentation:
    life: Life
    layout: Layout | None
    is_exact: bool = False
    """The known world was shown cell for cell, so the layout is certain."""
    by_color: bool = False
    starts_late: bool = False
    """The first board that it shows is generation 1."""
    hides_start: bool = False
    """It asks for a step first, and the board that it then shows is not generation 0."""
    is_open: bool = False
    """The handout fixes only the behaviour."""
    first: Surroundings = Surroundings()
    later: Surroundings = Surroundings()
    usual_lines: frozenset[str] = frozenset()
    """The gist of all that it prints while nothing special happens."""
    constant_lines: frozenset[str] = frozenset()
    """Lines that are the same in every generation, whose digits cannot be its number."""
    is_lopsided: bool = False
    """It prints the border on one side but not on the opposite one."""
    minds_minus: bool = False
    """A dash before a number is its sign, and no ornament as in "Generation -0-"."""
    goodbye: frozenset[str] = frozenset()
    """The gist of what it says on quitting, which cannot tell of an empty world too."""


def gist(line: str, file: str) -> str:
    """A line without what varies from one generation or file to the next."""
    return re.sub(r"[\d\s]+", "", line.replace(file, ""))


def learn_presentation(life: Life, corners: Scenario, run: Run) -> Presentation:
    found = _find_layout(life, corners, run)
    if not found:
        return Presentation(life, None, is_open=corners.is_open)
    layout, top, turn, is_exact, by_color = found
    turns = [screen_lines(output, by_color) for output in run.outputs]
    first = _surroundings(layout, turns[turn], top)
    following = turns[turn + 1] if turn + 1 < len(turns) else []
    top_later = _best_top(life, layout, following, corners.boards[1]) if is_exact else None
    later = first if top_later is None else _surroundings(layout, following, top_later)

    plain = [screen_lines(output) for output in run.outputs]
    # The last turn holds the goodbye, unless the program never waits.
    ordinary = plain[turn : max(turn + 1, len(plain) - (run.end == "exited"))][:2]
    usual = frozenset(gist(line, corners.file) for lines in ordinary for line in lines)
    constant = frozenset(ordinary[0]) & frozenset(ordinary[1] if len(ordinary) > 1 else ())
    is_lopsided = is_exact and _is_lopsided(layout, turns[turn], top)
    shown = layout.rows_at(turns[turn], top)
    starts_late = turn == 1 and shown == life.to_rows(corners.boards[1])
    hides_start = turn == 2 and shown != life.to_rows(corners.boards[0])
    hides_start = hides_start and len({gist(lines[-1], "") for lines in plain[1:3]}) == 1
    goodbye = plain[-1] if run.end == "exited" and run.dialogue.quit in run.keys[-1:] else []
    minds_minus = not any("-0" in line for line in ordinary[0])
    return Presentation(
        life,
        layout,
        is_exact,
        by_color,
        starts_late,
        hides_start,
        corners.is_open,
        first,
        later,
        usual,
        constant,
        is_lopsided,
        minds_minus,
        frozenset(gist(line, corners.file) for line in goodbye if not _OF_NO_LIFE.search(line)),
    )


def _find_layout(
    life: Life, corners: Scenario, run: Run
) -> tuple[Layout, int, int, bool, bool] | None:
    """The layout, the line and turn in which it was seen, whether it is exact, and by colour."""
    outputs = list(enumerate(run.outputs))[1:3]
    for by_color in (False, True):
        for turn, output in outputs:
            lines = screen_lines(output, by_color)
            for world in corners.boards[:2]:
                if fitted := fit_layout(life, lines, world):
                    return *fitted, turn, True, by_color
    for turn, output in outputs:
        lines = screen_lines(output)
        if guessed := guess_layout(life, lines) or plain_layout(life, lines):
            return *guessed, turn, False, False
    return None


def _surroundings(layout: Layout, lines: list[str], top: int) -> Surroundings:
    """A board that follows with no text between is another board, not surroundings."""

    def slack(direction: int) -> int:
        steps = 0
        while (moved := top + (steps + 1) * direction * layout.stride) >= 0:
            rows = layout.rows_at(lines, moved)
            if rows is None or len(set(rows[0 if direction < 0 else -1])) > 1:
                break
            steps += 1
        return steps

    return Surroundings(slack(-1), slack(1))


def _is_lopsided(layout: Layout, lines: list[str], top: int) -> bool:
    """Only the array's own dots count: any other glyph beside a board may be a ruling."""
    if layout.dead != "." or re.search(r"\d", lines[top]):
        return False
    end = layout.starts[0] + layout.columns[-1] + 1
    left, right = lines[top][: layout.starts[0]], lines[top][end:]
    dead_row = lines[top].replace(layout.alive, ".")
    above, below = (
        lines[at : at + 1] for at in (top - layout.stride, top + layout.lines[-1] + layout.stride)
    )
    return left.count(".") != right.count(".") or (above == [dead_row]) != (below == [dead_row])


def _best_top(life: Life, layout: Layout, lines: list[str], world: World) -> int | None:
    """Where the second board is. If its step is wrong, its corners may still hold."""
    right = life.to_rows(world)
    shown = {
        top: rows for top in range(min(len(lines), 500)) if (rows := layout.rows_at(lines, top))
    }
    exact = [top for top, rows in shown.items() if rows == right]
    cornered = [top for top, rows in shown.items() if _corners(rows) == _corners(right)]
    return next(iter(exact + cornered), None)


def _corners(rows: list[str]) -> list[str]:
    return [row[:2] + row[-2:] for row in rows[:3] + rows[-3:]]
