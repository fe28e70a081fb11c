"""When a repeating contest opens and is due, by its group's own clock."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Self

from dateutil.relativedelta import relativedelta

PERIODS = {
    "daily": relativedelta(days=1),
    "weekly": relativedelta(weeks=1),
    "monthly": relativedelta(months=1),
}


@dataclass(frozen=True)
class Schedule:
    """Each occurrence is counted from the first, so that the 31st comes back after a short month,
    and a time of day after the hour that daylight saving skips."""

    opens: datetime
    """On the wall clock, with no zone, like the next."""
    due: datetime
    step: int = 0

    @classmethod
    def starting(cls, opens_at: int, due_at: int, zone: tzinfo) -> Self:
        opens, due = (local(each, zone).replace(tzinfo=None) for each in (opens_at, due_at))
        return cls(opens, due)

    def later(self, steps: int = 1) -> Self:
        return replace(self, step=self.step + steps)

    def times(self, repeat: str, zone: tzinfo) -> tuple[int, int]:
        """When this occurrence opens and is due, in milliseconds."""
        shift = PERIODS[repeat] * self.step
        opens_at, due_at = (instant(each + shift, zone) for each in (self.opens, self.due))
        # A short month, or a skipped hour, can bring the two together.
        length = abs(self.due - self.opens) // timedelta(milliseconds=1)
        return opens_at, due_at if due_at > opens_at else opens_at + max(length, 1)


def local(ms: int, zone: tzinfo) -> datetime:
    return datetime.fromtimestamp(ms // 1000, zone).replace(microsecond=ms % 1000 * 1000)


def instant(wall_clock: datetime, zone: tzinfo) -> int:
    return round(wall_clock.replace(tzinfo=zone).timestamp() * 1000)


def midnight(day: date, zone: tzinfo) -> int:
    """With which that day begins."""
    return instant(datetime.combine(day, time()), zone)
