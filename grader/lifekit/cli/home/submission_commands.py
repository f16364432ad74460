"""Commands on one submission. The student's Makefile calls these."""

import re
from dataclasses import replace
from pathlib import Path

import click

from lifekit.cli.options import PATH, kit_option, submission_argument, worlds_option
from lifekit.grading.explain.pointing import before_deadline
from lifekit.grading.pipeline import Grader
from lifekit.grading.proof import prove
from lifekit.handin.one_student import read_submission
from lifekit.kit.loading import load_kit
from lifekit.model.assignment import STYLE
from lifekit.model.errors import LifekitError
from lifekit.model.own_tests import FOLDER as TESTS
from lifekit.model.result import ZERO, Result, points, to_json
from lifekit.model.standing import Standing
from lifekit.model.submission import Submission
from lifekit.output.terminal.findings import compiler_lines, finding_lines
from lifekit.output.terminal.one_screen import in_order_of_work, one_screen
from lifekit.output.terminal.student_report import checks_report, full_report
from lifekit.output.terminal.text import Line, show, show_for_now, wrapped
from lifekit.practice.example_files import EXAMPLES, save_examples
from lifekit.practice.make_warnings import add_warnings_of_make
from lifekit.practice.own_worlds import lines_reached, own_scenarios
from lifekit.practice.trying_tests import own_test_notes, own_test_scenarios
from lifekit.system.files import write_zip
from lifekit.system.sandbox import strongest_sandbox

_NO_SANDBOX = "Your program ran without a sandbox, which changes no score."


def prepare(path: Path, kit_root: Path | None) -> tuple[Grader, Submission]:
    kit = load_kit(kit_root)
    sandbox = strongest_sandbox([kit.root, path])
    prove(kit, sandbox)
    return Grader(kit, sandbox, uses_two_cores=True, mends_builds=False), read_submission(path)


def checks_named(result: Result, name: str | None) -> set[str]:
    """By any name that a report shows: a check's, a function's, a criterion's, or its title."""
    every = [check.id for check in result.checks]
    choices = {check: {check} for check in every}
    choices |= {c.id: {check.id for check in c.checks} for c in result.criteria}
    choices["all"] = set(every)
    others = {c.title: choices[c.id] for c in result.criteria}
    others |= {finding.function or "": {finding.check} for finding in reversed(result.findings)}
    own_names = result.learned.functions if result.learned else {}
    others |= {own: {check} for check, own in own_names.items()}
    spellings = {_letters(each): checks for each, checks in (others | choices).items()}
    if not (wanted := choices.get(name or "all") or spellings.get(_letters(name or ""))):
        raise LifekitError(f"There is no check {name!r}. Choose from: {', '.join(choices)}.")
    return wanted


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _has_something_to_fix(result: Result, wanted: set[str]) -> bool:
    return any(check.status == "failed" and check.id in wanted for check in result.checks)


@click.command()
@submission_argument
@kit_option
@worlds_option
@click.option("--only", metavar="NAME", help="One check or criterion in full, or 'all'.")
@click.option("--json", "as_json", is_flag=True, help="Print the Result, and write no file.")
@click.option("--lines", is_flag=True, help="First print each finding as a compiler would.")
def check(
    path: Path,
    kit_root: Path | None,
    worlds: Path | None,
    only: str | None,
    as_json: bool,
    lines: bool,
) -> int:
    """Grade one submission, and say what to fix next.

    PATH is a .c file, a folder or an archive. The smallest world for each mistake is saved
    in ./examples.

    Example: lifekit check life.c --only count-neighbors
    """
    grader, submission = prepare(path, kit_root)
    own, complaints = own_scenarios(grader.kit, worlds) if worlds else ([], [])
    tests, untried = own_test_scenarios(grader.kit, submission.tests if worlds else {})
    kit = replace(grader.kit, scenarios=(*grader.kit.scenarios, *own, *tests))
    grader = replace(grader, kit=kit, checks_memory=as_json or only != STYLE)
    progress = (lambda _: None) if as_json else show_for_now
    result = grader.grade(submission, progress)
    progress("")
    wanted = checks_named(result, only)
    add_warnings_of_make(result, submission.files, grader.sandbox)
    result = before_deadline(result, kit.settings.feedback.show_lines)
    replayed = [r for r in result.replays if r.scenario in {scenario.name for scenario in own}]
    result.notes += [f"In {r.scenario}: {r.summary or 'All is right.'}" for r in replayed[:5]]
    result.notes += complaints
    result.notes[:0] = own_test_notes(result, tests, untried)
    if not grader.sandbox:
        result.notes.append(_NO_SANDBOX)
    if as_json:
        click.echo(to_json(result), nl=False)
    else:
        saved = only != STYLE and save_examples(EXAMPLES, result)
        if lines:
            passed = {check.id for check in result.checks if check.status == "passed"}
            show([*compiler_lines(in_order_of_work(result), passed), Line()])
        if only == "all":
            show(full_report(Standing(result), saved))
        elif only and result.status == "graded":
            show(checks_report(result, wanted, saved))
        else:
            show(one_screen(result, saved))
    return int(_has_something_to_fix(result, wanted))


