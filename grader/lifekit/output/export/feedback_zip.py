"""Everyone's feedback in one zip, under the names that the platform matches to students."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from lifekit.classroom.folder import GradedFolder
from lifekit.intake.platforms import PLATFORMS, plain
from lifekit.model.standing import Standing
from lifekit.output.export.joined_zip import joined
from lifekit.output.export.ledger import FILE_NAME
from lifekit.output.export.packing import Packed, pack
from lifekit.output.export.releasing import Export, Release, Remark, Remarks, label, release_of
from lifekit.system.shared_file import sole_writer

_UNKNOWN_PLATFORM = "To get the names that a platform matches, first run lifekit grade again."


class _Parcel(NamedTuple):
    student: str
    label: str
    key: str
    """Its name in the ledger, which a group's members share."""
    release: Release
    packed: Packed | None
    lacks_own_marks: bool


class FeedbackZip:
    def __init__(self, graded: GradedFolder, include_unsettled: bool) -> None:
        self._graded, self._include_unsettled = graded, include_unsettled
        self._platform = PLATFORMS[graded.register.platform or plain.NAME]
        goes_to_groups = self._platform.feedback_goes_to == "upload's id"
        self._groups = graded.register.team_uploads() if goes_to_groups else set()
        self._parcels: list[_Parcel] = []
        self._packed: dict[str, Packed] = {}

    def add(self, own: Standing) -> Standing:
        """Hands it on, so that one reading of the results serves the gradebook too."""
        standing, student = self._as_returned(own), own.result.id
        key = f"feedback {'group ' if own.seat.work in self._groups else ''}{standing.result.id}"
        release = release_of(standing, self._include_unsettled)
        if release.may_leave and key not in self._packed:
            self._packed[key] = pack(self._graded.path, self._platform, standing, key)
        packed = self._packed[key] if release.may_leave else None
        name, lacks_marks = label(student, own.result.name), standing.decisions != own.decisions
        self._parcels.append(_Parcel(student, name, key, release, packed, lacks_marks))
        return own

    def _as_returned(self, own: Standing) -> Standing:
        """A file that teammates read too has nobody's own marks."""
        seat, team = own.seat, self._graded.teams.of(own.result.id)
        is_through_one = self._platform.feedback_goes_to == "uploader" and team[1:]
        if seat.work not in self._groups and not (is_through_one and len(seat.uploads) < len(team)):
            return own
        standing = self._graded.standing(own.result, for_team=True)
        if seat.work in self._groups:
            standing.result.id = seat.work
            standing.result.name = self._graded.register.receipts[seat.work].name
        return standing

    def export(self, disputed: Collection[str], sent: Mapping[str, str]) -> Export:
        """Without what was `sent`, and the `disputed` work, which the gradebook has held back."""
        files, versions, groups = {}, {}, self._groups
        remarks: Remarks = defaultdict(list)
        for student, name, key, release, packed, lacks_own_marks in self._parcels:
            seat = self._graded.seat(student)
            (Release(Remark.NOT_CURRENT) if seat.work in disputed else release).note(name, remarks)
            if seat.work in disputed or not packed:
                continue
            if lacks_own_marks:
                remarks[Remark.OWN_MARKS].append(name)
            if sent.get(key) == packed.version:
                remarks[Remark.UNCHANGED].append(name)
            elif packed.name and (seat.uploads or not groups or seat.work in groups):
                files[packed.name], versions[key] = packed, packed.version
            else:
                is_teammate = seat.work not in ("", student) and not groups
                remarks[Remark.THROUGH_TEAM if is_teammate else Remark.NO_WAY_BACK].append(name)
        whose = "team" if groups else "student"
        headline = f"Packed the feedback of {len(files)} {whose}{'' if len(files) == 1 else 's'}."
        is_known = self._graded.register.platform
        advice = self._platform.feedback_upload if is_known else _UNKNOWN_PLATFORM
        pieces = joined(files[name].zipped() for name in sorted(files))
        return Export(pieces, headline, len(files), dict(remarks), [advice], versions)


def pack_ahead(folder: Path, students: Collection[str]) -> None:
    """Beside grading this takes no time to speak of, and it is most of what an export takes."""
    if students:
        with sole_writer(folder / FILE_NAME):
            graded = GradedFolder(folder)
            packer = FeedbackZip(graded, include_unsettled=False)
            for student in sorted(students):
                packer.add(graded.standing(graded.result(student)))
