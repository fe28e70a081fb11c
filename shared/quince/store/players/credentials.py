"""Tokens and codes. They are random and long, so a quick hash is enough to store them by."""

import re
import secrets
from hashlib import sha256
from textwrap import wrap

from quince.store.core.keys import new_id

_MISREAD = str.maketrans("oil", "011")


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def new_token(player_id: str) -> str:
    """It starts with the player's id, so no index of tokens is needed."""
    return f"{player_id}.{secrets.token_urlsafe(32)}"


def new_code() -> str:
    """100 bits, in a form that a person can copy."""
    return "-".join(wrap(new_id(20), 4))


def code_digest(code: str) -> str:
    """The same in any case, with any gaps, and with O for 0 or I for 1."""
    return digest(re.sub(r"[\W_]", "", code.lower()).translate(_MISREAD))
