"""Votes on questionable words, the host's rulings, and the words that they keep letting in."""

from quince.errors import RefusedError
from quince.live.channels import scripts
from quince.live.channels.scripts import Receipt
from quince.live.core.connection import Store, outages
from quince.live.core.encoding import pairs
from quince.live.core.keys import channel_room, key
from quince.live.rounds.language import of_latest_round


def cast(
    store: Store, channel_id: str, number: int, player: str, text: str, accept: bool
) -> Receipt:
    room = channel_room(channel_id)
    word = _folded(store, room, text)
    return store.run(
        scripts.cast_vote(room=room, player=player, number=number, word=word, accept=accept)
    )


def rule(store: Store, channel_id: str, number: int, host: str, text: str, accept: bool) -> Receipt:
    room = channel_room(channel_id)
    word = _folded(store, room, text)
    return store.run(
        scripts.rule_on_word(room=room, player=host, number=number, word=word, accept=accept)
    )


def _folded(store: Store, room: str, text: str) -> str:
    language = of_latest_round(store, room)
    return (language and language.fold(text)) or ""


def is_counted(store: Store, channel_id: str, receipt: Receipt) -> bool:
    """Whether the results hold the vote. No later round starts until they do."""
    name = key("round", room=channel_room(channel_id))
    round_id, scored = store.call("HMGET", name, "id", "scored")
    return bool(round_id != receipt.round_id or int(scored) >= receipt.revision)


def cast_by(store: Store, channel_id: str, number: int, player: str) -> dict[str, bool]:
    """By word. Only the latest round keeps its ballots."""
    room = channel_room(channel_id)
    latest = store.call("HGET", key("room", room=room), "number")
    if latest is None:
        raise RefusedError("not_found")
    with outages():
        ballots = dict(store.text.hscan_iter(key("votes", room=room), f"* {player}", count=2000))
    mine = {ballot.partition(" ")[0]: bool(accept) for ballot, accept in ballots.items()}
    return mine if int(latest) == number else {}


def suggestions(store: Store, language: str) -> dict[str, int]:
    """In how many rounds each word was voted in, most first."""
    counts = pairs(store.call("ZRANGE", key("suggestions"), 0, -1, "WITHSCORES"))
    start = f"{language} "
    ours = {row.removeprefix(start): int(n) for row, n in counts.items() if row.startswith(start)}
    return dict(sorted(ours.items(), key=lambda row: (-row[1], row[0])))
