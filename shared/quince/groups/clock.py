"""The contests' clock, which the archivist runs, since it needs SQL and live play must not wait.

Each contest's row says when to look at it next. So whatever falls due while either store is away is
done afterwards, and two archivists that look at once find that one of them has done it.
"""

import logging
from dataclasses import replace

from sqlalchemy import Connection, select

from quince.errors import UnavailableError
from quince.groups import closing, contests, groups, live_contests, repeats, rosters
from quince.groups.contests import Contest, Sequel
from quince.groups.tables import attempts
from quince.groups.tables import contests as rows
from quince.groups.terms import LIVE
from quince.record.tables import games
from quince.server import Server

log = logging.getLogger(__name__)

BATCH = 50
WAIT_MS = 2000
"""Between looks at a live contest that is on, or at one that waits for a game."""
RETRY_MS = 60_000


def tick(server: Server) -> int:
    """Do some of what is due. Returns how many contests that was."""
    groups.follow_deletions(server)
    rosters.finish_copying(server)
    if server.query(_newly_finished):
        server.write(_notice_games)
    now = server.store.now()
    soonest = select(rows.c.id).where(rows.c.check_at <= now).order_by(rows.c.check_at).limit(BATCH)
    due = server.query(contests.where, rows.c.id.in_(soonest))
    for contest in reversed(due):
        try:
            _look_at(server, contest, now)
        except UnavailableError:
            raise
        except Exception:
            log.exception("a contest failed")
            server.write(contests.save_unless_changed, replace(contest, check_at=now + RETRY_MS))
    return len(due)


def _look_at(server: Server, contest: Contest, now: int) -> None:
    """One step. One that changes the contest leaves it due, for the next."""
    is_live, is_open = contest.kind == LIVE, now >= contest.opens_at
    if is_open and contest.repeat and contest.sequel is Sequel.PENDING:
        server.write(repeats.make_sequel, contest.id)
        return
    if is_live:
        live_contests.prepare(server, contest)
    is_ready = is_open and (contest.match or not is_live or now >= contest.due_at)
    if is_ready and (live_contests if is_live else closing).close_if_over(server, contest, now):
        return
    waits = is_live or now >= contest.due_at
    check_at = contest.opens_at if not is_open else now + WAIT_MS if waits else contest.due_at
    server.write(contests.save_unless_changed, replace(contest, check_at=check_at))


def _newly_finished(db: Connection) -> list[str]:
    query = select(attempts.c.game).join(games, games.c.id == attempts.c.game)
    return list(db.scalars(query.where(attempts.c.noticed == False).limit(10_000)))  # noqa: E712


def _notice_games(db: Connection) -> None:
    noticed = attempts.update().where(attempts.c.game.in_(_newly_finished(db))).values(noticed=True)
    contests.look_again(db, rows.c.id.in_(set(db.scalars(noticed.returning(attempts.c.contest)))))
