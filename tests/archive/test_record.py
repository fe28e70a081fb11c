"""Histories, statistics, ratings, the export, and deleting a player from both stores."""

import gzip
import json
import zlib
from contextlib import suppress

import pytest
from sqlalchemy import select

from quince.archive import tables
from quince.store.rounds.records import load_solution
from tests.compat.stored_data import _commands
from tests.support.api import BOARD_A, by_name
from tests.support.world import DAY


def solution(world, channel):
    stored = world.store.call(
        "HGET", f"quince:channel:{channel.rpartition('/')[2]}:round", "solution"
    )
    return load_solution(stored)


def common(world, channel):
    return [word for word, entry in solution(world, channel).items() if entry.common]


def account(player, username):
    player.ok("PUT", "/v1/me/account", {"username": username, "password": "correct horse"})


def test_history_and_statistics_add_up_rounds_and_games(world):
    channel, ann, bob = world.playing("Ann", "Bob", rounds=1)
    ann.enter(channel, "solar", "trap", "tarpo")
    bob.enter(channel, "trap")
    world.next_round(channel)
    world.advance(DAY)
    game = ann.game(board=BOARD_A)
    ann.enter(game, "rap")
    ann.finish(game)
    ann.finish(ann.game(language="de"))
    world.settle()

    first = ann.get("/v1/me/history?language=en&limit=1")
    rows = first["items"] + ann.get(f"/v1/me/history?language=en&after={first['next']}")["items"]
    assert [(it["kind"], it["round"], it["points"], it["rank"]) for it in rows] == [
        ("game", None, 1, 1),
        ("round", 1, 2, 1),
    ]
    assert game.endswith(rows[0]["game"])
    assert channel.endswith(rows[1]["channel"])
    stats = ann.get("/v1/me/stats?language=en")
    expected = {"rounds": 1, "games": 1, "wins": 1, "words": 3, "points": 3, "best_word": "solar"}
    assert expected.items() <= stats.items()
    assert (stats["streak"], stats["rating"], ann.get("/v1/me/stats")["games"]) == (2, None, 2)
    world.advance(2 * DAY)
    assert [ann.get("/v1/me/stats")[name] for name in ("streak", "longest_streak")] == [0, 2]


def test_ratings_move_once_as_the_review_showed_and_settled_accounts_are_listed(world):
    channel, ann, bob, cy = world.playing("Ann", "Bob", "Cy", boards=[], rated=True)
    account(ann, "ann")
    for number in range(1, 11):
        words = common(world, channel)
        ann.enter(channel, *words[:12], number=number)
        bob.enter(channel, *words[-2:], number=number)
        cy.get(channel)
        world.next_phase(channel)
        shown = ann.results(channel, number)
        assert ann.get("/v1/leaderboard")["items"] == []
        world.next_phase(channel)
        assert ann.results(channel, number) == shown
    change = by_name(shown, "rating")
    first = by_name(ann.results(channel), "rating")["Ann"]
    assert (
        change["Ann"]["after"] > first["after"] > first["before"] == 1500 > change["Bob"]["after"]
    )
    assert change["Cy"] is cy.get("/v1/me/stats")["rating"] is None
    rating = {"value": change["Ann"]["after"], "rounds": 10, "provisional": False}
    assert ann.get("/v1/me/stats")["rating"] == rating
    assert ann.get("/v1/leaderboard")["items"] == [
        {"rank": 1, "username": "ann", "name": "Ann", "rating": rating}
    ]
    account(bob, "bob")
    world.settle()
    assert [each["username"] for each in ann.get("/v1/leaderboard")["items"]] == ["ann", "bob"]
    profile = world.anyone.get("/v1/profiles/ANN")
    assert (profile["rating"], len(profile["history"])) == (rating, 10)
    assert channel.rpartition("/")[2] not in json.dumps(profile)
    assert world.anyone.problem("GET", "/v1/profiles/Cy") == (404, "not_found")


