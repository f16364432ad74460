"""What the latest run of lifekit grade set out to do, so that one that did not finish shows."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path

import msgspec

from lifekit.classroom.store import read_record
from lifekit.kit.loading import Kit, default_root
from lifekit.model.decisions import KEYS, PROGRAM, Decision, ProgramChoice, TypedKeys
from lifekit.model.errors import LifekitError
from lifekit.model.result import to_json
from lifekit.model.visible import shown
from lifekit.system.shared_file import write_shared

_FILE_NAME = "intake.json"


class IntakeRecord(msgspec.Struct):
    format: int = 1
    ignored: list[tuple[str, str]] = []
    own_kit: str | None = None
    kit_from_here: str = ""
    kit: str = ""
    """Its digest."""
    scores_before: dict[str, Decimal | None] | None = None
    """The final scores before a run that has not finished."""
    expected: dict[str, str] = {}
    """The `inputs` that each student's result has once it is current."""
    is_reading: bool = False
    """A run began, and has not yet found out whose work changed."""
    chosen: dict[str, str] = {}
    """The choices of a file and of keys that `expected` rests on."""


def load_intake(folder: Path) -> IntakeRecord:
    path = folder / _FILE_NAME
    if not path.exists():
        return IntakeRecord()
    return read_record(path, IntakeRecord, 1, "Delete it and grade again.")


def begin_run(
    folder: Path, ignored: list[tuple[str, str]], kit: Kit, scores: dict[str, Decimal | None]
) -> None:
    root = kit.root.resolve()
    _update(
        folder,
        ignored=ignored,
        own_kit=None if root == default_root() else shown(str(root)),
        kit_from_here=shown(os.path.relpath(root, folder.resolve())),
        kit=kit.digest,
        scores_before=scores,
    )


def finish_run(folder: Path) -> None:
    _update(folder, scores_before=None)


def expect(folder: Path, inputs: dict[str, str], chosen: dict[str, str] | None = None) -> None:
    _update(folder, expected=inputs, chosen=chosen or {}, is_reading=False)


def choice_key(made: dict[str, Decision]) -> str:
    choice, typed = made.get(PROGRAM), made.get(KEYS)
    file = f"{choice.rivalry} {choice.file}" if isinstance(choice, ProgramChoice) else ""
    return file + (f" {typed.submission} {typed.keys}" if isinstance(typed, TypedKeys) else "")


@contextmanager
def reading_download(folder: Path) -> Iterator[None]:
    """No grade is current until `expect` is called. A download that is refused changes nothing."""
    if not (folder / "results").is_dir():
        yield
        return
    was_reading = load_intake(folder).is_reading
    _update(folder, is_reading=True)
    try:
        yield
    except LifekitError:
        _update(folder, is_reading=was_reading)
        raise


def _update(folder: Path, **fields: object) -> None:
    record = msgspec.structs.replace(load_intake(folder), **fields)
    write_shared(folder / _FILE_NAME, to_json(record))
