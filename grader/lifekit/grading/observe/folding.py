"""Folding a run into the turns of the handout's dialogue, so that every program is judged alike.

Turn 0 is then all before the file's name, turn 1 shows generation 0, and the last ends the game.
"""

import re
from dataclasses import replace

from lifekit.model.dialogue import FILE, STEM, Dialogue
from lifekit.model.run import MISHAPS, Run
from lifekit.model.scenario import Scenario


def folded(run: Run, dialogue: Dialogue, scenario: Scenario) -> Run:
    run = replace(run, dialogue=dialogue)
    if dialogue.start != (FILE,):
        run = _with_one_line_to_start(run, scenario.file)
    return _without_last_questions(run) if dialogue.last_questions else run


def last_question(output: bytes) -> bytes:
    """The last line that it printed, without what varies."""
    return re.sub(rb"[\d\s]+", b"", output.rstrip().rpartition(b"\n")[2])


def _with_one_line_to_start(run: Run, file: str) -> Run:
    start, outputs = run.dialogue.start, run.outputs
    names = (number for number, key in enumerate(start, 1) if FILE in key or STEM in key)
    name, end = next(names, len(start)), len(start) + 1
    if len(outputs) <= name:
        return replace(run, outputs=[b"\n".join(outputs)], keys=[])
    turns = [b"\n".join(outputs[:name]), b"\n".join(outputs[name:end]), *outputs[end:]]
    return replace(run, outputs=turns, keys=[file, *run.keys[len(start) :]])


def _without_last_questions(run: Run) -> Run:
    dialogue = run.dialogue
    for turn, output in enumerate(run.outputs[1:], 1):
        if last_question(output) in dialogue.last_questions:
            is_way_out = tuple(run.keys[turn:]) in (dialogue.after_quit, dialogue.after_end)
            outputs = [*run.outputs[:turn], output.rstrip().rpartition(b"\n")[0] + b"\n"]
            over = replace(run, outputs=outputs, keys=run.keys[:turn])
            if is_way_out and run.end in MISHAPS:
                return over
            return replace(over, end="exited", how="", was_stopped=False)
    return run
