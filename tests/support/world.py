"""All five services in one process, on a clock that only the test moves."""

import shutil
import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cache
from ipaddress import ip_network
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from quince import jobs, waiting
from quince.db.database import Database
from quince.errors import UnavailableError
from quince.live.channels import standing
from quince.live.operations import timers
from quince.server import Server
from quince.settings import Settings, sqlite_url
from quince_services import archivist, scheduler, scorer, solver
from quince_services.lobby import feeds
from quince_services.lobby.app import create_app
from quince_services.solver.dealer import Dealer
from tests.support.api import BOARD_A, Client
from tests.support.processes import CACHE_DIR

CLOCK = 'local now = tonumber(redis.call("GET", "test:now"))'
NOON = 1_800_014_400_000  # 2027-01-15T12:00:00Z
DAY = 86_400


@cache
def _empty_database():
    """Its folder and its file. Copying that is quicker than migrating for each test."""
    folder = TemporaryDirectory()
    database = Database(sqlite_url(file := Path(folder.name) / "archive.sqlite3"))
    database.prepare()
    database.close()
    return folder, file


class World:
    limits = True
    """Off in a test that is marked `no_limits`."""

    def __init__(self, store, now=NOON, database_url=None):
        self._patches = ExitStack()
        if database_url is None:
            folder = self._patches.enter_context(TemporaryDirectory())
            database_url = sqlite_url(Path(shutil.copy(_empty_database()[1], folder)))
        self.database_url = database_url
        self.server = Server(store, Database(database_url))
        self.store = store
        self.now = now
        store.call("SET", "test:now", now)
        standing.ensure(store)
        self.dealer = Dealer(store, CACHE_DIR)
        self.workers = {
            "solver": solver.handlers(store, self.dealer),
            "scorer": scorer.handlers(store),
        }
        self.absent = set()
        """The services that do nothing for now."""
        self.apps = []
        self._proxied, self._hosts = None, count(1)
        self.anyone = self.lobby()
        self.server.open()
        # A request that waits for a worker gives the others their turn, and takes no real time.
        self.waited = 0
        self._patches.enter_context(
            mock.patch.multiple(waiting, sleep=self._wait, monotonic=lambda: self.waited)
        )
        # An event's `remaining_ms` counts down by this clock too.
        frozen = mock.Mock(wraps=time, monotonic=lambda: self.now / 1000)
        self._patches.enter_context(mock.patch.object(feeds, "time", frozen))

    def _wait(self, seconds):
        self.waited += seconds
        self.settle()

    def lobby(self, **settings):
        """A client of a further lobby."""
        usual = {"redis_url": "unused", "database_url": self.database_url}
        usual["rate_limits"] = self.limits
        app = create_app(replace(Settings.from_env({}), **usual | settings), self.store)
        self.apps.append(app)
        return Client.of_app(app)

    @property
    def env(self):
        """What a command needs to find this server's two stores."""
        return {"QUINCE_REDIS_URL": self.store.url, "QUINCE_DATABASE_URL": self.database_url}

    def close(self):
        for app in self.apps:
            app.extensions["quince"].hub.close()
            app.extensions["quince"].server.database.close()
        self.server.database.close()
        self._patches.close()

    def players(self, *names):
        return [self.anyone.player(name) for name in names]

    def at(self, address):
        """A client at an address of its own, behind a proxy."""
        self._proxied = self._proxied or self.lobby(trusted_proxies=(ip_network("127.0.0.1"),))
        return self._proxied.at(address)

    def strangers(self, *names):
        """Players of whom no two share an address."""
        return [self.at(f"198.51.100.{next(self._hosts)}").player(name) for name in names]

    def playing(self, *names, boards=(BOARD_A,), **rules):
        """A channel in its first round, then its players. The first of them is its host."""
        players = (self.strangers if rules.get("rated") else self.players)(*names)
        channel = players[0].channel(boards, rules)
        for player in players:
            player.join(channel)
        self.next_phase(channel)
        return channel, *players

    def settle(self):
        """Let the services do all that is due."""
        for _ in range(1000):
            self.work()
            if "scheduler" in self.absent or not timers.earliest(self.store, 0, 1):
                return
            scheduler.tick(self.store)
        raise AssertionError(f"Still due: {timers.earliest(self.store, 0, 5)}")

    def work(self):
        for service, handlers in self.workers.items():
            if service not in self.absent:
                queues = [jobs.open_queue(self.store, service + end) for end in ("", "-later")]
                for job in [job for queue in queues for job in queue.jobs]:
                    job.delete()
                    with suppress(UnavailableError):
                        handlers[job.func_name](*job.args)

        if "archivist" not in self.absent:
            failed = {}
            while archivist.tick(self.server, failed) or archivist.upkeep(self.server):
                pass
            assert not failed

    def move(self, seconds):
        """Move the clock, with no service looking."""
        self.now += round(seconds * 1000)
        self.store.call("SET", "test:now", self.now)

    def advance(self, seconds):
        self.settle()
        self.move(seconds)
        self.settle()

    def live_through(self, days):
        """As a server that keeps running does. One long `advance` is a clock that has jumped."""
        for _ in range(days):
            self.advance(DAY)

    def next_phase(self, channel, reader=None):
        """Run a channel's countdown out: into play, or through scoring into the review."""
        state = (reader or self.anyone).get(channel)
        self.advance(state["remaining_ms"] / 1000 + (0.5 if state["phase"] == "playing" else 0))

    def next_round(self, channel):
        """From play to play."""
        self.next_phase(channel)
        self.next_phase(channel)

    def phase(self, channel):
        return self.anyone.get(channel)["phase"]

    def stored_keys(self):
        return set(self.store.call("KEYS", "quince:*"))
