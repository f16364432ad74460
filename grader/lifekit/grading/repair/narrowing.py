"""Where no edit passes: the line to which a run itself points."""

import re
from dataclasses import replace
from itertools import pairwise

from lifekit.csource import syntax
from lifekit.csource.syntax import LOOPS
from lifekit.grading.build.compiling import Program
from lifekit.grading.examine.examination import Examined
from lifekit.grading.judge.replays import judge_replay
from lifekit.grading.judge.wrong_function import WrongFunction
from lifekit.grading.observe.batch import Launch, run_jobs
from lifekit.grading.observe.jobs import Job, as_trial, play
from lifekit.grading.observe.units import question
from lifekit.grading.repair.diagnosis import Clue
from lifekit.grading.repair.places import Structure, comparisons_of_totals
from lifekit.grading.repair.repairing import Repairer
from lifekit.grading.repair.slips.c.input_output import keyboard_reads
from lifekit.grading.repair.slips.function_code import FunctionCode, ProgramCode
from lifekit.grading.repair.trial_build import trials_of
from lifekit.model.life import population
from lifekit.model.run import Run

_LAST_WORDS = re.compile(r"^(?:\./)?(.+?):(\d{1,7}):(.*)$", re.MULTILINE)
_ABOUT_NEWLINES = ("skips-prompt", "ends-early", "ignores-quit")


def clue_to(
    check: str, repairer: Repairer, wrong: WrongFunction | None, is_placed: bool
) -> Clue | None:
    """Of a mistake that a repair has placed already, only a failed assertion says more."""
    seen = repairer.written if is_placed else repairer.repaired
    program, function = seen.program, seen.program.function_of(check)
    if function and wrong and wrong.smallest and function in seen.functions.wrong:
        symptom, job = wrong.mishap, question(program, function, [wrong.smallest.world])
    elif failures := seen.replays.failures.get(check):
        symptom = seen.replays.plainest(check)[1].id
        scenarios = (verdict.scenario for verdict, fault in failures if fault.id == symptom)
        job = play(min(scenarios, key=lambda each: abs(len(each.boards) - 3)), seen.stand_ins)
    else:
        return None
    if symptom == "fixed-file-name":
        return _fixed_name(program)
    if symptom == "crash":
        return _failed_assertion(program, run_jobs(program, [job])[0])
    if symptom in ("endless-loop", "output-flood") and not is_placed:
        return _endless_loop(program, repairer.with_fuel, job)
    if symptom == "ends-early" and not is_placed and _ends_on_equal_totals(seen, check):
        game = Structure(program)
        if clue := game.only(comparisons_of_totals(game)):
            return clue._replace(question="Can two worlds agree in this, and still be different?")
    if symptom in _ABOUT_NEWLINES and not is_placed:
        return _read_that_takes_newline(seen, job, check)
    return None


def _ends_on_equal_totals(seen: Examined, check: str) -> bool:
    """At the last board shown, or at the next one, since a program may look ahead."""
    for verdict, _ in seen.replays.failures[check]:
        last = len(verdict.printout.boards) - 1
        totals = map(population, verdict.truth[max(0, last - 1) : last + 2])
        if all(earlier != later for earlier, later in pairwise(totals)):
            return False
    return True


def _fixed_name(program: Program) -> Clue | None:
    """The one place where the name is written."""
    places = [
        (file, syntax.first_line(node))
        for file, source in program.files.items()
        for node in syntax.walk(syntax.parse(source))
        if node.type in ("string_literal", "preproc_arg")
        and syntax.tokens(node) == (f'"{program.dialogue.fixed_name}"',)
    ]
    hint = "Which file does this open, whatever the user types?"
    return Clue(*places[0], "The name is fixed here.", hint) if len(places) == 1 else None


def _failed_assertion(program: Program, run: Run) -> Clue | None:
    found = _LAST_WORDS.match(run.last_words)
    if not found or found[1] not in program.files:
        return None
    hint = "Which values get here? Is the assertion too strict, or is its caller wrong?"
    return Clue(found[1], int(found[2]), "An assertion failed.", hint, found[3][:200])


def _endless_loop(program: Program, with_fuel: Program | None, job: Job) -> Clue | None:
    """The outermost loop that is still turning when the fuel runs out."""
    if not with_fuel:
        return None
    job = as_trial(job, 0, program.life)
    (run,) = run_jobs(with_fuel, [job], Launch(env={"LIFEKIT_QUIET": "1"}))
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
            hint = "What changes in this loop, so that its test can become false?"
            return Clue(file, syntax.first_line(head), "This loop never ends.", hint)
    return None


def _read_that_takes_newline(seen: Examined, job: Job, check: str) -> Clue | None:
    """The one read of the keyboard that need only pass over a line end for the fault to go."""
    program, scenario = seen.program, job.scenario
    code = ProgramCode(program.files, program.life)
    edits = [
        replace(found, line=line, file=file)
        for file, source in program.files.items()
        for node in syntax.functions(syntax.parse(source))
        for found in keyboard_reads(FunctionCode(node, code))
        for line in [source.count(b"\n", 0, found.replacements[0].start) + 1]
    ]
    with trials_of(program, program.files, edits, "plain") as trials:
        if not trials or not trials.edits or not scenario:
            return None
        jobs = [as_trial(job, n, program.life) for n in (0, *trials.edits)]
        runs = run_jobs(trials.program, jobs)
    verdicts = (judge_replay(seen.replays.presentation, scenario, run) for run in runs)
    usual, *faulty = ({fault.check for fault in verdict.faults} for verdict in verdicts)
    pairs = zip(trials.edits.values(), faulty, strict=True)
    takers = {
        (e.file, e.line) for e, checks in pairs if check in usual and checks <= usual - {check}
    }
    if len(takers) != 1:
        return None
    hint = "Enter is a character too. What is left unread after each answer?"
    return Clue(*takers.pop(), "This read gets the newline of the line before.", hint)
