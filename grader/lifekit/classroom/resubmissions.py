"""One upload's attempts over all downloads: which is the latest, and when it was handed in."""

from datetime import datetime, timedelta, timezone

from msgspec.structs import replace

from lifekit.model.enrollment import Person, Receipt
from lifekit.model.lateness import MINUTE, LatePolicy, clock_time
from lifekit.model.review import ReviewReason

_FIRST_ZONE = timezone(timedelta(hours=14))


def with_download(known: list[Receipt], incoming: list[Receipt]) -> list[Receipt]:
    """Both have the oldest first. Work from an older download takes its place among the others."""
    attempts = [replace(attempt, is_back=False) for attempt in known]
    at: int | None = None
    for new in incoming:
        at = next((at for at, old in enumerate(attempts) if _is_same(old, new)), None)
        if at is None:
            at = len(attempts)
            while at and _seems_earlier(new, attempts[at - 1]):
                at -= 1
            attempts.insert(at, new)
        elif not _is_less(new.downloaded, attempts[at].downloaded):
            old = attempts[at]
            was_on_time = old.was_on_time or old.is_marked_late is False
            attempts[at] = replace(new, sure_time=old.sure_time, was_on_time=was_on_time)
    assert at is not None
    attempts[at].is_back = not all(_is_earlier(attempts[at], later) for later in attempts[at + 1 :])
    return attempts


def confirm(attempts: list[Receipt], accepted: list[ReviewReason]) -> list[Receipt]:
    """What a person has accepted of an attempt is known from then on."""
    subjects = {reason.subject for reason in accepted}
    for attempt in attempts:
        if time_doubt(attempt, "").subject in subjects:
            attempt.sure_time = attempt.roster_time
    latest = [a for a in attempts if a.is_back and older_doubt(attempts).subject in subjects]
    return [a for a in attempts if a not in latest] + [replace(a, is_back=False) for a in latest]


def up_to_latest(attempts: list[Receipt]) -> list[Receipt]:
    """An attempt that came back may have been handed in again, so it counts as the latest."""
    return attempts[: next((at + 1 for at, a in enumerate(attempts) if a.is_back), None)]


def take_time(attempts: list[Receipt], row: Person | None, policy: LatePolicy | None) -> str:
    """Gives the latest attempt the roster's time. Returns why that may be another attempt's."""
    latest = up_to_latest(attempts)[-1]
    for attempt in attempts:
        attempt.roster_time = attempt.sure_time
    time = latest.roster_time = row.submitted if row else None
    if not (row and time):
        return ""
    known = latest.submitted or latest.sure_time
    if row.is_platform_time and (later := shown_later(time, known, latest.downloaded, policy)):
        return f"{later} Grade a new download, or accept this work at the later time."
    if latest.submitted or (known and not time_gap(time, known, policy)):
        return ""
    for other in attempts:
        gap = time_gap(time, other.sure_time, policy) if other.sure_time else MINUTE
        if other is not latest and (not gap or (row.is_platform_time and gap < timedelta())):
            is_of_use = row.is_platform_time or (policy and latest.is_marked_late is not False)
            text = (
                f"The roster's time, {clock_time(time)}, is that of an earlier submission. "
                "Give the time of this one and grade again, or accept that time for it."
            )
            return text if is_of_use else ""
    latest.sure_time = time
    return ""


def shown_later(
    time: datetime, known: datetime | None, downloaded: datetime | None, policy: LatePolicy | None
) -> str:
    """Says so if the platform's `time` is after the work's own, or else after its download."""
    shown = f"The platform shows a submission at {clock_time(time)}, but the work that was graded"
    if known:
        return (
            f"{shown} is of {clock_time(known)}." if time_gap(time, known, policy) >= MINUTE else ""
        )
    aware = policy.local(time) if policy else time.replace(tzinfo=time.tzinfo or _FIRST_ZONE)
    is_after = downloaded and downloaded < aware <= datetime.now(timezone.utc)
    return f"{shown} was downloaded at {clock_time(downloaded)}." if is_after else ""


def time_doubt(attempt: Receipt, text: str) -> ReviewReason:
    subject = f"{attempt.program} {attempt.serial} {clock_time(attempt.roster_time)}"
    return ReviewReason("unclear-time", text, subject)


def older_doubt(attempts: list[Receipt]) -> ReviewReason:
    text = (
        "This seems older than work that was graded before. Grade the newest download, "
        "or accept it if the student has gone back to it."
    )
    return ReviewReason(
        "older-attempt", text, " ".join(a.program + "!" * a.is_back for a in attempts)
    )


def time_gap(one: datetime, other: datetime, policy: LatePolicy | None) -> timedelta:
    if policy:
        return policy.local(one) - policy.local(other)
    return one.replace(tzinfo=one.tzinfo or other.tzinfo) - other.replace(
        tzinfo=other.tzinfo or one.tzinfo
    )


def _is_same(one: Receipt, other: Receipt) -> bool:
    is_other_number = one.serial and other.serial and one.serial != other.serial
    is_other_time = one.submitted and other.submitted and one.submitted != other.submitted
    return one.program == other.program and not (is_other_number or is_other_time)


def _is_earlier(one: Receipt, other: Receipt) -> bool:
    """By the platform's own word. A file from before may be handed in again, and is then late."""
    if one.submitted and other.submitted:
        return _is_less(one.submitted, other.submitted)
    return 0 < one.serial < other.serial and bool(other.is_marked_late or not one.is_marked_late)


def _seems_earlier(one: Receipt, other: Receipt) -> bool:
    is_older_download = _is_less(one.downloaded, other.downloaded)
    return _is_earlier(one, other) or (is_older_download and not _is_earlier(other, one))


def _is_less(one: datetime | None, other: datetime | None) -> bool:
    return bool(one and other and time_gap(one, other, None) < timedelta())
