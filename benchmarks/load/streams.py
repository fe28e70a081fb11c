"""A hundred thousand open streams over ten lobbies, against as many bare gevent servers.

All follow one channel. Each server has a process of listeners to itself, since one process may not
open so many files. It takes about 5 GB of memory.
"""

import asyncio
import json
import selectors
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from statistics import median

import redis

from benchmarks.load import rig
from benchmarks.load.rig import Row
from benchmarks.sizes import full_or_tiny
from quince_services.lobby.http.server import raise_file_limit
from tests.support.processes import Stack

LOBBIES = full_or_tiny(10, 1)
STREAMS_EACH = full_or_tiny(10_000, 10)
ROUNDS = full_or_tiny(5, 1)
PAUSE_SECONDS = full_or_tiny(17, 1)
"""Long enough for one event to reach everyone before the next is sent."""
RULES = {"start_seconds": PAUSE_SECONDS, "round_seconds": 1, "review_seconds": PAUSE_SECONDS}
MARKER = b"event: round_started\ndata: "
MOST_SECONDS = 900


async def measure() -> list[Row]:
    raise_file_limit()
    with rig.stack() as stack:
        names = ["lobby", *(f"lobby-{n}" for n in range(1, LOBBIES))]
        for name in names[1:]:
            stack.start(name)
            stack.wait_ready(lobby=name)
        ours, size, (few, many) = await _lobbies(stack, names)
        for name in names:
            stack.kill(name)
        bare = _bare_servers(stack)
    ratio = median(ours) / median(bare)
    reach = f"{ratio:.2f}× ({median(ours):.2f} s against {median(bare):.2f} s)"
    held = f"{LOBBIES * STREAMS_EACH:,} streams on {LOBBIES} lobbies"
    return [
        Row(f"Memory for each of {held}", f"{size:.1f} KB", "under 25 KB", size < 25),
        Row("  Redis connections, before and after", f"{few}, {many}"),
        Row("  a round's start, against bare gevent", reach, "2× or less", ratio <= 2),
    ]


async def _lobbies(stack: Stack, names: list[str]) -> tuple[list[float], float, tuple[int, int]]:
    """The seconds that each round's start took, the KB of a stream, and Redis's connections."""
    async with rig.connect(stack.port) as connection:
        token = await connection.player()
        channel = await connection.channel(token, rules=RULES)
    request = rig.encode("GET", f"{channel}/events", Accept="text/event-stream")
    ports = [stack.port_of(name) for name in names]
    lobbies = rig.family(*(stack.processes[name].pid for name in names))
    with redis.Redis.from_url(stack.redis.url) as store, _listeners(ports, request, 10):
        before, few = rig.resident_bytes(lobbies), len(store.client_list())
        with _listeners(ports, request, STREAMS_EACH) as listeners:
            size = (rig.resident_bytes(lobbies) - before) / (LOBBIES * STREAMS_EACH) / 1000
            many, seconds = len(store.client_list()), []
            for _ in range(ROUNDS):
                async with rig.connect(stack.port) as connection:
                    await connection.call("PUT", f"{channel}/players/me", token=token)
                seconds.append(await asyncio.to_thread(_until_all_hear, listeners, 1))
    return seconds, size, (few, many)


def _bare_servers(stack: Stack) -> list[float]:
    with ExitStack() as running:
        ports = [running.enter_context(rig.baseline("bare", stack))[0] for _ in range(LOBBIES)]
        listeners, seconds = running.enter_context(_listeners(ports, b"listen", STREAMS_EACH)), []
        for _ in range(ROUNDS):
            time.sleep(1)
            triggers = [socket.create_connection(("127.0.0.1", port)) for port in ports]
            now = datetime.now().astimezone().isoformat()
            for trigger in triggers:
                with trigger:
                    trigger.sendall(json.dumps({"ends_at": now, "padding": "x" * 560}).encode())
            seconds.append(_until_all_hear(listeners, 0))
    return seconds


def _until_all_hear(listeners: Sequence[Connection], round_seconds: int) -> float:
    """The seconds from the next round's start until the last listener has heard of it."""
    heard_at, ends_at = max(each.recv() for each in listeners)
    return float(heard_at - datetime.fromisoformat(ends_at).timestamp() + round_seconds)


@contextmanager
def _listeners(ports: Sequence[int], request: bytes, count: int) -> Iterator[list[Connection]]:
    """Opens so many streams at each port. Each pipe then tells when all of them heard a start."""
    with ExitStack() as running:
        pipes = []
        for port in ports:
            ours, theirs = Pipe()
            process = Process(target=_listen, args=(port, request, count, theirs))
            process.start()
            running.callback(process.join)
            running.callback(process.kill)
            theirs.close()
            ours.recv()
            pipes.append(ours)
        yield pipes


def _listen(port: int, request: bytes, count: int, pipe: Connection) -> None:
    selector, deadline = selectors.DefaultSelector(), time.monotonic() + MOST_SECONDS
    for _ in range(count):
        client = socket.create_connection(("127.0.0.1", port), 30)
        client.sendall(request)
        if not client.recv(65536).startswith(b"HTTP/1.1 200"):
            raise RuntimeError("A stream was refused.")
        client.setblocking(False)
        selector.register(client, selectors.EVENT_READ, client)
    pipe.send("open")
    heard = 0
    while time.monotonic() < deadline:
        for ready, _ in selector.select(1):
            if not (chunk := ready.data.recv(65536)):
                raise RuntimeError("A stream was ended.")
            if MARKER in chunk and (heard := heard + 1) % count == 0:
                event = json.loads(chunk.partition(MARKER)[2].partition(b"\n")[0])
                pipe.send((time.time(), event["ends_at"]))
