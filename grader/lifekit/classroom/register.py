"""DIR/class.json: who is in the class, whose work counts for each, and how late it was."""

from collections import defaultdict
from pathlib import Path

import msgspec

from lifekit.classroom.store import read_record
from lifekit.intake.platforms import PLATFORMS
from lifekit.model.enrollment import Person, Receipt, Seat, SeenWork
from lifekit.model.lateness import LatePolicy
from lifekit.model.result import to_json
from lifekit.system.shared_file import write_shared

_FILE_NAME = "class.json"


class Register(msgspec.Struct, kw_only=True):
    format: int = 1
    platform: str = ""
    """Where the latest download came from."""
    roster_file: str = ""
    roster_from_here: str = ""
    roster_digest: str = ""
    is_roster_gone: bool = False
    roster: list[Person] = []
    """As it was last read, for when the file is no longer there."""
    policy: LatePolicy | None = None
    receipts: dict[str, Receipt] = {}
    """By the id of each upload that counts."""
    attempts: dict[str, list[Receipt]] = {}
    """By the id of each upload, all that any download has held, the oldest first."""
    seats: dict[str, Seat] = {}
    dropped: list[str] = []
    """Ids that had a result and are no student's now, such as a team's own."""

    def team_uploads(self) -> set[str]:
        """The uploads whose id is a team's, and no student's."""
        names = {work: receipt.name for work, receipt in self.receipts.items()}
        return PLATFORMS[self.platform].match(self.roster, names).team_uploads if names else set()


class Teams:
    """Who shares a grade now, and whose a piece of work has become. One student is a team too."""

    def __init__(self, register: Register) -> None:
        self._seats, self._receipts = register.seats, register.receipts
        self.members: dict[str, list[str]] = defaultdict(list)
        """By the id of each upload that counts."""
        for student, seat in self._seats.items():
            self.members[seat.work].append(student)
        self._counted = {upload: work for work in self.members for upload in self._uploads(work)}
        self._owners: dict[SeenWork, list[str]] = {}

    def has(self, student: str) -> bool:
        return student in self._seats

    def of(self, student: str) -> list[str]:
        return self.members[self._seats[student].work] if student in self._seats else [student]

    def work_of(self, student: str, program: str = "") -> SeenWork:
        """`program` serves for a student who has no seat."""
        if student not in self._seats:
            return SeenWork(program, (student,), (student,))
        work = self._seats[student].work
        program = self._receipts.get(work, Receipt()).program
        uploads = (upload for upload, own in self._uploads(work).items() if own == program)
        return SeenWork(program, tuple(uploads), tuple(self.members[work]))

    def owners(self, work: SeenWork) -> list[str]:
        """Those who are graded on it, or else on what the same people handed in to replace it."""
        if work not in self._owners:
            self._owners[work] = self._find_owners(work)
        return self._owners[work]

    def _find_owners(self, then: SeenWork) -> list[str]:
        near = {self._counted[upload] for upload in then.uploads if upload in self._counted}
        near |= {self._seats[student].work for student in then.students if student in self._seats}
        same: list[str] = []
        replaced: list[str] = []
        for work in sorted(near):
            now = self.work_of(self.members[work][0])
            has_uploader = not set(then.uploads).isdisjoint(now.uploads)
            has_no_newcomer = set(now.students) <= set(then.students)
            is_from_teammate = (has_no_newcomer or work in then.students) and (
                not then.uploads or not set(then.uploads).isdisjoint(self._uploads(work))
            )
            if now.program == then.program and (has_uploader or has_no_newcomer):
                same += now.students
            elif has_uploader or is_from_teammate:
                replaced += now.students
        return same or replaced or [s for s in then.students if s not in self._seats]

    def _uploads(self, work: str) -> dict[str, str]:
        uploads = self._seats[self.members[work][0]].uploads
        return uploads or ({work: self._receipts[work].program} if work in self._receipts else {})


def load_register(folder: Path) -> Register:
    path = folder / _FILE_NAME
    if not path.exists():
        return Register()
    return read_record(path, Register, 1, "Delete it, and grade again with --roster.")


def save_register(folder: Path, register: Register) -> None:
    write_shared(folder / _FILE_NAME, to_json(register))
