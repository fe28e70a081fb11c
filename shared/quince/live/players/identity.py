"""Players and their tokens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from quince.live.core.connection import Store
from quince.live.core.encoding import to_fields, to_json
from quince.live.core.keys import is_id, key, new_id
from quince.live.players import rates, scripts
from quince.live.players.addresses import Address
from quince.live.players.credentials import new_token, scopes_of, session_of


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    language: str
    bot: bool
    username: str | None = None
    """None for a guest."""
    profile_hidden: bool = False
    managed: bool = False
    """Whether a group's owner made them, and they sign in by a card."""
    in_groups: bool = False
    """Whether they are in a group, or ever were."""
    admin: bool = False
    barred: bool = False
    """Whether an administrator has taken them out of public channels and tables."""
    invited: bool = False
    """Whether the operator invited them. An account that was made on an open server counts."""
    visitor: bool = field(default=False, compare=False)
    """Whether their request is to an invited server, and they are neither invited nor managed."""
    session: str = field(default="", repr=False, compare=False)
    """What the token that they came with is stored as, if they came with one."""
    address: Address | None = field(default=None, repr=False, compare=False)
    """Where they came from, if their request counts against the limits."""

    @property
    def scopes(self) -> list[str]:
        """Of the token that they came with. Empty if it is a device's, which may do everything."""
        return scopes_of(self.session)


def player_of(
    player_id: str, stored: scripts.StoredPlayer, session: str = "", address: Address | None = None
) -> Player:
    values = dict(vars(stored))
    by_account = not values.pop("uninvited") and stored.username is not None
    values["invited"] = stored.invited or stored.admin or by_account
    return Player(player_id, **values, session=session, address=address)


def create(store: Store, name: str, language: str, bot: bool, agent: str) -> tuple[Player, str]:
    """A new guest and their token."""
    player_id = new_id(12)
    token = new_token(player_id)
    player = Player(player_id, name, language, bot, session=session_of(token))
    store.run(
        scripts.create_player(
            player=player_id,
            name=name,
            language=language,
            bot=bot,
            session=player.session,
            agent=agent,
        )
    )
    return player, token


def read(store: Store, player_id: str) -> Player | None:
    stored = store.read_hash(key("player", player=player_id), scripts.StoredPlayer)
    return player_of(player_id, stored) if stored else None


def identify(store: Store, token: str, address: Address | None = None) -> Player | None:
    """The token's player. With an `address`, the request counts against the rate limits."""
    player_id, session = token.partition(".")[0], session_of(token)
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


def names(store: Store, ids: Sequence[str]) -> list[str | None]:
    """None for whoever has been deleted."""
    return store.fields([key("player", player=each) for each in ids], "name")


def change(store: Store, player_id: str, changes: Mapping[str, object]) -> None:
    store.run(scripts.change_player(player=player_id, fields=to_json(to_fields(changes))))


def retire(store: Store, player_id: str, if_unused: bool) -> scripts.Retired | None:
    """Begin to delete a player. Returns None if they are to stay."""
    return store.run(scripts.retire_player(player=player_id, if_unused=if_unused))


def forget(store: Store, player_id: str) -> None:
    """Finish deleting a player, once their seats and games are gone."""
    store.run(scripts.forget_player(player=player_id))
