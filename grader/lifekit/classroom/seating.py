"""One student's or team's seats: which attempt counts for them, and how late it is."""

from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from lifekit.classroom.resubmissions import older_doubt, take_time, time_doubt, up_to_latest
from lifekit.handin.file_names import listing
from lifekit.model.enrollment import Person, Receipt, Seat
from lifekit.model.lateness import DAY, MINUTE, Lateness, LatePolicy, clock_time
from lifekit.model.review import ReviewReason

_MOST_LISTED = 8


class Member(NamedTuple):
    id: str
    person: Person
    upload: str
    """The id of their own, or of their team's. Empty if they have none."""


class Offer(NamedTuple):
    """An attempt that could count."""

    work: str
    receipt: Receipt

    @property
    def time(self) -> datetime | None:
        return self.receipt.submitted or self.receipt.roster_time


class Team:
    """Someone who works alone is a team of one. At least one member has an upload."""

    def __init__(
        self,
        members: list[Member],
        attempts: dict[str, list[Receipt]],
        policy: LatePolicy | None,
        counted_before: Counter[str],
    ) -> None:
        self._members, self._policy = members, policy
        self._doubts: list[ReviewReason] = []
        self._offers: dict[str, list[Offer]] = {}
        for work in sorted({member.upload for member in members} - {""}):
            doubt = take_time(attempts[work], self._row_with_time(work), policy)
            self._offers[work] = [Offer(work, r) for r in up_to_latest(attempts[work])]
            latest = self._offers[work][-1].receipt
            self._doubts += [time_doubt(latest, doubt)] if doubt else []
            self._doubts += [older_doubt(attempts[work])] if latest.is_back else []
        # Of each upload, the latest program within the policy counts.
        self._own = {work: max(own[::-1], key=self._fitness) for work, own in self._offers.items()}
        program = max(
            self._own.values(),
            key=lambda o: (self._fitness(o), self._moment(o.time), counted_before[o.work], o.work),
        ).receipt.program
        # A teammate's late copy of the same program costs nothing.
        copies = [offer for offer in self._own.values() if offer.receipt.program == program]
        self.best = min(copies, key=lambda o: (self._delay(o), -counted_before[o.work]))

    def seats(self) -> dict[str, Seat]:
        best, people = self.best, [member.person for member in self._members]
        shared = Seat(
            work=best.work,
            uploads={work: offer.receipt.program for work, offer in self._own.items()},
            is_marked_late=bool(self._late_mark(best)),
            lateness=self._lateness(best),
            notes=self._notes(),
            review=[*self._doubts, *self._attempt_doubts(), *self._team_doubts()],
        )
        seats = {}
        for student, person, upload in self._members:
            own = self._offers[upload][-1].receipt if upload else Receipt()
            seats[student] = replace(
                shared,
                name=person.name or own.name,
                section=person.section,
                team=person.team,
                ta=person.ta or next((other.ta for other in people if other.ta), ""),
                group=own.group,
                return_as=own.return_as,
                submitted=max(own.submitted, person.submitted, best.time, key=self._moment),
            )
        return seats

    def _fitness(self, offer: Offer) -> tuple[bool, bool]:
        lateness = self._lateness(offer)
        return bool(offer.receipt.program), not (lateness and lateness.is_past_limit)

    def _delay(self, offer: Offer) -> tuple[bool, int, bool]:
        days = lateness.days if (lateness := self._lateness(offer)) else 0
        return days is None, days or 0, bool(self._late_mark(offer))

    def _moment(self, time: datetime | None) -> float:
        return (self._policy.local(time) if self._policy else time).timestamp() if time else 0

    def _by_policy(self, time: datetime | None) -> Lateness:
        """With the longest extension that any member has."""
        assert self._policy
        people = [member.person for member in self._members]
        extension = max(float(person.extension_days) for person in people) * DAY
        own_due = max((person.due for person in people), key=self._moment)
        return self._policy.lateness(time, extension, own_due)

    def _lateness(self, offer: Offer) -> Lateness | None:
        """By our record, with a doubt wherever the platform says otherwise."""
        if not self._policy:
            return None
        ours, mark = self._by_policy(offer.time), self._late_mark(offer)
        if mark is False:
            return ours.excused_by("The platform")
        if not ours.submitted:
            return ours
        row, typed = self._row_with_time(offer.work), offer.receipt.roster_time
        is_typed = not (row and row.is_platform_time)
        # Moodle's times have no seconds, and it calls the deadline's own minute late.
        margin = MINUTE if is_typed and not offer.receipt.submitted else timedelta()
        if mark and ours.submitted < self._policy.local(self._policy.due) + margin:
            doubt = (
                f"The platform marks this late, but {clock_time(ours.submitted)} is on time. "
                "Nothing was deducted. Correct the time or late.toml, or accept it."
            )
        elif mark and ours.days and offer.receipt.was_on_time:
            doubt = (
                "This download marks it late, and the penalty counts, but another called it on "
                "time. Grade the newest download, or accept it."
            )
        elif typed and is_typed and (other := self._by_policy(typed)).days != ours.days:
            doubt = (
                f"The platform's time, {clock_time(ours.submitted)}, counts: {ours.verdict}. "
                f"The roster's, {clock_time(typed)}, is {other.verdict}. Clear that, or accept it."
            )
        else:
            return ours
        return replace(ours, doubt=doubt)

    def _late_mark(self, offer: Offer) -> bool | None:
        """The download's, or else that of a gradebook, which speaks of the latest attempt."""
        if offer.receipt.is_marked_late is not None or offer != self._offers[offer.work][-1]:
            return offer.receipt.is_marked_late
        marks = (m.person.is_marked_late for m in self._members if m.upload == offer.work)
        return max((mark for mark in marks if mark is not None), default=None)

    def _row_with_time(self, work: str) -> Person | None:
        """The owner's, or else that of a teammate who has no upload that it could speak of."""
        for upload in (work, ""):
            rows = [m.person for m in self._members if m.upload == upload and m.person.submitted]
            if rows:
                return max(rows, key=lambda row: self._moment(row.submitted))
        return None

    def _attempt_doubts(self) -> list[ReviewReason]:
        latest = self._offers[self.best.work][-1]
        if latest == self.best or (latest.receipt.program and latest.receipt.submitted):
            return []
        flaw = "is past the last day" if latest.receipt.program else "holds no C program"
        text = f"The latest attempt {flaw}, so an earlier one was graded."
        subject = f"{latest.receipt.program} {len(self._offers[self.best.work])}"
        return [ReviewReason("unclear-attempt", text, subject)]

    def _team_doubts(self) -> list[ReviewReason]:
        """Nobody gets another's grade in place of their own without a person's word."""
        reasons = []
        for rival in self._own.values():
            if rival.receipt.program != self.best.receipt.program:
                own = "" if rival.receipt.program else ", which holds no C program"
                text = (
                    f"Different programs were handed in: that of {self._owner(self.best)} counts, "
                    f"and not that of {self._owner(rival)}{own}. Accept it if they are a team, "
                    "or correct the roster."
                )
                subject = f"{rival.work} {rival.receipt.program}"
                reasons.append(ReviewReason("unclear-team", text, subject))
        sections = {member.person.section for member in self._members} - {""}
        is_platforms = all(m.person.is_platform_time and m.upload for m in self._members)
        if len(sections) > 1 and not (is_platforms or self.best.receipt.group):
            text = (
                f"The team has members in the sections {listing(sorted(sections))}. Accept it if "
                "they are one team, or give each section's a name of its own."
            )
            reasons.append(ReviewReason("unclear-team", text, " ".join(sorted(sections))))
        return reasons

    def _notes(self) -> list[str]:
        others = {
            (
                offer.receipt.group or offer.work,
                offer.receipt.submitted,
                offer.receipt.program,
            ): offer
            for own in self._offers.values()
            for offer in own
            if offer.receipt.submitted or offer == own[-1]
        }
        best = self.best.receipt
        others.pop((best.group or self.best.work, best.submitted, best.program), None)
        notes = [self._describe(o, "Not counted:") for o in list(others.values())[-_MOST_LISTED:]]
        return [self._describe(self.best, "Graded:"), *notes] if notes or self._members[1:] else []

    def _owner(self, offer: Offer) -> str:
        names = [member.person.name for member in self._members if member.upload == offer.work]
        return (names[0] if len(names) == 1 else "") or offer.receipt.name or offer.work

    def _describe(self, offer: Offer, verdict: str) -> str:
        text = f"{verdict} what was handed in"
        if len(self._members) > 1:
            text += f" for the team by {self._owner(offer)}"
        if time := offer.time:
            text += f" at {clock_time(self._policy.local(time) if self._policy else time)}"
        if not self._fitness(offer)[1]:
            text += ", past the last day"
        return text + ("." if offer.receipt.program else ", which holds no C program.")
