"""The three functions, each judged by itself, and the choice of which to stand in for."""

from dataclasses import dataclass, replace
from decimal import Decimal
from difflib import get_close_matches
from functools import partial

from lifekit.csource import syntax
from lifekit.grading.build.compiling import Program
from lifekit.grading.explain.catalog import named
from lifekit.grading.explain.function_findings import explain_function
from lifekit.grading.explain.other_size import other_size
from lifekit.grading.judge.answers import is_right, shows_no_fault
from lifekit.grading.judge.progress import is_nearly_right, progress_of
from lifekit.grading.judge.scoring import PASSED, Outcome, failed
from lifekit.grading.observe.cases import lone_cell_worlds, suite_worlds
from lifekit.grading.observe.evidence import SuiteRun
from lifekit.grading.observe.units import ask, try_functions
from lifekit.kit.loading import Kit
from lifekit.model.assignment import COUNT, EMPTY, FUNCTIONS, STEP, Function
from lifekit.model.result import Finding
from lifekit.model.submission import MAIN_FILE


@dataclass(frozen=True)
class FunctionTests:
    """What testing the three functions by themselves showed."""

    suite_runs: dict[Function, SuiteRun]
    wrong: frozenset[Function]
    """Missing, changed, or wrong both with the student's helpers and with correct ones."""
    needs_stand_ins: frozenset[Function]
    """Right only with correct helpers."""
    stopped: frozenset[Function]
    """By a limit, so not worth calling again."""

    @property
    def right(self) -> list[Function]:
        return [function for function in FUNCTIONS if function not in self.wrong]

    @property
    def stand_ins(self) -> frozenset[Function]:
        """A wrong count stays if nextGeneration is right with it: two quirks cancel out."""
        cancels = STEP not in self.wrong | self.needs_stand_ins and COUNT in self.suite_runs
        return self.wrong - {COUNT} if cancels and COUNT not in self.stopped else self.wrong


def others(function: Function) -> set[Function]:
    return set(FUNCTIONS) - {function}


def run_suites(program: Program) -> FunctionTests:
    present = [function for function in FUNCTIONS if function in program.hooked]
    absent = frozenset(FUNCTIONS) - program.hooked

    def failing(suite_runs: dict[Function, SuiteRun]) -> frozenset[Function]:
        return frozenset(
            f
            for f, suite_run in suite_runs.items()
            if not shows_no_fault(program.life, f, suite_run)
        )

    own = try_functions(program, dict.fromkeys(present, absent))
    at_fault = failing(own)
    retried = {f: others(f) for f in present if f in at_fault and len(at_fault) > 1}
    helped = try_functions(program, retried)
    rescued = frozenset(helped) - failing(helped)
    suite_runs = own | helped
    stopped = frozenset(
        function for function, suite_run in suite_runs.items() if suite_run.was_stopped
    )
    wrong = absent | (at_fault - rescued)
    return FunctionTests(suite_runs, wrong, rescued, stopped)


def function_outcome(
    kit: Kit, program: Program, tests: FunctionTests, function: Function, stubs: frozenset[str]
) -> Outcome:
    if function not in program.hooked and program.is_obscure:
        reason = f"{function.name} could not be found in the source, perhaps because of macros."
        return Outcome("not_checked", reason)
    if function not in tests.wrong:
        suite_run = tests.suite_runs[function]
        if not suite_run.ran:
            reason = f"{function.name} is too slow to test within the time limit."
            return Outcome("not_checked", reason)
        return PASSED
    if function in program.places and (sized := other_size(program.life, program.files, function)):
        outcome = failed([sized])
    elif function not in program.hooked:
        outcome = failed([_missing(program, function)])
    elif function.name in stubs:
        message = f"{function.name} is not written yet."
        outcome = failed([named("not-written", function.check, message)])
    else:
        outcome = wrong_function_outcome(program, function, kit.rubric.edge_share)
    place = program.places.get(function)
    for finding in outcome.findings:
        finding.function = function.name
        finding.file, finding.line = (place.file, place.line) if place else (MAIN_FILE, None)
    return outcome


def wrong_function_outcome(program: Program, function: Function, edge_share: Decimal) -> Outcome:
    life = program.life
    asker = partial(ask, program, function, stand_ins=others(function))
    lone = lone_cell_worlds(life) if function is EMPTY else []
    answers = asker([*suite_worlds(life), *lone])
    outcome = failed(explain_function(life, function, answers, asker))
    is_steady = not all(is_right(life, function, answer) for answer in answers)
    if edge_share and is_steady and is_nearly_right(life, function, answers):
        reason = f"{outcome.reason} It is right nearly everywhere, and keeps most of its points."
        outcome = replace(outcome, share=edge_share, reason=reason)
    return replace(outcome, progress=progress_of(life, function, answers))


def similar_name(program: Program, function: Function) -> str:
    roots = map(syntax.parse, program.files.values())
    names = [syntax.declared_name(node) for root in roots for node in syntax.functions(root)]
    return next(iter(get_close_matches(function.name, names, 1, 0.75)), "")


def _missing(program: Program, function: Function) -> Finding:
    state = "has another signature" if function in program.places else "is missing"
    hint = f"The checks call it by itself, so it must be: {function.signature}"
    if function not in program.places and (alike := similar_name(program, function)):
        hint = f"Is {alike} meant to be it? {hint}"
    return named("missing-function", function.check, f"{function.name} {state}.", hint)
