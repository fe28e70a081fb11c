"""Players and their tokens."""

import secrets
from dataclasses import dataclass
from hashlib import sha256

from quince.store.core.connection import Store
from quince.store.core.keys import is_id, new_id
from quince.store.players import rates, scripts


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
        scripts.create_player(
            player=player.id, name=name, language=language, bot=bot, token_hash=_digest(token)
        )
    )
    return player, token


def identify(store: Store, token: str, address: str | None = None) -> Player | None:
    """The token's player. With an `address`, the request counts against the rate limits."""
    player_id = token.partition(".")[0]
    found = is_id(player_id) and store.run(
        scripts.identify_player(
            player=player_id,
            token_hash=_digest(token),
            address=address,
            player_rate=address and rates.PLAYER.dump(),
            crowd_rate=address and rates.CROWD.dump(),
        )
    )
    return Player(player_id, found.name, found.language, found.bot) if found else None


def change(store: Store, player: Player) -> None:
    store.run(scripts.change_player(player=player.id, name=player.name, language=player.language))


def retire(store: Store, player_id: str, if_unused: bool) -> bool | None:
    """Begin to delete a player. Returns whether there was one, or None if they are to stay."""
    return store.run(scripts.retire_player(player=player_id, if_unused=if_unused))


def forget(store: Store, player_id: str) -> None:
    """Finish deleting a player, once their seats, games and scores are gone."""
    store.run(scripts.forget_player(player=player_id))


def _digest(token: str) -> str:
    """A token is 256 random bits, so a quick hash is enough."""
    return sha256(token.encode()).hexdigest()
