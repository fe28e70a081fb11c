"""Rounds for browser tests. They are long, and end when a test moves their deadline."""

import signal
from contextlib import contextmanager
from functools import partial

import redis

from quince.live.core.keys import channel_room, game_room, key
from quince.live.rounds.records import load_solution
from tests.support.api import BOARD_A
from tests.support.processes import wait_for

LONG = {"start_seconds": 600, "round_seconds": 600, "review_seconds": 600}


class Rounds:
    def __init__(self, stack, api):
        self.stack, self.api = stack, api

    def channel(self, *players, board=BOARD_A, language="en", **rules):
        """A channel whose first round these players are playing."""
        channel = players[0].channel([board], LONG | rules, language=language)
        for player in players:
            player.join(channel)
        self.advance(channel, "playing")
        return channel

    def advance(self, channel, phase):
        """End the phase that the channel is in, and wait for `phase`."""
        self.set_time_left(channel, 0)
        wait_for(lambda: self.api.get(channel)["phase"] == phase, phase)

    def set_time_left(self, path, ms):
        is_game = path.startswith("/v1/games")
        room = (game_room if is_game else channel_room)(path.rpartition("/")[2])
        with redis.Redis.from_url(self.stack.redis.url) as client:
            deadline = _now(client) + ms
            playing = client.hget(key("round", room=room), "state") == b"open"
            with client.pipeline() as together:
                if playing:
                    together.hset(key("round", room=room), "ends_at", deadline)
                if not is_game:
                    together.hset(key("room", room=room), "ends_at", deadline)
                together.zadd(key("timers"), {f"clock:{room}": deadline})
                together.execute()

    @contextmanager
    def scoring(self, channel):
        """End the round, and keep it from being scored."""
        self.stack.signal("scorer", signal.SIGSTOP)
        try:
            self.advance(channel, "scoring")
            yield
        finally:
            self.stack.signal("scorer", signal.SIGCONT)

    def solution(self, channel):
        """The words of the round under way, which the API keeps secret."""
        with redis.Redis.from_url(self.stack.redis.url) as client:
            stored = partial(client.hget, key("round", room=_room(channel)), "solution")
            return list(load_solution(wait_for(stored, "the solution")))

    def leaving(self, channel):
        """The players whose seats are about to lapse."""
        with redis.Redis.from_url(self.stack.redis.url, decode_responses=True) as client:
            return client.zrange(key("leaving", room=_room(channel)), 0, -1)

    def end_grace(self, channel):
        room = _room(channel)
        with redis.Redis.from_url(self.stack.redis.url) as client:
            client.zadd(key("leaving", room=room), dict.fromkeys(self.leaving(channel), 0))
            client.zadd(key("timers"), {f"leave:{room}": _now(client)})

    def set_time_played(self, game, ms):
        with redis.Redis.from_url(self.stack.redis.url) as client:
            round_ = key("round", room=game_room(game.rpartition("/")[2]))
            client.hset(round_, "started_at", _now(client) - ms)


def _room(channel):
    return channel_room(channel.rpartition("/")[2])


def _now(client):
    seconds, microseconds = client.time()
    return seconds * 1000 + microseconds // 1000
