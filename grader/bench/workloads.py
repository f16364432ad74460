"""What the benchmark grades, and the same scenarios as checks for check50."""

from itertools import cycle, islice
from pathlib import Path
from random import Random

import samples
from lifekit.kit.loading import Kit
from lifekit.model.dialogue import Dialogue

_CHECKS = """import check50, check50.c

@check50.check()
def compiles():
    "life.c compiles"
    check50.c.compile("life.c", cc="gcc")
"""
_REPLAY = """
@check50.check(compiles)
def replay_{number}():
    "scenario {number}"
    if {content!r}:
        open({file!r}, "wb").write({content!r})
    program = {start}("./life")
    for key in {keys!r}:
        program.stdin(key, prompt=False)
    printed = program.stdout(timeout=60)
    if not all(board in printed for board in {boards!r}):
        raise check50.Failure("a board is missing")
"""


def correct_programs(level: str, size: int) -> list[str]:
    right = (s for s in _graded(level) if not (s.label.findings or s.label.mistakes))
    return list(islice(cycle(sample.source for sample in right), size))


def mixed_programs(size: int) -> list[str]:
    """At the guided level, with every third one faulty."""
    correct = iter(correct_programs("guided", size))
    faulty = cycle(sample.source for sample in _graded("guided") if sample.label.findings)
    return [next(faulty if number % 3 == 2 else correct) for number in range(size)]


def _graded(level: str) -> list[samples.Sample]:
    """Those that have every check run, in an order that gives a small class some of each group."""
    everyone = (sample for group in samples.GROUPS for sample in samples.load(group))
    graded = [
        s for s in everyone if s.level == level and (s.label.status == "graded" or level == "open")
    ]
    Random(0).shuffle(graded)
    return graded


def write_class(folder: Path, programs: list[str]) -> Path:
    """Each is made distinct, by a comment."""
    folder.mkdir()
    for number, source in enumerate(programs):
        (folder / f"s{number:04}.c").write_text(f"{source}/* s{number:04} */\n")
    return folder


def write_check50_checks(folder: Path, kit: Kit, under_valgrind: int) -> Path:
    """The first `under_valgrind` scenarios run under Valgrind, and the rest plainly."""
    checks = _CHECKS
    for number, scenario in enumerate(s for s in kit.scenarios if s.graded):
        checks += _REPLAY.format(
            number=number,
            content=scenario.content,
            file=scenario.file,
            start="check50.c.valgrind" if number < under_valgrind else "check50.run",
            keys=Dialogue().lines(scenario),
            boards=["\n".join(kit.life.to_rows(board)) for board in scenario.boards],
        )
    folder.mkdir()
    (folder / "__init__.py").write_text(checks)
    (folder / ".cs50.yml").write_text("check50: true\n")
    return folder
