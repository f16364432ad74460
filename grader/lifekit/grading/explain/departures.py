"""The findings for work that is done, but not in the way that the handout asks."""

from msgspec.structs import replace

from lifekit.grading.build.built import Built
from lifekit.grading.explain.catalog import named
from lifekit.grading.explain.function_findings import wrong_size
from lifekit.grading.explain.pinpointing import show_place
from lifekit.grading.explain.pointing import point_at_function
from lifekit.grading.judge.variants import answers_as_usual, has_the_usual_size
from lifekit.grading.repair.diagnosis import Diagnosis
from lifekit.grading.repair.places import Structure
from lifekit.grading.score.decided import Departure
from lifekit.kit.loading import Kit
from lifekit.model.assignment import FUNCTION_OF_CHECK, LABELS, STEP
from lifekit.model.dialogue import HANDOUT_KEYS
from lifekit.model.phrases import listed
from lifekit.model.result import Finding


def explain_departure(kit: Kit, program: Built, check: str, departure: Departure) -> Finding:
    if departure == "own-keys":
        message = (
            f"Your program takes {program.dialogue.in_words()}. "
            f"The handout asks for {HANDOUT_KEYS.in_words()}."
        )
        return named("own-keys", check, message)
    wanted = FUNCTION_OF_CHECK[check]
    if of_size := wrong_size(program, wanted):
        return of_size
    if departure == "lacking" and kit.is_open:
        job = LABELS[check].removeprefix("has a ")
        hint = "The handout asks for one that returns a value. Move that job into it, and call it."
        finding = named("missing-function", check, f"Your program calls no {job}.", hint)
        show_place(finding, Structure(program).place_of(check), program.files)
        return finding
    if departure == "lacking":
        hint = f"The handout asks for: {wanted.signature}"
        return named("missing-function", check, f"{wanted.name} is missing.", hint)
    own = [function for function in program.functions if function in program.found]
    renamed = [
        f"{f.name} is to be {FUNCTION_OF_CHECK[f.check].name}"
        for f in own
        if f not in program.defined
    ]
    changes = renamed + [f"{f.name} has another signature" for f in own if f in program.defined]
    signatures = "; ".join(function.signature for function in own)
    hint = f"The rest was judged by what the program does. The handout asks for: {signatures}"
    finding = named("missing-function", check, f"{listed(changes)}.", hint)
    point_at_function(finding, program.files, own[0].name)
    return finding


def explain_usual(diagnosis: Diagnosis, findings: list[Finding]) -> list[Finding]:
    """It costs nothing more. It groups these students in the class report."""
    program = diagnosis.written.program
    wrong = {STEP: diagnosis.wrong_steps, **diagnosis.wrong_functions}
    is_usual = has_the_usual_size(program.life, program.files) or any(
        answers_as_usual(program.life, function, each.answers)
        for function, each in wrong.items()
        if each
    )
    first = next((finding for finding in findings if not finding.is_style), None)
    if not (is_usual and first):
        return []
    message = "This is made for the usual Game of Life, and this course's differs from it."
    return [replace(named("usual-assignment", first.check, message), criterion=first.criterion)]
