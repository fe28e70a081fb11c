"""Players and their tokens."""

from dataclasses import dataclass, field

from quince.store.core.connection import Store
from quince.store.core.keys import is_id, key, new_id
from quince.store.players import rates, scripts
from quince.store.players.credentials import digest, new_token


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    language: str
    bot: bool
    username: str | None = None
    """None for a guest."""
    session: str = field(default="", repr=False, compare=False)
    """The digest of the token that they came with, if they came with one."""


def player_of(player_id: str, stored: scripts.StoredPlayer, session: str = "") -> Player:
    return Player(player_id, stored.name, stored.language, stored.bot, stored.username, session)


def create(store: Store, name: str, language: str, bot: bool) -> tuple[Player, str]:
    """A new guest and their token."""
    player_id = new_id(12)
    token = new_token(player_id)
    session = digest(token)
    store.run(
        scripts.create_player(
            player=player_id, name=name, language=language, bot=bot, session=session
        )
    )
    return Player(player_id, name, language, bot, session=session), token


def read(store: Store, player_id: str) -> Player | None:
    stored = store.read_hash(key("player", player=player_id), scripts.StoredPlayer)
    return player_of(player_id, stored) if stored else None


def identify(store: Store, token: str, address: str | None = None) -> Player | None:
    """The token's player. With an `address`, the request counts against the rate limits."""
    player_id, session = token.partition(".")[0], digest(token)
    found = is_id(player_id) and store.run(
        scripts.identify_player(
            player=player_id,
            session=session,
            address=address,
            player_rate=address and rates.PLAYER.dump(),
            crowd_rate=address and rates.CROWD.dump(),
        )
    )
    return player_of(player_id, found, session) if found else None


def change(store: Store, player: Player) -> None:
    store.run(scripts.change_player(player=player.id, name=player.name, language=player.language))


def retire(store: Store, player_id: str, if_unused: bool) -> bool | None:
    """Begin to delete a player. Returns whether there was one, or None if they are to stay."""
    return store.run(scripts.retire_player(player=player_id, if_unused=if_unused))


def forget(store: Store, player_id: str) -> None:
    """Finish deleting a player, once their seats, games and scores are gone."""
    store.run(scripts.forget_player(player=player_id))
