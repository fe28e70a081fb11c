"""A race of 200 players, who all listen: how long a find takes to reach each of them."""

import asyncio
import re
import time

from benchmarks.load import rig
from benchmarks.load.rig import Row
from benchmarks.sizes import full_or_tiny

PLAYERS = full_or_tiny(200, 3)
FINDS = full_or_tiny(2000, 10)
FINDS_A_SECOND = 100
TARGET_MS = 250
TAKEN = re.compile(rb'"word":"(\w+)"')


async def measure() -> list[Row]:
    """Each wait runs from when the word was due to be sent, so a slow reply hides none."""
    with rig.stack(**rig.LIMITED) as stack:
        async with rig.connect(stack.port) as connection:
            words = (await rig.rich_words(connection))[:FINDS]
            tokens = [await connection.player(**rig.address_of(n)) for n in range(PLAYERS)]
            rules = {"start_seconds": 0, "round_seconds": 3600, "max_players": PLAYERS}
            channel = await connection.channel(
                tokens[0], preset="race", rules=rules, boards=[rig.RICH_BOARD]
            )
            for token in tokens:
                await connection.call("PUT", f"{channel}/players/me", token=token)
            await connection.event(channel, "round_started")

        streams = [await _open(stack.port, channel, n, token) for n, token in enumerate(tokens)]
        start = time.perf_counter() + 1
        due = {word: start + place / FINDS_A_SECOND for place, word in enumerate(words)}

        async def play(number: int, token: str) -> None:
            for word in words[number::PLAYERS]:
                await asyncio.sleep(due[word] - time.perf_counter())
                async with rig.connect(stack.port, number) as own:
                    await own.call("POST", f"{channel}/rounds/1/words", {"words": [word]}, token)

        hearing = asyncio.gather(*(_listen(*stream, due) for stream in streams))
        await asyncio.gather(*(play(*each) for each in enumerate(tokens)))
        waits = [wait for each in await asyncio.wait_for(hearing, 60) for wait in each]

    median, p99 = (rig.percentile(waits, share) * 1000 for share in (0.5, 0.99))
    return [
        Row(
            f"A find reaching {PLAYERS} listeners, at {FINDS_A_SECOND} a second",
            f"p99 {p99:.0f} ms, median {median:.0f} ms, of {len(words):,} finds",
            f"p99 under {TARGET_MS} ms",
            p99 < TARGET_MS,
        )
    ]


async def _open(
    port: int, channel: str, number: int, token: str
) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port, limit=2**20)
    headers = {"Accept": "text/event-stream", **rig.address_of(number)}
    writer.write(rig.encode("GET", f"{channel}/events", token=token, **headers))
    await reader.readuntil(b"event: snapshot")
    return reader, writer


async def _listen(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, due: dict[str, float]
) -> list[float]:
    """The seconds that each word took to arrive."""
    waits: list[float] = []
    while len(waits) < len(due):
        for word in TAKEN.findall(await reader.readuntil(b"\n\n")):
            waits.append(time.perf_counter() - due[word.decode()])
    writer.close()
    return waits
