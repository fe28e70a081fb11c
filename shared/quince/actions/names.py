"""Which names this server shows."""

import re
import unicodedata

from quince.actions.errors import InvalidError
from quince.store import languages
from quince.store.core.connection import Store


def check_name(store: Store, name: str | None) -> None:
    """Of a player, a channel or a game."""
    if name is not None and _holds_hidden_word(store, name):
        raise InvalidError({"name": "Holds a word that this server does not show. Choose another."})


def _holds_hidden_word(store: Store, name: str) -> bool:
    """As a whole word, or spelled out with gaps. A name is shown to players of every language."""
    parts = re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", name))
    if len(parts) > 2:  # Two parts are a first name and a surname or initial, as in "Rita L."
        parts.append("".join(parts))
    return any(
        language.fold(part) in language.hidden
        for language in languages.every(store)
        for part in parts
    )
