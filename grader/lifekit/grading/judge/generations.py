"""Judging the boards of one replay: the first against the file, each later one against the last.

A step is judged from the board that the program showed, so a misread file costs only reading.
"""

from itertools import pairwise

from lifekit.grading.judge.faults import Fault, Verdict
from lifekit.model.assignment import RIGHT_STEPS, ReplayCheck
from lifekit.model.life import Life, World, population
from lifekit.model.run import MISHAPS
from lifekit.screen.presentation import Presentation
from lifekit.screen.printout import Board

_MARGIN = 3
"""How far from the edge a board that is cut or shifted can still be trusted to follow the rule."""


def judge_generations(presentation: Presentation, verdict: Verdict) -> None:
    life, boards = presentation.life, verdict.printout.boards
    truth = list(verdict.scenario.boards)
    while len(truth) <= len(boards) + 1:
        truth.append(life.step(truth[-1]))
    starts_late = presentation.starts_late
    verdict.truth = truth[starts_late:]
    if starts_late:
        what = "starts with generation 1 and never shows the file's own world"
        verdict.faults.append(
            Fault("every-generation", "skips-start", what, 0, None, truth[1], truth[0])
        )
        verdict.shown.add(_reading_check(verdict))
    elif presentation.hides_start and not any(board.turn == 1 for board in boards):
        boards.insert(0, Board(truth[0], 1, {0}))  # The rest is judged as if it had been shown.
        what = "asks for a step before it has shown generation 0, and never shows that"
        run = verdict.printout.run
        if len(run.keys) > len(run.dialogue.start):  # On an empty world it may end without asking.
            verdict.faults.append(Fault("every-generation", "skips-start", what))
        verdict.shown.add(_reading_check(verdict))
    else:
        _judge_reading(presentation, verdict)
    _judge_steps(presentation, verdict)
    _judge_numbers(presentation, verdict)


def _reading_check(verdict: Verdict) -> ReplayCheck:
    return "line-endings" if verdict.scenario.has_other_line_ends else "reads-worlds"


def _judge_reading(presentation: Presentation, verdict: Verdict) -> None:
    check, run, start = _reading_check(verdict), verdict.printout.run, verdict.truth[0]
    first = verdict.printout.boards[0] if verdict.printout.boards else None
    if first and first.world == start:
        verdict.shown.add(check)
        return
    if not first and not population(start) and run.end not in MISHAPS:
        return  # The last board need not be shown.
    verdict.has_other_boards = True
    if not first and run.end in MISHAPS:
        fault = Fault(check, run.end, f"{run.how} before it showed the world")
    elif not first:
        fault = Fault(check, "misreads-file", "shows no world for a file that is in order")
    elif (
        first.world or presentation.layout or _is_ragged(presentation.life, run.outputs[first.turn])
    ):
        fault = _wrong_first_board(presentation, verdict, first.world)
    elif _holds_another_world(run.first_world, start):
        what = "holds another world than the file's after reading it"
        fault = Fault(check, "misreads-file", what, 0, None, run.first_world, start)
    else:
        verdict.unreadable.add(check)
        return
    verdict.faults.append(fault)


def _wrong_first_board(presentation: Presentation, verdict: Verdict, shown: World | None) -> Fault:
    """Printing is to blame if the file's world is in memory, and reading otherwise."""
    life, layout, start = presentation.life, presentation.layout, verdict.truth[0]
    in_memory = verdict.printout.run.first_world
    is_cut = b"?" in (shown or b"")
    what = "shows a generation 0 that is not the file's world"
    if not shown:
        what = "shows a generation 0 with broken or garbled rows"
    elif layout and is_cut:
        what = f"shows {layout.height} rows of {layout.width} cells, not {life.rows} of {life.cols}"
    if shown and (life.live_cells(in_memory) == life.live_cells(start) if in_memory else is_cut):
        verdict.shown.add(_reading_check(verdict))
        return Fault("every-generation", "wrong-board", what, 0, None, shown, start)
    return Fault(_reading_check(verdict), "misreads-file", what, 0, None, shown, start)


