"""Commands on a kit, and on this machine."""

import re
from pathlib import Path

import click

from lifekit.authoring.audit import run_audit
from lifekit.authoring.audit_report import audit_lines
from lifekit.authoring.autograder import lateness_in, results_json, within_a_container
from lifekit.authoring.briefing import absent_worlds
from lifekit.authoring.bundles import autograder_files, handout_files
from lifekit.authoring.expected import agreeing_draft, old_kit_warnings, outdated_files
from lifekit.authoring.new_kit import create_kit
from lifekit.cli.doctor import diagnose
from lifekit.cli.options import FOLDER, PATH, jobs_option, kit_option
from lifekit.grading.explain.pointing import before_deadline
from lifekit.grading.pipeline import Grader
from lifekit.grading.proof import prove
from lifekit.intake.one_student import read_submission
from lifekit.kit.loading import Kit, default_root, load_kit
from lifekit.kit.settings import COLS, ROWS
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life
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
@click.option("--level", type=click.Choice(["guided", "full"]), default="guided", show_default=True)
@click.option("--rule", default="B3/S23", show_default=True, help="Birth and survival counts.")
@click.option("--size", default="25x75", show_default=True, metavar="ROWSxCOLS")
@click.option("--edges", type=click.Choice(["dead", "wrap"]), default="dead", show_default=True)
def init(folder: Path, level: str, rule: str, size: str, edges: str) -> None:
    """Write a kit for you to edit, with a new seed for its hidden worlds.

    At the guided level students write three functions; at the full level, the whole program.
    The code, the handout and the worlds follow the rule, the size and the edges.

    Example: lifekit init my-kit --rule B36/S23 --size 20x40 --edges wrap
    """
    life = Life(*_read_size(size), *read_rule(rule), wraps=edges == "wrap")
    kind = "wrapping" if life.wraps else "dead"
    lacking = create_kit(folder, level, life)
    show([f"Wrote a {level} kit to {folder}. Keep it private, and name it with --kit."])
    show([f"Its world is {life.rows}x{life.cols}, with {kind} edges and {rule_name(life)}."])
    show(f"No world was found that {about}, so the kit has none." for about in lacking)
    show([f"After editing data/ or rubric/, run: lifekit expected --kit {folder}"])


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
    show(f"Warning: {warning}" for warning in old_kit_warnings(root))
    kit, transcripts = agreeing_draft(root, strongest_sandbox([root]))
    outdated = outdated_files(kit, transcripts)
    for path, text in outdated.items():
        verb = "Stale:" if only_check else "Removed" if text is None else "Wrote"
        if not only_check and text is None:
            path.unlink()
        elif not only_check and text is not None:
            write_atomically(path, text.encode())
        show([f"{verb} {path.relative_to(kit.root)}"])
    if only_check and outdated:
        show([str(kit.stale("The kit is out of date."))])
        return 1
    _proven(load_kit(kit_root))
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
    return int(bool(outcome.unexplained))


@click.command()
@kit_option
@zip_option
def handout(kit_root: Path | None, output: Path) -> None:
    """Write the zip that students get. It holds no solution and no hidden seed.

    Example: lifekit handout --kit my-kit -o life.zip
    """
    kit = _proven(load_kit(kit_root)).kit
    write_zip(output, handout_files(kit))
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
    write_zip(output, autograder_files(_proven(load_kit(kit_root)).kit))
    show([f"Wrote {output}. Upload it under Configure Autograder. It holds the hidden seed."])


@click.command(hidden=True)
@click.argument("root", type=FOLDER)
@kit_option
def autograde(root: Path, kit_root: Path | None) -> None:
    """Grade ROOT/submission into ROOT/results/results.json. Gradescope's script calls this.

    Example: lifekit autograde /autograder --kit /autograder/source/kit
    """
    grader = _proven(within_a_container(load_kit(kit_root)))
    result = grader.grade(read_submission(root / "submission"))
    result = before_deadline(result, grader.kit.settings.feedback.show_lines)
    lateness = lateness_in(root / "submission_metadata.json", grader.kit.late)
    write_atomically(root / "results" / "results.json", results_json(result, lateness))


@click.command()
@kit_option
def doctor(kit_root: Path | None) -> int:
    """Show the tools, their versions and the sandbox, and how to mend what is missing.

    Example: lifekit doctor
    """
    rows = diagnose(kit_root)
    show(f"{state:<9}{name:<12}{detail}" for state, name, detail in rows)
    return int(any(state != "ok" for state, _, _ in rows))