@click.command()
@submission_argument
@kit_option
def style(path: Path, kit_root: Path | None) -> int:
    """Print style advice alone.

    Example: lifekit style life.c
    """
    grader, submission = prepare(path, kit_root)
    remarks = grader.style_remarks(submission)
    show([line for remark in remarks for line in finding_lines(remark, False)] or ["Looks good!"])
    return int(bool(remarks))


@click.command()
@submission_argument
@kit_option
@worlds_option
def coverage(path: Path, kit_root: Path | None, worlds: Path | None) -> None:
    """Show which of your lines your own worlds never reach.

    Example: lifekit coverage life.c --worlds data
    """
    grader, submission = prepare(path, kit_root)
    own, complaints = own_scenarios(grader.kit, worlds) if worlds else ([], [])
    which = f"Replayed {', '.join(scenario.name for scenario in own)}."
    if not own:
        which = "You have no world of your own in data/ yet, so the given ones were replayed."
    missed = []
    for source in lines_reached(grader, submission, own or grader.kit.public):
        text = source.text.split("\n")
        marks = dict.fromkeys(
            source.lines_partly_run, "has a test that was always true, or always false"
        )
        marks |= dict.fromkeys(source.lines_never_run, "never ran")
        for number in sorted(marks.keys() & set(source.own_lines)):
            missed.append(f"  {source.file}:{number} {marks[number]}: {text[number - 1].strip()}")
    show([*complaints, *wrapped(which, 0), *(missed or ["Every line and branch of yours ran."])])


@click.command()
@submission_argument
@kit_option
@click.option("-o", "--output", type=PATH, default="submission.zip", show_default=True)
def submit(path: Path, kit_root: Path | None, output: Path) -> int:
    """Check that a submission compiles, and write the archive to hand in.

    Example: lifekit submit -o submission.zip
    """
    grader, submission = prepare(path, kit_root)
    result = before_deadline(grader.grade(submission), grader.kit.settings.feedback.show_lines)
    if result.status in ("missing", "not_compiled"):
        earlier = " The one that is there is from before." if output.exists() else ""
        anyway = " If time is up, hand in your .c file as it is." * bool(submission.files)
        refusal = wrapped(f"{output} was not written.{earlier}{anyway}", 0, "red")
        show([*one_screen(result, False), *refusal])
        return 1
    tests = {f"{TESTS}/{name}": content for name, content in submission.tests.items()}
    write_zip(output, submission.files | tests)
    for status, words in (("failed", "still fail"), ("not_checked", "could not be run here")):
        if names := [check.id for check in result.checks if check.status == status]:
            show(wrapped(f"Warning: these checks {words}: {', '.join(names)}.", 0, "yellow"))
    score = f"{points(result.score or ZERO)} / {points(result.max_score)}"
    packed = ", ".join([*submission.files, *([f"{TESTS}/"] if tests else [])])
    show([f"Wrote {output} with {packed} ({score}). Now hand that file in."])
    return 0
