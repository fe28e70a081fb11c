"""Votes on questionable words, and the words that they keep letting in."""

from quince.store import languages
from quince.store.channels import scripts
from quince.store.channels.scripts import Receipt
from quince.store.core.connection import Store
from quince.store.core.encoding import pairs
from quince.store.core.keys import channel_room, key


def cast(
    store: Store, channel_id: str, number: int, player: str, text: str, accept: bool
) -> Receipt:
    room = channel_room(channel_id)
    language, version = store.call("HMGET", key("round", room=room), "language", "version")
    word = language and languages.dealt_with(store, language, version).fold(text)
    return store.run(
        scripts.cast_vote(room=room, player=player, number=number, word=word or "", accept=accept)
    )


def is_counted(store: Store, channel_id: str, receipt: Receipt) -> bool:
    """Whether the results hold the vote. No later round starts until they do."""
    name = key("round", room=channel_room(channel_id))
    round_id, scored = store.call("HMGET", name, "id", "scored")
    return bool(round_id != receipt.round_id or int(scored) >= receipt.revision)


def suggestions(store: Store, language: str) -> dict[str, int]:
    """In how many rounds each word was voted in, most first."""
    counts = pairs(store.call("ZRANGE", key("suggestions"), 0, -1, "WITHSCORES"))
    start = f"{language} "
    ours = {row.removeprefix(start): int(n) for row, n in counts.items() if row.startswith(start)}
    return dict(sorted(ours.items(), key=lambda row: (-row[1], row[0])))
