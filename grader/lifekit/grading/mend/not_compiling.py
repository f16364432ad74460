"""A submission that does not compile: why, and the mended program if a few typos are all."""

from collections.abc import Callable
from decimal import Decimal
from itertools import product
from typing import NamedTuple

from lifekit.csource.edits import line_edits
from lifekit.grading.build.compiling import BuildFailure
from lifekit.grading.mend.causes import explain_build_failure, placed
from lifekit.grading.mend.causes.foreign import wrong_format
from lifekit.grading.mend.causes.source import SourceCode
from lifekit.grading.mend.mending import Mender, MendingStep, Version
from lifekit.grading.mend.typos import GUESS
from lifekit.grading.mend.typos.braces import UNPAIRED
from lifekit.kit.loading import Kit
from lifekit.model.assignment import OWN_TESTS, STYLE
from lifekit.model.result import ZERO, Finding, Fix, Result, diff_of
from lifekit.model.submission import MAIN_FILE, source_text
from lifekit.model.visible import printable
from lifekit.system.process import Sandbox
from lifekit.system.workspace import Workspace, scratch_folder

TryOut = Callable[[dict[str, bytes]], Result]
"""Grades files that build, as cheaply as it can."""
_NO_TYPOS = ("compile-limit", "utf-16", "not-plain-text", "wrong-language")
_ALIKE = 1
"""Mendings that differ less than this in rank are equally likely."""


class MendedBuild(NamedTuple):
    findings: list[Finding]
    """One for each mending, or else one that says why the program does not compile."""
    files: dict[str, bytes] | None = None
    is_doubtful: bool = False


def mend(
    kit: Kit,
    sandbox: Sandbox | None,
    files: dict[str, bytes],
    failure: BuildFailure,
    try_out: TryOut,
) -> MendedBuild:
    cause = _why_not(files, failure)
    if failure.limit or cause.id in _NO_TYPOS:
        return MendedBuild([cause])
    written = {name: source_text(code).encode() for name, code in files.items()}
    with scratch_folder(sandbox) as folder:
        mender = Mender(Workspace(folder, sandbox), kit)
        building, begun = mender.search(written, failure.output)
        if not building:
            if begun and begun.rarity < GUESS / 2:
                cause = _told(begun.steps[0], written, is_doubtful=False)
            return MendedBuild([cause])
        best, is_doubtful = _choose(building, mender, try_out)
    findings = [_told(step, written, is_doubtful) for step in best.steps]
    for finding, step in zip(findings, best.steps, strict=True):
        finding.edits = line_edits(step.file, written[step.file], best.files[step.file], step.lines)
    return MendedBuild(findings, best.files, is_doubtful)


def _choose(versions: list[Version], mender: Mender, try_out: TryOut) -> tuple[Version, bool]:
    """The likeliest of those that earn most, and whether doubt about it changes the grade."""
    if len(versions) == 1 and versions[0].is_plain:
        return versions[0], False
    tried: list[tuple[Version, Decimal]] = []
    for version in versions:
        if tried and mender.build(version) is not None:
            continue
        checks = [c for c in try_out(version.files).checks if c.id not in (STYLE, OWN_TESTS)]
        earned = sum((check.score for check in checks), ZERO)
        if earned >= sum(check.max_score for check in checks):
            return version, False
        tried.append((version, earned))
    best, most = max(tried, key=lambda pair: pair[1])
    has_rival = any(earned < most and other.rank < best.rank + _ALIKE for other, earned in tried)
    return best, has_rival or not best.is_plain


def _told(step: MendingStep, written: dict[str, bytes], is_doubtful: bool) -> Finding:
    before, file, mending = step
    finding = explain_build_failure(before.files, before.output)
    advice = printable(mending.advice, "?")
    if is_doubtful:
        hint = f"It compiles if you {advice}, but you may have meant something else."
        finding.hint = f"{finding.hint} {hint}" if finding.id != "compile-error" else hint
    else:
        finding.hint = f"{advice[0].upper()}{advice[1:]}."
    if mending.why or finding.id == "compile-error":
        finding.id, finding.title = "typo", "A typo"
        finding.message = mending.why or "The compiler cannot read this line as it stands."
        if mending.why == UNPAIRED:
            finding.id, finding.title = "missing-brace", "Braces do not pair up"
        elif [change.text for change in mending.changes] == [";"] and advice.startswith("put"):
            finding.id, finding.title = "missing-semicolon", "A semicolon is missing"
        # No line has moved, so the line as it was written has the same number.
        edited, start = SourceCode(file, before.files[file]), mending.changes[0].start
        lines = written[file].split(b"\n")[: edited.line_at(start)]
        lines[-1] = lines[-1][: start - edited.code.rfind(b"\n", 0, start) - 1]
        finding.excerpt = finding.excerpt.rpartition("\n")[2]
        placed(finding, SourceCode(file, written[file]), len(b"\n".join(lines)))
    finding.pinpointed = not is_doubtful
    return finding


def _why_not(files: dict[str, bytes], failure: BuildFailure) -> Finding:
    # A file that is not C text floods the compiler, and that is the cause to name.
    if failure.limit and not any(map(wrong_format, files.values())):
        return Finding(
            id="compile-limit",
            criterion="build",
            file=MAIN_FILE,
            title="The compiler had to be stopped",
            message=f"Compiling passed the limit on {failure.limit.replace('cpu', 'time')}.",
            hint="Does a file include itself, or is a macro or an array enormous?",
        )
    return explain_build_failure(files, "" if failure.limit else failure.output)


def as_mended(graded: Result, written: Result, mending: MendedBuild, penalty: Decimal) -> Result:
    """The mended program's result, told of the code as it was handed in. No line has moved."""
    texts = {source.file: source.text for source in written.sources}
    build_edits = {(e.file, e.line): e for finding in mending.findings for e in finding.edits}
    graded.fix = Fix(
        penalty=penalty,
        diff=diff_of(list(build_edits.values())),
        original=texts[MAIN_FILE],
        original_status="not_compiled",
        original_score=ZERO,
        automatic=True,
    )
    for edit in (edit for finding in graded.findings for edit in finding.edits):
        if earlier := build_edits.get((edit.file, edit.line)):
            edit.before, earlier.after = earlier.before, edit.after
    for finding, edit in product(graded.findings, build_edits.values()):
        place = f"{edit.file}:{edit.line}    "
        quoted = finding.excerpt.split("\n")
        as_written = (place + edit.before.strip() if q.startswith(place) else q for q in quoted)
        finding.excerpt = "\n".join(as_written)
    for source in graded.sources:
        source.text = texts[source.file]
    # A mistake on a mended line may be the mending's, and not the student's.
    faulty = {(f.file, f.line) for f in graded.findings if f.pinpointed and not f.is_style}
    graded.findings = mending.findings + graded.findings
    if mending.is_doubtful or faulty & build_edits.keys():
        places = ", ".join(dict.fromkeys(finding.place for finding in mending.findings))
        text = f"Mending in doubt: another change at {places} may be meant, and score otherwise."
        graded.flag("doubtful-mending", text, graded.fix.diff)
    graded.submission = written.submission
    return graded
