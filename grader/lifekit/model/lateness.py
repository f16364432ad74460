"""The policy on late work, which is rubric/late.toml, and what it says of one submission."""

import math
from datetime import datetime, timedelta, tzinfo
from decimal import Decimal
from functools import cache
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Meta, Struct
from msgspec.structs import replace

from lifekit.model.result import ZERO, points, tidy
from lifekit.model.review import ReviewReason

DAY, HOUR, MINUTE = timedelta(days=1), timedelta(hours=1), timedelta(minutes=1)
_CENT = Decimal("0.01")
_WHOLE = Decimal(100)


class Lateness(Struct, frozen=True, kw_only=True):
    days: int | None
    """Days begun: 0 is on time, and None is unknown."""
    percent: Decimal = ZERO
    is_past_limit: bool = False
    submitted: datetime | None = None
    due: datetime | None = None
    """The student's own, with any extension."""
    doubt: str = ""
    """Why `days` may be wrong."""

    def penalty(self, score: Decimal, max_score: Decimal) -> Decimal:
        """Never more than there is to take."""
        if self.is_past_limit:
            return score
        return min(score, tidy((max_score * self.percent / _WHOLE).quantize(_CENT)))

    def sentence(self, penalty: Decimal) -> str:
        """Empty for work that is on time."""
        if not self.days:
            return ""
        why = "past the last day" if self.is_past_limit else f"{points(self.percent)}% of the total"
        return (
            f"Late penalty: {points(-penalty)} ({self.verdict}, {why}). "
            f"Handed in {clock_time(self.submitted)}, due {clock_time(self.due)}."
        )

    @property
    def verdict(self) -> str:
        return {0: "on time", 1: "1 day late"}.get(self.days or 0, f"{self.days} days late")

    def excused_by(self, platform: str) -> "Lateness":
        """For work that the platform calls on time, as it does under an extension given there."""
        if not self.days:
            return replace(self, days=0, doubt="")
        doubt = (
            f"{platform} calls this on time, but {clock_time(self.submitted)} is {self.verdict} "
            f"by late.toml, which has it due {clock_time(self.due)}. Nothing was deducted."
        )
        return Lateness(days=0, submitted=self.submitted, due=self.due, doubt=doubt)

    def reasons(self, is_marked_late: bool) -> list[ReviewReason]:
        if self.days is None:
            known = "The platform marks this late, but" if is_marked_late else "It may be late:"
            text = (
                f"{known} the time of handing in is unknown. Nothing was deducted. "
                "Give the time in the roster's column submitted, or accept it."
            )
            return [ReviewReason("late-unknown", text, "marked" if is_marked_late else "")]
        reasons = []
        if self.doubt:
            subject = f"{clock_time(self.submitted)} {self.days}"
            reasons.append(ReviewReason("unclear-time", self.doubt, subject))
        if self.is_past_limit:
            text = (
                "This is later than the policy allows, and scores 0. "
                "Give the roster's extension_days, or accept it."
            )
            reasons.append(ReviewReason("too-late", text))
        return reasons


class LatePolicy(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: int = 1
    due: datetime
    zone: str = ""
    grace_minutes: Annotated[int, Meta(ge=0, le=100_000)] = 0
    percent_per_day: Decimal
    max_days: Annotated[int, Meta(ge=0)] | None = None

    def __post_init__(self) -> None:
        if self.zone and self.zone not in _zone_names():
            raise ValueError(f'`zone` is a name such as "America/New_York", not "{self.zone}"')
        if not (self.zone or self.due.tzinfo):
            raise ValueError("`due` needs a `zone`, or its offset, as in 2026-10-03T23:59:00-04:00")
        if self.due.utcoffset() and self.due.utcoffset() != self.local(self.due).utcoffset():
            there = clock_time(self.local(self.due))
            raise ValueError(f"`due` is {there} in {self.zone}. Leave its offset out")
        if not (self.percent_per_day.is_finite() and 0 <= self.percent_per_day <= _WHOLE):
            raise ValueError("`percent_per_day` goes from 0 to 100")

    def local(self, time: datetime) -> datetime:
        """A time without an offset is on the course's own clock."""
        return _in_zone(time, ZoneInfo(self.zone) if self.zone else self.due.tzinfo)

    def lateness(
        self,
        submitted: datetime | None,
        extension: timedelta = timedelta(),
        own_due: datetime | None = None,
    ) -> Lateness:
        """`own_due` is a deadline from the platform. It counts if it is the later one."""
        if submitted is None:
            return Lateness(days=None)

        here = self.local(self.due).tzinfo
        usual = self._lateness(here, submitted, extension, own_due)
        near = (self._lateness(here, submitted + by, extension, own_due) for by in (-HOUR, HOUR))
        if self.zone or all(other.days == usual.days for other in near):
            return usual
        # Without a zone, the course may be in any that fits the offset of `due`.
        zones = _zones_with(self.due, self.due.utcoffset())
        time = submitted if self.due.utcoffset() else self.local(submitted)
        possible = [usual, *(self._lateness(zone, time, extension, own_due) for zone in zones)]
        if all(other.days == usual.days for other in possible):
            return usual
        fewest = min(possible, key=lambda other: other.days or 0)
        doubt = (
            f"This counts as {fewest.verdict}, but a change of the clocks could make that a day "
            'more. Give late.toml a zone, such as "America/New_York", or accept it.'
        )
        return replace(fewest, doubt=doubt)

    def _lateness(
        self, zone: tzinfo | None, time: datetime, extension: timedelta, own_due: datetime | None
    ) -> Lateness:
        """Within one zone Python goes by what the clocks show, so these are calendar days."""
        submitted, due = _in_zone(time, zone), _in_zone(self.due, zone) + extension
        due = max(due, _in_zone(own_due or due, zone))
        counted = submitted if due.second else submitted.replace(second=0, microsecond=0)
        days = max(0, math.ceil((counted - due - self.grace_minutes * MINUTE) / DAY))
        return Lateness(
            days=days,
            percent=min(_WHOLE, days * self.percent_per_day),
            is_past_limit=self.max_days is not None and days > self.max_days,
            submitted=submitted,
            due=due,
        )


_zone_names = cache(available_timezones)


@cache
def _zones_with(due: datetime, offset: timedelta | None) -> list[ZoneInfo]:
    """A deadline that is written in UTC says nothing of the place."""
    zones = map(ZoneInfo, sorted(_zone_names()))
    return [zone for zone in zones if not offset or due.astimezone(zone).utcoffset() == offset]


def _in_zone(time: datetime, zone: tzinfo | None) -> datetime:
    return time.astimezone(zone) if time.tzinfo else time.replace(tzinfo=zone)


def clock_time(time: datetime | None) -> str:
    return f"{time:%Y-%m-%d %H:%M %z}".strip() if time else "an unknown time"
