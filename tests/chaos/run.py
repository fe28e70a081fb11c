"""One chaos run, from an empty folder to a full ledger."""

import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from copy import copy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import redis

from quince.live.core.connection import primary_url
from tests.chaos import clients, outages
from tests.chaos.club import Club, channel_body
from tests.chaos.league import League
from tests.chaos.ledger import ChannelLedger, Ledger
from tests.chaos.monkey import COPIES, Monkey
from tests.chaos.wire import Wire
from tests.support.postgres import Postgres
from tests.support.processes import Stack, wait_for

MOST_SECONDS = 3600
DISK_MEGABYTES = 400
OUTBOX = "quince:outbox"


@dataclass
class Plan:
    seed: int = 1
    """It fixes the order of the faults and each client's choices. The timing is the machine's."""
    rounds: int = 1000
    kills: int = 200
    channels: int = 12
    seconds_between_faults: float = 1.2
    outage_rounds: int = 200
    """How long the database stays dead. Its disk is full, and it is frozen, for a tenth of that."""
    deeds: int = 2
    """It goes on until there have been this many votes, rulings, removals and so on."""
    plant: bool = False
    """Take words out of Redis and add points behind the server's back, for the checker to find."""


@dataclass
class Outcome:
    ledger: Ledger
    monkey: Monkey
    recovery_seconds: float
    """From the return of the last process to a new game dealt, played and scored."""


class RatingStack(Stack):
    def command_of(self, service):
        if service == "scorer":
            return [sys.executable, "-P", str(Path(__file__).with_name("scorer.py"))]
        return super().command_of(service)


