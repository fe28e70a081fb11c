"""Ten thousand open streams on one lobby, against a bare gevent broadcast."""

import json
import selectors
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from statistics import median
from typing import Any

import redis

from benchmarks.load import rig
from benchmarks.load.rig import Row
from quince_services.lobby.http.server import raise_file_limit

STREAMS = 10_000
TRIALS = 3
ROUND_SECONDS = 3600


async def measure() -> list[Row]:
    raise_file_limit()
    ours, bare, sizes, connections = [], [], [], []
    for _ in range(TRIALS):
        with rig.stack() as stack, redis.Redis.from_url(stack.redis.url) as store:
            async with rig.connect(stack.port) as connection:
                token = await connection.player()
                rules = {"start_seconds": 3, "round_seconds": ROUND_SECONDS}
                channel = await connection.channel(token, rules=rules)
            request = rig.encode("GET", f"{channel}/events", Accept="text/event-stream")
            lobby = rig.family(stack.processes["lobby"].pid)
            with _listeners(stack.port, request, 100):
                before, few = rig.resident_bytes(lobby), len(store.client_list())
                with _listeners(stack.port, request, STREAMS) as listeners:
                    sizes.append((rig.resident_bytes(lobby) - before) / STREAMS / 1000)
                    connections.append((few, len(store.client_list())))
                    async with rig.connect(stack.port) as connection:
                        await connection.call("PUT", f"{channel}/players/me", token=token)
                    heard_at, event = _until_all_hear(listeners)
            ours.append(
                heard_at - datetime.fromisoformat(event["ends_at"]).timestamp() + ROUND_SECONDS
            )

            with (
                rig.baseline("bare", stack) as (port, _),
                _listeners(port, request, STREAMS) as listeners,
            ):
                with socket.create_connection(("127.0.0.1", port)) as trigger:
                    trigger.sendall(b"go")
                heard_at, event = _until_all_hear(listeners)
            bare.append(heard_at - event["sent"])

    size, ratio, (few, many) = median(sizes), median(ours) / median(bare), max(connections)
    reach = f"{ratio:.2f}× ({median(ours) * 1000:.0f} ms against {median(bare) * 1000:.0f} ms)"
    return [
        Row(f"Memory for each of {STREAMS:,} streams", f"{size:.1f} KB", "under 25 KB", size < 25),
        Row(
            "  Redis connections, from 100 streams",
            f"{few} to {many}",
            "no growth",
            many <= few + 2,
        ),
        Row("  a round's start, against bare gevent", reach, "2× or less", ratio <= 2),
    ]


@contextmanager
def _listeners(port: int, request: bytes, count: int) -> Iterator[selectors.BaseSelector]:
    with ExitStack() as sockets, selectors.DefaultSelector() as selector:
        for _ in range(count):
            client = sockets.enter_context(socket.create_connection(("127.0.0.1", port), 30))
            client.sendall(request)
            if not client.recv(65536).startswith(b"HTTP/1.1 200"):
                raise RuntimeError("A stream was refused.")
            client.setblocking(False)
            selector.register(client, selectors.EVENT_READ, client)
        yield selector


def _until_all_hear(listeners: selectors.BaseSelector) -> tuple[float, Any]:
    """Returns when the last listener got `round_started`, and that event's data."""
    marker, last, deadline = b"event: round_started\ndata: ", b"", time.time() + 60
    waiting = len(listeners.get_map())
    while waiting:
        if time.time() > deadline:
            raise TimeoutError(f"{waiting} listeners heard nothing.")
        for ready, _ in listeners.select(1):
            if marker in (chunk := ready.data.recv(65536)):
                waiting, last = waiting - 1, chunk
    return time.time(), json.loads(last.partition(marker)[2].partition(b"\n")[0])
