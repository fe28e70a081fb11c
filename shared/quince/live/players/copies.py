"""Players as they pass between the stores. Redis keeps a copy of each, so play needs no SQL."""

from collections.abc import Iterable
from dataclasses import dataclass

from quince.live.core.connection import Store
from quince.live.core.encoding import to_fields, to_json
from quince.live.core.keys import key
from quince.live.players import scripts


@dataclass(frozen=True)
class PlayerCopy:
    name: str
    language: str
    bot: bool
    profile_hidden: bool
    version: int
    """Rises with each change, so that neither store takes an older one for news."""
    managed: bool = False
    admin: bool = False
    barred: bool = False
    invited: bool = False
    uninvited: bool = False


def read(store: Store, ids: Iterable[str]) -> dict[str, PlayerCopy]:
    """Of those who have not been deleted."""
    found = {each: store.read_hash(key("player", player=each), PlayerCopy) for each in ids}
    return {each: player for each, player in found.items() if player}


def restore(store: Store, players: dict[str, PlayerCopy]) -> None:
    store.run_all(
        [
            scripts.copy_player(
                player=each, fields=to_json(to_fields(vars(it))), version=it.version
            )
            for each, it in players.items()
        ]
    )
