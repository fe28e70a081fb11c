"""Mending a group's calendar after the server's clock was ahead for a while.

To the contests' clock that looks like an outage, so it closes all that seems overdue. What gives it
away afterwards is a contest that closed in the future. One that somebody had begun stays closed,
since its results are out.
"""

from dataclasses import replace

from sqlalchemy import Connection, exists, select

from quince.groups import boards, contests, repeats
from quince.groups.contests import UNCLOSED, Sequel
from quince.groups.tables import attempts, placings
from quince.groups.tables import contests as rows
from quince.live.core.keys import contest_room
from quince.record.tables import results
from quince.server import Server

MARGIN_MS = 300_000
"""A contest may rightly close while a request that has read the time waits for the database."""

_UNPLAYED = ~exists().where(attempts.c.contest == rows.c.id) & ~exists().where(
    placings.c.contest == rows.c.id
)


def reopen(server: Server, group_ids: list[str]) -> None:
    now = server.store.now()
    too_soon = rows.c.group.in_(group_ids), rows.c.closed_at > now + MARGIN_MS, _UNPLAYED
    query = select(rows.c.series).where(*too_soon).distinct()

    def write(db: Connection) -> None:
        for series in db.scalars(query).all():
            _put_back(db, series, now)

    if server.query(lambda db: db.scalar(query)):
        server.write(write)


def _put_back(db: Connection, series: str, now: int) -> None:
    """A series keeps the occurrences that should be open, and one to come."""
    repeats.cancel_rest(db, series)
    ahead = rows.c.series == series, UNCLOSED | (rows.c.closed_at > now), _UNPLAYED
    found = contests.where(db, *ahead)[::-1]
    kept = sum(each.opens_at <= now for each in found) + 1
    contests.delete(db, rows.c.id.in_([each.id for each in found[kept:]]))
    for each in found[:kept]:
        if each.closed_at is not None:
            db.execute(results.delete().filter_by(room=contest_room(each.id)))
            each = replace(each, closed_at=None, board_count=boards.planned(each.play), match=None)
        if each.opens_at > now:
            each = replace(each, sequel=Sequel.PENDING, match=None)
        contests.save(db, replace(each, check_at=0))
