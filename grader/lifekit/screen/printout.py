"""Reading boards, generation numbers and messages out of a run, by their structure."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from lifekit.model.life import World
from lifekit.model.run import Run
from lifekit.screen.layout import Layout
from lifekit.screen.lines import screen_lines
from lifekit.screen.presentation import Presentation, Surroundings, gist

_MOST_BOARDS_IN_A_TURN = 12
_WORD = re.compile(r"[a-wA-W]{3}")


@dataclass
class Board:
    world: World | None
    """None for something like a board that cannot be read. Cells never shown are `?`."""
    turn: int
    """How many lines had been typed."""
    numbers: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class Turn:
    """The text between one key and the next, boards aside."""

    before: list[str]
    after: list[str]
    """After the turn's last board; all of the text if it has none."""
    is_unusual: bool
    """It has something that the program says neither in every generation nor on quitting."""
    ends_as_usual: bool


@dataclass
class Printout:
    run: Run
    turns: list[Turn]
    boards: list[Board]
    is_cut: bool = False
    """It printed more boards in one turn than were read."""


def read_printout(presentation: Presentation, run: Run) -> Printout:
    printout = Printout(run, [], [])
    file = run.keys[0] if run.keys else ""
    for number, output in enumerate(run.outputs):
        around = presentation.later if printout.boards else presentation.first
        turn, boards = _read_turn(presentation, output, file, around if number else None)
        printout.turns.append(turn)
        printout.is_cut |= len(boards) == _MOST_BOARDS_IN_A_TURN
        for place, (world, numbers) in enumerate(boards, 1):
            _add(printout, Board(world, number, set(numbers)), is_last_of_turn=place == len(boards))
    return printout


@lru_cache(maxsize=256)  # Programs that share the given code print alike, as do most trials.
def _read_turn(
    presentation: Presentation, output: bytes, file: str, first: Surroundings | None
) -> tuple[Turn, list[tuple[World | None, set[int]]]]:
    """With each board's world and numbers. `first` is None where no board can be shown yet."""
    lines = screen_lines(output, presentation.by_color)
    found = _find_boards(presentation, lines, first) if first else []
    words = screen_lines(output) if presentation.by_color else lines
    edges = [0, *(edge for _, start, end in found for edge in (start, end)), len(words)]
    gaps = zip(edges[::2], edges[1::2], strict=True)
    texts = [list(filter(None, words[start:end])) for start, end in gaps]
    boards = []
    for place, (world, start, end) in enumerate(found):
        around = [*texts[place], *_side_texts(words[start:end]), *texts[place + 1]]
        boards.append((world, _numbers(presentation, around, file)))
    said = [line for text in texts for line in text]
    unusual = {line for line in set(said) if gist(line, file) not in presentation.usual_lines}
    before = [line for text in texts[:-1] for line in text]
    has_news = any(gist(line, file) not in presentation.goodbye for line in unusual)
    return Turn(before, texts[-1], has_news, unusual.isdisjoint(said[-1:])), boards


def _side_texts(rows: list[str]) -> list[str]:
    """Rows that have words beside them, less their row numbers."""
    if not _WORD.search("".join(rows).replace(".", "")):
        return []
    return [re.sub(r"^\W*\d+", "", row) for row in rows if _WORD.search(row)]


def _numbers(presentation: Presentation, lines: list[str], file: str) -> set[int]:
    varying = (line.replace(file, "") for line in set(lines) - presentation.constant_lines)
    pattern = r"(?:(?<=[\s:#=])-)?\d{1,9}" if presentation.minds_minus else r"\d{1,9}"
    per_line = (re.findall(pattern, line) for line in varying)
    # A line of many numbers is a ruler.
    return {int(number) for numbers in per_line if len(numbers) < 8 for number in numbers}


def _add(printout: Printout, board: Board, is_last_of_turn: bool) -> None:
    """Printing the same generation again, as a summary or a "before", is not a new one."""
    previous = printout.boards[-1] if printout.boards else None
    if previous and board.world and board.world == previous.world:
        after_quit = printout.run.dialogue.quit in printout.run.keys[1 : board.turn]
        if previous.turn == board.turn or after_quit or not is_last_of_turn:
            previous.numbers |= board.numbers if previous.turn == board.turn else set()
            return
    printout.boards.append(board)


def _find_boards(
    presentation: Presentation, lines: list[str], first: Surroundings
) -> list[tuple[World | None, int, int]]:
    """Each board's world, and the lines that it takes up."""
    layout = presentation.layout
    found: list[tuple[World | None, int, int]] = []
    at = end = 0
    while layout and at + layout.span <= len(lines) and len(found) < _MOST_BOARDS_IN_A_TURN:
        if not layout.rows_at(lines, at):
            at += 1
            continue
        around = presentation.later if found else first
        rows, end = _board_from(layout, lines, at, around)
        if rows is None:
            found.append((None, at, end))
        elif any("X" in row for row in rows) or not layout.is_invisible_when_empty:
            found.append((presentation.life.from_rows(rows, missing="?"), at, end))
        at = end
    if len(found) == _MOST_BOARDS_IN_A_TURN:
        found[-1] = (found[-1][0], found[-1][1], len(lines))
    return found or _find_unreadable(presentation, [""] * end + lines[end:])


def _board_from(
    layout: Layout, lines: list[str], at: int, around: Surroundings
) -> tuple[list[str] | None, int]:
    """Slide down from the first line that could be a top row, as far as in "four corners"."""
    windows: list[list[str]] = []
    while len(windows) <= around.lead + around.trail:
        if not (rows := layout.rows_at(lines, at + len(windows) * layout.stride)):
            break
        windows.append(rows)
    chosen = min(around.lead, len(windows) - 1)
    outside = [rows[0] for rows in windows[:chosen]] + [rows[-1] for rows in windows[chosen + 1 :]]
    # A border or a frame is all of one glyph. Anything else means that cells lie outside.
    is_certain = all(len(set(row)) == 1 for row in outside)
    return windows[chosen] if is_certain else None, at + (
        len(windows) - 1
    ) * layout.stride + layout.span


def _find_unreadable(
    presentation: Presentation, lines: list[str]
) -> list[tuple[World | None, int, int]]:
    """Many lines that are long or hold cells are a board of some kind."""
    life, layout = presentation.life, presentation.layout
    glyphs = {layout.alive, layout.dead, " "} if layout else {"X", ".", " "}

    def is_like_a_row(line: str) -> bool:
        of_cells = sum(map(line.count, glyphs)) > 0.7 * len(line)
        return of_cells or (len(line) >= life.cols * 0.8 and len(set(line)) < 10)

    like_rows = [number for number, line in enumerate(lines) if line and is_like_a_row(line)]
    if sum(len(lines[number]) for number in like_rows) < life.rows * life.cols // 4:
        return []
    return [(None, like_rows[0], like_rows[-1] + 1)]
