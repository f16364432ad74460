"""A failed replay as steps to page through. All are drawn here, so one shows without scripts."""

from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from lifekit.model.result import Frame, Replay, Result
from lifekit.output.pages.svg import BoardCells, Window, draw, read_board

MAX_PLAYERS = 4
STEPS_BEFORE, STEPS_AFTER = 5, 6
PLAYER_BYTES = 28_000
PAGE_BYTES = 70_000
MARGIN = 2
MIN_ROWS, MIN_COLS = 9, 25


@dataclass(frozen=True)
class Step:
    generation: int
    expected: Markup
    actual: Markup
    """A drawing is empty when that board is not there."""
    verdict: str
    differs: bool


@dataclass(frozen=True)
class Player:
    steps: list[Step]
    opening: int
    """An index into `steps`."""


def failed_replays(result: Result) -> list[tuple[Replay, Player | None]]:
    """Visible ones first, so that hidden worlds do not use up the student's players."""
    failed = [replay for replay in result.replays if replay.status == "failed"]
    failed.sort(key=lambda replay: (replay.hidden, not replay.frames))
    players: list[Player | None] = []
    for replay in failed:
        is_shown = replay.frames and len(players) < MAX_PLAYERS and _size(players) < PAGE_BYTES
        players.append(_player(replay, result) if is_shown else None)
    return list(zip(failed, players, strict=True))


def _size(players: list[Player | None]) -> int:
    steps = [step for player in players if player for step in player.steps]
    return sum(len(step.expected) + len(step.actual) for step in steps)


def _player(replay: Replay, result: Result) -> Player | None:
    first = min(replay.first_difference or 0, len(replay.frames) - 1)
    start = max(0, first - STEPS_BEFORE)
    frames = replay.frames[start : first + STEPS_AFTER + 1]
    pairs = [_boards(frame) for frame in frames]
    window = _window([board for pair in pairs for board in pair if board], result)

    steps: dict[int, Step] = {}
    room = PLAYER_BYTES
    for index in sorted(range(len(frames)), key=lambda index: abs(start + index - first)):
        step = _step(frames[index].generation, *pairs[index], window)
        room -= len(step.expected) + len(step.actual)
        if room < (0 if steps else -PLAYER_BYTES):
            break
        steps[index] = step
    if not steps:
        return None
    return Player([steps[index] for index in sorted(steps)], first - start - min(steps))


def _boards(frame: Frame) -> tuple[BoardCells | None, BoardCells | None]:
    expected = None if frame.expected is None else _expected_board(*frame.expected)
    if frame.actual == frame.expected:
        return expected, expected
    return expected, None if frame.actual is None else read_board(frame.actual)


@lru_cache(maxsize=128)  # The whole class has the same scenarios.
def _expected_board(*rows: str) -> BoardCells:
    return read_board(list(rows))


def _step(
    generation: int, expected: BoardCells | None, actual: BoardCells | None, window: Window
) -> Step:
    if actual is None:
        verdict = "not printed"
    elif expected is None:
        verdict = "should not have been printed"
    else:
        wrong = len((expected.alive ^ actual.alive) | actual.unknown | actual.border)
        verdict = {0: "the same", 1: "1 cell differs"}.get(wrong, f"{wrong} cells differ")
    differs = expected != actual
    wanted = printed = draw(expected, window) if expected else Markup()
    if differs:
        printed = draw(actual, window, expected=expected) if actual else Markup()
    return Step(generation, wanted, printed, verdict, differs)


def _window(boards: list[BoardCells], result: Result) -> Window:
    """The part of the world where anything happens, so that its cells can be drawn large."""
    cells = set().union(*(board.alive | board.unknown | board.border for board in boards))
    rows, cols = zip(*cells or [(1, 1)], strict=True)
    return Window(_span(rows, MIN_ROWS, result.rows), _span(cols, MIN_COLS, result.cols))


def _span(used: tuple[int, ...], shortest: int, size: int) -> range:
    size = max(size, *used)
    length = min(size, max(shortest, max(used) - min(used) + 1 + 2 * MARGIN))
    centred = (min(used) + max(used) + 1 - length) // 2
    start = max(1, min(centred, size + 1 - length))
    return range(start, start + length)
