"""Scoring a crowded round, reading its results, and how soon they are ready."""

import asyncio
import gzip
import random
import time
from datetime import datetime
from statistics import median

from benchmarks.load import rig
from benchmarks.load.rig import Connection, Row
from benchmarks.sizes import full_or_tiny
from quince.live.core.connection import Store
from quince.live.core.keys import channel_room
from quince.live.rounds.scoring import pending_round
from quince.rules.ruleset import GRACE_MS
from quince_services.scorer import score_room

TRIALS, DELAYS = full_or_tiny((3, 15), (1, 1))
FEW, MANY = full_or_tiny((20, 200), (2, 3))


async def measure() -> list[Row]:
    with rig.stack() as stack:
        async with rig.connect(stack.port) as connection:
            words = await rig.rich_words(connection)
            delays = [await _delay(connection, words) for _ in range(DELAYS)]

        # With the scorer stopped, its work can be done and timed here.
        stack.stop("scorer")
        store = Store.connect(stack.redis.url)
        seconds: dict[int, list[float]] = {FEW: [], MANY: []}
        for players in [FEW, MANY] * TRIALS:
            async with rig.connect(stack.port) as connection:
                channel = await _play(connection, words, players, 200, seconds=None)
                await connection.event(channel, "round_ended")
            room = channel_room(channel.rpartition("/")[2])
            started = time.perf_counter()
            score_room(store, room)
            seconds[players].append(time.perf_counter() - started)
            if pending_round(store, room):
                raise RuntimeError("The round was not scored.")
        reading = await _read(stack.port, f"{channel}/rounds/1/results", min(seconds[MANY]))

    few, many = min(seconds[FEW]), min(seconds[MANY])
    return [
        Row(
            f"Scoring {MANY} players against {FEW}",
            f"{many / few:.1f}× ({many * 1000:.0f} ms against {few * 1000:.0f} ms)",
            "12× or less",
            many / few <= 12,
        ),
        *reading,
        Row(
            "From the close to results, 8 players",
            f"median {median(delays):.0f} ms, worst {max(delays):.0f} ms",
            "250 ms or less",
            max(delays) <= 250,
        ),
    ]


async def _play(
    connection: Connection, words: list[str], players: int, each: int, seconds: int | None
) -> str:
    """With no `seconds`, the round ends once all the words are in."""
    tokens = [await connection.player() for _ in range(players)]
    rules = {"start_seconds": 0, "late_join": True, "max_players": 200}
    rules["round_seconds"] = seconds or 600
    channel = await connection.channel(tokens[0], rules=rules, boards=[rig.RICH_BOARD])
    await connection.call("PUT", f"{channel}/players/me", token=tokens[0])
    await connection.event(channel, "round_started")
    for number, token in enumerate(tokens):
        await connection.call("PUT", f"{channel}/players/me", token=token)
        batch = {"words": random.Random(number).sample(words, each)}
        await connection.call("POST", f"{channel}/rounds/1/words", batch, token)
    if not seconds:
        await connection.call("POST", f"{channel}/stop", token=tokens[0])
    return channel


async def _delay(connection: Connection, words: list[str]) -> float:
    """Milliseconds from the deadline and its grace until a client holds the results."""
    channel = await _play(connection, words, players=8, each=50, seconds=1)
    started = await connection.event(channel, "round_started")
    await connection.event(channel, "results_ready")
    await connection.exchange(rig.encode("GET", f"{channel}/rounds/1/results"))
    deadline = datetime.fromisoformat(started["data"]["ends_at"]).timestamp()
    return (time.time() - deadline) * 1000 - GRACE_MS


async def _read(port: int, path: str, scoring_seconds: float) -> list[Row]:
    async def read() -> tuple[bytes, bytes]:
        async with rig.connect(port) as connection:
            head, body = await connection.exchange(rig.encode("GET", path, Accept_Encoding="gzip"))
        return head.partition(b"ETag: ")[2].partition(b"\r")[0], body

    started = time.perf_counter()
    replies = set(await asyncio.gather(*(read() for _ in range(MANY))))
    each = (time.perf_counter() - started) / MANY
    etag, body = next(iter(replies))
    sizes = f"{len(body) / 1000:.0f} KB for {len(gzip.decompress(body)) / 1000:,.0f} KB of JSON"
    return [
        Row(
            f"{MANY} clients read those results",
            f"{len(replies)} document, {sizes}",
            "one, with an ETag",
            len(replies) == 1 and bool(etag),
        ),
        Row(
            "  a read against building them",
            f"{each / scoring_seconds:.3f}× ({each * 1000:.1f} ms)",
        ),
    ]
