"""Giving each finding its line: from a repair, from what a run showed, or not at all."""

from dataclasses import replace

from lifekit.csource import syntax
from lifekit.csource.authorship import Authorship
from lifekit.csource.edits import line_edits
from lifekit.csource.syntax import with_helpers
from lifekit.grading.behaviour import Behaviour
from lifekit.grading.explain.memory_findings import each_once
from lifekit.grading.explain.pointing import point_at, point_at_function
from lifekit.grading.explain.questions import QUESTIONS
from lifekit.grading.explain.warnings import in_plain_words, telling
from lifekit.grading.function_checks import others, wrong_function_outcome
from lifekit.grading.judge.scoring import Outcome
from lifekit.grading.memory_checks import MemoryEvidence
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.evidence import MemoryFault
from lifekit.grading.observe.jobs import Job, call, play
from lifekit.grading.repair import narrowing
from lifekit.grading.repairing import Repair, Repairer
from lifekit.model.assignment import FUNCTIONS, INVALID_ACCESS, REPLAY_CHECKS, STYLE
from lifekit.model.datfile import read_dat
from lifekit.model.result import ZERO, Finding

_FUNCTION_OF = {function.check: function for function in FUNCTIONS}
_ABOUT_NEWLINES = ("skips-prompt", "ends-early", "ignores-quit")
_MOST_WARNINGS = 3


def show_repair(finding: Finding, repair: Repair, repairer: Repairer) -> None:
    first, written = repair.steps[0], repairer.written.program.files
    point_at(
        finding, written, first.edit.file, first.edit.line, first.lines if first.edit.like else ()
    )
    finding.hint = QUESTIONS[first.edit.slip].format(first.edit.subject)
    for file, source in written.items():
        lines = [line for name, line in repair.lines if name == file]
        finding.edits = finding.edits + line_edits(file, source, repair.files[file], lines)


def show_repairs(outcomes: dict[str, Outcome], repairer: Repairer) -> None:
    for check, outcome in outcomes.items():
        own = [repair for repair in repairer.repairs if repair.check == check]
        shared = [repair for repair in repairer.repairs if check in repair.also_mends]
        if len(own) > 1 and outcome.findings:
            findings = [_finding_of_its_own(outcome.findings[0], r, repairer) for r in own]
            findings[0].example = outcome.findings[0].example
            outcomes[check] = replace(outcome, findings=findings)
        elif own or shared:
            for finding in outcome.findings:
                show_repair(finding, (own or shared)[0], repairer)


def show_memory_repair(
    outcomes: dict[str, Outcome],
    repairer: Repairer,
    judged: Behaviour,
    memory: MemoryEvidence,
) -> None:
    """A tool knows where memory was misused. The mistake is often elsewhere, as in a bound."""
    told = [f for f in each_once(memory.faults) if f.kind in ("out-of-bounds", "uninitialized")]
    wrong = {function.name for function in judged.functions.wrong}
    for finding, fault in zip(outcomes[INVALID_ACCESS].findings, told, strict=True):
        is_symptom = wrong & {fault.function, fault.origin, *(c.function for c in fault.callers)}
        if not is_symptom and (
            repair := repairer.repair_memory(judged, fault, memory.job_of(fault))
        ):
            show_repair(finding, repair, repairer)
            if fault.kind == "uninitialized" and (name := repair.steps[0].edit.subject):
                finding.message = f"{finding.function} uses {name} before it has a value."


def _finding_of_its_own(joint: Finding, repair: Repair, repairer: Repairer) -> Finding:
    """A function's mistake is named by what it does once the others are mended."""
    function = _FUNCTION_OF.get(repair.check)
    alone = repairer.with_only(repair) if function else None
    named = joint
    if alone and function:
        named = wrong_function_outcome(alone, function, ZERO).findings[0]
    finding = Finding(
        id=named.id, criterion="", check=repair.check, title=named.title, message=named.message
    )
    show_repair(finding, repair, repairer)
    return finding


