"""Where a gradebook, as Moodle's does, knows of a submission, extension or group that we do not."""

from datetime import datetime

from lifekit.classroom.register import Register
from lifekit.classroom.resubmissions import shown_later, time_gap
from lifekit.model.enrollment import Person, Seat
from lifekit.model.lateness import clock_time


def disputes(
    rows: list[tuple[Person, Seat]], register: Register, first_seen: dict[str, datetime]
) -> dict[str, str]:
    """By the id of the work, so for a whole team.

    `first_seen` has the time that a gradebook first showed for each work, and is added to.
    """
    groups, found = register.team_uploads(), {}
    latest = max((r.downloaded for r in register.receipts.values() if r.downloaded), default=None)
    for row, seat in rows:
        text, receipt = "", register.receipts.get(seat.work)
        if row.team and seat.work in groups and row.team.casefold() != seat.team.casefold():
            text = f"The platform has {row.name} in {row.team}, and our record in {seat.team}."
        elif row.submitted and seat.work:
            key = f"{row.ids[0]} {len(register.attempts.get(seat.work, []))} {seat.uploads}"
            known = seat.submitted or (seat.lateness.submitted if seat.lateness else None)
            downloaded = receipt.downloaded if receipt else latest
            text = shown_later(
                row.submitted, known or first_seen.get(key), downloaded, register.policy
            )
            text = text or _other_lateness(row, row.submitted, seat, register)
            if not (text or known):
                first_seen.setdefault(key, row.submitted)
        if text:
            found[seat.work] = f"{text} Grade a new download, with this file as --roster."
    return found


def _other_lateness(row: Person, time: datetime, seat: Seat, register: Register) -> str:
    policy, ours = register.policy, seat.lateness
    if not (policy and ours):
        return ""
    is_known = seat.submitted and not time_gap(time, seat.submitted, policy)
    due = max((policy.local(due) for due in (row.due, ours.due) if due), default=None)
    theirs = policy.lateness(ours.submitted if is_known else time, own_due=due)
    if (theirs.days or 0) == (ours.days or 0):
        return ""
    return (
        f"By the platform it was handed in {clock_time(theirs.submitted)} and due "
        f"{clock_time(theirs.due)}, which is {theirs.verdict}, but it was graded as {ours.verdict}."
    )
