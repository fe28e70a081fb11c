"""What loading the game's page costs a lobby: `python -m benchmarks.page_load`.

Chromium notes the requests of a first and a later load, apart from the API's. They are then sent
again, many times, while the lobby's CPU is metered.
"""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.load.rig import cpu_seconds, family
from benchmarks.sizes import full_or_tiny
from quince_services.up.network import answers
from tests.support.browser import launch
from tests.support.processes import QUINCE, Process, RedisServer, clean_env, free_port, wait_for

REQUESTS = full_or_tiny(400, 8)
"""How many are sent again, so that the meter's ticks do not matter."""
NOT_FROM_THE_CACHE = """() => performance.getEntries()
  .filter((entry) => entry.transferSize)
  .map((entry) => entry.name.slice(location.origin.length))"""


@dataclass(frozen=True)
class Cost:
    requests: int
    body_bytes: int
    cpu_ms: float


@contextmanager
def running_lobby() -> Iterator[tuple[int, int]]:
    """Its process id and its port."""
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder, "redis")) as redis:
        port = free_port()
        command = [*QUINCE, "lobby", "--port", str(port), "--workers", "1"]
        env = clean_env(
            QUINCE_REDIS_URL=redis.url,
            QUINCE_DATABASE_URL=f"sqlite:///{folder}/archive.sqlite3",
            QUINCE_DATA_DIR=folder,
        )
        with Process(command, Path(folder, "lobby.log"), env) as lobby:
            wait_for(lambda: answers("127.0.0.1", port, "/healthz"), "the lobby")
            yield lobby.pid, port


def two_loads(browser: Browser, port: int) -> list[list[str]]:
    """The paths that each asked the lobby for."""
    page, loads = browser.new_page(locale="en-GB"), []
    for _ in range(2):
        page.goto(f"http://127.0.0.1:{port}/", timeout=120_000)
        page.get_by_role("heading", level=1).wait_for(timeout=120_000)
        page.wait_for_load_state("networkidle")
        loads.append([path for path in page.evaluate(NOT_FROM_THE_CACHE) if path[:4] != "/v1/"])
        page.goto("about:blank")
    page.close()
    return loads


def costs_of(loads: list[list[str]], pid: int, port: int) -> Iterator[Cost]:
    """Each load revalidates what those before it were sent."""
    lobby = family(pid)
    etags: dict[str, str] = {}
    for load in loads:
        held, times, size = dict(etags), REQUESTS // len(load), 0
        before = cpu_seconds(lobby)
        for _ in range(times):
            connection = HTTPConnection("127.0.0.1", port)
            for path in load:
                headers = {"Accept-Encoding": "gzip", "If-None-Match": held.get(path, "")}
                connection.request("GET", path, headers=headers)
                reply = connection.getresponse()
                size += len(reply.read())
                etags[path] = reply.getheader("ETag", "")
            connection.close()
        yield Cost(len(load), size // times, (cpu_seconds(lobby) - before) * 1000 / times)


def main() -> None:
    print("| Load | Requests | KiB | Lobby CPU |\n| --- | --- | --- | --- |")
    with sync_playwright() as playwright, running_lobby() as (pid, port):
        costs = costs_of(two_loads(launch(playwright), port), pid, port)
        for name, cost in zip(("first", "later"), costs, strict=True):
            print(
                f"| {name} | {cost.requests} | {cost.body_bytes // 1024} | {cost.cpu_ms:.1f} ms |"
            )


if __name__ == "__main__":
    main()
