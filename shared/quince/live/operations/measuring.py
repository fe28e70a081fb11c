"""Finding out what Redis really holds, for the scheduler."""

from collections.abc import Collection
from functools import cache

from quince.live.core.connection import Store, outages
from quince.live.core.keys import PREFIX, TEMPLATES, game_room, key, room_kind
from quince.live.operations import capacity, scripts

BATCH = 25
"""Few enough that no clock has to wait for them."""
SAMPLES = 1000
"""A key with more members than this is judged by its first ones."""
FREE_IF_UNKNOWN = 128 * 2**20
"""Where neither Redis nor the operator says how much there is."""
LEAST_PART = 100
"""A quota is never less than this part of the whole, so that play goes on in a crowded Redis."""


def tend(store: Store, stated: int | None = None) -> bool:
    """Note how much is free, and measure what is due. Returns whether more is.

    `stated` is the operator's word on how much Redis may hold, in case that does not tell.
    """
    memory = capacity.read(store)
    note = scripts.note_space(
        free=memory.free if memory.most else FREE_IF_UNKNOWN,
        least=(memory.most or FREE_IF_UNKNOWN) // LEAST_PART,
        stated=stated,
        count=BATCH,
    )
    due = store.run(note)
    measure(store, due)
    return len(due) == BATCH


def measure(store: Store, subjects: Collection[str]) -> None:
    """Each is a room or `player:ID`."""
    names = [name for subject in subjects for name in _keys_of(subject)]
    with outages(), store.text.pipeline(transaction=False) as pipeline:
        for name in names:
            pipeline.memory_usage(name, samples=SAMPLES)
        sizes = dict(zip(names, pipeline.execute(), strict=True))
    store.run_all(
        [
            scripts.correct_usage(
                room=subject,
                bytes=sum(sizes[name] or 0 for name in _keys_of(subject)),
                word_bytes=sizes.get(key("words", room=subject)) or 0,
            )
            for subject in subjects
        ]
    )


def subjects_of(store: Store, player: str) -> list[str]:
    """Those that go when the player does."""
    games = store.call("ZRANGE", key("games", player=player), 0, -1)
    return [f"player:{player}", *map(game_room, games)]


def measure_next(store: Store, subjects: list[str]) -> None:
    """For what was deleted by no request of its own."""
    store.run(scripts.measure_next(subjects=" ".join(subjects)))


def _keys_of(subject: str) -> list[str]:
    return [PREFIX + subject + ending for ending in _endings(room_kind(subject))]


@cache
def _endings(kind: str) -> set[str]:
    """From the table of keys, so that a new key is measured with no more said."""
    start = PREFIX + ("{room}" if kind in ("channel", "game") else f"{kind}:{{{kind}}}")
    endings = {each.removeprefix(start) for each in TEMPLATES.values() if each.startswith(start)}
    return {each for each in endings if "{" not in each}
