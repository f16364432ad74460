"""The findings for a function that is missing or wrong."""

from dataclasses import replace

from lifekit.grading.build.built import Built
from lifekit.grading.explain.catalog import named
from lifekit.grading.explain.drawing import draw
from lifekit.grading.explain.function_examples import picture
from lifekit.grading.explain.own_functions import explain_recorded
from lifekit.grading.explain.patterns import describe_counts, describe_steps
from lifekit.grading.explain.pointing import point_at_function
from lifekit.grading.judge.counting import is_of_counting
from lifekit.grading.judge.other_size import other_sizes
from lifekit.grading.judge.shape import similar_name
from lifekit.grading.judge.wrong_function import WrongFunction
from lifekit.grading.observe.evidence import Answer
from lifekit.grading.repair.diagnosis import Diagnosis
from lifekit.model.assignment import COUNT, EMPTY, STEP, Function
from lifekit.model.life import Life
from lifekit.model.own_function import AddedFunction
from lifekit.model.phrases import listed
from lifekit.model.result import Finding
from lifekit.model.submission import MAIN_FILE


def explain_function(diagnosis: Diagnosis, function: Function) -> list[Finding]:
    program = diagnosis.written.program
    life, name = program.life, function.name
    if of_size := wrong_size(program, function):
        findings = [of_size]
    elif function not in program.hooked:
        findings = [_missing(program, function)]
    elif wrong := diagnosis.wrong_functions.get(function):
        findings = explain_answers(life, function, wrong)
    else:
        findings = [named("not-written", function.check, f"{name} is not written yet.")]
    for finding in findings:
        finding.file, finding.function = MAIN_FILE, name
        point_at_function(finding, program.files, name)
    return findings


def wrong_size(program: Built, function: Function) -> Finding | None:
    life, sizes = program.life, other_sizes(program.life, program.files)
    if not sizes or function not in program.defined:
        return None
    message = (
        f"{function.name} is made for another world: {listed(sizes)}, "
        f"but this one has {life.rows} rows and {life.cols} columns."
    )
    return named("wrong-size", function.check, message)


def _missing(program: Built, function: Function) -> Finding:
    hint = f"The checks call it by itself, so it must be: {function.signature}"
    if alike := similar_name(program, function):
        hint = f"Is {alike} meant to be it? {hint}"
    return named("missing-function", function.check, f"{function.name} is missing.", hint)


def explain_steps(program: Built, payer: Function, wrong: WrongFunction) -> list[Finding]:
    """From the boards. It is said of the counting function only what is about counting."""
    name = payer.name if payer in program.found else "Your program"
    names = [each for each in wrong.names if is_of_counting(each) or not payer.is_per_cell]
    stepper = replace(STEP, name=name)
    findings = explain_answers(program.life, stepper, replace(wrong, names=names))
    if payer.is_per_cell and not names and not wrong.mishap:
        example = findings[0].example
        findings = [named(payer.unnamed_mistake, "", f"{name} returns a wrong count.")]
        findings[0].example = example
    for finding in findings:
        finding.check = payer.check
        point_at_function(finding, program.files, name)
    return findings


def explain_answers(life: Life, function: Function, wrong: WrongFunction) -> list[Finding]:
    name, check, smallest = function.name, function.check, wrong.smallest
    if not smallest:
        message = f"{name} fails its tests, but not the same way each time."
        hint = "Does it remember something from an earlier call, in a static or global variable?"
        return [named(function.unnamed_mistake, check, message, hint)]
    if isinstance(function, AddedFunction) and smallest.world in function.hidden:
        message = f"{name} is right on every public world, but not on a hidden one."
        return [named(function.unnamed_mistake, check, message, "Does it work for any world?")]
    if run := smallest.mishap:
        how = run.how or "ended the whole program instead of returning"
        finding = named(wrong.mishap, check, f"{name} {how}.")
        if not run.how:
            finding.title = "Ends the whole program"
            finding.hint = "It must return its answer, and leave ending to main."
        facts = [f"{name} does not return on this world."]
        finding.example = draw(life, check, smallest.world, {}, None, facts)
        return [finding]
    if isinstance(function, AddedFunction):
        return [explain_recorded(life, function, smallest)]
    findings = [named(mistake, check, f"{name} {what}.") for mistake, what in wrong.names]
    findings = findings or [_plain_finding(life, function, smallest, [*wrong.answers, smallest])]
    findings[0].example = picture(life, function, smallest)
    return findings


def _plain_finding(
    life: Life, function: Function, answer: Answer, answers: list[Answer]
) -> Finding:
    what = hint = ""
    if function == COUNT:
        what = describe_counts(life, answers) or "returns a wrong count"
    elif function == STEP:
        what = describe_steps(life, answers) or "gives a wrong next generation"
    if answer.changed_world:
        what = f"changes {'current' if function.writes else 'the world'}, which it must only read"
        hint = "Where does it assign to that array? Could an = be meant as ==?"
    elif function == EMPTY and answer.says_empty:
        what = "says that a world with life in it is empty"
    elif function == EMPTY:
        what = "says that an empty world is not empty"
        hint = "What does it return when it finds no live cell? Are true and false the right way?"
    return named(function.unnamed_mistake, function.check, f"{function.name} {what}.", hint)
