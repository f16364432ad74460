"""From a Submission to its Result."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import msgspec

from lifekit import __version__
from lifekit.csource.authorship import Authorship, attribute
from lifekit.grading.behaviour import Progress
from lifekit.grading.build.compiling import BuildFailure, Program, build_program
from lifekit.grading.examination import examine
from lifekit.grading.judge.scoring import Outcome, score_criteria, total
from lifekit.grading.not_compiling import as_mended, mended, why_not
from lifekit.grading.showing import offer_calls
from lifekit.grading.source_checks import own_coverage, source_records, style_outcome
from lifekit.grading.unwritten import name_unwritten_step
from lifekit.kit.loading import Kit
from lifekit.model.assignment import LABELS
from lifekit.model.errors import LifekitError
from lifekit.model.result import ZERO, Finding, Result, Status
from lifekit.model.submission import Submission
from lifekit.system.process import Sandbox
from lifekit.system.toolchain import NO_SANITIZERS, NO_VALGRIND
from lifekit.system.workspace import Workspace, scratch_folder


@cache
def grader_version() -> str:
    """The release and a digest of the code, so that any change to the grader regrades."""
    package = Path(__file__).parents[1]
    digest = hashlib.sha256()
    for path in sorted(package.rglob("*")):
        if path.suffix in (".py", ".c", ".h"):
            digest.update(path.read_bytes())
    return f"{__version__}+{digest.hexdigest()[:8]}"


@dataclass(frozen=True)
class Grader:
    kit: Kit
    sandbox: Sandbox | None
    checks_memory: bool = True
    uses_two_cores: bool = False
    mends_builds: bool = True
    """Off at home, where a student must be told that the program does not compile."""

    def blank(self, submission: Submission, status: Status) -> Result:
        return Result(
            id=submission.id,
            name=submission.name,
            kit=self.kit.digest,
            level=self.kit.settings.level,
            status=status,
            late=submission.late,
            score=None,
            max_score=self.kit.rubric.total,
            review=submission.review,
            notes=list(submission.notes),
            graded_file=submission.graded_file,
            rows=self.kit.life.rows,
            cols=self.kit.life.cols,
            confinement=["limits", *(self.sandbox.layers if self.sandbox else [])],
            submission=submission.digest(),
            grader=grader_version(),
        )

    def grade(self, submission: Submission, progress: Progress = lambda _: None) -> Result:
        result = self.blank(submission, "graded")
        if not submission.files:
            result.notes.insert(0, submission.problem)
            return self._nothing_earned(result, "missing", submission.problem)
        sources = submission.sources()
        authorship = self.authorship(sources)
        result.sources = source_records(sources, authorship, {})
        with self.built(submission) as program:
            if isinstance(program, BuildFailure):
                return self._not_compiled(result, submission, program)
            if not authorship.attempted:
                if unused := ", ".join(submission.unused_work):
                    text = f"Ambiguous files: life.c is untouched, and there is also {unused}."
                    result.flag("unused-code", text, unused)
                return self._nothing_earned(result, "not_attempted", "Nothing is written yet.")
            examined = examine(
                self.kit,
                replace(program, uses_two_cores=self.uses_two_cores),
                sources,
                authorship,
                checks_memory=self.checks_memory,
                progress=progress,
            )
            if self.kit.settings.level == "full":
                name_unwritten_step(examined.outcomes, program, authorship.stubs)
        result.sources = source_records(sources, authorship, examined.coverage)
        result.coverage = own_coverage(authorship, examined.coverage)
        result.replays = examined.replays
        result.notes += examined.notes
        return self._scored(result, examined.outcomes)

    def _not_compiled(
        self, result: Result, submission: Submission, failure: BuildFailure
    ) -> Result:
        slips = mended(self.kit, self.sandbox, submission.files, failure)
        if slips and self.mends_builds and self.kit.rubric.repair_build:
            graded = self.grade(msgspec.structs.replace(submission, files=slips.files))
            return as_mended(graded, result, slips, self.kit.rubric.fix_penalty)
        result.findings = slips.findings if slips else [why_not(submission.files, failure)]
        first = result.findings[0]
        cause = "" if first.id == "compile-error" else f": {first.title}"
        result.flag("not-compiled", f"Did not compile{cause}.")
        if first.id == "compile-limit":
            result.tool_failures.append("the compiler had to be stopped")
        return self._nothing_earned(result, "not_compiled", "The program does not compile.")

    def style_remarks(self, submission: Submission) -> list[Finding]:
        """Code that does not compile gets its advice too, less the compiler's."""
        if not submission.files:
            raise LifekitError(submission.problem)
        with self.built(submission) as program:
            warnings = [] if isinstance(program, BuildFailure) else program.warnings
        sources = submission.sources()
        authorship = self.authorship(sources)
        outcome = style_outcome(self.kit, sources, authorship, warnings)
        if outcome.tool_gaps:
            raise LifekitError(outcome.reason)
        return outcome.findings

    def authorship(self, sources: dict[str, str]) -> Authorship:
        is_guided = self.kit.settings.level == "guided"
        return attribute(
            sources, self.kit.skeleton, is_guided and self.kit.rubric.proportional_credit
        )

    @contextmanager
    def built(self, submission: Submission) -> Iterator[Program | BuildFailure]:
        with scratch_folder(self.sandbox) as folder:
            workspace = Workspace(folder, self.sandbox)
            yield build_program(
                workspace, self.kit.life, self.kit.settings.limits, submission.files
            )

    def _nothing_earned(self, result: Result, status: Status, reason: str) -> Result:
        result.status = status
        return self._scored(result, dict.fromkeys(LABELS, Outcome("failed", reason)))

    def _scored(self, result: Result, outcomes: dict[str, Outcome]) -> Result:
        result.criteria = score_criteria(self.kit.rubric, outcomes)
        result.score = total(result.criteria)
        result.unchecked_points = sum((c.unchecked_points for c in result.criteria), ZERO)
        for section in self.kit.rubric.sections:
            for outcome in (outcomes[check] for check in section.checks):
                result.findings += [
                    msgspec.structs.replace(finding, criterion=section.id)
                    for finding in outcome.findings
                    if not _repeats(finding, result.findings)
                ]
                _pass_on_doubts(outcome, result)
        offer_calls(self.kit, result.findings)
        return result


def _pass_on_doubts(outcome: Outcome, result: Result) -> None:
    if reason := outcome.review:
        result.flag(reason.kind, reason.text, reason.subject)
    elif outcome.status == "not_checked":
        result.flag("incomplete", f"Incomplete: {outcome.reason}")
    for gap in outcome.tool_gaps:
        # What is installed is part of `inputs`, so a missing tool's arrival is noticed anyway.
        if gap not in (NO_SANITIZERS, NO_VALGRIND, *result.tool_failures):
            result.tool_failures.append(gap)


def _repeats(finding: Finding, earlier: list[Finding]) -> bool:
    """One cause can fail two checks, and is told once."""
    cause = (finding.id, finding.function, finding.line)
    return any((other.id, other.function, other.line) == cause for other in earlier)
