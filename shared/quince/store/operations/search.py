"""Looking through all of Redis, for the operator. No request may call these."""

import json

from quince.store.core.connection import Store
from quince.store.core.keys import is_id, key
from quince.store.games.high_scores import Row


def find_players(store: Store, text: str) -> list[tuple[str, str]]:
    """Ids and names. A high score keeps its name, and outlives a player who is no longer used."""
    named = {
        (player_id, store.call("HGET", key("player", player=player_id), "name") or "")
        for player_id in store.scan(key("player", player=""))
        if is_id(player_id)
    }
    for table in every_table(store):
        rows = (
            Row(*json.loads(row)) for row in store.call("ZRANGE", key("table", table=table), 0, -1)
        )
        named |= {(row.player, row.name) for row in rows}
    return sorted(each for each in named if text.casefold() in each[1].casefold())


def every_table(store: Store) -> set[str]:
    return set(store.scan(key("table", table="")))
