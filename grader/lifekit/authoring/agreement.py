"""Where a kit's code and handout contradict rubric/kit.toml, line by line."""

import re
from collections.abc import Iterator
from pathlib import Path

from lifekit.authoring.rule_in_c import rule_constants
from lifekit.csource.constants import constants
from lifekit.grading.pipeline import Grader
from lifekit.grading.proof import reference_submission
from lifekit.kit.loading import Kit
from lifekit.kit.public import file_scenario
from lifekit.kit.tomlfile import read_text
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life
from lifekit.model.rules import rule_name
from lifekit.model.scenario import Scenario
from lifekit.system.process import Sandbox

_SOURCES = ("reference/life.c", "skeleton/life.c")
_HANDOUT = "skeleton/README.md"
_KEYS = {"ROWS": "rows", "COLS": "cols", "BIRTH": "birth", "SURVIVE": "survival"}
# Where the handout's template states a setting: the words before it, its key, and the words after.
_STATEMENTS = (
    ("a grid of", "rows", "rows"),
    ("rows and", "cols", "columns."),
    ("a live cell with", "survival", "live neighbours survives"),
    ("a dead cell with", "birth", "live neighbours is born"),
    ("file has", "rows", "lines"),
    ("lines of", "cols", "characters, each"),
    ("from 0, and the", "rows", "rows"),
    ("the edges", "edges", "up"),
)
_EXAMPLE = re.compile(r"part of `(data/[^`]+)`:\s+```\n.*\n((?:[.X]+ +[.X]+\n)+)```")


def refusal(root: Path, contradictions: list[str]) -> LifekitError:
    lines = [f"The kit in {root} contradicts itself, so expected/ was not written."]
    lines += [f"  {contradiction}" for contradiction in contradictions]
    lines.append(
        "Mend these lines, or make a new kit with lifekit init --size, --rule and --edges."
    )
    return LifekitError("\n".join(lines))


def size_contradictions(root: Path, life: Life) -> list[str]:
    return list(_macros_unlike(root, {"ROWS": life.rows, "COLS": life.cols}))


def behaviour_contradictions(kit: Kit, sandbox: Sandbox | None, scenario: Scenario) -> list[str]:
    """Why the reference does not play this scenario as the settings demand."""
    found = list(_macros_unlike(kit.root, rule_constants(kit.life)))
    result = Grader(kit, sandbox, checks_memory=False).grade(reference_submission(kit))
    for finding in result.findings:
        if finding.criterion != "style":
            place = f"{_SOURCES[0]}, line {finding.line}" if finding.line else _SOURCES[0]
            found.append(f"{place}: {finding.message}")
    found = found or [f"{_SOURCES[0]} does not show the right boards for {scenario.name!r}."]
    edges = "join" if kit.life.wraps else "do not join"
    return [*found, f"rubric/kit.toml has the rule {rule_name(kit.life)}, and edges that {edges}."]


def handout_contradictions(root: Path, life: Life) -> list[str]:
    """Only the given wording is understood. What an instructor has put otherwise is their own."""
    text = read_text(root / _HANDOUT)
    found = []
    true = {"rows": {life.rows}, "cols": {life.cols}, "edges": life.wraps}
    true |= {"birth": life.birth, "survival": life.survival}
    for before, key, after in _STATEMENTS:
        pattern = rf"{_loosely(before)}\s+([\w,\s]{{1,40}}?)\s+{_loosely(after)}"
        for said in re.finditer(pattern, text):
            if _meaning(said[1]) not in (true[key], None):
                words = " ".join(said[0].split())
                place = f"{_HANDOUT}, line {_line_at(text, said.start(1))}"
                found.append(f'{place} says "{words}", but {_setting(root, key)}.')
    return found + list(_wrong_example(root, life, text))


def _loosely(words: str) -> str:
    return r"\s+".join(map(re.escape, words.split()))


def _meaning(words: str) -> set[int] | bool | None:
    """The numbers that these words name, or whether edges join, or None if they do neither."""
    numbers = {int(number) for number in re.findall(r"\d+", words)}
    if numbers and "to" in words.split():
        return set(range(min(numbers), min(max(numbers), 200) + 1))
    if numbers:
        return numbers
    return "not" not in words if "join" in words else None


def _wrong_example(root: Path, life: Life, text: str) -> Iterator[str]:
    for example in _EXAMPLE.finditer(text):
        try:
            world = file_scenario(life, "", root / example[1], steps=0).boards[0]
        except (OSError, LifekitError):
            continue  # Loading the kit and writing the handout tell of these.
        first, second = life.to_rows(world), life.to_rows(life.step(world))
        shown = [line.split() for line in example[2].splitlines()]
        height, width = len(shown), len(shown[0][0])
        windows = (
            [[rows[row][col : col + width] for rows in (first, second)] for row in range(top, end)]
            for top, end in enumerate(range(height, life.rows + 1))
            for col in range(life.cols)
        )
        if shown not in windows:
            yield (
                f"{_HANDOUT}, line {_line_at(text, example.start(2))}: the picture is not part "
                f"of {example[1]} and of its next generation by the rule {rule_name(life)}."
            )


def _macros_unlike(root: Path, wanted: dict[str, int]) -> Iterator[str]:
    for source in _SOURCES:
        macros = [*constants(read_text(root / source)).values()] if (root / source).exists() else []
        for macro in macros:
            if macro.value != wanted.get(macro.name, macro.value):
                key = _KEYS[macro.name.partition("_")[0]]
                yield (
                    f"{source}, line {macro.line} defines {macro.name} as {macro.value}, "
                    f"but {_setting(root, key)}."
                )


def _setting(root: Path, key: str) -> str:
    text = read_text(root / "rubric" / "kit.toml")
    if found := re.search(rf"^[\w. ]*\b({key} *=[^#\n]*)", text, re.MULTILINE):
        return f"rubric/kit.toml, line {_line_at(text, found.start())} has {found[1].strip()}"
    return f"that is not world.{key} of rubric/kit.toml"


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
