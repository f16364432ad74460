"""What was typed, and the few lines that the program printed, around a fault in a replay."""

import re
from itertools import groupby

from lifekit.grading.judge.faults import Fault, Verdict
from lifekit.model.visible import printable
from lifekit.screen.lines import screen_lines

_MOST_LINES = 8
_MOST_LINES_TOGETHER = 3
_WIDEST = 70
_LEAST_ROWS_OF_A_BOARD = 4
_WORD = re.compile(r"[^\W\d_xX]{2}|^.{0,6}[?>:] *$")
"""Or a prompt too short to hold one, such as y/q>."""
_CANNOT_OPEN = re.compile(r"open|not found|exist|no such|find|error|invalid", re.IGNORECASE)
_ENDS = {
    "exited": "(It ended here.)",
    "waiting": "(It waited here for more to be typed.)",
    "crash": "(It crashed here.)",
    "endless-loop": "(It got no further.)",
    "output-flood": "(It went on printing.)",
}


def dialogue(verdict: Verdict, fault: Fault) -> str:
    """What was typed stands between « and », as in expected/."""
    run = verdict.printout.run
    # Turn 0 comes before the file's name is typed, so turn 1 shows generation 0.
    last = min(fault.generation + (1 if fault.actual else 2), len(run.outputs) - 1)
    shows_rows = fault.check in ("reads-worlds", "line-endings")
    lines: list[str] = []
    for turn in range(max(0, last - 2), last + 1):
        said = _shortened(screen_lines(run.outputs[turn]), shows_rows)
        if turn < min(last, len(run.keys)):
            is_prompt = said and not run.outputs[turn].endswith(b"\n")
            said.append(f"{said.pop() + ' ' if is_prompt else ''}«{run.keys[turn]}»")
        lines += said
    if last == len(run.outputs) - 1 and run.end in _ENDS:
        lines.append(_ENDS[run.end])
    title = "What it printed, with what was typed in « »:"
    return "\n".join([title, *(f"| {line}" for line in lines[-_MOST_LINES:])])


def _shortened(lines: list[str], shows_rows: bool) -> list[str]:
    kept = []
    for has_words, group in groupby(filter(None, lines), lambda line: bool(_WORD.search(line))):
        block = [_cut(line) for line in group]
        if not has_words and len(block) >= _LEAST_ROWS_OF_A_BOARD:
            rows = block[:2] if shows_rows else []
            kept += [*rows, f"(a board of {len(block)} lines{' in all' if rows else ''})"]
        elif len(block) > _MOST_LINES_TOGETHER:
            kept += [block[0], f"({len(block) - 2} more lines)", block[-1]]
        else:
            kept += block
    return kept


def _cut(line: str) -> str:
    return printable(line if len(line) <= _WIDEST else f"{line[: _WIDEST - 1]}…", " ")


def hint_without_a_board(verdict: Verdict) -> str:
    """Advice on reading cells is no use to a program that never came so far."""
    if verdict.printout.boards or verdict.printout.run.end not in ("exited", "waiting"):
        return ""
    reply = " ".join(line for turn in verdict.printout.turns[1:2] for line in turn.after)
    if _CANNOT_OPEN.search(reply):
        return (
            "That file is there. What exactly is in the name, and how do you test fopen's answer?"
        )
    return "The first line typed is the file's name. What keeps generation 0 from following it?"
