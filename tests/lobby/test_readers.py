"""Who may read a channel: each kind of channel, against each kind of reader, on every route."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from unittest import mock

import pytest

from quince.live.channels import readers
from tests.support.api import kinds
from tests.support.contract import CONTRACT
from tests.support.processes import wait_for

READERS = ("host", "seated", "left", "removed", "stranger", "no token")
REFUSALS = {
    "public": {},
    "public, locked": {},
    "private": {"removed": "removed"},
    "private, locked": {
        "removed": "removed",
        "stranger": "channel_locked",
        "no token": "channel_locked",
    },
}
READS = [
    "GET ",
    "GET /language",
    "GET /events",
    "GET /rounds",
    "GET /rounds/{number}/results",
    "GET /standings",
    "GET /matches",
]
"""Whoever is not refused gets an answer."""
OTHERS = {
    "GET /rounds/{number}/votes": None,
    "GET /report": None,
    "GET /report.csv": None,
    "GET /report.xlsx": None,
    "POST /rounds/{number}/words": {"words": ["trap"]},
    "DELETE /rounds/{number}/words/{word}": None,
    "PUT /rounds/{number}/votes/{word}": {"accept": True},
    "PUT /rounds/{number}/rulings/{word}": {"accept": True},
    "POST /code": None,
    "POST /start": None,
    "POST /stop": None,
    "POST /finish": None,
    "DELETE /totals": None,
    "PATCH ": {},
    "PATCH /players/{player_id}": {"name": "Other"},
    "DELETE /players/{player_id}": None,
    "DELETE /players/me": None,
    "PUT /players/me": None,
    "DELETE ": None,
}
"""With their bodies. They need a token, and may refuse a reader for reasons of their own."""
PLAYING = ("/words", "/votes/{word}", "PUT /players/me")
"""These refuse a removed player in any channel, and the last refuses newcomers to a locked one."""


def set_up(world, kind):
    """A channel in its first review, and its readers."""
    people = dict(zip(READERS, [*world.players(*READERS[:-1]), world.anyone], strict=True))
    host = people["host"]
    channel = host.channel(name="Class 4", private="private" in kind)
    for name in ("seated", "left", "removed"):
        people[name].join(channel)
    world.next_round(channel)
    people["left"].leave(channel)
    host.ok("DELETE", f"{channel}/players/{people['removed'].id}")
    host.ok("PATCH", channel, {"locked": "locked" in kind})
    world.settle()
    return channel, people


def test_the_table_has_every_route_of_a_channel():
    routes = {
        f"{method.upper()} {path.removeprefix('/v1/channels/{channel_id}')}"
        for path, operations in CONTRACT["paths"].items()
        for method in operations.keys() - {"parameters"}
        if ("/channels/" in path or "{channel" in path) and not path.startswith("/v1/admin/")
    }
    assert routes == {*READS, *OTHERS}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("kind", REFUSALS)
def test_a_channel_is_read_by_those_who_may_and_by_no_other(world, kind, reader):
    channel, people = set_up(world, kind)
    refusal = REFUSALS[kind].get(reader)
    for route in (*READS, *OTHERS):
        method, _, rest = route.partition(" ")
        path = channel + rest.format(number=1, word="trap", player_id=people["seated"].id)
        reply = people[reader].request(method, path, OTHERS.get(route))
        status, code = reply.problem if reply.status >= 400 else (reply.status, None)
        if route in OTHERS and reader == "no token":
            assert status == 401, route
        elif refusal:
            assert (status, code) == (403, refusal), route
        elif route in READS:
            assert status == 200, route
        elif not any(each in route for each in PLAYING):
            assert code not in ("removed", "channel_locked"), route


@pytest.mark.parametrize("kind", REFUSALS)
def test_a_links_preview_names_a_channel_only_if_anyone_may_read_it(world, kind):
    channel, _ = set_up(world, kind)
    page = world.anyone.request("GET", channel.replace("/v1/channels", "/channel")).body
    assert (b"Class 4" in page) == ("no token" not in REFUSALS[kind])


@pytest.fixture
def listen(world):
    """Opens a stream, and gives what comes after its snapshot."""
    replies = []

    def open_stream(channel, reader):
        headers = {"Accept": "text/event-stream"}
        headers |= {"Authorization": f"Bearer {reader.token}"} if reader.token else {}
        replies.append(world.apps[0].test_client().get(f"{channel}/events", headers=headers))
        pieces = filter(None, replies[-1].response)
        assert b"event: snapshot" in next(pieces)
        return pieces

    yield open_stream
    for reply in replies:
        reply.close()


def next_event(stream):
    return next(piece for piece in islice(stream, 5) if b"event:" in piece)


LOSSES = {
    "removed": ("seated", "DELETE", "{channel}/players/{id}", None, "removed"),
    "removed with no seat": ("left", "DELETE", "{channel}/players/{id}", None, "removed"),
    "locked out": ("stranger", "PATCH", "{channel}", {"locked": True}, "channel_locked"),
    "no token": ("no token", "PATCH", "{channel}", {"locked": True}, "channel_locked"),
    "signed out": ("seated", "DELETE", "/v1/me/sessions/current", None, "unauthorized"),
    "deleted": ("left", "DELETE", "/v1/me", None, "unauthorized"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_stream_and_a_long_poll_end_with_the_right_to_read_and_others_go_on(world, listen, loss):
    channel, people = set_up(world, "private")
    name, method, path, body, refusal = LOSSES[loss]
    host, loser = people["host"], people[name]
    hosts, losers = listen(channel, host), listen(channel, loser)
    (feed,) = world.apps[0].extensions["quince"].hub._feeds.values()
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(loser.problem, "GET", f"{channel}/events?after={feed.latest}&wait=20")
        wait_for(lambda: feed.listeners.total() == 3, "the poll to wait")
        actor = loser if path.startswith("/v1/me") else host
        actor.ok(method, path.format(channel=channel, id=loser.id), body)
        assert poll.result()[1] == refusal
    assert next(losers, None) is None
    host.ok("PATCH", channel, {"name": "Class 5"})
    assert any(b"Class 5" in next_event(hosts) for _ in range(3))


def test_an_event_costs_a_listener_no_trip_to_redis(world, listen):
    channel, people = set_up(world, "private, locked")
    stream = listen(channel, people["seated"])
    with mock.patch.object(readers, "admit", wraps=readers.admit) as admit:
        for name in ("One", "Two", "Three", "Four"):
            people["host"].ok("PATCH", channel, {"name": name})
            assert name.encode() in next_event(stream)
    # The lobby's new subscription may have had every listener admitted again.
    assert [call.args[2].id for call in admit.mock_calls].count(people["seated"].id) <= 1


def test_a_closed_private_channel_tells_only_that_it_closed(world):
    channel, people = set_up(world, "private, locked")
    cursor = people["host"].get(channel)["cursor"]
    people["host"].ok("DELETE", channel)
    assert kinds(people["seated"].events(channel, cursor)) == ["channel_closed"]
    for route in (*READS, "GET /events?after=0"):
        path = channel + route.removeprefix("GET ").format(number=1)
        assert world.anyone.problem("GET", path) == (404, "not_found"), route
