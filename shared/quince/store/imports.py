"""Adding, replacing and removing imported languages."""

from collections.abc import Iterator
from contextlib import suppress

from quince.lexicon.language import Language
from quince.store import capacity, channels, health, languages
from quince.store.connection import Store
from quince.store.errors import RefusedError, StoreError, UnavailableError
from quince.store.keys import channel_room, is_id, key, room_id
from quince.store.languages import PIECE_BYTES

UPLOAD_LIFE_MS = 3_600_000
"""What an import that is killed leaves behind goes after this long."""


def last_known(store: Store, language_id: str) -> Language | None:
    """The language that has this id, or else the one that had it first."""
    if current := languages.find(store, language_id):
        return current
    first = store.call("HGET", key("dice"), language_id)
    return Language.from_json(first) if first else None


def add(store: Store, language: Language, words: bytes, replacing: Language | None) -> None:
    """Offer the language from now on, in one step, or change nothing.

    `replacing` is what `languages.imported` gave for its id when the import began.
    """
    ids = {"language": language.id, "version": language.version}
    if not replacing or replacing.version != language.version:
        _upload(store, key("word_list", **ids), words)
    try:
        before = replacing and replacing.version
        store.run("add_language", described=language.to_json(), before=before, **ids)
    except RefusedError as refusal:
        raise StoreError(refusal.detail) from None
    if replacing and replacing.version != language.version:
        _drop_words(store, replacing)
    _redeal(store, language.id)


def is_being_prepared(store: Store, language: Language) -> bool:
    """Whether Quince is running and has yet to deal the language's first game."""
    stock = key("stock", language=language.id, version=language.version)
    return not health.missing(store) and not store.call("EXISTS", stock)


def remove(store: Store, language: Language) -> int:
    """Withdraw an imported language. Returns how many channels lose their language with it.

    A shipped list that it stood in for comes back, and then the channels play on.
    """
    store.run("remove_language", language=language.id)
    _drop_words(store, language)
    rooms = _redeal(store, language.id)
    if languages.find(store, language.id):
        return 0
    for room in rooms:
        close_after_round(store, room)
    return len(rooms)


def close_after_round(store: Store, room: str) -> None:
    """Close a channel whose language is gone, unless a round or its review is still on.

    No round can start between the look and the closing, since there is no board for one.
    """
    phase, ends_at = store.call("HMGET", key("room", room=room), "phase", "ends_at")
    reviewing = phase == "review" and (not ends_at or int(ends_at) > store.now())
    if phase not in (None, "playing", "scoring") and not reviewing:
        channels.close(store, room_id(room))


def _upload(store: Store, name: str, data: bytes) -> None:
    used, most = capacity.read(store)
    if not capacity.Capacity(used + len(data), most).has_room:
        raise StoreError(
            f"Redis has no room for {len(data) / 2**20:.1f} MB more. Raise its memory limit."
        )
    try:
        store.call("SET", name, b"", "NX", "PX", UPLOAD_LIFE_MS)
        # From the end, so that Redis sets aside the room once. A list that another import is
        # writing under the same name is the same list.
        for start in reversed(range(0, len(data), PIECE_BYTES)):
            store.call("SETRANGE", name, start, data[start : start + PIECE_BYTES])
    except UnavailableError:
        with suppress(UnavailableError):
            store.call("PEXPIRE", name, 1, "XX")
        raise


def _drop_words(store: Store, language: Language) -> None:
    """Its description stays, for the rounds that were dealt with it."""
    ids = {"language": language.id, "version": language.version}
    store.call("UNLINK", key("word_list", **ids), key("stock", **ids))


def _redeal(store: Store, language_id: str) -> list[str]:
    """Discard the next board of each channel in the language. Returns their rooms."""
    rooms = sorted(set(_channel_rooms(store)))
    replies = store.run_all([("redeal", {"room": r, "language": language_id}) for r in rooms])
    return [room for room, theirs in zip(rooms, replies, strict=True) if theirs]


def _channel_rooms(store: Store) -> Iterator[str]:
    """Private channels are in no listing, so this goes through the keys."""
    prefix, cursor = key("room", room=channel_room("")), None
    while cursor != 0:
        cursor, names = store.call("SCAN", cursor or 0, "MATCH", f"{prefix}*", "COUNT", 2000)
        ids = (name.removeprefix(prefix) for name in names)
        yield from map(channel_room, filter(is_id, ids))
