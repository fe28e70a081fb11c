"""What the measurements share: a stack, cheap clients, and meters."""

import asyncio
import json
import socket
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Any, NamedTuple

import psutil

from tests.support.processes import NO_LIMITS, Process, Stack, free_port, wait_for


class Row(NamedTuple):
    measure: str
    result: str
    target: str = ""
    met: bool | None = None


class RefusedError(RuntimeError):
    """A reply that is no success."""


LIMITED = {"QUINCE_RATE_LIMITS": "on", "QUINCE_TRUSTED_PROXIES": "127.0.0.1"}
"""As servers run, with clients that may say where they are: see `address_of`."""


@contextmanager
def stack(**env: str) -> Iterator[Stack]:
    """The limits are off unless `env` sets them, as one address sends all the load."""
    env = NO_LIMITS | env
    with tempfile.TemporaryDirectory(prefix="quince-") as folder, Stack(folder, env) as running:
        yield running


def family(*pids: int) -> list[psutil.Process]:
    parents = [psutil.Process(pid) for pid in pids]
    return [each for parent in parents for each in (parent, *parent.children(recursive=True))]


def everything_in(running: Stack) -> list[psutil.Process]:
    return family(running.redis.process.pid, *(each.pid for each in running.processes.values()))


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def resident_bytes(processes: Sequence[psutil.Process]) -> int:
    return sum(process.memory_info().rss for process in processes)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]


def encode(method: str, path: str, body: object = None, token: str = "", **headers: str) -> bytes:
    data = b"" if body is None else json.dumps(body).encode()
    sent = {"Host": "quince", **{name.replace("_", "-"): value for name, value in headers.items()}}
    if token:
        sent["Authorization"] = f"Bearer {token}"
    if data:
        sent |= {"Content-Type": "application/json", "Content-Length": str(len(data))}
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in sent.items())]
    return "\r\n".join([*lines, "", ""]).encode() + data


class Connection:
    """Just enough HTTP. An ordinary client would cost more than the server that it measures."""

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, headers: dict[str, str]
    ) -> None:
        self._reader, self._writer = reader, writer
        self._headers = headers

    def encode(self, method: str, path: str, body: object, token: str = "", **more: str) -> bytes:
        return encode(method, path, body, token, **self._headers | more)

    async def exchange(self, request: bytes) -> tuple[bytes, bytes]:
        """Returns the reply's head and body. Any status but a success is an error."""
        self._writer.write(request)
        head = await self._reader.readuntil(b"\r\n\r\n")
        length = head.partition(b"Content-Length: ")[2].partition(b"\r")[0]
        body = await self._reader.readexactly(int(length or 0))
        if head[9:10] not in b"23":
            raise RefusedError(f"{request[:60]!r} gave {body[:200]!r}")
        return head, body

    async def call(self, method: str, path: str, body: object = None, token: str = "") -> Any:
        return json.loads(
            (await self.exchange(self.encode(method, path, body, token)))[1] or "null"
        )

    async def player(self, **headers: str) -> str:
        """Returns a new player's token."""
        request = self.encode("POST", "/v1/players", {"name": "Player"}, **headers)
        return str(json.loads((await self.exchange(request))[1])["token"])

    async def channel(self, token: str, **body: object) -> str:
        made = await self.call("POST", "/v1/channels", {"name": "Load", **body}, token)
        return f"/v1/channels/{made['id']}"

    async def event(self, channel: str, kind: str, after: str = "0") -> Any:
        """Wait for the first event of a kind after a cursor."""
        for _ in range(1000):
            batch = await self.call("GET", f"{channel}/events?after={after}&wait=5")
            for event in batch["events"]:
                if event["type"] == kind:
                    return event
            after = batch["cursor"]
        raise TimeoutError(kind)


@asynccontextmanager
async def connect(port: int, address: int | None = None) -> AsyncIterator[Connection]:
    """With an `address`, the requests that the connection makes up come from that one."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        yield Connection(reader, writer, {} if address is None else address_of(address))
    finally:
        writer.close()


RICH_BOARD = list("ligdrmanesietildsracsepes")


async def rich_words(connection: Connection) -> list[str]:
    """The solution of `RICH_BOARD`, got as any client could get it."""
    token = await connection.player()
    body = {"board": RICH_BOARD, "preset": "quince"}
    game = "/v1/games/" + (await connection.call("POST", "/v1/games", body, token))["id"]
    await connection.call("POST", f"{game}/give-up", token=token)
    results = await connection.call("GET", f"{game}/results?wait=10", token=token)
    return [entry["word"] for entry in results["solution"]]


def address_of(number: int) -> dict[str, str]:
    """A header that puts a client at an address of its own, in the range kept for benchmarks."""
    return {"X_Forwarded_For": f"198.18.{number // 250}.{number % 250 + 1}"}


@contextmanager
def baseline(name: str, beside: Stack) -> Iterator[tuple[int, int]]:
    """Run one of `baselines.py`. Yields its port and its process id."""
    port = free_port()

    def listens() -> bool:
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    command = [sys.executable, "-m", "benchmarks.load.baselines", name, str(port)]
    with Process(command, beside.folder / f"{name}.log", beside.env) as process:
        wait_for(listens, name)
        yield port, process.pid
