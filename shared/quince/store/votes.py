"""Votes on questionable words, and the words that they keep letting in."""

from typing import NamedTuple

from quince.store import languages
from quince.store.connection import Store, pairs
from quince.store.keys import channel_room, key


class Receipt(NamedTuple):
    room: str
    round_id: str
    revision: int


def cast(
    store: Store, channel_id: str, number: int, player: str, text: str, accept: bool
) -> Receipt:
    room = channel_room(channel_id)
    language, version = store.call("HMGET", key("round", room=room), "language", "version")
    word = language and languages.dealt_with(store, language, version).fold(text)
    reply = store.run(
        "cast_vote", room=room, player=player, number=number, word=word, accept=accept
    )
    return Receipt(room, *reply)


def is_counted(store: Store, receipt: Receipt) -> bool:
    """Whether the results hold the vote. No later round starts until they do."""
    round_id, scored = store.call("HMGET", key("round", room=receipt.room), "id", "scored")
    return bool(round_id != receipt.round_id or int(scored) >= receipt.revision)


def suggestions(store: Store, language: str) -> dict[str, int]:
    """In how many rounds each word was voted in, most first."""
    counts = pairs(store.call("ZRANGE", key("suggestions"), 0, -1, "WITHSCORES"))
    start = f"{language} "
    ours = {row.removeprefix(start): int(n) for row, n in counts.items() if row.startswith(start)}
    return dict(sorted(ours.items(), key=lambda row: (-row[1], row[0])))
