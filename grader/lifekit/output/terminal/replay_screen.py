"""What `make show` prints of a run of the whole program: one screen."""

from itertools import groupby

from lifekit.grading.explain.quoting import dialogue
from lifekit.grading.explain.replay_findings import example_of
from lifekit.grading.judge.faults import Fault
from lifekit.grading.observe.evidence import MemoryFault
from lifekit.model.dialogue import key_name
from lifekit.model.life import Life
from lifekit.output.terminal.findings import picture_lines
from lifekit.output.terminal.one_screen import GAP, WIDTH, Need, Part, fitted
from lifekit.output.terminal.text import Line, wrapped
from lifekit.practice.replaying import Replayed


def replay_screen(life: Life, replayed: Replayed, notes: list[str]) -> list[Line]:
    verdict, fault = replayed.verdict, replayed.fault
    scenario, run = verdict.scenario, verdict.printout.run
    keys = [*run.dialogue.opening(scenario.file), *run.keys[1:]] if run.keys else []
    runs = ((key_name(key), len(list(same))) for key, same in groupby(keys))
    typed = ", ".join(key if times == 1 else f"{key} ({times} times)" for key, times in runs)
    # A fault's dialogue is quoted up to two keys past its generation.
    ending = Fault("quits", "", "", (replayed.strays_after or len(run.keys)) - 2)
    _, *printed = map(Line, dialogue(verdict, fault or ending).split("\n"))
    picture, outcome = [], misuse_lines(replayed.misuse)
    if fault:
        outcome = [*wrapped(f"Your program {fault.what}.", 0, "red"), *outcome]
    if fault and scenario.boards:
        picture = picture_lines(example_of(life, verdict, fault, ""), WIDTH)
    title = f"Playing the world {scenario.name}. Typed: {typed or 'nothing'}."
    return fitted(
        [
            Part(Need.ESSENTIAL, wrapped(title, 0, bold=True)),
            *(Part(Need.NOTE, [line]) for line in printed[:-4]),
            Part(Need.ESSENTIAL, printed[-4:]),
            GAP,
            Part(Need.ESSENTIAL, outcome or [Line("Nothing goes wrong in this run.", "green")]),
            Part(Need.EVIDENCE, picture),
            GAP,
            *(Part(Need.SECOND_VIEW, wrapped(note, 0)) for note in notes),
        ]
    )


def misuse_lines(fault: MemoryFault | None) -> list[Line]:
    if not fault:
        return []
    place = f" ({fault.file}:{fault.line})" if fault.line else ""
    return wrapped(f"{fault.function or 'It'} {fault.what}{place}.", 0, "red")
