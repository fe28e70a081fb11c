"""The kinds, roles and ranges that requests name. It reads no store, so schemas may use it."""

from dataclasses import dataclass
from datetime import date, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement

from quince.rules.schedules import midnight

OWNER, MEMBER = ROLES = ("owner", "member")
FRIENDS, CLASS, CLUB = GROUP_KINDS = ("friends", "class", "club")
ANYTIME, LIVE = CONTEST_KINDS = ("anytime", "live")
MOST_MEMBERS = 200


@dataclass(frozen=True)
class Dates:
    """Both are within the range. None leaves it open."""

    first: date | None = None
    last: date | None = None

    def hold(self, time: ColumnElement[int], zone: ZoneInfo) -> ColumnElement[bool]:
        start = midnight(self.first, zone) if self.first else 0
        end = midnight(self.last + timedelta(days=1), zone) if self.last else 2**62
        return (time >= start) & (time < end)
