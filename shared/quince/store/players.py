"""Players and their tokens."""

import secrets
from dataclasses import dataclass
from hashlib import sha256

from quince.store import high_scores, rates
from quince.store.connection import Store
from quince.store.keys import channel_room, game_room, is_id, key, new_id


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    language: str
    bot: bool


def create(store: Store, name: str, language: str, bot: bool) -> tuple[Player, str]:
    """A new player and their token. It starts with their id, so no index of tokens is needed."""
    player = Player(new_id(12), name, language, bot)
    token = f"{player.id}.{secrets.token_urlsafe(32)}"
    store.run(
        "create_player",
        player=player.id,
        name=name,
        language=language,
        bot=bot,
        token_hash=_digest(token),
    )
    return player, token


def identify(store: Store, token: str, address: str | None = None) -> Player | None:
    """The token's player. With an `address`, the request counts against the rate limits."""
    player_id = token.partition(".")[0]
    found = is_id(player_id) and store.run(
        "identify_player",
        player=player_id,
        token_hash=_digest(token),
        address=address,
        player_rate=address and rates.PLAYER.dump(),
        crowd_rate=address and rates.CROWD.dump(),
    )
    if not found:
        return None
    name, language, bot = found
    return Player(player_id, name, language, bool(bot))


def change(store: Store, player: Player) -> None:
    store.run("change_player", player=player.id, name=player.name, language=player.language)
    store.run_all(
        [("rename_seat", {"room": room, "player": player.id}) for room in _rooms(store, player.id)]
    )


def delete(store: Store, player_id: str, if_unused: bool = False) -> bool:
    """Remove a player and their traces. Returns whether there was such a player."""
    existed = store.run("retire_player", player=player_id, if_unused=if_unused)
    if existed is None:
        return False
    leaving = {"player": player_id, "for_good": True}
    store.run_all([("leave", {"room": room, **leaving}) for room in _rooms(store, player_id)])
    games = store.call("ZRANGE", key("games", player=player_id), 0, -1)
    store.run_all([("delete_game", {"room": game_room(game_id)}) for game_id in games])
    challenges = store.call("SMEMBERS", key("challenges", player=player_id))
    store.run_all(
        [("forget_challenger", {"challenge": each, "player": player_id}) for each in challenges]
    )
    high_scores.remove_player(
        store, player_id, store.call("SMEMBERS", key("tables", player=player_id))
    )
    store.run("forget_player", player=player_id)
    return bool(existed)


def _rooms(store: Store, player_id: str) -> list[str]:
    return list(map(channel_room, store.call("SMEMBERS", key("visited", player=player_id))))


def _digest(token: str) -> str:
    """A token is 256 random bits, so a quick hash is enough."""
    return sha256(token.encode()).hexdigest()
