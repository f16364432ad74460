"""`make hunt`: the student's own tests against the hidden bugs. It runs no program."""

import json
from pathlib import Path

import click

from lifekit.cli.options import FOLDER, kit_option
from lifekit.grading.judge.hunting import Hunt, hunt_bugs
from lifekit.handin.one_student import read_tests
from lifekit.kit.loading import load_kit
from lifekit.output.terminal.hunt_report import hunt_lines
from lifekit.output.terminal.text import show


@click.command()
@click.argument("folder", type=FOLDER, default=".")
@kit_option
@click.option("--json", "as_json", is_flag=True, help="Print the tests and the bugs as JSON.")
def hunt(folder: Path, kit_root: Path | None, as_json: bool) -> int:
    """Check your own tests, and see which hidden bugs they catch.

    FOLDER holds tests/NAME.dat, a small world, and tests/NAME.next, what you expect after one step.

    Example: lifekit hunt
    """
    files, notes = read_tests(folder)
    life = load_kit(kit_root).life
    found = hunt_bugs(life, files)
    if as_json:
        click.echo(json.dumps(_record(found) | {"notes": notes}))
    else:
        show([*notes, *hunt_lines(life, found)])
    return int(bool(found.problems))


def _record(found: Hunt) -> dict[str, object]:
    return {
        "tests": [
            {"name": name, "valid": name in found.right, "problem": found.problems.get(name, "")}
            for name in sorted({*found.right, *found.problems})
        ],
        "bugs": [
            {"id": bug.id, "kind": bug.kind, "caught_by": tests}
            for bug, tests in found.caught_by.items()
        ],
        "hint": next((bug.hint for bug in found.at_large), ""),
    }
