"""Players and their tokens."""

from dataclasses import dataclass, field

from quince.store.core.connection import Store
from quince.store.core.keys import is_id, key, new_id
from quince.store.players import rates, scripts
from quince.store.players.addresses import Address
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
    address: Address | None = field(default=None, repr=False, compare=False)
    """Where they came from, if their request counts against the limits."""

    @property
    def payer(self) -> str:
        """Who claims what they store: see `shares.py`."""
        return f"{self.address.site} {self.id}" if self.address else ""


def player_of(
    player_id: str, stored: scripts.StoredPlayer, session: str = "", address: Address | None = None
) -> Player:
    return Player(
        player_id, stored.name, stored.language, stored.bot, stored.username, session, address
    )


def create(
    store: Store, name: str, language: str, bot: bool, address: Address | None = None
) -> tuple[Player, str]:
    """A new guest and their token."""
    player_id = new_id(12)
    token = new_token(player_id)
    player = Player(player_id, name, language, bot, session=digest(token), address=address)
    store.run(
        scripts.create_player(
            player=player_id,
            name=name,
            language=language,
            bot=bot,
            session=player.session,
            payer=player.payer,
        )
    )
    return player, token


def read(store: Store, player_id: str) -> Player | None:
    stored = store.read_hash(key("player", player=player_id), scripts.StoredPlayer)
    return player_of(player_id, stored) if stored else None


def identify(store: Store, token: str, address: Address | None = None) -> Player | None:
    """The token's player. With an `address`, the request counts against the rate limits."""
    player_id, session = token.partition(".")[0], digest(token)
    found = is_id(player_id) and store.run(
        scripts.identify_player(
            player=player_id,
            session=session,
            address=address.household if address else None,
            player_rate=rates.PLAYER.dump() if address else None,
            crowd_rate=rates.CROWD.dump() if address else None,
        )
    )
    return player_of(player_id, found, session, address) if found else None


def change(store: Store, player: Player) -> None:
    store.run(scripts.change_player(player=player.id, name=player.name, language=player.language))


def retire(store: Store, player_id: str, if_unused: bool) -> bool | None:
    """Begin to delete a player. Returns whether there was one, or None if they are to stay."""
    return store.run(scripts.retire_player(player=player_id, if_unused=if_unused))


def forget(store: Store, player_id: str) -> None:
    """Finish deleting a player, once their seats, games and scores are gone."""
    store.run(scripts.forget_player(player=player_id))
