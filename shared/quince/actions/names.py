"""Which names this server shows."""

from functools import lru_cache
from zlib import crc32

from quince.actions.errors import InvalidError
from quince.lexicon.names import holds_slur, is_rude
from quince.lexicon.shipped import shipped_languages
from quince.reasons import Fault
from quince.store import languages
from quince.store.channels.seats import Mask
from quince.store.core.connection import Store


def check_name(
    store: Store, name: str | None, family_safe: bool = False, *, field: str = "name"
) -> None:
    """Of a player, a channel or a game. It is shown to players of every language."""
    if name is None:
        return
    offered = languages.every(store)
    if holds_slur(name, offered) or (family_safe and is_rude(name, offered)):
        raise InvalidError({field: Fault("name_offensive")})


def mask_for(player_id: str, name: str, always: bool) -> Mask:
    """`always` is for a server that is family-safe as a whole."""
    stand_in = f"Player {crc32(player_id.encode()) % 9000 + 1000}"
    if not _is_rude(name):
        return Mask(stand_in, "never")
    return Mask(stand_in, "always" if always else "if_family_safe")


def family_name(player_id: str, name: str) -> str:
    """The name itself, unless it is rude."""
    mask = mask_for(player_id, name, always=True)
    return name if mask.worn == "never" else mask.name


@lru_cache(maxsize=4096)
def _is_rude(name: str) -> bool:
    shipped = list(shipped_languages().values())
    return is_rude(name, shipped) or holds_slur(name, shipped)
