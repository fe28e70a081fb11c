"""Results as they are stored: gzipped JSON, in which every player's name is empty."""

import gzip
from collections.abc import Iterable
from dataclasses import replace

import msgspec

from quince.live.core.connection import Store
from quince.live.core.keys import key
from quince.rules.results import Results

Fields = dict[str, msgspec.Raw]

SPELLED = b'"spellings":['
"""Results that were stored before format 3 lack this, and each word's `display`."""


def pack(results: Results) -> bytes:
    return gzip.compress(msgspec.json.encode(results), compresslevel=4, mtime=0)


def unpack(stored: bytes) -> Results:
    results = msgspec.json.decode(text := gzip.decompress(stored), type=Results)
    # msgspec leaves a default on the class, and would not write it out again.
    results = replace(results, rules=replace(results.rules))
    return results if SPELLED in text else _with_spellings(results)


def _with_spellings(results: Results) -> Results:
    """What was typed is not known, so each word takes the one spelling that the solution has."""
    spelling = {each.word: each.display for each in results.solution}
    return replace(
        results,
        players=[
            replace(it, words=[replace(w, display=spelling.get(w.word, w.word)) for w in it.words])
            for it in results.players
        ],
        solution=[replace(each, spellings=(each.display,)) for each in results.solution],
        questionable=[replace(each, display=each.word) for each in results.questionable],
    )


def with_names(stored: bytes, names: Iterable[tuple[str, str]]) -> bytes:
    """`names` are by id. Every reader needs this, so the words and the solution are not decoded."""
    if SPELLED not in (text := gzip.decompress(stored)):
        text = msgspec.json.encode(unpack(stored))
    document, name_of = msgspec.json.decode(text, type=Fields), dict(names)
    players = [
        {**each, "name": name_of[msgspec.json.decode(each["id"])]}
        for each in msgspec.json.decode(document["players"], type=list[Fields])
    ]
    text = msgspec.json.encode({**document, "players": players})
    return gzip.compress(text, compresslevel=1, mtime=0)


def read_packed(store: Store, room: str, number: int) -> bytes | None:
    stored: bytes | None = store.call("HGET", key("results", room=room), number, raw=True)
    return stored
