"""Commands on a kit, and on this machine."""

import math
import re
import zipfile
from decimal import Decimal
from pathlib import Path
from typing import get_args

import click

from lifekit.authoring.audit import run_audit
from lifekit.authoring.audit_report import audit_lines
from lifekit.authoring.briefing import absent_worlds
from lifekit.authoring.bundles import autograder_files, handout_files
from lifekit.authoring.expected import agreeing_draft, outdated_files
from lifekit.authoring.new_kit import create_kit
from lifekit.authoring.next_term import continue_kit
from lifekit.classroom.kit_check import kit_line
from lifekit.cli.options import FOLDER, PATH, jobs_option, kit_option
from lifekit.grading.pipeline import Grader
from lifekit.grading.proof import prove
from lifekit.kit.loading import Kit, default_root, load_draft, load_kit
from lifekit.kit.settings import COLS, ROWS, Edges, Level
from lifekit.model.errors import LifekitError
from lifekit.model.lateness import clock_time
from lifekit.model.life import USUAL, Life
from lifekit.model.rules import read_rule, rule_name
from lifekit.output.terminal.text import progress_bar, show
from lifekit.system.files import write_atomically, write_zip
from lifekit.system.sandbox import strongest_sandbox

zip_option = click.option("-o", "--output", type=PATH, required=True, metavar="FILE.zip")


def _proven(kit: Kit) -> Grader:
    grader = Grader(kit, strongest_sandbox([kit.root]))
    prove(kit, grader.sandbox)
    return grader


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--level", type=click.Choice(get_args(Level)), help="Default: guided.")
@click.option("--rule", help="Birth and survival counts. Default: B3/S23.")
@click.option("--size", metavar="ROWSxCOLS", help="Default: 25x75.")
@click.option("--edges", type=click.Choice(get_args(Edges)), help="Default: dead.")
@click.option("--total", type=click.FloatRange(1, 10_000), metavar="N", help="Default: 10 points.")
@click.option("--from", "source", type=FOLDER, metavar="KIT", help="Keep your work on this kit.")
def init(
    folder: Path,
    level: str | None,
    rule: str | None,
    size: str | None,
    edges: str | None,
    total: float | None,
    source: Path | None,
) -> int:
    """Write a kit for you to edit, with a new seed for its hidden worlds.

    At the guided level students write three functions; at the full level, the whole program;
    at the open level, they also choose its names and keys.
    The code, the handout and the worlds follow the rule, the size and the edges.
    With --from, each default is that kit's setting.

    Example: lifekit init my-kit --rule B36/S23 --size 20x40 --edges wrap
    """
    old = load_draft(source) if source else None
    usual, level = (old.life if old else USUAL), level or (old.settings.level if old else "guided")
    life = Life(
        *(_read_size(size) if size is not None else (usual.rows, usual.cols)),
        *(read_rule(rule) if rule is not None else (usual.birth, usual.survival)),
        wraps=edges == "wrap" if edges else usual.wraps,
    )
    if total and math.isnan(total):
        raise LifekitError("The total must be a number.")
    worth = Decimal(f"{total:.2f}") if total else None
    if old:
        lacking, collisions = continue_kit(folder, old, level, life, worth)
    else:
        lacking, collisions = create_kit(folder, level, life, worth), []
    kind = "wrapping" if life.wraps else "dead"
    show([f"Wrote a kit of the {level} level to {folder}."])
    show([f"Its world is {life.rows}x{life.cols}, with {kind} edges and {rule_name(life)}."])
    show(f"No world was found that {about}, so the kit has none." for about in lacking)
    if old and old.late:
        due = clock_time(old.late.due)
        show([f"Change the deadline: {folder / 'rubric' / 'late.toml'} still has {due}."])
    elif old:
        show(["If the handout names a deadline, change it."])
    problems = collisions + (_trouble_finishing(folder) if old else [])
    show(line for problem in problems for line in problem.splitlines())
    after = "mending that" if problems else "any edit"
    show([f"Keep it private. After {after}, run: lifekit expected --kit {folder}"])
    return int(bool(problems))


