"""Joining a download, the roster and the policy on late work into the class's register."""

import os
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from lifekit.classroom.corrected_copies import follow_work
from lifekit.classroom.course_files import file_digest, roster_of
from lifekit.classroom.folder import GradedFolder
from lifekit.classroom.history import upgrade_history
from lifekit.classroom.register import Register, Teams, save_register
from lifekit.classroom.resubmissions import confirm, with_download
from lifekit.classroom.seating import Member, Team
from lifekit.classroom.store import (
    load_attempt,
    load_submission,
    save_attempt,
    stored_ids,
    stored_result,
    withdraw_reports,
)
from lifekit.handin.file_names import listing
from lifekit.handin.identity import safe_id
from lifekit.intake.download import Intake
from lifekit.intake.matching import Matching
from lifekit.intake.platforms import PLATFORMS, plain
from lifekit.intake.roster import read_roster
from lifekit.model.enrollment import Person, Receipt, Seat
from lifekit.model.errors import LifekitError
from lifekit.model.lateness import LatePolicy
from lifekit.model.review import ReviewReason
from lifekit.model.submission import NOTHING_HANDED_IN, Submission
from lifekit.model.visible import printable, shown


@dataclass
class Enrolled:
    before: GradedFolder
    register: Register
    download: Intake
    submissions: list[Submission] = field(default_factory=list)
    """Those that count, and an empty one for each student or team who handed in nothing."""
    absent: list[str] = field(default_factory=list)
    """The uploads that count, and that this download leaves out."""
    remarks: list[str] = field(default_factory=list)

    def save(self) -> list[Submission]:
        """Returns what is to be graded."""
        folder, seats = self.before.path, self.register.seats
        upgrade_history(folder)
        for work, receipt in self.before.register.receipts.items():
            if not self.before.register.attempts and (kept := _kept(self.before, work, receipt)):
                save_attempt(folder, kept)
        for attempts in self.download.attempts.values():
            for submission, _ in attempts:
                save_attempt(folder, submission)
        before = self.before.register.seats
        withdraw_reports(folder, [s for s, seat in before.items() if seats.get(s) != seat])
        self.remarks += follow_work(folder, self.before.teams, Teams(self.register))
        save_register(folder, self.register)
        return self.submissions


def enroll(
    folder: Path, intake: Intake, roster_file: Path | None, policy: LatePolicy | None
) -> Enrolled:
    """Writes nothing. Without `roster_file`, the folder's own roster is read again."""
    before, stored = GradedFolder(folder), stored_ids(folder)
    register = Register(platform=_platform(before.register, intake.platform), policy=policy)
    enrolled = Enrolled(before, register, intake)
    _take_roster(enrolled, roster_file)
    register.attempts = _known_attempts(before, stored, intake)
    for work, attempts in intake.attempts.items():
        incoming = [replace(receipt, downloaded=intake.downloaded) for _, receipt in attempts]
        register.attempts[work] = with_download(register.attempts.get(work, []), incoming)
    names = {work: own[-1].name for work, own in register.attempts.items()}
    matching = PLATFORMS[register.platform].match(register.roster, names)
    if roster_file and not (matching.found or matching.namesakes):
        listed = listing([next(filter(None, person.ids)) for person in register.roster], 3)
        raise LifekitError(
            printable(
                f"{roster_file} names nobody in this download. It has ids like {listed}, and the "
                f"download has {listing(list(names), 3)}. Nothing was changed."
            )
        )
    for members in _teams(register, matching):
        _seat(enrolled, members)
    _flag_namesakes(register, matching)
    known = {*before.register.seats, *before.register.dropped, *names}
    register.dropped = [s for s in stored if s in known and s not in register.seats]
    enrolled.remarks += _remarks(enrolled, matching)
    return enrolled


def _platform(before: Register, now: str) -> str:
    """Work that came by mail, in a plain folder, joins the class on the platform that it is on."""
    if before.platform in ("", plain.NAME, now):
        return now
    if now == plain.NAME and not before.team_uploads():
        return before.platform
    raise LifekitError(
        f"This class came from {before.platform}, and the ids here may stand for other people. "
        f"Name the files as {before.platform} does, or give -o another folder."
    )


def _take_roster(enrolled: Enrolled, file: Path | None) -> None:
    folder, register, before = enrolled.before.path, enrolled.register, enrolled.before.register
    if not (file := file or roster_of(folder, before)):
        return
    register.roster_file = shown(str(file.resolve()))
    register.roster_from_here = shown(os.path.relpath(file.resolve(), folder.resolve()))
    if file.exists():
        register.roster, register.roster_digest = read_roster(file), file_digest(file)
    else:
        register.roster, register.is_roster_gone = before.roster, True
        register.roster_from_here = before.roster_from_here
        enrolled.remarks.append(f"The roster {file} is gone, so it was used as last read.")


