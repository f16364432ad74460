"""From a Submission to its Result: build, learn, examine, repair, score, explain."""

import hashlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import msgspec

from lifekit import __version__
from lifekit.csource.authorship import Authorship, attribute
from lifekit.grading.build.compiling import BuildFailure, Program, build_program
from lifekit.grading.examine.examination import examine
from lifekit.grading.examine.memory_checks import build_for_valgrind
from lifekit.grading.explain.explanation import explain
from lifekit.grading.explain.hunt_findings import explain_hunt
from lifekit.grading.explain.notes import examination_notes, what_was_learned
from lifekit.grading.explain.playback import record_replays
from lifekit.grading.explain.sources import own_coverage, source_records
from lifekit.grading.judge.hunting import hunt_bugs
from lifekit.grading.mend.not_compiling import as_mended, mend
from lifekit.grading.observe.coverage import measure_coverage
from lifekit.grading.repair.unrepaired import as_written
from lifekit.grading.score.charging import charge, charge_tests
from lifekit.grading.score.decided import Outcome
from lifekit.grading.score.points import less_penalty, score_criteria, total
from lifekit.grading.style.judging import judge_style
from lifekit.kit.loading import Kit
from lifekit.model.assignment import OWN_TESTS
from lifekit.model.dialogue import read_keys
from lifekit.model.errors import LifekitError
from lifekit.model.result import ZERO, Finding, Result, Status
from lifekit.model.submission import Submission
from lifekit.system.process import Sandbox
from lifekit.system.standby import Standby
from lifekit.system.toolchain import NO_GCOV, NO_SANITIZERS, toolchain
from lifekit.system.workspace import Workspace, scratch_folder