def narrow_down(
    outcomes: dict[str, Outcome], written: Behaviour, judged: Behaviour, faults: list[MemoryFault]
) -> None:
    for check in (*_FUNCTION_OF, *REPLAY_CHECKS):
        for finding in outcomes[check].findings if check in outcomes else ():
            seen = written if finding.pinpointed else judged
            program, job = seen.program, _job_that_shows(finding, seen)
            if job and (clue := _clue(finding, job, seen)):
                finding.message += f" {clue.says}"
                if not finding.pinpointed:
                    point_at(finding, program.files, clue.file, clue.line)
                    finding.hint = clue.question
                if clue.code and (clue.file, clue.line) != (finding.file, finding.line):
                    finding.excerpt += f"\n{clue.file}:{clue.line}    assert({clue.code})"
            elif finding.id == "crash" and not finding.pinpointed:
                _place_crash(finding, judged, faults)
            if check in REPLAY_CHECKS and not finding.pinpointed:
                point_at_function(finding, program.files, "main")


def _job_that_shows(finding: Finding, judged: Behaviour) -> Job | None:
    if function := _FUNCTION_OF.get(finding.check):
        if not finding.example or function not in judged.functions.wrong:
            return None
        world = read_dat(judged.program.life, finding.example.dat.encode(), "")
        return call("probe", function, [world], others(function))
    failures = judged.replays.helped.failures[finding.check]
    scenarios = [verdict.scenario for verdict, fault in failures if fault.id == finding.id]
    shortest = min(scenarios, key=lambda scenario: abs(len(scenario.boards) - 3), default=None)
    return play(shortest, judged.runs.stand_ins) if shortest else None


def _clue(finding: Finding, job: Job, judged: Behaviour) -> narrowing.Clue | None:
    program = judged.program
    if finding.id == "crash":
        return narrowing.failed_assertion(program, run_jobs(program, [job])[0])
    if finding.pinpointed:
        return None
    if finding.id in ("endless-loop", "output-flood"):
        return narrowing.endless_loop(program, job)
    return (
        narrowing.read_that_takes_newline(program, job) if finding.id in _ABOUT_NEWLINES else None
    )


def _place_crash(crash: Finding, judged: Behaviour, faults: list[MemoryFault]) -> None:
    """The plain build knows only that it crashed. A memory tool knows where."""
    placed = [fault for fault in faults if fault.kind in ("crash", "out-of-bounds")]
    fitting = [fault for fault in placed if fault.line and crash.function in (None, fault.function)]
    if len({(fault.file, fault.line) for fault in fitting}) == 1:
        fault = fitting[0]
        point_at(crash, judged.program.files, fault.file or "", fault.line or 0)
        crash.message += f" {fault.function} {fault.what}."


def show_warnings(outcomes: dict[str, Outcome], written: Behaviour, authorship: Authorship) -> None:
    """Each goes with the finding on its line, or else the first that its function could cause."""
    files, names = written.program.files, [function.name for function in FUNCTIONS]
    findings = [
        f for check, outcome in outcomes.items() if check != STYLE for f in outcome.findings
    ]
    for warning in telling(written.program.warnings, authorship.own_lines):
        function = syntax.function_at(files[warning.file], warning.line)
        related = [
            finding
            for finding in findings
            if finding.id != "not-written"
            and function in {"", *with_helpers(files, _root(finding), names)}
        ]
        related.sort(key=lambda f: (f.line != warning.line, f.function != function))
        plain = in_plain_words(warning)
        for finding in related[:1]:
            if plain not in finding.warnings and len(finding.warnings) < _MOST_WARNINGS:
                finding.warnings = [*finding.warnings, plain]


def _root(finding: Finding) -> str:
    if finding.check in _FUNCTION_OF:
        return _FUNCTION_OF[finding.check].name
    return "main" if finding.check in REPLAY_CHECKS else finding.function or "main"