def _trouble_finishing(root: Path) -> list[str]:
    """Does what `expected` does."""
    try:
        _write(outdated_files(*agreeing_draft(root, strongest_sandbox([root]))))
        _proven(load_kit(root))
    except LifekitError as error:
        return [str(error)]
    return []


def _write(texts: dict[Path, str | None]) -> None:
    for path, text in texts.items():
        if text is None:
            path.unlink()
        else:
            write_atomically(path, text.encode())


def _read_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not found or int(found[1]) not in ROWS or int(found[2]) not in COLS:
        raise LifekitError(
            f"The size {text!r} will not do. Write ROWSxCOLS, such as 20x40, with "
            f"{ROWS[0]} to {ROWS[-1]} rows and {COLS[0]} to {COLS[-1]} columns."
        )
    return int(found[1]), int(found[2])


@click.command()
@kit_option
@click.option("--check", "only_check", is_flag=True, help="Change nothing; exit 1 if any is stale.")
def expected(kit_root: Path | None, only_check: bool) -> int:
    """Write expected/ from the reference, and the rubric into the handout.

    If the code or the handout contradicts rubric/kit.toml, it names the lines and writes nothing.

    Example: lifekit expected --kit my-kit
    """
    root = kit_root or default_root()
    kit, transcripts = agreeing_draft(root, strongest_sandbox([root]))
    outdated = outdated_files(kit, transcripts)
    _write({} if only_check else outdated)
    for path, text in outdated.items():
        verb = "Stale:" if only_check else "Removed" if text is None else "Wrote"
        show([f"{verb} {path.relative_to(kit.root)}"])
    if only_check and outdated:
        show([str(kit.stale("The kit is out of date."))])
        return 1
    _proven(load_kit(kit_root))
    show(f"Checked: that a program {function.label}." for function in kit.own_functions)
    show([f"{len(kit.public)} transcripts are up to date, and the reference earns full marks."])
    return 0


@click.command()
@kit_option
@jobs_option
@click.option(
    "--sample", type=click.IntRange(1), metavar="N", help="Only N mutants, drawn at random."
)
@click.option("--seed", default="0", help="For --sample.")
@click.option("--verbose", is_flag=True, help="List the harmless survivors too.")
def audit(kit_root: Path | None, jobs: int, sample: int | None, seed: str, verbose: bool) -> int:
    """Find out whether a kit catches wrong programs.

    Grades small mutations of the reference, and lists those that keep full marks for behaviour.

    Example: lifekit audit --kit my-kit
    """
    grader = _proven(load_kit(kit_root))
    with progress_bar("Auditing") as progress:
        outcome = run_audit(grader, jobs, sample, seed, progress)
    show(audit_lines(outcome, verbose))
    return int(bool(outcome.unexplained or outcome.hunt.at_large))


@click.command()
@kit_option
@zip_option
def handout(kit_root: Path | None, output: Path) -> None:
    """Write the zip that students get. It holds no solution and no hidden seed.

    Example: lifekit handout --kit my-kit -o life.zip
    """
    kit = _proven(load_kit(kit_root)).kit
    _write_bundle(output, kit, handout_files(kit), "life/.checker/run.sh")
    if absent := absent_worlds(kit):
        show([f"Warning: skeleton/README.md names {', '.join(absent)}, not in this kit."])
    show([f"Wrote {output}. Students unzip it and run make test in the folder life."])


@click.command()
@kit_option
@zip_option
def gradescope(kit_root: Path | None, output: Path) -> None:
    """Write an autograder for Gradescope.

    Example: lifekit gradescope --kit my-kit -o autograder.zip
    """
    kit = _proven(load_kit(kit_root)).kit
    _write_bundle(output, kit, autograder_files(kit), "lifekit/__init__.py")
    show([f"Wrote {output}. Upload it under Configure Autograder. It holds the hidden seed."])


def _write_bundle(output: Path, kit: Kit, files: dict[str, bytes], hallmark: str) -> None:
    if output.exists() and not (
        zipfile.is_zipfile(output) and zipfile.Path(output, hallmark).exists()
    ):
        raise LifekitError(f"{output} is there already, and this command did not write it.")
    write_zip(output, files)
    show([kit_line(kit)])
