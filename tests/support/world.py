"""All four services in one process, on a clock that only the test moves."""

import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from unittest import mock

from quince import jobs
from quince.actions import waiting
from quince.archive.database import Archive
from quince.settings import Settings
from quince.store.channels import standing
from quince.store.core.errors import UnavailableError
from quince.store.operations import timers
from quince_services import archivist, scheduler, scorer, solver
from quince_services.lobby import feeds
from quince_services.lobby.app import create_app
from quince_services.solver.dealer import Dealer
from tests.support.api import BOARD_A, Client
from tests.support.processes import CACHE_DIR

CLOCK = 'local now = tonumber(redis.call("GET", "test:now"))'
NOON = 1_800_014_400_000  # 2027-01-15T12:00:00Z
DAY = 86_400


class World:
    def __init__(self, store, now=NOON, database_url=None):
        self.database_url = database_url
        self.archive = database_url and Archive(database_url)
        self.archive_id = None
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
        self.anyone = self.lobby()
        if self.archive:
            self.start_archivist()
        # A request that waits for a worker gives the others their turn, and takes no real time.
        self.waited = 0
        self._patches = ExitStack()
        self._patches.enter_context(
            mock.patch.multiple(waiting, sleep=self._wait, monotonic=lambda: self.waited)
        )
        # An event's `remaining_ms` counts down by this clock too.
        frozen = mock.Mock(wraps=time, monotonic=lambda: self.now / 1000)
        self._patches.enter_context(mock.patch.object(feeds, "time", frozen))

    def _wait(self, seconds):
        self.waited += seconds
        self.settle()

    def start_archivist(self):
        self.archive_id = archivist.open_archive(self.store, self.archive)

    def lobby(self, **settings):
        """A client of a further lobby."""
        usual = {"rate_limits": False, "redis_url": "unused", "database_url": self.database_url}
        app = create_app(replace(Settings.from_env({}), **usual | settings), self.store)
        self.apps.append(app)
        return Client.of_app(app)

    def close(self):
        self._patches.close()
        for app in self.apps:
            app.extensions["quince"].hub.close()
        for archive in (
            self.archive,
            *(app.extensions["quince"].reader.archive for app in self.apps),
        ):
            if archive:
                archive.close()

    def players(self, *names):
        return [self.anyone.player(name) for name in names]

    def playing(self, *names, boards=(BOARD_A,), **rules):
        """A channel in its first round, then its players. The first of them is its host."""
        players = self.players(*names)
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

        if self.archive and "archivist" not in self.absent:
            while archivist.tick(self.store, self.archive, self.archive_id):
                pass

    def move(self, seconds):
        """Move the clock, with no service looking."""
        self.now += round(seconds * 1000)
        self.store.call("SET", "test:now", self.now)

    def advance(self, seconds):
        self.settle()
        self.move(seconds)
        self.settle()

    def next_phase(self, channel):
        """Run a channel's countdown out: into play, or through scoring into the review."""
        state = self.anyone.get(channel)
        self.advance(state["remaining_ms"] / 1000 + (0.5 if state["phase"] == "playing" else 0))

    def next_round(self, channel):
        """From play to play."""
        self.next_phase(channel)
        self.next_phase(channel)

    def phase(self, channel):
        return self.anyone.get(channel)["phase"]

    def stored_keys(self):
        return set(self.store.call("KEYS", "quince:*"))
