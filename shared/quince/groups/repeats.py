"""Series of contests. Each occurrence makes the next as it opens."""

from dataclasses import replace
from datetime import timedelta

from sqlalchemy import Connection

from quince.groups import boards, contests, rosters
from quince.groups.contests import UNCLOSED, Contest, Play, Sequel
from quince.groups.rosters import Group
from quince.groups.tables import contests as rows
from quince.groups.terms import ANYTIME
from quince.live.core.keys import new_id
from quince.live.core.limits import DAY_MS
from quince.rules.ruleset import QUINCE
from quince.rules.schedules import Schedule, local, midnight
from quince.server import Server

REST_AFTER_MS = 31 * DAY_MS
SHORTEST_FIRST_DAY_MS = 3_600_000


def daily_board(group: Group, now: int, family_safe: bool) -> Contest:
    """From midnight to midnight. One that would be due within the hour runs for another day."""
    day = local(now + SHORTEST_FIRST_DAY_MS, group.zone).date()
    opens_at, due_at = (midnight(it, group.zone) for it in (day, day + timedelta(days=1)))
    rules, first = replace(QUINCE, unknown_words="reject", family_safe=family_safe), new_id(16)
    return Contest(
        id=first,
        group=group.id,
        series=first,
        name="Daily board",
        kind=ANYTIME,
        opens_at=min(opens_at, now),
        due_at=due_at,
        play=Play(group.language, "quince", rules),
        repeat="daily",
        schedule=Schedule.starting(opens_at, due_at, group.zone),
        idle_since=now,
    )


def schedule_from(
    opens_at: int, due_at: int, repeat: str | None, group: Group, now: int
) -> Schedule:
    """The one whose next occurrence has yet to open, so that none is made for days gone by."""
    schedule = Schedule.starting(opens_at, due_at, group.zone)
    while repeat and schedule.later().times(repeat, group.zone)[0] <= now:
        schedule = schedule.later()
    return schedule


def make_sequel(db: Connection, contest_id: str) -> None:
    """As an occurrence opens. Its row says whether that is done, so it is done once."""
    contest = contests.find(db, contest_id)
    if not (contest and contest.repeat and contest.sequel is Sequel.PENDING):
        return
    rests = contest.opens_at - contest.idle_since > REST_AFTER_MS
    contests.save(db, replace(contest, sequel=Sequel.RESTING if rests else Sequel.MADE))
    if not rests and (group := rosters.load(db, contest.group)):
        contests.save(db, _after(contest, contest.schedule.later(), group))


def wake(server: Server, group_ids: list[str]) -> None:
    """A member has come back, so each resting series goes on with the one that is due next."""
    resting = rows.c.group.in_(group_ids), rows.c.sequel == Sequel.RESTING.value

    def write(db: Connection, now: int) -> None:
        for last in contests.where(db, *resting):
            contests.save(db, replace(last, sequel=Sequel.MADE))
            if last.repeat and (group := rosters.load(db, last.group)):
                schedule = last.schedule.later()
                while schedule.times(last.repeat, group.zone)[1] <= now:
                    schedule = schedule.later()
                contests.save(db, _after(replace(last, idle_since=now), schedule, group))

    if server.query(contests.where, *resting):
        server.write(write, server.store.now())


def cancel_rest(db: Connection, series: str) -> None:
    """Before a series goes on from another occurrence, or ends."""
    resting = rows.c.series == series, rows.c.sequel == Sequel.RESTING.value
    contests.update(db, *resting, sequel=Sequel.MADE.value)


def end(db: Connection, series: str) -> None:
    """Its later occurrences have been deleted, so those that are left do not repeat."""
    cancel_rest(db, series)
    contests.update(db, rows.c.series == series, UNCLOSED, repeat=None)


def follow_zone(db: Connection, group: Group, now: int) -> None:
    """Move the occurrences that a repeat has made and that have yet to open."""
    for each in contests.where(db, rows.c.group == group.id, rows.c.opens_at > now):
        if each.repeat and each.schedule.step:
            opens_at, due_at = each.schedule.times(each.repeat, group.zone)
            contests.save(
                db, replace(each, opens_at=opens_at, due_at=due_at, match=None, check_at=0)
            )


def follow_language(db: Connection, group: Group) -> None:
    """An owner's own words and boards are in the language that they were written in."""
    for each in contests.where(db, rows.c.group == group.id, rows.c.kind == ANYTIME, UNCLOSED):
        play = replace(each.play, language=group.language)
        is_written = play.boards or play.focus_words
        if play != each.play and not (is_written or contests.attempts_at(db, [each.id])):
            contests.save(db, replace(boards.replaced(db, each, play), check_at=0))


def rescheduled(
    db: Connection, before: Contest, this: Contest, later: list[Contest], group: Group, now: int
) -> list[Contest]:
    """`before` has become `this`, and the repeat is counted from it again. Returns the occurrences
    that there are from `this` on, which keep their ids."""
    repeat, delay = this.repeat, this.due_at - before.due_at
    schedule = schedule_from(this.opens_at, this.due_at, repeat, group, now)
    moved = [replace(this, schedule=schedule)]
    for each in later:
        has_own_times = not each.schedule.step and each.opens_at > this.opens_at
        if each.opens_at <= now:
            moved.append(
                replace(each, repeat=repeat, schedule=schedule, due_at=each.due_at + delay)
            )
        elif has_own_times and repeat == before.repeat:  # As when it was moved past a holiday.
            moved += later[later.index(each) :]
            break
        elif repeat:
            opens_at, due_at = (schedule := schedule.later()).times(repeat, group.zone)
            moved.append(
                replace(each, repeat=repeat, schedule=schedule, opens_at=opens_at, due_at=due_at)
            )
        else:
            contests.delete(db, rows.c.id == each.id)
    cancel_rest(db, this.series)
    return [replace(it, sequel=Sequel.PENDING if it is moved[-1] else Sequel.MADE) for it in moved]


def _after(contest: Contest, schedule: Schedule, group: Group) -> Contest:
    opens_at, due_at = schedule.times(contest.repeat or "", group.zone)
    return replace(
        contest,
        id=new_id(16),
        opens_at=opens_at,
        due_at=due_at,
        schedule=schedule,
        sequel=Sequel.PENDING,
        board_count=boards.planned(contest.play),
        match=None,
        closed_at=None,
        check_at=0,
    )
