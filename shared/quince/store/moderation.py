"""What the operator may do to anyone. These search all of Redis, so no request may call them."""

import json
from collections.abc import Iterator

from quince.store import channels, high_scores, players
from quince.store.connection import Store
from quince.store.high_scores import Row
from quince.store.keys import channel_room, is_id, key


def find_players(store: Store, text: str) -> list[tuple[str, str]]:
    """Ids and names. A high score keeps its name, and outlives a player who is no longer used."""
    named = {
        (player_id, store.call("HGET", key("player", player=player_id), "name") or "")
        for player_id in _suffixes(store, key("player", player=""))
        if is_id(player_id)
    }
    for table in _tables(store):
        rows = (
            Row(*json.loads(row)) for row in store.call("ZRANGE", key("table", table=table), 0, -1)
        )
        named |= {(row.player, row.name) for row in rows}
    return sorted(each for each in named if text.casefold() in each[1].casefold())


def remove_player(store: Store, player_id: str) -> bool:
    if not is_id(player_id):
        return False
    existed = players.delete(store, player_id)
    return high_scores.remove_player(store, player_id, list(_tables(store))) > 0 or existed


def remove_channel(store: Store, channel_id: str) -> bool:
    found = is_id(channel_id) and store.call("EXISTS", key("room", room=channel_room(channel_id)))
    if found:
        channels.close(store, channel_id)
    return bool(found)


def _tables(store: Store) -> Iterator[str]:
    return _suffixes(store, key("table", table=""))


def _suffixes(store: Store, prefix: str) -> Iterator[str]:
    cursor = None
    while cursor != 0:
        cursor, names = store.call("SCAN", cursor or 0, "MATCH", f"{prefix}*", "COUNT", 1000)
        yield from (name.removeprefix(prefix) for name in names)