def _known_attempts(
    before: GradedFolder, stored: list[str], intake: Intake
) -> dict[str, list[Receipt]]:
    register, present = before.register, set(stored)
    known = {work: [replace(a) for a in own] for work, own in register.attempts.items()}
    # Earlier releases kept only the attempts that counted, and the first only their results.
    for work in register.receipts.keys() - known.keys():
        lateness = before.seat(before.teams.members[work][0]).lateness
        known[work] = [replace(register.receipts[work], sure_time=lateness and lateness.submitted)]
    for student in present - {*register.seats, *register.dropped, *intake.attempts, *known}:
        if result := stored_result(before.path, student):
            program = result.submission if result.sources else ""
            late = result.late or None
            known[student] = [Receipt(name=result.name, is_marked_late=late, program=program)]
    for work, members in before.teams.members.items():
        accepted = before.accepted_reasons(members[0])
        for upload in known.keys() & {work, *before.seat(members[0]).uploads}:
            known[upload] = confirm(known[upload], accepted)
            # Deleting a student's result is the way to take their work out of the class.
            if before.intake.scores_before is None and present.isdisjoint(members):
                del known[upload]
    return known


def _teams(register: Register, matching: Matching) -> list[list[Member]]:
    uploads = register.attempts
    strangers = sorted(uploads.keys() - matching.found.values())
    members = [Member(work, Person(ids=[work]), work) for work in strangers]
    taken = {work.casefold() for work in uploads.keys() - matching.team_uploads}
    unplaced = {at for rows in matching.namesakes.values() for at in rows}
    for at, person in enumerate(register.roster):
        if at in unplaced:
            continue
        student = work = matching.found.get(at, "")
        if not work or work in matching.team_uploads:
            student = safe_id(person.ids[matching.column] or next(filter(None, person.ids)))
            while student.casefold() in taken:
                student += "_"
            taken.add(student.casefold())
        members.append(Member(student, person, work))
    teams: dict[tuple[str, str], list[Member]] = defaultdict(list)
    for member in members:
        is_group = member.upload and PLATFORMS[register.platform].groups_share_a_grade
        group = uploads[member.upload][-1].group if is_group else ""
        team = member.person.team.casefold()
        teams[team, "" if team else group or member.id].append(member)
    return list(teams.values())


def _seat(enrolled: Enrolled, members: list[Member]) -> None:
    before, register = enrolled.before, enrolled.register
    if not any(member.upload for member in members):
        work = members[0].id
        work += " (nothing)" if work in register.attempts else ""  # A team may have that number.
        for student, person, _ in members:
            about = {key: getattr(person, key) for key in ("name", "section", "team", "ta")}
            register.seats[student] = Seat(work=work, submitted=person.submitted, **about)
        enrolled.submissions.append(Submission(id=work, problem=NOTHING_HANDED_IN))
        return
    counted = Counter(before.seat(member.id).work for member in members)
    team = Team(members, register.attempts, register.policy, counted)
    work, receipt = team.best
    register.seats |= team.seats()
    register.receipts[work] = receipt
    if work not in enrolled.download.attempts:
        enrolled.absent.append(work)
    fresh = enrolled.download.attempts.get(work, [])
    found = [submission for submission, own in fresh if own.program == receipt.program][-1:]
    if submission := found[0] if found else _kept(before, work, receipt):
        enrolled.submissions.append(submission)
    elif fresh or [member.id for member in members] != before.teams.of(work):
        raise LifekitError(f"The work of {work} is not kept here. Grade its download again.")


def _kept(before: GradedFolder, work: str, receipt: Receipt) -> Submission | None:
    if submission := load_attempt(before.path, work, receipt.program):
        return submission
    try:
        submission = load_submission(before.path, before.teams.members.get(work, [work])[0])
    except LifekitError:
        return None
    return replace(submission, id=work) if submission.program() == receipt.program else None


def _flag_namesakes(register: Register, matching: Matching) -> None:
    for work, rows in matching.namesakes.items():
        people = listing([next(filter(None, register.roster[at].ids)) for at in rows])
        text = printable(
            f"Equal names: only a person can tell whether this is the work of {people}. "
            "Enter its grade by hand."
        )
        register.seats[work].review.append(ReviewReason("unclear-owner", text, printable(people)))


def _remarks(enrolled: Enrolled, matching: Matching) -> list[str]:
    register, placed = enrolled.register, {*matching.found.values(), *matching.namesakes}
    lists = {
        "Kept, though not in this download": sorted(enrolled.absent),
        "Kept, as newer than what this download has": [
            work
            for work, attempts in enrolled.download.attempts.items()
            if (own := register.attempts[work])[-1].program != attempts[-1].receipt.program
            and not any(attempt.is_back for attempt in own)
        ],
        "Handed in nothing": [s for s, seat in register.seats.items() if not seat.uploads],
        "Not on the roster": sorted(register.attempts.keys() - placed) if register.roster else [],
    }
    return [f"{title}: {listing(ids, 20)}" for title, ids in lists.items() if ids]
