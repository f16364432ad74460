"""Giving each finding its line: from a repair, from what a run showed, or not at all."""

from itertools import cycle

from lifekit.csource import syntax
from lifekit.csource.authorship import Authorship
from lifekit.csource.edits import line_edits
from lifekit.csource.syntax import with_helpers
from lifekit.grading.build.built import Built
from lifekit.grading.build.warnings import in_plain_words, suspicious
from lifekit.grading.explain.pointing import point_at
from lifekit.grading.repair.diagnosis import Clue, Diagnosis, Repair
from lifekit.grading.repair.places import Structure
from lifekit.grading.score.decided import Mistake
from lifekit.model.assignment import REPLAY_CHECKS
from lifekit.model.result import Finding

_MOST_WARNINGS = 3


def place(findings: list[Finding], mistake: Mistake, diagnosis: Diagnosis) -> None:
    """Where the mistake has several repairs, there is a finding for each."""
    files = diagnosis.written.program.files
    shared = [repair for repair in diagnosis.repairs if mistake.check in repair.also_mends]
    for finding, repair in zip(findings, cycle(mistake.repairs or shared[:1])):
        show_repair(finding, repair, files)
    for finding in findings:
        if clue := diagnosis.clues.get(mistake.check):
            _show_clue(finding, clue, files)
        elif finding.id == "crash" and not finding.pinpointed:
            _place_crash(finding, diagnosis)
        if not finding.pinpointed:
            show_place(finding, _by_structure(finding, diagnosis.written.program), files)


def _by_structure(finding: Finding, program: Built) -> Clue | None:
    """Never outside the function that is known to be at fault."""
    place = Structure(program).place_of(finding.id)
    if place and finding.function:
        holder = syntax.function_at(program.files[place.file], place.line)
        if holder not in with_helpers(program.files, finding.function, program.names):
            return None
    return place


def show_place(finding: Finding, place: Clue | None, files: dict[str, bytes]) -> None:
    if place:
        finding.message += f" {place.says}"
        point_at(finding, files, place.file, place.line)


def show_repair(finding: Finding, repair: Repair, written: dict[str, bytes]) -> None:
    first = repair.steps[0]
    alike = first.lines if first.edit.like else ()
    others = [step.edit.line for step in repair.steps if step.edit.file == first.edit.file]
    point_at(finding, written, first.edit.file, first.edit.line, [*alike, *others])
    finding.hint = first.edit.question
    for file, source in written.items():
        lines = [line for name, line in repair.lines if name == file]
        finding.edits = finding.edits + line_edits(file, source, repair.files[file], lines)


def _show_clue(finding: Finding, clue: Clue, files: dict[str, bytes]) -> None:
    if clue.code and finding.id != "crash":
        return
    finding.message += f" {clue.says}"
    if not finding.pinpointed:
        point_at(finding, files, clue.file, clue.line)
        finding.hint = clue.question
    if clue.code and (clue.file, clue.line) != (finding.file, finding.line):
        finding.excerpt += f"\n{clue.file}:{clue.line}    assert({clue.code})"


def _place_crash(crash: Finding, diagnosis: Diagnosis) -> None:
    """The plain build knows only that it crashed. A memory tool knows where."""
    faults = [f for f in diagnosis.memory.faults if f.kind in ("crash", "out-of-bounds")]
    fitting = [fault for fault in faults if fault.line and crash.function in (None, fault.function)]
    if len({(fault.file, fault.line) for fault in fitting}) == 1:
        fault = fitting[0]
        point_at(crash, diagnosis.written.program.files, fault.file or "", fault.line or 0)
        crash.message += f" {fault.function} {fault.what}."


def show_warnings(findings: list[Finding], program: Built, authorship: Authorship) -> None:
    """Each goes with the finding on its line, or else the first that its function could cause."""
    findings = [f for f in findings if f.id != "not-written" and not f.is_style]
    findings.sort(key=lambda finding: not program.function_of(finding.check))
    for warning in suspicious(program.warnings, authorship.own_lines):
        function = syntax.function_at(program.files[warning.file], warning.line)
        related = [
            finding
            for finding in findings
            if function
            in {"", *with_helpers(program.files, _root(program, finding), program.names)}
        ]
        related.sort(key=lambda f: (f.line != warning.line, f.function != function))
        plain = in_plain_words(warning)
        for finding in related[:1]:
            if plain not in finding.warnings and len(finding.warnings) < _MOST_WARNINGS:
                finding.warnings = [*finding.warnings, plain]


def _root(program: Built, finding: Finding) -> str:
    function = program.function_of(finding.check)
    if function and function.name in program.names and finding.function not in (None, "main"):
        return function.name
    return "main" if function or finding.check in REPLAY_CHECKS else finding.function or "main"
