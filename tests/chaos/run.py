"""One chaos run, from an empty folder to a full ledger."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from random import Random

import redis

from tests.chaos import clients
from tests.chaos.ledger import ChannelLedger, Ledger
from tests.chaos.monkey import COPIES, Monkey
from tests.chaos.wire import Wire
from tests.support.postgres import Postgres
from tests.support.processes import Stack, wait_for

MOST_SECONDS = 3600


@dataclass
class Plan:
    seed: int = 1
    """It fixes the order of the faults and each client's choices. The timing is the machine's."""
    rounds: int = 1000
    kills: int = 200
    channels: int = 12
    seconds_between_faults: float = 1.2
    plant: bool = False
    """Take acknowledged words out of Redis behind the server's back, for the checker to find."""


@dataclass
class Outcome:
    ledger: Ledger
    monkey: Monkey
    recovery_seconds: float
    """From the return of the last process to a new game dealt, played and scored."""


def run(plan, folder, say=lambda _: None):
    with (
        Postgres(sync=True) as database,
        Stack(folder, archive=database.new_database()) as stack,
        ThreadPoolExecutor(3 * plan.channels + 1) as pool,
    ):
        for name in COPIES[len(COPIES) // 2 :]:
            stack.start(name)
        stack.wait_ready(lobby="lobby-2")
        crowd = Crowd(plan, [stack.url_of("lobby"), stack.url_of("lobby-2")], pool)
        try:
            monkey = Monkey(stack, database, Random(plan.seed))
            _wreak_havoc(plan, stack, monkey, crowd, say)
            monkey.heal(everything=True)
            recovery_seconds = crowd.time_a_game()
            crowd.finish()
            with redis.Redis.from_url(stack.redis.url) as client:
                due = partial(client.zcount, "quince:outbox", 0, time.time() * 1000)
                wait_for(lambda: not due(), "the archivists to catch up")
            crowd.read_the_record()
        finally:
            crowd.abort()
        return Outcome(crowd.ledger, monkey, recovery_seconds)


def _wreak_havoc(plan, stack, monkey, crowd, say):
    started = time.monotonic()
    strike_at = started + plan.seconds_between_faults
    planted = not plan.plant
    while crowd.ledger.rounds < plan.rounds or monkey.kills.total() < plan.kills or not planted:
        assert time.monotonic() < started + MOST_SECONDS, "The run made too little progress."
        crowd.require_no_error()
        monkey.heal()
        planted = planted or _steal_words(stack)
        if time.monotonic() >= strike_at:
            monkey.strike()
            strike_at = time.monotonic() + plan.seconds_between_faults
            say(f"{crowd.ledger.rounds} rounds, {monkey.kills.total()} kills")
        time.sleep(0.05)


def _steal_words(stack):
    script = """
    for _, name in ipairs(redis.call("KEYS", "quince:channel:*:words")) do
      local open = redis.call("HGET", string.gsub(name, "words$", "round") .. "", "state") == "open"
      if open and redis.call("ZCARD", name) >= 8 then return redis.call("DEL", name) end
    end"""
    try:
        with redis.Redis.from_url(stack.redis.url, socket_timeout=0.2) as client:
            return bool(client.eval(script, 0))
    except (redis.ConnectionError, redis.TimeoutError):
        return False


class Crowd:
    def __init__(self, plan, urls, pool):
        self.ledger, self._urls, self._seeds = Ledger(), urls, Random(plan.seed)
        self._stopping, self._aborted = threading.Event(), threading.Event()
        self._solo, self._seats, self._listeners = self._wire().player("Solo"), [], []
        self._players = [pool.submit(clients.play_games, self._solo, self.ledger, self._stopping)]
        for place in range(plan.channels):
            self._open_channel(place, pool)

    def _wire(self):
        return Wire(self._urls, Random(self._seeds.random()))

    def _open_channel(self, place, pool):
        players = [self._wire().player(name) for name in ("Ann", "Bob", "Cat")]
        made = players[0].ok("POST", "/v1/channels", clients.channel_body(place))
        channel, poller = ChannelLedger(f"/v1/channels/{made['id']}"), self._wire()
        self.ledger.channels.append(channel)
        self._seats.append((channel, players))
        collect = partial(clients.collect_results, poller, channel)
        self._players.append(pool.submit(clients.play_channel, players, channel, self._stopping))
        self._listeners += [
            pool.submit(
                clients.listen, self._wire().stream, channel, channel.streamed, self._aborted
            ),
            pool.submit(
                clients.listen, poller.poll, channel, channel.polled, self._aborted, collect
            ),
        ]

    def require_no_error(self):
        for future in self._players + self._listeners:
            if future.done():
                future.result()

    def time_a_game(self):
        started, wire = time.monotonic(), self._wire().player("Timer")
        game = "/v1/games/" + wire.ok("POST", "/v1/games", {"number": 7})["id"]
        wire.ok("POST", f"{game}/give-up")
        wait_for(lambda: wire.send("GET", f"{game}/results")[0] == 200, "results")
        return time.monotonic() - started

    def finish(self):
        self._stopping.set()
        for future in self._players:
            future.result()
        for channel, players in self._seats:
            for seat in players[0].ok("GET", channel.path)["players"]:
                if seat["name"] == "Latecomer":
                    channel.removed.add(seat["id"])
                    players[0].ok("DELETE", f"{channel.path}/players/{seat['id']}")
            for wire in players:
                wire.ok("DELETE", f"{channel.path}/players/me")
        for channel, players in self._seats:
            channel.final = _final_state(channel.path, players)
        for future in self._listeners:
            future.result(timeout=120)

    def read_the_record(self):
        for channel, players in self._seats:
            read = partial(players[0].ok, "GET")
            for past in _every(players[0], f"{channel.path}/rounds"):
                channel.afterwards[past["number"]] = read(
                    f"{channel.path}/rounds/{past['number']}/results"
                )
            for match in [
                None,
                *(each["number"] for each in _every(players[0], f"{channel.path}/matches")),
            ]:
                channel.standings[match] = read(
                    f"{channel.path}/standings" + (f"?match={match}" if match else "")
                )
            channel.records = {wire.id: _record(wire) for wire in players}
        self.ledger.games_listed = len(_every(self._solo, "/v1/games"))
        self.ledger.games_afterwards = [
            self._solo.ok("GET", f"{it.path}/results") for it in self.ledger.games
        ]
        self.ledger.solo_record = _record(self._solo)
        table = self._solo.ok("GET", "/v1/high-scores?round_seconds=0&limit=100")
        self.ledger.high_scores = table["items"]

    def abort(self):
        self._stopping.set()
        self._aborted.set()
        self._urls.clear()  # A client that is still retrying fails at once.


def _every(wire, path):
    items, after = [], ""
    while after is not None:
        page = wire.ok("GET", f"{path}?limit=100{after}")
        items += page["items"]
        after = page["next"] and f"&after={page['next']}"
    return items


def _record(wire):
    return _every(wire, "/v1/me/history"), wire.ok("GET", "/v1/me/stats")


def _final_state(path, players):
    """A total shows only on a seat, so sit down again, with a countdown that will not run out."""
    wait_for(
        lambda: players[0].ok("GET", path)["phase"] in ("idle", "finished"), "the channel to stop"
    )
    players[0].ok("PATCH", path, {"rules": {"start_seconds": None}})
    for wire in players:
        wire.ok("PUT", f"{path}/players/me")
    return players[0].ok("GET", path)
