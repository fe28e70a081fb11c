"""What one request may cost a lobby. `benchmarks/load/stalls.py` has the times."""

from unittest import mock

import pytest

from quince import subprocesses
from quince.live.players.addresses import Address
from quince.live.rounds import documents, entries
from quince.record import games as record
from quince.record import rounds
from quince_services.lobby.http import limits
from tests.support.api import BOARD_A, Client, by_name


@pytest.mark.parametrize(
    ("body", "messages"),
    [
        ({"boards": [[]] * 50_000}, 1),
        ({"boards": [[0] * 50_000]}, 1),
        ({"boards": [[0] * 36] * 100}, 100),
        ({"teams": [""] * 50_000}, 1),
        ({"focus_words": [0] * 50_000}, 1),
        ({"house_players": [0] * 50_000}, 1),
        (dict.fromkeys(range(15_000), 0), 1),
        ({"rules": dict.fromkeys(range(15_000), 0)}, 1),
        ({"x" * 200_000: 0}, 1),
    ],
)
def test_a_huge_wrong_body_gets_a_short_refusal(world, body, messages):
    reply = world.players("Ann")[0].request("POST", "/v1/channels", {"name": "Club"} | body)
    assert reply.problem == (422, "invalid")
    assert sum(map(len, reply.json["errors"].values())) == messages
    assert len(reply.body) < 4000


@pytest.mark.parametrize("limits", [True, False])
def test_a_word_is_one_trip_to_redis_and_a_dead_token_is_never_honoured(world, limits):
    channel, first = world.playing("Ann")
    ann = Client(world.lobby(rate_limits=limits).send, first.token)
    ann.enter(channel, "trap")
    with (
        mock.patch.object(world.store, "run", wraps=world.store.run) as run,
        mock.patch.object(world.store, "call", wraps=world.store.call) as call,
    ):
        assert ann.enter(channel, "solar", "trap") == ["accepted", "duplicate"]
    assert (run.call_count, call.call_count) == (1, 0)
    first.ok("DELETE", "/v1/me/sessions/current")
    words = {"words": ["soap"]}
    assert ann.problem("POST", f"{channel}/rounds/1/words", words) == (401, "unauthorized")


def test_a_word_request_counts_once_against_the_rate_whatever_comes_of_it(world):
    channel, first = world.playing("Ann")
    ann = Client(world.lobby().send, first.token)
    good, bad = {"words": ["trap"]}, {"words": [7]}
    sent = [(1, good), (1, good), (1, bad), (2, good), (1, good)]
    replies = [ann.request("POST", f"{channel}/rounds/{n}/words", body) for n, body in sent]
    assert [each.status for each in replies] == [200, 200, 422, 404, 200]
    refilled_at = int(world.store.call("GET", f"quince:rate:player:{first.id}"))
    assert round((refilled_at / 1000 - world.now) / 1000 * 15) == len(sent)


def test_a_crash_while_words_are_entered_is_a_logged_500_and_is_not_tried_again(world, caplog):
    channel, ann = world.playing("Ann")
    with mock.patch.object(entries, "judge", side_effect=[KeyError, []]):
        sent = {"Authorization": f"Bearer {ann.token}", "Content-Type": "application/json"}
        reply = ann.send("POST", f"{channel}/rounds/1/words", sent, '{"words": []}')
    assert reply.problem == (500, "internal")
    assert "KeyError" in caplog.text


def test_a_strangers_words_are_not_looked_for_on_the_board(world):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "trap")
    stranger = Client(ann.send, f"{ann.id}.wrong")
    with mock.patch.object(entries, "judge") as judge:
        problem = stranger.problem("POST", f"{channel}/rounds/1/words", {"words": ["soap"]})
    assert (problem, judge.called) == ((401, "unauthorized"), False)


def test_a_lobby_keeps_rounds_up_to_a_size_and_forgets_one_that_is_gone(world, monkeypatch):
    monkeypatch.setattr(entries, "CACHE_BYTES", 12_000)
    ann = world.lobby().player("Ann")
    cache = world.apps[-1].extensions["quince"].entries._rounds
    games = [ann.game(board=BOARD_A) for _ in range(3)]
    assert [ann.enter(game, "trap") for game in games] == [["accepted"]] * 3
    assert len(cache) == 2
    ann.finish(games[-1])
    assert ann.problem("POST", f"{games[-1]}/words", {"words": ["soap"]}) == (409, "game_over")
    assert len(cache) == 1


def test_a_page_of_games_ends_early_once_it_holds_many_words(world, monkeypatch):
    monkeypatch.setattr(record, "GAMES_A_READ", 1)
    monkeypatch.setattr(record, "WORDS_A_PAGE", 2)
    (ann,) = world.players("Ann")
    games = [ann.game(board=BOARD_A) for _ in range(3)]
    for game in games:
        ann.enter(game, "trap")
    first = ann.get("/v1/games")
    second = ann.get(f"/v1/games?after={first['next']}")
    assert (len(first["items"]), second["next"]) == (2, None)
    assert [f"/v1/games/{each['id']}" for each in first["items"] + second["items"]] == games[::-1]


@pytest.mark.slow
def test_large_results_are_worked_on_in_another_process_and_come_out_the_same(world, monkeypatch):
    channel, ann, bob = world.playing("Ann", "Bob")
    bob.enter(channel, "trap")
    world.next_phase(channel)
    ann.ok("PATCH", f"{channel}/players/{bob.id}", {"name": "Robert"})
    report = ann.request("GET", f"{channel}/report.csv").body
    monkeypatch.setattr(documents, "LARGE_BYTES", 0)
    with mock.patch.object(subprocesses, "run", wraps=subprocesses.run) as run:
        assert [by_name(it.results(channel)) for it in (ann, bob)] == [{"Robert": 1, "Ann": 0}] * 2
        assert ann.request("GET", f"{channel}/report.csv").body == report
    assert run.call_count == 2
    monkeypatch.setattr(rounds, "REPORT_MEGABYTES", 0)
    assert ann.request("GET", f"{channel}/report").json["reason"] == "report_too_large"


def test_an_addresss_costly_requests_take_turns_and_anothers_do_not_wait(world, monkeypatch):
    monkeypatch.setattr(limits, "TURN_WAIT_SECONDS", 0)
    channel, first = world.playing("Ann")
    ann = Client(world.lobby().send, first.token)
    state = world.apps[-1].extensions["quince"]
    with state.turns.of(state.hasher.hashed(Address("203.0.113.9", "203.0.113.9"))):
        assert ann.get(f"{channel}/report")["rounds"] == []
    with state.turns.of(state.hasher.hashed(Address("127.0.0.1", "127.0.0.1"))):
        assert ann.problem("GET", f"{channel}/report") == (429, "rate_limited")
