"""Tokens and codes. They are random and long, so a quick hash is enough to store them by."""

import re
import secrets
from collections.abc import Collection
from hashlib import sha256
from textwrap import wrap

from quince.live.core.keys import new_id

SCOPES = ("read", "play", "host")

_MISREAD = str.maketrans("oil", "011")


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def new_token(player_id: str, scopes: Collection[str] = ()) -> str:
    """PLAYER.SECRET, and then any scopes. With the player's id, no index of tokens is needed."""
    ordered = [each for each in SCOPES if each in scopes]
    return ".".join([player_id, secrets.token_urlsafe(32), *ordered])


def session_of(token: str) -> str:
    """What a token is stored as: its digest, and then its scopes.

    The digest covers them, so a token whose scopes have been edited is no token.
    """
    return ".".join([digest(token), *token.split(".")[2 : 2 + len(SCOPES)]])


def scopes_of(session: str) -> list[str]:
    """Empty for a device's session, which may do everything."""
    return session.split(".")[1:]


def new_code() -> str:
    """100 bits, in a form that a person can copy."""
    return "-".join(wrap(new_id(20), 4))


def code_digest(code: str) -> str:
    """The same in any case, with any gaps, and with O for 0 or I for 1."""
    return digest(_plain(code))


def as_issued(code: str) -> str:
    """A code that somebody typed, written as `new_code` writes it."""
    return "-".join(wrap(_plain(code), 4))


def _plain(code: str) -> str:
    return re.sub(r"[\W_]", "", code.lower()).translate(_MISREAD)
