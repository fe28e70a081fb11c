"""Contests as their group's members see them: one, a group's, and all that wait for a player."""

from collections import defaultdict
from dataclasses import dataclass, replace

from sqlalchemy import Connection, select, tuple_

from quince.groups import contests, reopening, repeats, rosters
from quince.groups.contests import UNCLOSED, Contest
from quince.groups.tables import contests as rows
from quince.groups.tables import groups, members, placings
from quince.groups.terms import CLASS, OWNER
from quince.live.core.limits import DAY_MS
from quince.live.games import reading
from quince.pages import Page
from quince.record.archiving import catch_up
from quince.server import Server

NEWS_MS = 14 * DAY_MS
MOST_NEWS = 20


@dataclass(frozen=True)
class Shown:
    contest: Contest
    group_name: str
    state: str
    played: list[str]
    started: list[str]
    boards_played: int
    """By whoever is asking."""
    focus_words: list[str] | None
    """For owners alone."""
    is_expected: bool
    """Whether it is one for them to play: a class's are not for its teachers."""


def one(server: Server, contest_id: str, player: str) -> Shown:
    catch_up(server, player)
    contest, _ = server.query(contests.of_member, contest_id, player)
    return _shown(server, [contest], player, server.store.now())[0]


def of_group(
    server: Server, group_id: str, player: str, state: str | None, after: str | None, limit: int
) -> Page[Shown]:
    """The one that opens last comes first. A cursor is TIME.ID."""
    server.query(rosters.of_member, group_id, player)
    now, wanted = _on_return(server, player, [group_id]), [rows.c.group == group_id]
    if state:
        is_to_come = rows.c.opens_at > now
        by_state = {"open": UNCLOSED & ~is_to_come, "upcoming": UNCLOSED & is_to_come}
        wanted.append(by_state.get(state, ~UNCLOSED))
    if after:
        opens_at, _, its_id = after.partition(".")
        wanted.append(tuple_(rows.c.opens_at, rows.c.id) < (int(opens_at), its_id))
    found = _shown(server, server.query(contests.where, *wanted, limit=limit + 1), player, now)
    return Page.of([(f"{it.contest.opens_at}.{it.contest.id}", it) for it in found], limit)


def waiting(server: Server, player: str) -> list[Shown]:
    """The open and upcoming contests that a player has yet to play, the soonest due first."""
    group_ids = server.query(rosters.ids_of, player)
    now = _on_return(server, player, group_ids)
    found = server.query(contests.where, rows.c.group.in_(group_ids), UNCLOSED, rows.c.due_at > now)
    shown = _shown(server, sorted(found, key=lambda it: (it.due_at, it.opens_at)), player, now)
    return [each for each in shown if each.is_expected and player not in each.played]


def news(server: Server, player: str) -> list[Shown]:
    """The contests that a player has played and that have closed lately, newest first."""
    now = server.store.now()
    lately = (
        rows.c.group.in_(server.query(rosters.ids_of, player)),
        rows.c.closed_at > now - NEWS_MS,
    )
    theirs = select(placings).where(placings.c.contest == rows.c.id, placings.c.player == player)
    found = server.query(contests.where, *lately, theirs.exists(), limit=MOST_NEWS)
    return _shown(server, sorted(found, key=lambda it: -(it.closed_at or 0)), player, now)


def _on_return(server: Server, player: str, group_ids: list[str]) -> int:
    """Returns the time."""
    catch_up(server, player)
    reopening.reopen(server, group_ids)
    repeats.wake(server, group_ids)
    return server.store.now()


def _shown(server: Server, found: list[Contest], player: str, now: int) -> list[Shown]:
    """The player's own game counts as played from its end, though it has yet to be scored."""
    ended = set(reading.ids_of(server.store, player))
    ended -= {each.id for each in reading.unfinished(server.store, player)}
    return server.query(_with_players, found, player, ended, now)


def _with_players(
    db: Connection, found: list[Contest], player: str, ended: set[str], now: int
) -> list[Shown]:
    query = select(groups, members.c.role).join(members).where(members.c.player == player)
    theirs = {row.id: row for row in db.execute(query)}
    tried, placed = defaultdict(list), defaultdict(list)
    for each in contests.attempts_at(db, [it.id for it in found]):
        tried[each.contest].append(replace(each, finished=each.finished or each.game in ended))
    for row in db.execute(
        select(placings).where(placings.c.contest.in_([it.id for it in found if it.channel]))
    ):
        placed[row.contest].append(row.player)
    return [
        Shown(
            contest=it,
            group_name=group.name,
            state=it.state(now),
            played=contests.finishers(it, tried[it.id]) or placed[it.id],
            started=list(dict.fromkeys(each.player for each in tried[it.id])) or placed[it.id],
            boards_played=sum(each.finished for each in tried[it.id] if each.player == player),
            focus_words=it.play.focus_words if group.role == OWNER else None,
            is_expected=bool(it.channel) or (group.kind, group.role) != (CLASS, OWNER),
        )
        for it in found
        if (group := theirs.get(it.group))
    ]
