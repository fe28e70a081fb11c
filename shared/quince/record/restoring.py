"""Bringing Redis's players and channels into line with SQL, after either store was put back."""

from sqlalchemy import select

from quince.db.tables import gone
from quince.live.channels import lifecycle, seats
from quince.live.core.keys import is_id, key, room_id
from quince.live.operations import outbox
from quince.live.operations.outbox import Entry, Kind
from quince.live.players import copies, identity
from quince.live.players import ratings as live_ratings
from quince.people import accounts, rows, tables
from quince.people.deleting import delete_player
from quince.record import ratings
from quince.server import Server

PLAYERS_AT_ONCE = 500


def restore_copies(server: Server) -> None:
    """Each store gets what is newer in the other. It goes through every player."""
    store, after = server.store, ""
    only_in_redis = set(filter(is_id, store.scan(key("player", player=""))))
    while players := server.query(rows.page, after, PLAYERS_AT_ONCE):
        *_, after = ids = list(players)
        only_in_redis.difference_update(ids)
        copies.restore(store, players)
        for barred in (each for each in ids if players[each].barred):
            seats.follow_bar(store, barred)
        live_ratings.restore(store, server.query(ratings.of_players, ids))
        for account in server.query(accounts.where, tables.accounts.c.player.in_(ids)):
            accounts.copy_to_redis(store, account)
    # Last, so that it also catches whoever was deleted while their copy was on its way.
    subjects = server.query(lambda db: db.scalars(select(gone)).all())
    deleted = list(filter(is_id, subjects))
    for player, name in zip(deleted, identity.names(store, deleted), strict=True):
        if name is not None:
            delete_player(store, player)
    # SQL would keep none of the rounds of a channel that it knows to have closed.
    closed = [each for each in subjects if not is_id(each)]
    names = store.fields([key("room", room=each) for each in closed], "name")
    for room, name in zip(closed, names, strict=True):
        if name is not None:
            lifecycle.close(store, room_id(room))
    for player in only_in_redis.difference(deleted):
        outbox.add(store, Entry(Kind.PLAYER, player))
