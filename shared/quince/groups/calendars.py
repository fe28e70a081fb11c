"""A group's contests as an iCalendar feed, which leaves the reminding to each member's calendar."""

from dataclasses import replace
from datetime import UTC, timedelta

from sqlalchemy import Connection, select

from quince.errors import RefusedError
from quince.groups import contests, rosters
from quince.groups.contests import Contest, Sequel
from quince.groups.rosters import Group
from quince.groups.tables import contests as rows
from quince.groups.tables import members
from quince.groups.terms import LIVE
from quince.live.core.limits import DAY_MS
from quince.rules.schedules import local
from quince.server import Server

PAST_MS = 31 * DAY_MS
MOST_EVENTS = 500
FORETOLD = 8
"""Occurrences of a repeat that are shown before they are made, since a calendar looks seldom."""
LAST_STRETCH_MS = 1_800_000
"""A contest that is played at any time stands in the calendar as its last half hour."""


def feed(server: Server, secret: str, home: str) -> bytes:
    """`home` is the server's address, for the links."""
    # Not at the top: it takes long to import, and many servers have no group.
    from icalendar import Alarm, Calendar, Event

    now, calendar = server.store.now(), Calendar()
    group, found = server.query(_read, secret, now)
    for name, value in {
        "prodid": "-//Quince//Groups//EN",
        "version": "2.0",
        "name": group.name,
        "x-wr-calname": group.name,
    }.items():
        calendar.add(name, value)
    calendar.add("refresh-interval", timedelta(hours=6), parameters={"VALUE": "DURATION"})
    for contest in [later for each in found for later in _with_sequels(each, group)]:
        is_live, event, alarm = contest.kind == LIVE, Event(), Alarm()
        starts_at = (
            contest.opens_at if is_live else max(contest.opens_at, contest.due_at - LAST_STRETCH_MS)
        )
        # The same before an occurrence is made and after, so that a calendar keeps one event.
        event.add("uid", f"{contest.series}-{local(contest.opens_at, group.zone):%Y%m%d}@quince")
        for name, time in (("dtstamp", now), ("dtstart", starts_at), ("dtend", contest.due_at)):
            event.add(name, local(time, UTC).replace(microsecond=0))
        event.add("summary", f"{contest.name} ({group.name})")
        event.add("url", f"{home}/#/group/{group.id}")
        if contest.closed_at is None:
            alarm.add("action", "DISPLAY")
            alarm.add("description", contest.name)
            alarm.add("trigger", -timedelta(minutes=15) if is_live else -timedelta(hours=3))
            event.add_component(alarm)
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _read(db: Connection, secret: str, now: int) -> tuple[Group, list[Contest]]:
    member = db.execute(select(members).filter_by(calendar=secret)).first()
    if member is None:
        raise RefusedError("not_found")
    recent = rows.c.group == member.group, rows.c.due_at > now - PAST_MS
    return rosters.of_member(db, member.group, member.player), contests.where(
        db, *recent, limit=MOST_EVENTS
    )


def _with_sequels(contest: Contest, group: Group) -> list[Contest]:
    if not contest.repeat or contest.sequel is not Sequel.PENDING:
        return [contest]
    times = (
        contest.schedule.later(it + 1).times(contest.repeat, group.zone) for it in range(FORETOLD)
    )
    return [contest, *(replace(contest, opens_at=opens, due_at=due) for opens, due in times)]
