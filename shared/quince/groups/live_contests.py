"""Contests that are played together. A series has one channel, which starts each match itself."""

from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection

from quince.errors import DatabaseAwayError, RefusedError
from quince.groups import closing, contests, repeats
from quince.groups.contests import NO_CHANNEL_YET, UNCLOSED, Contest
from quince.groups.tables import contests as rows
from quince.live import channels
from quince.live.channels import Setup, Summary, hosting, lifecycle, standings
from quince.live.core.keys import channel_room, new_id
from quince.live.operations import outbox
from quince.live.operations.outbox import Entry, Kind
from quince.record import archiving, matches
from quince.server import Server


def prepare(server: Server, contest: Contest) -> None:
    """Set the channel to start it, unless that is done or an earlier occurrence is still on."""
    store, play, channel_id = server.store, contest.play, contest.channel or ""
    earlier = (rows.c.series == contest.series, rows.c.opens_at < contest.opens_at, UNCLOSED)
    if server.query(contests.where, *earlier):
        return
    is_lost = contest.match != NO_CHANNEL_YET and not _channel(server, channel_id)[0]
    if is_lost and store.now() < contest.due_at:
        server.write(_replace_channel, contest)
    if is_lost or contest.match:
        return
    wanted = Setup(contest.name, group=contest.group, private=True, **vars(play))
    lifecycle.create_for_group(store, channel_id, wanted)
    ours = {name: getattr(wanted, name) for name in ("name", "rules", "boards", "focus_words")}
    hosting.change(store, channel_id, None, lambda before: replace(before, **ours))
    match = standings.latest_match(store, channel_id) + 1
    if store.now() < contest.due_at:
        lifecycle.schedule(store, channel_id, contest.opens_at)
    server.write(contests.save_unless_changed, replace(contest, match=match, check_at=0))


def close_channel(server: Server, channel_id: str, host: str) -> None:
    """Close any channel. A contest that was to be played there gets another."""
    group = hosting.require_host(server.store, channel_id, host).group
    lifecycle.close(server.store, channel_id)
    if group:
        with suppress(DatabaseAwayError):  # Then it gets one as it opens.
            its = (rows.c.group == group) & (rows.c.channel == channel_id)
            server.write(contests.look_again, its)


def _replace_channel(db: Connection, contest: Contest) -> None:
    """With a new id, since SQL keeps no round of a channel that it knows to have closed."""
    if contests.save_unless_changed(db, replace(contest, match=NO_CHANNEL_YET, check_at=0)):
        contests.update(db, rows.c.series == contest.series, UNCLOSED, channel=new_id(22))


def call_off(server: Server, deleted: Contest) -> None:
    """Its channel stays, with the matches that it has had."""
    if deleted.channel and deleted.match:
        with suppress(RefusedError):
            lifecycle.schedule(server.store, deleted.channel, None)


def close_if_over(server: Server, contest: Contest, now: int) -> bool:
    """It is over once its match is. At its deadline, a match under way is ended."""
    store, channel_id, first = server.store, contest.channel or "", contest.match or 0
    channel, latest = _channel(server, channel_id)
    has_begun = channel is not None and latest >= first > 0 and channel.starts_at is None
    match = None
    if has_begun:
        # A host may have begun another since, or cleared `starts_at` and begun this one by hand.
        planned = standings.planned_match(store, channel_id)
        match = matches.find(server, channel_id, planned if planned >= first else latest)
    if now < contest.due_at and not (match and match.finished):
        return False
    if match and not match.finished:
        hosting.finish(store, channel_id, None)
        return False
    if channel and first and not match:
        lifecycle.schedule(store, channel_id, None)
    if match:  # Its players and its rounds are in SQL before it closes.
        rounds = range(match.first_round, match.last_round + 1)
        for entry in outbox.waiting(
            store, [Entry(Kind.ROUND, channel_room(channel_id), it) for it in rounds]
        ):
            archiving.carry_out(server, entry)
    closed = replace(
        contest.closed(now),
        match=match.number if match else None,
        board_count=match.last_round - match.first_round + 1 if match else contest.board_count,
    )
    is_closed = server.write(_close, closed, match.sums.players if match else {})
    if match:
        repeats.wake(server, [contest.group])
    return is_closed


def _channel(server: Server, channel_id: str) -> tuple[Summary | None, int]:
    """With the number of its latest match. An owner may have closed it."""
    try:
        return channels.read(server.store, channel_id), standings.latest_match(
            server.store, channel_id
        )
    except RefusedError:
        return None, 0


def _close(db: Connection, contest: Contest, points: dict[str, int]) -> bool:
    if not contests.save_unless_changed(db, contest):
        return False
    closing.place(db, contest.id, points)
    if points:
        contests.note_play(db, contest)
    contests.look_again(db, rows.c.series == contest.series)
    return True
