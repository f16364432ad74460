"""Proving that a kit agrees with its reference."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from lifekit.grading.build.compiling import BuildFailure
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.jobs import play
from lifekit.grading.pipeline import Grader, grader_version
from lifekit.kit.loading import Kit
from lifekit.model.errors import LifekitError
from lifekit.model.result import ZERO, points
from lifekit.model.submission import MAIN_FILE, Submission
from lifekit.model.transcript import write_transcript
from lifekit.system import native_code
from lifekit.system.process import Sandbox
from lifekit.system.toolchain import toolchain


def reference_submission(kit: Kit) -> Submission:
    if kit.reference is None:
        raise LifekitError(f"This needs the model answer, {kit.root / 'reference' / MAIN_FILE}.")
    return Submission(id="reference", files={MAIN_FILE: kit.reference.encode()})


def reference_transcripts(kit: Kit, sandbox: Sandbox | None) -> dict[Path, str]:
    with Grader(kit, sandbox).built(reference_submission(kit)) as program:
        if isinstance(program, BuildFailure):
            raise LifekitError(f"The reference does not compile:\n{program.output}")
        runs = run_jobs(program, [play(scenario) for scenario in kit.public])
    for scenario, run in zip(kit.public, runs, strict=True):
        if run.end not in ("exited", "waiting"):
            raise LifekitError(f"On {scenario.name}, the reference {run.how or 'ran out of time'}.")
    pairs = zip(kit.public, runs, strict=True)
    return {kit.transcript_path(scenario): write_transcript(run) for scenario, run in pairs}


def stored_text(path: Path) -> str | None:
    return path.read_text("utf-8-sig", "replace") if path.exists() else None


def tools_in_use(grader: Grader) -> str:
    """All on this machine that a result or a proof rests on."""
    life = grader.kit.life
    has_check = bool(native_code.suites(life.rows, life.cols))
    libraries = [version(name) for name in ("tree-sitter", "tree-sitter-c", "clang-format")]
    return str((toolchain(), has_check, bool(grader.sandbox), libraries))


def prove(kit: Kit, sandbox: Sandbox | None, *, force: bool = False) -> None:
    """Refuse a kit whose reference prints other transcripts or loses points. Done once per kit."""
    if kit.reference is None:
        return
    grader = Grader(kit, sandbox, uses_two_cores=True)
    setting = f"{kit.digest} {grader_version()} {tools_in_use(grader)} {kit.reference}"
    key = hashlib.sha256(setting.encode()).hexdigest()
    proof = native_code.cache_folder() / f"proven-{key[:24]}"
    if force:
        proof.unlink(missing_ok=True)
    if proof.exists():
        return
    for path, text in reference_transcripts(kit, sandbox).items():
        if stored_text(path) != text:
            raise kit.stale(f"The reference no longer prints what is in {path}.")
    result = grader.grade(reference_submission(kit))
    if lost := [check for check in result.checks if check.status == "failed"]:
        where = [
            f"line {f.line}: {f.message}"
            for f in result.findings
            if f.check == lost[0].id and f.line
        ]
        raise LifekitError(
            f"The reference in {kit.root} scores {points(result.score or ZERO)} of "
            f"{points(result.max_score)} ({result.status}), so this kit cannot grade anyone. "
            f"It fails {lost[0].id}: {where[0] if where else lost[0].reason}"
        )
    if not result.tool_failures:
        proof.touch()
