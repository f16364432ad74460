"""What `make hunt` prints: one screen, which ends with a hint."""

from itertools import zip_longest
from string import ascii_uppercase

from lifekit.grading.judge.hunting import Hunt
from lifekit.model.life import Life
from lifekit.model.own_tests import MOST_CELLS, MOST_TESTS
from lifekit.output.terminal.text import Line, wrapped

_PROBLEMS_SHOWN = 2
_LONGEST_NAME = 16
_HOW_TO_START = """\
Make a folder called tests. A test is two small files in it, drawn with X and .:

  tests/pair.dat      tests/pair.next
  (a world)           (what you expect after one step)
  .XX.                {}
  ....                {}

Both start at the top left, and the rest of the world is dead.
"""


def hunt_lines(life: Life, hunt: Hunt) -> list[Line]:
    total = len(hunt.caught_by)
    if not hunt.right and not hunt.problems:
        after = life.to_rows(life.step(life.from_rows([".XX."])))
        return [
            Line(f"{total} bugs are hiding, and you have no tests yet.", bold=True),
            *map(Line, _HOW_TO_START.format(after[0][:4], after[1][:4]).splitlines()),
            Line(f"You may have {MOST_TESTS} tests, each of up to {MOST_CELLS} live cells."),
        ]
    letters = dict(zip(hunt.right, ascii_uppercase, strict=False))
    legend = ", ".join(f"{letter}={name[:_LONGEST_NAME]}" for name, letter in letters.items())
    lines = wrapped(f"Right tests: {legend}", 0, "green") if letters else []
    for problem in list(hunt.problems.values())[:_PROBLEMS_SHOWN]:
        lines += wrapped(problem, 0, "red")
    if rest := list(hunt.problems)[_PROBLEMS_SHOWN:]:
        lines += [Line(f"{len(rest)} more to mend after those: {', '.join(rest)}"[:79], "red")]
    cells = [
        f"{bug.id:<20}{''.join(map(letters.__getitem__, tests))}" if tests else f"? ({bug.kind})"
        for bug, tests in hunt.caught_by.items()
    ]
    half = (total + 1) // 2
    lines += [Line(), Line(f"Bugs caught: {hunt.caught} of {total}", bold=True)]
    lines += [
        Line(f"  {a:<36}{b}") for a, b in zip_longest(cells[:half], cells[half:], fillvalue="")
    ]
    if hunt.at_large:
        return lines + wrapped(f"Hint: {hunt.at_large[0].hint}", 0, "yellow")
    return [*lines, Line("None is left. make test tries your own program on these tests.", "green")]
