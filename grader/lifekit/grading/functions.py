"""The three functions, each judged by itself, and the choice of which to stand in for."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial

from lifekit import syntax
from lifekit.assignment import COUNT, FUNCTIONS, STEP, Function
from lifekit.build.compiling import Place, Program
from lifekit.explain.catalog import named
from lifekit.explain.functions import explain_function
from lifekit.judge.functions import shows_no_fault
from lifekit.judge.scoring import PASSED, Outcome, failed
from lifekit.observe.evidence import Trial
from lifekit.observe.units import ask, try_functions
from lifekit.result import Finding
from lifekit.submission import MAIN_FILE
from lifekit.toolchain import NO_CHECK


@dataclass(frozen=True)
class Tested:
    trials: dict[Function, Trial]
    wrong: frozenset[Function]
    """Missing, changed, or wrong both with the student's helpers and with correct ones."""
    needs_stand_ins: frozenset[Function]
    """Right only with correct helpers."""
    stopped: frozenset[Function]
    """By a limit, so not worth calling again."""

    @property
    def stand_ins(self) -> frozenset[Function]:
        """A wrong count stays if nextGeneration is right with it: two quirks cancel out."""
        cancels = STEP not in self.wrong | self.needs_stand_ins and COUNT in self.trials
        return self.wrong - {COUNT} if cancels and COUNT not in self.stopped else self.wrong


def others(function: Function) -> set[Function]:
    return set(FUNCTIONS) - {function}


def run_suites(program: Program) -> Tested:
    present = [function for function in FUNCTIONS if function in program.hooked]
    absent = frozenset(FUNCTIONS) - program.hooked

    def failing(trials: dict[Function, Trial]) -> frozenset[Function]:
        return frozenset(
            f for f, trial in trials.items() if not shows_no_fault(program.life, f, trial)
        )

    own = try_functions(program, dict.fromkeys(present, absent))
    at_fault = failing(own)
    retried = {f: others(f) for f in present if f in at_fault and len(at_fault) > 1}
    helped = try_functions(program, retried)
    rescued = frozenset(helped) - failing(helped)
    trials = own | helped
    stopped = frozenset(function for function, trial in trials.items() if trial.stopped_for)
    return Tested(trials, absent | at_fault - rescued, rescued, stopped)


def function_outcome(
    program: Program, tested: Tested, function: Function, stubs: frozenset[str]
) -> Outcome:
    if function not in program.hooked and program.is_obscure:
        reason = f"{function.name} could not be found in the source, perhaps because of macros."
        return Outcome("not_checked", reason, needs_review=f"Incomplete: {reason}")
    if function in tested.wrong:
        findings = _findings(program, tested, function, stubs)
        place = program.places.get(function)
        for finding in findings:
            finding.function = function.name
            finding.file, finding.line = (place.file, place.line) if place else (MAIN_FILE, None)
        findings[0].excerpt = _warnings_within(program, place) if place else ""
        return failed(findings)
    trial = tested.trials[function]
    if not trial.ran:
        reason = f"{function.name} is too slow to test within the time limit."
        return Outcome("not_checked", reason, needs_review=f"Incomplete: {reason}")
    return Outcome("not_checked", f"{NO_CHECK}.") if trial.tests is None else PASSED


def _warnings_within(program: Program, place: Place) -> str:
    """The compiler often points right at the cause."""
    within = (w for w in program.warnings if w.file == place.file and "unused" not in w.flag)
    first = next((w for w in within if place.line <= w.line <= place.last_line), None)
    return f"{first.file}:{first.line}: warning: {first.message}"[:300] if first else ""


def _alike(program: Program, function: Function) -> str:
    roots = map(syntax.parse, program.files.values())
    names = [syntax.declared_name(node) for root in roots for node in syntax.functions(root)]
    return next(iter(get_close_matches(function.name, names, 1, 0.75)), "")


def _findings(
    program: Program, tested: Tested, function: Function, stubs: frozenset[str]
) -> list[Finding]:
    if function not in program.hooked:
        state = "has another signature" if function in program.places else "is missing"
        hint = f"The checks call it by itself, so it must be: {function.signature}"
        if function not in program.places and (alike := _alike(program, function)):
            hint = f"Is {alike} meant to be it? {hint}"
        return [named("missing-function", function.check, f"{function.name} {state}.", hint)]
    if function.name in stubs:
        return [named("not-written", function.check, f"{function.name} is not written yet.")]
    briefly = tested.trials[function].stopped_for == "endless-loop"
    asker = partial(ask, program, function, stand_ins=others(function), briefly=briefly)
    return explain_function(program.life, function, asker)
