"""The rules that the browser client repeats: each file of cases, put to the server and to it."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from quince.rules.board import Board, BoardError, split_tiles
from quince.rules.ruleset import QUINCE
from quince.rules.scoring import word_points

HERE = Path(__file__).parent


def cases_of(kind):
    return json.loads((HERE / f"{kind}.json").read_bytes())


def server_tiles(text):
    try:
        return " ".join(Board(tuple(split_tiles(text))).tiles).upper()
    except BoardError:
        return None


def test_a_written_board_has_the_same_tiles_or_is_refused_by_both(ask_client):
    cases = cases_of("written-boards")
    for case, client in zip(cases, ask_client("written-boards", cases), strict=True):
        # The form never doubles a U, which the reader of board files does.
        assert server_tiles(case["text"]) == case.get("tiles_in_a_file", case["tiles"]), case[
            "name"
        ]
        assert client == case["tiles"], case["name"]


def test_a_length_is_worth_the_same_points(ask_client):
    cases = cases_of("points")
    for case, client in zip(cases, ask_client("points", cases), strict=True):
        server = word_points("a" * case["length"], replace(QUINCE, scoring=case["scoring"]))
        assert (server, client) == (case["points"],) * 2, case


@pytest.mark.parametrize("case", cases_of("winners"), ids=lambda case: case["name"])
def test_a_round_has_the_same_winners(world, ask_client, case):
    channel, *players = world.playing(*case["words"])
    for player, words in zip(players, case["words"].values(), strict=True):
        if words:
            player.enter(channel, *words)
    world.next_phase(channel)

    [past] = world.anyone.get(f"{channel}/rounds")["items"]
    [client] = ask_client("winners", [world.anyone.results(channel)])
    assert sorted(each["name"] for each in past["winners"]) == sorted(client) == case["winners"]
