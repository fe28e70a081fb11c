"""Which names this server shows."""

from quince.actions.errors import InvalidError
from quince.lexicon.names import holds_slur, is_rude
from quince.reasons import Fault
from quince.store import languages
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