def _holds_another_world(in_memory: World, start: World) -> bool:
    is_in_our_glyphs = bool(in_memory) and not in_memory.strip(b"X.")
    return is_in_our_glyphs and in_memory != start


def _is_ragged(life: Life, output: bytes) -> bool:
    """Plain cells in lines of many lengths, as when line ends are stored as cells."""
    lines = [line for line in output.splitlines() if line and not line.strip(b"X.")]
    return len(set(map(len, lines))) > life.rows // 2 and b"." in lines[0] + lines[-1]


def _judge_steps(presentation: Presentation, verdict: Verdict) -> None:
    life = presentation.life
    forgives_edges = verdict.has_other_boards or not presentation.is_exact
    for number, (earlier, later) in enumerate(pairwise(verdict.printout.boards), 1):
        before, actual = earlier.world, later.world
        if actual is None:
            if not verdict.fault_of(_reading_check(verdict)):
                verdict.unreadable |= {"every-generation", RIGHT_STEPS}
            continue
        verdict.shown.add("every-generation")
        if actual == verdict.truth[number]:
            verdict.shown.add(RIGHT_STEPS)
            continue
        verdict.has_other_boards = True
        if before is None:
            continue
        expected = life.step(before)
        if actual == expected or (forgives_edges and _same_inside(life, actual, expected)):
            verdict.shown.add(RIGHT_STEPS)
        elif presentation.is_open and not (presentation.is_exact or presentation.hides_start):
            verdict.unreadable.add(RIGHT_STEPS)  # Its boards may not show the world that it steps.
        elif actual != life.step(expected):
            what = f"shows a wrong generation {number}"
            what += ": it is the one before, again" if actual == before else ""
            fault = Fault(RIGHT_STEPS, "wrong-board", what, number, before, actual, expected)
            verdict.faults.append(fault)
            return
        elif actual != before:  # On an oscillator, two steps cannot be told from none.
            what = "moves on two generations for one line typed"
            verdict.faults.append(
                Fault("one-step", "skips-prompt", what, number, before, actual, expected, True)
            )
            verdict.shown.add(RIGHT_STEPS)
            return


def _same_inside(life: Life, first: World, second: World) -> bool:
    inner = slice(_MARGIN, -_MARGIN)
    pairs = zip(life.to_rows(first)[inner], life.to_rows(second)[inner], strict=True)
    return all(one[inner] == other[inner] or "?" in one[inner] for one, other in pairs)


def _counts_from_one(boards: list[Board]) -> bool:
    """Other figures, such as a count of births, may be 0 beside it."""
    from_zero, from_one = (
        sum(number in board.numbers for number, board in enumerate(boards, start))
        for start in (0, 1)
    )
    first = boards[0].numbers if boards else set()
    return 1 in first and (0 not in first or from_one > from_zero)


def _judge_numbers(presentation: Presentation, verdict: Verdict) -> None:
    boards = verdict.printout.boards
    firsts = {0, int(presentation.starts_late)}
    if presentation.is_open and _counts_from_one(boards):
        firsts = {1}
    miscounted = [fault.generation for fault in verdict.faults if fault.before]
    for number, board in enumerate(boards[: min(miscounted, default=len(boards))]):
        is_repeat = number and board.world == boards[number - 1].world
        is_optional = board is boards[-1] and (is_repeat or not population(board.world or b"X"))
        if board.numbers & {first + number for first in firsts}:
            verdict.shown.add("numbering")
        elif board.world is None:
            verdict.unreadable.add("numbering")
        elif not is_optional:
            what = f"shows generation {number} without that number"
            beside = [each for each in boards if each.turn == board.turn]
            if len(board.numbers) == len(beside) == 1:
                what = f"prints the number {min(board.numbers)} for generation {number}"
            if number < 2 and boards[1:] and not any(each.numbers for each in boards[:2]):
                what = "prints no number that differs between generations 0 and 1"
            if not any(each.numbers for each in boards):
                what = "prints no number that goes up from one generation to the next"
            verdict.faults.append(Fault("numbering", "numbering", what, number))
            return