def test_a_lone_visitor_is_rated_against_the_house(world):
    (ann,), channel = world.players("Ann"), "/v1/channels/euclidian"
    ann.join(channel)
    world.next_phase(channel)
    ann.enter(channel, *common(world, channel)[:5])
    world.next_round(channel)
    assert ann.get("/v1/me/stats")["rating"]["rounds"] == 1


def test_a_solvers_sheet_is_set_aside(world):
    channel, ann, bob, cheat = world.playing(
        "Ann", "Bob", "Cheat", boards=[], rated=True, wrap=True
    )
    words = common(world, channel)
    ann.enter(channel, words[0])
    bob.enter(channel, words[1])
    everything = list(solution(world, channel))
    for start in range(0, len(everything), 500):
        cheat.enter(channel, *everything[start : start + 500])
    world.next_round(channel)
    results = ann.results(channel)
    assert by_name(results, "set_aside") == {"Ann": False, "Bob": False, "Cheat": True}
    assert by_name(results, "words")["Ann"][0]["status"] == "unique"
    assert (by_name(results)["Cheat"], by_name(results, "rating")["Cheat"]) == (0, None)
    assert cheat.get("/v1/me/stats")["words"] == 0


def everything_stored(world):
    parts = [part.encode("latin-1") for command in _commands(world.store.raw) for part in command]
    with world.archive.engine.connect() as db:
        rows = [row for table in tables.metadata.sorted_tables for row in db.execute(select(table))]
    parts += [
        cell if isinstance(cell, bytes) else repr(cell).encode() for row in rows for cell in row
    ]
    for part in list(parts):
        for unpack in (gzip.decompress, zlib.decompress):
            with suppress(OSError, zlib.error):
                parts.append(unpack(part))
    return b" ".join(parts)


@pytest.mark.parametrize("behind", [False, True], ids=["archived", "still in Redis"])
def test_a_deleted_players_name_leaves_both_stores(world, behind):
    world.absent = {"archivist"} if behind else set()
    channel, zelda, bob = world.playing("Zelda", "Bob")
    account(zelda, "zelda")
    zelda.enter(channel, "solar")
    world.next_round(channel)
    game = zelda.game(daily=True)
    zelda.finish(game)
    game = zelda.game(board=BOARD_A)
    zelda.finish(game)
    challenge = zelda.ok("POST", f"{game}/challenge")["id"]
    first, replay = [(each := bob.game(challenge=challenge), bob.finish(each))[0] for _ in "12"]
    world.settle()
    assert b"Zelda" in everything_stored(world)

    world.absent = {"archivist"}
    zelda.ok("DELETE", "/v1/me")
    world.advance(181)
    paths = [f"{channel}/{rest}" for rest in ("rounds", "rounds/2/results", "events?after=0")]
    for _ in ("before the archivist has heard", "and after"):
        assert by_name(bob.results(channel)) == {"Deleted player": 2, "Bob": 0}
        shown = [bob.get(path) for path in (*paths, "/v1/games", f"{first}/results", replay)]
        assert "Zelda" not in json.dumps(shown)
        world.absent = set()
        world.settle()
    assert b"zelda" not in everything_stored(world).lower()
    assert bob.get("/v1/me/stats")["games"] == 2


def test_a_player_exports_everything(world):
    channel, ann = world.playing("Ann")
    ann.enter(channel, "solar", "tarpo")
    world.next_round(channel)
    game = ann.game()
    ann.finish(game)
    ann.ok("POST", f"{game}/challenge")
    ann.game()
    world.settle()
    export = ann.get("/v1/me/export")
    assert [each["words"] for each in export["history"]] == [[], ["solar", "tarpo"]]
    assert [each["state"] for each in export["games"]] == ["playing", "finished"]
    assert [len(export[part]) for part in ("channels", "challenges", "high_scores")] == [1, 1, 1]
    assert (export["stats"]["en"]["rounds"], len(export["player"]["sessions"])) == (1, 1)
