"""Which names this server takes, and what stands in for one that it does not show."""

from functools import lru_cache
from zlib import crc32

from quince.errors import InvalidError
from quince.lexicon.names import holds_slur, holds_title, is_rude
from quince.lexicon.shipped import shipped_languages
from quince.live import languages
from quince.reasons import Fault
from quince.server import Server


def check_name(
    server: Server,
    name: str | None,
    family_safe: bool = False,
    *,
    public: bool = False,
    field: str = "name",
) -> None:
    """Of a player, a channel or a game. It is shown to players of every language.

    A `public` name is one that strangers will see just as it is.
    """
    if name is None:
        return
    offered, is_strict = languages.every(server.store), public or family_safe or server.family_safe
    if holds_slur(name, offered) or (is_strict and is_rude(name, offered)):
        raise InvalidError({field: Fault("name_offensive")})
    if public and holds_title(name, offered):
        raise InvalidError({field: Fault("name_reserved")})


def family_name(player_id: str, name: str) -> str:
    """The name itself, unless it is rude."""
    return _stand_in(player_id) if _is_rude(name) else name


def public_name(player_id: str, name: str) -> str:
    """The name itself, unless strangers should not see it."""
    return name if suits_strangers(name) else _stand_in(player_id)


@lru_cache(maxsize=4096)
def suits_strangers(name: str) -> bool:
    return not (_is_rude(name) or holds_title(name, list(shipped_languages().values())))


def _stand_in(player_id: str) -> str:
    return f"Player {crc32(player_id.encode()) % 9000 + 1000}"


@lru_cache(maxsize=4096)
def _is_rude(name: str) -> bool:
    shipped = list(shipped_languages().values())
    return is_rude(name, shipped) or holds_slur(name, shipped)