def run(plan, folder, say=lambda _: None):
    # A run that harms no process needs no spare of any, and no database server.
    spares = COPIES[len(COPIES) // 2 :] if plan.kills else []
    with (
        Postgres(sync=True, megabytes=DISK_MEGABYTES) if spares else nullcontext() as database,
        RatingStack(folder, archive=database.new_database() if database else None) as stack,
        ThreadPoolExecutor(Crowd.threads_for(plan)) as pool,
    ):
        for name in spares:
            stack.start(name)
        lobbies = [name for name in stack.processes if name.startswith("lobby")]
        stack.wait_ready(lobby=lobbies[-1])
        crowd = Crowd(plan, urls := [stack.url_of(name) for name in lobbies], pool)
        try:
            if database and plan.outage_rounds:
                _lose_the_database(plan.outage_rounds, stack, database, crowd, say)
            monkey = Monkey(stack, database, Random(plan.seed))
            _wreak_havoc(plan, stack, monkey, crowd, say)
            monkey.heal(everything=True)
            recovery_seconds = time_a_game(Wire(urls, Random(plan.seed)))
            crowd.finish()
            crowd.read_the_record(stack.redis.url)
        finally:
            crowd.abort()
        return Outcome(crowd.ledger, monkey, recovery_seconds)


def _lose_the_database(rounds, stack, database, crowd, say):
    """Over half of the rounds of the long outage are in one channel."""
    lengths = {outages.full_disk: (rounds // 10, 1)} if database.disk else {}
    lengths |= {outages.frozen: (rounds // 10, 1), outages.killed: (rounds, rounds // 2 + 1)}
    for fault, length in lengths.items():
        say(f"Database: {fault.__name__}")
        _wait_for_the_archivists(stack.redis.url, during_play=True)
        outages.sit_out(fault, *length, stack, database, crowd)


def _wait_for_the_archivists(redis_url, during_play=False):
    """During play, only for what is waiting now: a busy machine's outbox is seldom empty."""
    with redis.Redis.from_url(primary_url(redis_url)) as client:
        newest = client.zrange(OUTBOX, -1, -1, withscores=True)
        until = max((at for _, at in newest), default=0) if during_play else "+inf"
        wait_for(lambda: not client.zcount(OUTBOX, "-inf", until), "the archivists to catch up")
        wait_for(lambda: not client.hget("quince:archive", "trouble"), "them to say that they have")


def _wreak_havoc(plan, stack, monkey, crowd, say):
    started = time.monotonic()
    strike_at = started + plan.seconds_between_faults
    planted, rounds_then = not plan.plant, 0
    while (
        crowd.ledger.rounds < plan.rounds
        or monkey.kills.total() < plan.kills
        or min(crowd.ledger.deeds.values()) < plan.deeds
        or not planted
    ):
        assert time.monotonic() < started + MOST_SECONDS, "The run made too little progress."
        crowd.require_no_error()
        monkey.heal()
        planted = planted or _tamper(stack)
        # A busy machine restarts processes more slowly than they are killed. So beyond the kills
        # that were asked for, a fault waits until play has moved since the last.
        may_strike = monkey.kills.total() < plan.kills or crowd.ledger.rounds > rounds_then
        if plan.kills and may_strike and time.monotonic() >= strike_at:
            monkey.strike()
            rounds_then = crowd.ledger.rounds
            strike_at = time.monotonic() + plan.seconds_between_faults
            say(f"{crowd.ledger.rounds} rounds, {monkey.kills.total()} kills")
        time.sleep(0.05)


def _tamper(stack):
    script = """
    for _, name in ipairs(redis.call("KEYS", "quince:channel:*:words")) do
      local open = redis.call("HGET", string.gsub(name, "words$", "round") .. "", "state") == "open"
      if open and redis.call("ZCARD", name) >= 8 then
        local totals = string.gsub(name, "words$", "totals")
        for _, player in ipairs(redis.call("HKEYS", totals)) do
          redis.call("HINCRBY", totals, player, 1)
        end
        return redis.call("DEL", name)
      end
    end"""
    try:
        with redis.Redis.from_url(stack.redis.url, socket_timeout=0.2) as client:
            return bool(client.eval(script, 0))
    except (redis.ConnectionError, redis.TimeoutError):
        return False


def time_a_game(stranger):
    """It takes a solver, a scheduler and a scorer."""
    started, wire = time.monotonic(), stranger.player("Timer")
    game = "/v1/games/" + wire.ok("POST", "/v1/games", {"number": 7})["id"]
    wire.ok("POST", f"{game}/give-up")
    wait_for(lambda: wire.send("GET", f"{game}/results")[0] == 200, "results")
    return time.monotonic() - started


class Crowd:
    def __init__(self, plan, urls, pool):
        self.ledger, self._urls, self._seeds = Ledger(), urls, Random(plan.seed)
        self._stopping, self._aborted = threading.Event(), threading.Event()
        self._outage, self._newcomers = threading.Event(), []
        self._solo, self._clubs, self._listeners = self._wire().player("Solo"), [], []
        self._players = [pool.submit(clients.play_games, self._solo, self.ledger, self._stopping)]
        members = [self._wire().player(name) for name in ("Dee", "Eve", "Fay")]
        self._league = League(members, self.ledger.league)
        self._players.append(pool.submit(self._league.play, self._stopping))
        for place in range(plan.channels):
            self._open_channel(place, pool)

    @staticmethod
    def threads_for(plan):
        """Each channel's club and two listeners, the solo player and the league."""
        return 3 * plan.channels + 2

    def _wire(self):
        return Wire(self._urls, Random(self._seeds.random()), outage=self._outage)

    @contextmanager
    def without_database(self):
        self._outage.set()
        try:
            yield
        finally:
            self._outage.clear()

    def leave_a_contest_open(self):
        """Returns its deadline. Its games are under way."""
        league = copy(self._league)  # With connections of its own, as it is on another thread.
        league.members = [each.on_another_device() for each in league.members]
        league.owner = league.members[0]
        return league.play_one(may_finish=False)

    def play_as_newcomer(self):
        """Unlike the others, they do not wait for an outage to end."""
        self._newcomers.append(wire := Wire(self._urls, Random(self._seeds.random())).player("New"))
        return clients.play_game(wire, {"rules": {"round_seconds": 600}})[1]

    def _open_channel(self, place, pool):
        players = [self._wire().player(name) for name in ("Ann", "Bob", "Cat")]
        body = channel_body(place)
        made, poller = players[0].ok("POST", "/v1/channels", body), self._wire()
        channel = ChannelLedger(f"/v1/channels/{made['id']}", body.get("focus_words", []))
        self.ledger.channels.append(channel)
        self._clubs.append(club := Club(players, channel))
        collect = partial(clients.collect_results, poller, channel, set())
        self._players.append(pool.submit(club.play, self._stopping))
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

    def finish(self):
        self._stopping.set()
        for future in self._players:
            future.result()
        for club in self._clubs:
            for wire in club.players:
                wire.ok("DELETE", f"{club.path}/players/me")
        for club in self._clubs:
            _read_the_end(club)
        for future in self._listeners:
            future.result(timeout=120)

    def read_the_record(self, redis_url):
        _wait_for_the_archivists(redis_url)
        _read_the_league(self._league)
        for outage, wire in zip(self.ledger.outages, self._newcomers, strict=True):
            outage.history = [each["game"] for each in _record(wire)[0]]
        for club in self._clubs:
            rounds = f"{club.path}/rounds"
            for number in (
                it["number"] for it in _read_all(club.host, f"{rounds}?limit=100")["items"]
            ):
                club.ledger.afterwards[number] = club.host.ok("GET", f"{rounds}/{number}/results")
            club.ledger.records = {wire.id: _record(wire) for wire in club.players}
        self.ledger.games_afterwards = [
            self._solo.ok("GET", f"{it.path}/results") for it in self.ledger.games
        ]
        self.ledger.solo_record = _record(self._solo)
        self.ledger.games_listed = len(_read_all(self._solo, "/v1/games?limit=100")["items"])
        table = self._solo.ok("GET", "/v1/high-scores?round_seconds=0&limit=100")
        self.ledger.high_scores = table["items"]

    def abort(self):
        self._stopping.set()
        self._aborted.set()
        self._urls.clear()  # A client that is still retrying fails at once.


def _read_the_end(club):
    host, path, ledger = club.host, club.path, club.ledger
    wait_for(lambda: host.ok("GET", path)["phase"] in ("idle", "finished"), "the channel to stop")
    ledger.matches = _read_all(host, f"{path}/matches?limit=100")["items"]
    ledger.standings = {None: _read_all(host, f"{path}/standings?limit=100")}
    for number in (match["number"] for match in ledger.matches):
        ledger.standings[number] = _read_all(host, f"{path}/standings?limit=100&match={number}")
    # To see the totals on their seats, they sit down again, with a countdown that will not run out.
    host.ok("PATCH", path, {"rules": {"start_seconds": None}})
    for wire in club.players:
        wire.ok("PUT", f"{path}/players/me")
    ledger.final = host.ok("GET", path)


def _read_the_league(league):
    wait_for(league.has_closed_all, "the contests to close")
    league.read_results()
    closed = _read_all(league.owner, f"{league.path}/contests?state=closed&limit=100")["items"]
    league.ledger.listed = [each["id"] for each in closed]
    league.ledger.histories = {wire.id: _record(wire)[0] for wire in league.members}


def _record(wire):
    return _read_all(wire, "/v1/me/history?limit=100")["items"], wire.ok("GET", "/v1/me/stats")


def _read_all(wire, path):
    """The last page of a list, with the items of every page."""
    page = wire.ok("GET", path)
    while page["next"]:
        later = wire.ok("GET", f"{path}&after={page['next']}")
        page = later | {"items": page["items"] + later["items"]}
    return page
