"""What expected/ should hold, and proving that a kit agrees with its reference."""

import hashlib
from pathlib import Path

from lifekit import parts
from lifekit.build.compiling import BuildFailure
from lifekit.errors import LifekitError
from lifekit.grading.pipeline import Grader, grader_version
from lifekit.kit.briefing import briefing
from lifekit.kit.loading import Kit
from lifekit.kit.transcript import HEADER, write_transcript
from lifekit.observe.batch import play, run_jobs
from lifekit.process import Sandbox
from lifekit.result import ZERO, points
from lifekit.submission import MAIN_FILE, Submission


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


def outdated_files(kit: Kit, sandbox: Sandbox | None) -> dict[Path, str | None]:
    """What each generated file should hold instead; None for a transcript with no scenario."""
    fresh: dict[Path, str | None] = {**reference_transcripts(kit, sandbox)}
    fresh[kit.root / "skeleton" / "README.md"] = briefing(kit)
    for path in (kit.root / "expected").glob("*.txt"):
        if (_kept(path) or "").startswith(HEADER):
            fresh.setdefault(path, None)
    return {path: text for path, text in fresh.items() if _kept(path) != text}


def _kept(path: Path) -> str | None:
    return path.read_text("utf-8-sig", "replace") if path.exists() else None


def prove(kit: Kit, sandbox: Sandbox | None) -> None:
    """Refuse a kit whose reference prints other transcripts or loses points. Done once per kit."""
    if kit.reference is None:
        return
    key = hashlib.sha256(f"{kit.digest} {grader_version()} {kit.reference}".encode()).hexdigest()
    proof = parts.cache_folder() / f"proven-{key[:24]}"
    if proof.exists():
        return
    for path, text in reference_transcripts(kit, sandbox).items():
        if _kept(path) != text:
            raise kit.stale(f"The reference no longer prints what is in {path}.")
    result = Grader(kit, sandbox, uses_two_cores=True).grade(reference_submission(kit))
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
    proof.touch()
