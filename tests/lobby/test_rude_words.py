"""Rude words score, but nothing puts one forward."""

import pytest

from tests.support.lists import add_list

BOARD = list("ARSENUSTXXXAXXXR")
RUDE = {"arse", "anus"}


@pytest.mark.slow
def test_no_house_player_enters_a_rude_word_but_a_person_scores_it(world, tmp_path):
    add_list(world.store, tmp_path, "class", "arse anus star rats", like="en")
    (ann,) = world.players("Ann")
    channel = ann.channel([BOARD], language="class", house_players=["expert"] * 8)
    ann.join(channel)
    world.next_phase(channel)
    ann.enter(channel, "arse")
    world.next_phase(channel)
    results = ann.results(channel)
    house = [sheet for sheet in results["players"] if sheet["bot"]]
    assert {word["word"] for sheet in house for word in sheet["words"]} == {"star", "rats"}
    assert [sheet["points"] for sheet in results["players"] if not sheet["bot"]] == [1]
    assert {entry["word"] for entry in results["solution"] if not entry["common"]} == RUDE
