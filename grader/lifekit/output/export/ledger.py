"""DIR/exports.json: what has left the folder, and which files lifekit itself wrote."""

from datetime import datetime
from pathlib import Path

import msgspec

from lifekit.classroom.course_files import file_digest
from lifekit.classroom.store import read_record
from lifekit.model.errors import LifekitError
from lifekit.model.result import to_json
from lifekit.output.export.releasing import Export
from lifekit.system.shared_file import write_report, write_shared

FILE_NAME = "exports.json"


class Ledger(msgspec.Struct):
    format: int = 1
    sent: dict[str, str] = {}
    """Each grade as it was last exported, and a digest of each comment and feedback file."""
    columns: dict[str, str] = {}
    """By platform, the title of the column that was last filled."""
    times: dict[str, datetime] = {}
    """For work whose time we do not know, the one that a gradebook first showed."""
    files: list[str] = []
    """Their digests."""

    def demand_replaceable(self, path: Path, inputs: list[Path]) -> None:
        if not path.exists():
            return
        if any(map(path.samefile, inputs)):
            raise LifekitError(f"{path} is the gradebook that you gave. Give -o another name.")
        if not path.is_file() or file_digest(path) not in self.files:
            raise LifekitError(
                f"{path} is there already, and is not as lifekit export wrote it for this class. "
                "Choose another name, or move it away. Nothing was written."
            )

    def write(self, folder: Path, made: Export, path: Path) -> None:
        write_report(path, made.content)
        self.sent |= made.sent
        self.files = sorted({*self.files, file_digest(path)})
        write_shared(folder / FILE_NAME, to_json(self))


def load_ledger(folder: Path) -> Ledger:
    path, remedy = folder / FILE_NAME, "Delete it, and --changed starts anew."
    return read_record(path, Ledger, 1, remedy) if path.exists() else Ledger()
