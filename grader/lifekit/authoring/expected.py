"""What expected/ should hold, once the kit is known to agree with itself."""

from pathlib import Path

from lifekit.authoring import agreement
from lifekit.authoring.briefing import briefing
from lifekit.grading.proof import record_reference, stored_text
from lifekit.kit.loading import Kit, first_mismatch, load_draft, read_settings
from lifekit.model.transcript import HEADER
from lifekit.system.process import Sandbox


def agreeing_draft(root: Path, sandbox: Sandbox | None) -> tuple[Kit, dict[Path, str]]:
    """The kit and what its reference gives. Refuses one that contradicts kit.toml."""
    life = read_settings(root).world.life()
    contradictions = agreement.handout_contradictions(root, life)
    if sizes := agreement.size_contradictions(root, life):
        raise agreement.refusal(root, sizes + contradictions)
    kit, transcripts = record_reference(load_draft(root), sandbox)
    if scenario := first_mismatch(kit, transcripts):
        contradictions = agreement.behaviour_contradictions(kit, sandbox, scenario) + contradictions
    if contradictions:
        raise agreement.refusal(root, contradictions)
    return kit, transcripts


def outdated_files(kit: Kit, transcripts: dict[Path, str]) -> dict[Path, str | None]:
    """What each generated file should hold instead; None for one that is no longer needed."""
    fresh: dict[Path, str | None] = {**transcripts, **briefing(kit)}
    for path in (kit.root / "expected").glob("*.txt"):
        if (stored_text(path) or "").startswith(HEADER):
            fresh.setdefault(path, None)
    for path in (kit.root / "expected").rglob("*.answers"):
        fresh.setdefault(path, None)
    return {path: text for path, text in fresh.items() if stored_text(path) != text}
