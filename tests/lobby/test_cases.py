"""Faults that other word games have had, played through the API."""

import json

import pytest

from quince.lexicon.shipped import shipped_languages
from tests.support.api import BOARD_A, by_name, padded


def verdict(player, channel, word):
    (only,) = player.ok("POST", f"{channel}/rounds/1/words", {"words": [word]})["verdicts"]
    return only["verdict"], only["path"]


def solution(results):
    return {entry["word"]: entry for entry in results["solution"]}


@pytest.mark.parametrize(("preset", "points"), [("quince", 2), ("boggly", 1)])
def test_the_qu_tile_is_used_whole(world, preset, points):
    (ann,) = world.players("Ann")
    channel = ann.channel(preset=preset)
    ann.join(channel)
    world.next_phase(channel)
    assert verdict(ann, channel, "quite") == ("accepted", [0, 1, 2, 3])
    assert verdict(ann, channel, "qite") == ("not_on_board", None)
    world.next_phase(channel)
    assert by_name(ann.results(channel)) == {"Ann": points}


def test_only_unique_finds_score(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    ann.enter(channel, "trap", "solar")
    bob.enter(channel, "trap", "quite", "soap")
    world.next_phase(channel)
    results = ann.results(channel)
    assert by_name(results) == {"Ann": 2, "Bob": 3}
    assert by_name(results, "rank") == {"Bob": 1, "Ann": 2}
    assert solution(results)["trap"]["found_by"] == [ann.id, bob.id]
    assert ann.get(f"{channel}/rounds")["items"] == [
        {
            "number": 1,
            "ended_at": "2027-01-15T12:03:10.000Z",
            "voided": False,
            "winners": [{"id": bob.id, "name": "Bob", "points": 3}],
        }
    ]


def test_totals_run_on_from_round_to_round(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    ann.enter(channel, "solar")
    world.next_round(channel)
    ann.enter(channel, "trap", number=2)
    bob.enter(channel, "soap", number=2)
    world.next_phase(channel)
    results = ann.results(channel, 2)
    assert by_name(results, "total_points") == {"Ann": 3, "Bob": 1}
    assert by_name(results, "rank") == {"Ann": 1, "Bob": 1}


@pytest.mark.parametrize(
    ("board", "word", "path"),
    [
        (BOARD_A, "sent", [4, 3, 7, 2]),
        (padded("A X X C", "R X X X", "X X X X", "X X X E"), "race", [4, 0, 3, 15]),
    ],
)
def test_edges_and_corners_join_only_with_wrap(world, board, word, path):
    flat, ann = world.playing("Ann", boards=[board])
    assert verdict(ann, flat, word) == ("not_on_board", None)
    wrapped, bob = world.playing("Bob", boards=[board], wrap=True)
    assert verdict(bob, wrapped, word) == ("accepted", path)


def test_a_long_word_is_in_the_solution(world):
    channel, ann = world.playing("Ann", boards=[padded("I M P R", "I S S E", "O N X X")])
    world.next_phase(channel)
    assert solution(ann.results(channel))["impression"]["points"] == 7


def test_a_word_with_two_paths_is_listed_once(world):
    channel, ann = world.playing("Ann", boards=[padded("T E X X", "E S X X")])
    ann.enter(channel, "tees")
    world.next_phase(channel)
    entries = ann.results(channel)["solution"]
    assert [entry["found_by"] for entry in entries if entry["word"] == "tees"] == [[ann.id]]
    assert sum(not entry["found_by"] for entry in entries) == len(entries) - 1


def test_a_board_with_nothing_to_find_is_scored_as_usual(world):
    channel, ann = world.playing("Ann", boards=[padded()])
    world.next_phase(channel)
    results = ann.results(channel)
    assert (results["solution"], by_name(results)) == ([], {"Ann": 0})


def test_an_endless_search_is_cut_short_and_keeps_nothing(world):
    channel, ann = world.playing("Ann", boards=[["A"] * 36])
    assert ann.enter(channel, "a" * 37, "a" * 35 + "b") == ["not_on_board"] * 2
    # The B has one neighbour, so no path can pass through it, but every walk gets that far.
    channel, bob = world.playing("Bob", boards=[["B", "A", "#", *"AAA", "#", "#", *"A" * 28]])
    words = {"words": ["aaaa", "a" * 31 + "ba"]}
    assert bob.problem("POST", f"{channel}/rounds/1/words", words) == (422, "too_complex")
    assert bob.words(channel) == []


def test_a_word_that_the_server_lacks_is_questionable_and_nothing_says_so_early(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    assert ann.enter(channel, "tarpo", "lopd", "trap") == ["accepted"] * 3
    bob.enter(channel, "lopd")
    world.next_phase(channel)
    results = ann.results(channel)
    assert [(word["status"], word["points"]) for word in results["players"][0]["words"]] == [
        ("questionable", 0),
        ("shared", 0),
        ("unique", 1),
    ]
    assert [(q["word"], q["player"], q["accepted"]) for q in results["questionable"]] == [
        ("tarpo", ann.id, False)
    ]


def test_the_first_verdict_that_applies_wins(world):
    channel, ann = world.playing("Ann", unknown_words="reject")
    assert ann.enter(channel, "a1", "", "two words", "zz", "zzzz", "tarpo", "Trap", "trap") == [
        *["invalid"] * 3,
        "too_short",
        "not_on_board",
        "not_a_word",
        "accepted",
        "duplicate",
    ]


def test_nobody_else_ever_sees_a_hidden_word(world):
    slur = min(word for word in shipped_languages()["en"].hidden if len(word) == 4)
    channel, ann, bob = world.playing("Ann", "Bob", boards=[padded(*slur)], unknown_words="trust")
    assert ann.enter(channel, slur) == ["accepted"]
    assert ann.words(channel) == [slur]
    world.next_phase(channel)
    seen = [bob.get(channel), bob.events(channel), bob.results(channel), ann.results(channel)]
    assert f'"{slur}"' not in json.dumps(seen)
    assert by_name(bob.results(channel)) == {"Ann": 0, "Bob": 0}


def test_nothing_public_holds_a_word_a_solution_or_the_next_board(world):
    channel, ann, bob = world.playing("Ann", "Bob", boards=[BOARD_A, ["ZZ"] * 16])
    ann.enter(channel, "solar")
    world.advance(5)
    paths = ["", "/events", "/events?after=0", "/rounds", "/rounds/1/results", "/rounds/2/results"]
    paths = [channel + path for path in paths] + ["/v1/channels"]
    replies = [who.request("GET", path) for who in (bob, world.anyone) for path in paths]
    everything = b"".join(reply.body for reply in replies)
    assert b'"QU"' in everything
    for secret in (b"solar", b"quite", b'"ZZ"'):
        assert secret not in everything
    assert [reply.problem for reply in replies[4:6]] == [
        (409, "results_pending"),
        (404, "not_found"),
    ]
