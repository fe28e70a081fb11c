"""Word submissions a second, against an empty Flask view that gets the very same requests."""

import asyncio
import random
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.load import rig
from benchmarks.load.rig import Row
from benchmarks.sizes import full_or_tiny

PLAYERS = full_or_tiny(200, 2)
CONNECTIONS = 32
TRIALS = full_or_tiny(9, 1)
REQUESTS = full_or_tiny(2000, 32)


async def measure() -> list[Row]:
    with (
        rig.stack() as off,
        rig.stack(**rig.LIMITED) as on,
        rig.baseline("empty", off) as (empty_port, _),
    ):
        unlimited, limited = await _submissions(off.port), await _submissions(on.port)
        rates: list[tuple[float, float, float]] = []
        for _ in range(TRIALS):
            batch = [next(unlimited) for _ in range(REQUESTS)]
            rates.append(
                (
                    await _rate(empty_port, batch, b""),
                    await _rate(off.port, batch, b'"accepted"'),
                    await _rate(on.port, [next(limited) for _ in range(REQUESTS)], b'"accepted"'),
                )
            )

    def against_empty(column: int) -> tuple[float, str]:
        ratio = median(trial[column] / trial[0] for trial in rates)
        ours, empty = (median(trial[at] for trial in rates) for at in (column, 0))
        return ratio, f"{ratio:.2f}× ({ours:,.0f} against {empty:,.0f} a second)"

    ratio, shown = against_empty(2)
    return [
        Row("Words against an empty Flask view", shown, "0.6× or more", ratio >= 0.6),
        Row("  with rate limits off", against_empty(1)[1]),
    ]


async def _submissions(port: int) -> Iterator[bytes]:
    """Requests that each add one new, real word, so each is written to disk."""
    async with rig.connect(port) as connection:
        words = await rig.rich_words(connection)
        tokens = [await connection.player(**rig.address_of(n)) for n in range(PLAYERS)]
        rules = {
            "start_seconds": 0,
            "round_seconds": 3600,
            "late_join": True,
            "max_players": PLAYERS,
        }
        channel = await connection.channel(tokens[0], rules=rules, boards=[rig.RICH_BOARD])
        for token in tokens:
            await connection.call("PUT", f"{channel}/players/me", token=token)
        await connection.event(channel, "round_started")
    random.Random(1).shuffle(words)
    return (
        rig.encode(
            "POST", f"{channel}/rounds/1/words", {"words": [word]}, token, **rig.address_of(n)
        )
        for word in words
        for n, token in enumerate(tokens)
    )


async def _rate(port: int, requests: list[bytes], expected: bytes) -> float:
    async def send(share: list[bytes]) -> None:
        async with rig.connect(port) as connection:
            for request in share:
                if expected not in (reply := (await connection.exchange(request))[1]):
                    raise RuntimeError(reply)

    started = time.perf_counter()
    await asyncio.gather(*(send(requests[at::CONNECTIONS]) for at in range(CONNECTIONS)))
    return len(requests) / (time.perf_counter() - started)
