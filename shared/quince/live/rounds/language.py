"""The language of a room, which outlives a list that is replaced or removed."""

from quince.lexicon.language import Language
from quince.live import languages
from quince.live.core.connection import Store
from quince.live.core.keys import key


def of_latest_round(store: Store, room: str) -> Language | None:
    language, version = store.call("HMGET", key("round", room=room), "language", "version")
    return languages.dealt_with(store, language, version) if language else None
