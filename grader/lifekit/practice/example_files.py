"""Saving each finding's smallest world as a .dat file that can be run."""

from pathlib import Path

import msgspec

from lifekit.model.result import Result, to_json

EXAMPLES = Path("examples")
_LAST_RESULT = "result.json"


def save_examples(folder: Path, result: Result) -> bool:
    """False where the folder cannot be written; the report is of use without it."""
    try:
        if any(finding.command for finding in result.findings):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / _LAST_RESULT).write_bytes(to_json(result))
        for example in filter(None, (finding.example for finding in result.findings)):
            (folder / example.file).write_bytes(example.dat.encode())
    except OSError:
        return False
    return True


def saved_result(folder: Path, blank: Result) -> Result | None:
    """That of the last `make test`, unless the code, the kit or the grader has changed since."""
    try:
        saved = msgspec.json.decode((folder / _LAST_RESULT).read_bytes(), type=Result)
    except (OSError, msgspec.DecodeError):
        return None
    is_current = all(
        getattr(saved, n) == getattr(blank, n) for n in ("submission", "kit", "grader")
    )
    return saved if is_current else None
