"""One long round in which new words never stop coming, so that a fault always meets some."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random

from tests.chaos.check_rounds import check_words
from tests.chaos.clients import HIDDEN
from tests.chaos.ledger import Sheet
from tests.chaos.wire import Wire
from tests.support.api import BOARD_A, LONG_ROUND
from tests.support.processes import wait_for

MOST_WORDS = 2000


class Typist:
    def __init__(self, wire):
        self.wire, self.sheet = wire, Sheet()
        self.acknowledged_at = []

    def type(self, path, stopping):
        while not stopping.wait(0.02) and len(self.sheet.sent) < MOST_WORDS:
            word = _walk(self.wire.random)
            if word not in self.sheet.sent and word not in HIDDEN:
                self.sheet.sent.add(word)
                (reply,) = self.wire.ok("POST", path, {"words": [word]})["verdicts"]
                assert reply["verdict"] in ("accepted", "duplicate"), reply
                self.sheet.kept.add(word)
                self.acknowledged_at.append(time.time())


def _walk(random):
    """Up to six tiles. Even a corner has three neighbours, so it is never under four."""
    path = [random.randrange(16)]
    while len(path) < 6 and (steps := [it for it in _beside(path[-1]) if it not in path]):
        path.append(random.choice(steps))
    return "".join(BOARD_A[cell] for cell in path).lower()


def _beside(cell):
    return [it for it in range(16) if max(abs(it // 4 - cell // 4), abs(it % 4 - cell % 4)) == 1]


class Round:
    """Two typists at each lobby."""

    def __init__(self, urls, random):
        self._lobbies = [[url] for url in urls * 2]
        wires = (Wire(each, Random(random.random())) for each in self._lobbies)
        self.typists = [Typist(wire.player(f"Typist {at}")) for at, wire in enumerate(wires)]
        self._host, self._typing = self.typists[0].wire, []
        rules = LONG_ROUND | {"start_seconds": None, "unknown_words": "trust"}
        # Private, since a listed channel sets aside a sheet of so many non-words.
        body = {"name": "Failover", "private": True, "boards": [BOARD_A], "rules": rules}
        self.path = "/v1/channels/" + self._host.ok("POST", "/v1/channels", body)["id"]
        for each in self.typists:
            each.wire.ok("PUT", f"{self.path}/players/me")
        self._host.ok("POST", f"{self.path}/start")
        wait_for(lambda: self._host.ok("GET", self.path)["phase"] == "playing", "the round")

    @contextmanager
    def typing(self):
        stopping, words = threading.Event(), f"{self.path}/rounds/1/words"
        with ThreadPoolExecutor(len(self.typists)) as pool:
            self._typing = [pool.submit(each.type, words, stopping) for each in self.typists]
            try:
                self.heard_after(time.time(), words=10)
                yield
            except BaseException:
                for each in self._lobbies:
                    each.clear()  # A typist who is still retrying fails at once.
                raise
            finally:
                stopping.set()
        for future in self._typing:
            future.result()

    def heard_after(self, start, words=1):
        """Wait until each typist has had words acknowledged since `start`. Returns that time."""

        def heard():
            for future in self._typing:
                if future.done():
                    future.result()
            times = [[at for at in each.acknowledged_at if at > start] for each in self.typists]
            return min(map(len, times)) >= words and max(each[words - 1] for each in times)

        return wait_for(heard, "words to be acknowledged")

    @property
    def words(self):
        return sum(len(each.sheet.kept) for each in self.typists)

    def finish(self):
        """End the round. Returns what the checker finds wrong with its results."""
        self._host.ok("POST", f"{self.path}/stop")
        path = f"{self.path}/rounds/1/results"
        wait_for(lambda: self._host.send("GET", path)[0] == 200, "the results")
        results = self._host.ok("GET", path)
        for each in self.typists:
            each.wire.ok("DELETE", f"{self.path}/players/me")
        return [
            problem
            for each in self.typists
            for problem in check_words(each.sheet, each.wire.id, results)
        ]
