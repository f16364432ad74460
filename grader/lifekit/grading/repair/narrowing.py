"""Where no edit passes: the line to which a run itself points."""

import re
from typing import NamedTuple

from lifekit.csource import syntax
from lifekit.csource.syntax import LOOPS
from lifekit.grading.build.compiling import Program
from lifekit.grading.observe.batch import Launch, run_jobs
from lifekit.grading.observe.jobs import Job, as_trial
from lifekit.grading.repair.slips import input_output
from lifekit.grading.repair.slips.function_code import Edit, FunctionCode
from lifekit.grading.repair.trial_build import trials_of
from lifekit.model.run import Run

_LAST_WORDS = re.compile(r"^(?:\./)?(.+?):(\d{1,7}):(.*)$", re.MULTILINE)


class Clue(NamedTuple):
    file: str
    line: int
    says: str
    question: str
    code: str = ""


def failed_assertion(program: Program, run: Run) -> Clue | None:
    found = _LAST_WORDS.match(run.last_words)
    if not found or found[1] not in program.files:
        return None
    question = "Which values get here? Is the assertion too strict, or is its caller wrong?"
    return Clue(found[1], int(found[2]), "An assertion failed.", question, found[3][:200])


def endless_loop(program: Program, job: Job) -> Clue | None:
    """The outermost loop that is still turning when the fuel runs out."""
    with trials_of(program, program.files, [], "plain") as trials:
        if not trials:
            return None
        job = as_trial(job, 0, program.life)
        (run,) = run_jobs(trials.program, [job], Launch(env={"LIFEKIT_QUIET": "1"}))
    places = _LAST_WORDS.findall(run.last_words)
    if not places or places[0][0] not in program.files:
        return None
    file, lines = places[0][0], {int(line) for _, line, _ in places}
    for loop in syntax.walk(syntax.parse(program.files[file])):
        head = syntax.field(loop, "condition") if loop.type == "do_statement" else loop
        is_turning = loop.type in LOOPS and syntax.first_line(head) in lines
        if is_turning and syntax.first_line(loop) <= min(lines) <= max(lines) <= syntax.last_line(
            loop
        ):
            question = "What changes in this loop, so that its test can become false?"
            return Clue(file, syntax.first_line(head), "This loop never ends.", question)
    return None


def read_that_takes_newline(program: Program, job: Job) -> Clue | None:
    """The one read of the keyboard that gets something else once it passes over a line end."""
    edits = [
        Edit(found.slip, found.cost, found.replacements, line, file=file)
        for file, source in program.files.items()
        for node in syntax.functions(syntax.parse(source))
        for found in input_output.keyboard_reads(FunctionCode(node, program.life))
        for line in [source.count(b"\n", 0, found.replacements[0].start) + 1]
    ]
    with trials_of(program, program.files, edits, "plain") as trials:
        if not trials or not trials.edits:
            return None
        jobs = [as_trial(job, n, program.life) for n in (0, *trials.edits)]
        usual, *runs = run_jobs(trials.program, jobs)
    pairs = zip(trials.edits.values(), runs, strict=True)
    takers = {(edit.file, edit.line) for edit, run in pairs if run.outputs != usual.outputs}
    if len(takers) != 1:
        return None
    question = "Enter is a character too. What is left unread after each answer?"
    return Clue(*takers.pop(), "This read gets the newline of the line before.", question)
