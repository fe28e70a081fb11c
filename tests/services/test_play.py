"""Whole rounds against real processes, over HTTP."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

import pytest

from tests.chaos.check_races import check_owners
from tests.chaos.ledger import Sheet
from tests.chaos.wire import Wire
from tests.support.api import BOARD_A, by_name, kinds, stream, until

QUICK = {"start_seconds": 1, "round_seconds": 4, "review_seconds": 1}


def test_two_clients_play_round_after_round(live):
    ann, bob = live.player("Ann"), live.player("Bob")
    channel = ann.channel(rules=QUICK | {"late_join": True})
    ann.join(channel)
    bob.join(channel)
    for number in (1, 2):
        ann.wait_for_event(channel, "round_started", number=number)
        ann.enter(channel, "trap", "solar", number=number)
        bob.enter(channel, "trap", "quite", "soap", number=number)
        bob.wait_for_event(channel, "results_ready", number=number)
        totals = by_name(bob.results(channel, number), "total_points")
        assert totals == {"Ann": 2 * number, "Bob": 3 * number}


def test_a_stream_dropped_across_the_end_of_a_round_misses_and_repeats_nothing(live, stack):
    ann = live.player("Ann")
    channel = ann.channel(boards=[], rules=QUICK | {"start_seconds": 0, "round_seconds": 1})
    url = f"{stack.url}{channel}/events"
    with stream(url) as events:
        assert next(events)["type"] == "snapshot"
        ann.join(channel)
        seen = until(events, "round_started")
    assert 0 <= seen[-1]["data"]["remaining_ms"] <= 1000
    ann.wait_for_event(channel, "results_ready")
    with stream(f"{url}?after=0", {"Last-Event-ID": seen[-1]["id"]}) as events:
        seen += until(events, "round_started")
    assert [int(event["id"]) for event in seen] == list(range(1, 7))
    assert kinds(seen) == kinds(ann.events(channel))[:6]
    assert sum(entry["common"] for entry in ann.results(channel)["solution"]) >= 30


def test_each_word_has_one_owner_when_200_players_race_through_two_lobbies(live, stack):
    stack.start("lobby-2")
    host = live.player("Host")
    solution = host.finish(host.game(board=BOARD_A, preset="quince"))["solution"]
    words = [each["word"] for each in solution][:60]
    channel = host.channel(preset="race", rules={"max_players": 200, "start_seconds": None})
    stack.wait_ready(lobby="lobby-2")
    urls = [stack.url, stack.url_of("lobby-2")]
    wires = [Wire([urls[n % 2]], Random(n)).player("Racer") for n in range(200)]
    for wire in wires:
        wire.ok("PUT", f"{channel}/players/me")
    host.ok("POST", f"{channel}/start")
    started, together = host.wait_for_event(channel, "round_started"), Barrier(len(wires))
    sheets = {wire.id: Sheet() for wire in wires}

    def enter(wire, batch):
        reply = wire.ok("POST", f"{channel}/rounds/1/words", {"words": batch})
        sheets[wire.id].note(reply["verdicts"])

    # One word through each lobby first, or the one that has yet to read the round may win none.
    enter(wires[0], words[:1])
    enter(wires[1], words[1:2])

    def race(wire):
        sheet, mine = sheets[wire.id], wire.random.sample(words, len(words))
        together.wait(60)
        for batch in (mine[:2], mine[2:]):
            enter(wire, batch)
        assert sheet.kept | sheet.taken == set(words)

    with ThreadPoolExecutor(len(wires)) as pool:
        list(pool.map(race, wires))
    host.ok("POST", f"{channel}/stop")
    host.wait_for_event(channel, "results_ready", started["id"])
    events = [it for it in host.events(channel, started["id"]) if it["type"] == "words_taken"]
    announced = [word for each in events for word in each["data"]["words"]]
    assert len(announced) == len(words)
    assert list(check_owners(sheets, announced, host.results(channel))) == []
    assert len({wire.urls[0] for wire in wires if sheets[wire.id].kept}) == 2


@pytest.mark.parametrize(
    "request_bytes",
    [
        b"NONSENSE\r\n\r\n",
        b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\nHost: x\r\n\r\n",
        b"GET /v1/me HTTP/1.1\r\nHost: x\r\nBad Header\r\n\r\n",
        b"POST /v1/players HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
        b"Content-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
    ],
    ids=["request line", "long path", "header", "chunk"],
)
def test_broken_http_gets_a_problem_too(stack, request_bytes):
    with socket.create_connection(("127.0.0.1", stack.port), timeout=30) as connection:
        connection.sendall(request_bytes)
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 400 ")
    assert b"application/problem+json" in head
    assert json.loads(body)["code"] == "bad_request"