_HAS_SEARCH = (Path(__file__).parent / "repair" / "search.py").exists()  # Not every handout has.
_NO_SEARCH = "A mistake may cost more here than it will in your grade."
if _HAS_SEARCH:
    from lifekit.grading.repair.diagnosing import diagnose
    from lifekit.grading.repair.repairing import Repairer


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
    valgrind_host: Standby | None = None
    """It pays where one process grades many submissions, and costs where it grades one."""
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

    def grade(
        self, submission: Submission, progress: Callable[[str], None] = lambda _: None
    ) -> Result:
        result = self.blank(submission, "graded")
        if not submission.files:
            result.notes.insert(0, submission.problem)
            return self._nothing_earned(result, submission, "missing", submission.problem)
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
                reason = "Nothing is written yet."
                return self._nothing_earned(result, submission, "not_attempted", reason)
            self._examine(program, submission, authorship, result, progress)
        return result

    def _examine(
        self,
        program: Program,
        submission: Submission,
        authorship: Authorship,
        result: Result,
        progress: Callable[[str], None],
    ) -> None:
        kit, sources = self.kit, {source.file: source.text for source in result.sources}
        program = replace(
            program, uses_two_cores=self.uses_two_cores, valgrind_host=self.valgrind_host
        )
        keys = read_keys(submission.keys) if submission.keys else None
        progress("It compiles.")
        with ThreadPoolExecutor(1) as pool:
            helper = pool if self.uses_two_cores else None
            if helper and self.checks_memory:
                helper.submit(build_for_valgrind, kit, program)
            written = examine(kit, program, keys)
            coverage = measure_coverage(program)
            with ExitStack() as builds:
                if _HAS_SEARCH:
                    repairer = builds.enter_context(Repairer(kit, written, authorship, coverage))
                    diagnosis = diagnose(kit, repairer, self.checks_memory, helper, progress)
                else:
                    diagnosis = as_written(kit, written, authorship.stubs, helper)
                style = judge_style(kit, sources, authorship, program.warnings)
                outcomes = charge(kit, diagnosis, style) | self._own_tests(submission, result)
                self._score(result, outcomes)
                account = explain(kit, diagnosis, outcomes, style.remarks, authorship)
        for check in result.checks:
            check.reason = account.reasons.get(check.id, check.reason)
        result.findings[:0] = account.findings
        if learned := what_was_learned(diagnosis.written.program):
            result.learned = learned
            result.notes.append(learned.summary)
        result.notes += examination_notes(diagnosis, outcomes)
        if not _HAS_SEARCH and any(o.mistakes or o.faults for o in outcomes.values()):
            result.notes.append(_NO_SEARCH)
        result.replays = record_replays(kit, written.own_replays)
        result.sources = source_records(sources, authorship, coverage)
        result.coverage = own_coverage(authorship, coverage)
        if not toolchain().gcov:
            result.notes.append(f"Coverage was not measured: {NO_GCOV}.")

    def _not_compiled(
        self, result: Result, submission: Submission, failure: BuildFailure
    ) -> Result:
        def try_out(files: dict[str, bytes]) -> Result:
            cheap = replace(self, checks_memory=False)
            return cheap.grade(msgspec.structs.replace(submission, files=files))

        mending = mend(self.kit, self.sandbox, submission.files, failure, try_out)
        if mending.files and self.mends_builds and self.kit.rubric.repair_build:
            graded = self.grade(msgspec.structs.replace(submission, files=mending.files))
            graded.score = less_penalty(self.kit.rubric, graded.score or ZERO)
            return as_mended(graded, result, mending, self.kit.rubric.fix_penalty)
        result.findings = mending.findings
        first = result.findings[0]
        cause = "" if first.id == "compile-error" else f": {first.title}"
        result.flag("not-compiled", f"Did not compile{cause}.")
        if first.id == "compile-limit":
            result.tool_failures.append("the compiler had to be stopped")
        reason = "The program does not compile."
        return self._nothing_earned(result, submission, "not_compiled", reason)

    def style_remarks(self, submission: Submission) -> list[Finding]:
        """Code that does not compile gets its advice too, less the compiler's."""
        if not submission.files:
            raise LifekitError(submission.problem)
        with self.built(submission) as program:
            warnings = [] if isinstance(program, BuildFailure) else program.warnings
        sources = submission.sources()
        authorship = self.authorship(sources)
        style = judge_style(self.kit, sources, authorship, warnings)
        if style.failure:
            raise LifekitError(style.failure)
        return style.remarks

    def authorship(self, sources: dict[str, str]) -> Authorship:
        return attribute(sources, self.kit.skeleton)

    @contextmanager
    def built(self, submission: Submission) -> Iterator[Program | BuildFailure]:
        with scratch_folder(self.sandbox) as folder:
            workspace = Workspace(folder, self.sandbox)
            yield build_program(workspace, self.kit, submission.files)

    def _nothing_earned(
        self, result: Result, submission: Submission, status: Status, reason: str
    ) -> Result:
        """By the program, that is."""
        result.status = status
        checks = (check for section in self.kit.rubric.sections for check in section.checks)
        outcomes = dict.fromkeys(checks, Outcome("failed", reason))
        self._score(result, outcomes | self._own_tests(submission, result))
        return result

    def _own_tests(self, submission: Submission, result: Result) -> dict[str, Outcome]:
        criterion = self.kit.rubric.criterion_of(OWN_TESTS)
        if not criterion or not submission.files:
            return {}
        hunt = hunt_bugs(self.kit.life, submission.tests)
        result.findings += explain_hunt(hunt, criterion)
        return {OWN_TESTS: charge_tests(hunt)}

    def _score(self, result: Result, outcomes: dict[str, Outcome]) -> None:
        result.criteria = score_criteria(self.kit.rubric, outcomes)
        result.score = total(result.criteria)
        result.unchecked_points = sum((c.unchecked_points for c in result.criteria), ZERO)
        for section in self.kit.rubric.sections:
            for check in section.checks:
                _pass_on_doubts(outcomes[check], result)


def _pass_on_doubts(outcome: Outcome, result: Result) -> None:
    if reason := outcome.review:
        result.flag(reason.kind, reason.text, reason.subject)
    elif outcome.status == "not_checked":
        result.flag("incomplete", f"Incomplete: {outcome.reason}")
    for gap in outcome.tool_gaps:
        # What is installed is part of `inputs`, so a missing tool's arrival is noticed anyway.
        if gap not in (NO_SANITIZERS, *result.tool_failures):
            result.tool_failures.append(gap)
