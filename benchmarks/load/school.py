"""300 pupils behind one address do everything at once, with the limits on.

They arrive, join and play a round. Then each starts a solo game, and each opens today's puzzle.
"""

import asyncio
import json
import re
import time
from collections import Counter
from datetime import date

from benchmarks.load import rig
from benchmarks.load.rig import Row
from benchmarks.sizes import full_or_tiny
from quince_services.lobby.http.server import raise_file_limit

PUPILS = full_or_tiny(300, 4)
CLASSES = 2
REOPENINGS = 5
"""More than the browser makes, so that streams which went on counting would pass any cap."""
CATALOGUES = ("/v1/languages", "/v1/presets", "/v1/channels")


class Pupil:
    def __init__(self, port: int, statuses: Counter[int]) -> None:
        self._port, self._statuses = port, statuses
        self._token = self._channel = ""
        self._stream: asyncio.StreamWriter | None = None

    async def arrive(self, code: str) -> None:
        (script,) = re.findall(
            r'<script[^>]* src="([^"]+)"', (await self._send("GET", "/")).decode()
        )
        for path in (f"/{script}", *CATALOGUES):
            await self._send("GET", path)
        found = json.loads(await self._send("GET", f"/v1/codes/{code}"))
        made = json.loads(await self._send("POST", "/v1/players", {"name": "Pupil"}))
        self._channel, self._token = f"/v1/channels/{found.get('channel')}", made.get("token", "")
        await self._send("PUT", f"{self._channel}/players/me")
        await self._reopen()

    async def play(self, words: list[str]) -> None:
        for word in words:
            await self._send("GET", self._channel)
            await self._reopen()
            await self._send("POST", f"{self._channel}/rounds/1/words", {"words": [word]})

    async def play_alone(self, game: dict[str, str]) -> None:
        await self._send("POST", "/v1/games", game)

    def close(self) -> None:
        if self._stream:
            self._stream.close()

    async def _reopen(self) -> None:
        self.close()
        path = f"{self._channel}/events"
        _, self._stream = await self._open(
            rig.encode("GET", path, None, self._token, Accept="text/event-stream")
        )

    async def _send(self, method: str, path: str, body: object = None) -> bytes:
        reader, writer = await self._open(
            rig.encode(method, path, body, self._token, Connection="close")
        )
        data = await reader.read()
        writer.close()
        return data

    async def _open(self, request: bytes) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        writer.write(request)
        self._statuses[int((await reader.readuntil(b"\r\n\r\n"))[9:12])] += 1
        return reader, writer


async def measure() -> list[Row]:
    raise_file_limit()
    statuses = Counter[int]()
    with rig.stack(QUINCE_RATE_LIMITS="on") as stack:
        async with rig.connect(stack.port) as connection:
            words, teacher = await rig.rich_words(connection), await connection.player()
            rules = {"start_seconds": None, "round_seconds": 3600, "max_players": PUPILS // CLASSES}
            channels = [
                await connection.channel(teacher, rules=rules, boards=[rig.RICH_BOARD])
                for _ in range(CLASSES)
            ]
            codes = [await connection.call("POST", f"{it}/code", token=teacher) for it in channels]
        pupils, started = [Pupil(stack.port, statuses) for _ in range(PUPILS)], time.monotonic()
        await asyncio.gather(
            *(it.arrive(codes[n % CLASSES]["code"]) for n, it in enumerate(pupils))
        )
        async with rig.connect(stack.port) as connection:
            for channel in channels:
                await connection.call("POST", f"{channel}/start", token=teacher)
        await asyncio.gather(*(each.play(words[:REOPENINGS]) for each in pupils))
        rows = [_row(f"Refused, of {PUPILS} pupils behind one address", statuses, started)]
        puzzle = {"preset": "puzzle", "day": date.today().isoformat()}
        for name, game in (("a solo game", {}), ("today's puzzle", puzzle)):
            statuses.clear()
            started = time.monotonic()
            await asyncio.gather(*(each.play_alone(game) for each in pupils))
            rows.append(_row(f"  as each starts {name}", statuses, started))
        for each in pupils:
            each.close()
    return rows


def _row(measure: str, statuses: Counter[int], started: float) -> Row:
    refused = {status: count for status, count in statuses.items() if status >= 400}
    seconds = time.monotonic() - started
    shown = f"{refused or 'none'} of {statuses.total():,} requests in {seconds:.1f} s"
    return Row(measure, shown, "none", not refused)
