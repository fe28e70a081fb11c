"""An error carries a reason and its values, from which a client words it."""

import pytest

from tests.support.api import BOARD_A

BAD_TILE = {"field": "boards", "board": 2, "tile": 3, "text": "7", "language": "English"}


@pytest.mark.parametrize(
    ("body", "reason", "values"),
    [
        ({"name": " "}, "name_empty", {"field": "name", "most": 32}),
        ({"name": "x" * 33}, "name_too_long", {"field": "name", "most": 32}),
        ({"name": "e\u0301" * 500}, "name_too_long", {"field": "name", "most": 32}),
        ({"name": "a\nb"}, "name_unprintable", {"field": "name"}),
        ({"boards": [BOARD_A, ["A", "B", "7", *BOARD_A[3:]]]}, "bad_tile", BAD_TILE),
        (
            {"boards": [BOARD_A[:10]]},
            "bad_board_size",
            {"field": "boards", "board": 1, "tiles": 10},
        ),
        ({"boards": [BOARD_A] * 101}, "too_many", {"field": "boards", "most": 100}),
        ({"rules": {"size": 7}}, "out_of_range", {"field": "rules.size", "least": 3, "most": 6}),
        ({"rules": {"size": 3}}, "needs_written_board", {"field": "rules.size"}),
        ({"private": 1}, "invalid", {"field": "private"}),
    ],
)
def test_a_wrong_field_has_a_reason(world, body, reason, values):
    reply = world.players("Ann")[0].request("POST", "/v1/channels", {"name": "Club"} | body).json
    assert (reply["code"], reply["reason"], reply["values"]) == ("invalid", reason, values)


def test_a_bad_tile_names_its_board_in_words(world):
    body = {"name": "Club", "boards": [BOARD_A, ["7"] * 9]}
    reply = world.players("Ann")[0].request("POST", "/v1/channels", body).json
    assert reply["errors"]["boards"][0].startswith("Board 2: Tile 1 is '7'")


def test_a_refusal_has_a_reason_or_else_repeats_its_code(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    ann.enter(channel, "tarpo")
    world.next_phase(channel)
    own = ann.request("PUT", f"{channel}/rounds/1/votes/tarpo", {"accept": True}).json
    assert (own["code"], own["reason"], own["values"]) == ("forbidden", "own_word", {})
    assert bob.request("DELETE", channel).json["reason"] == "forbidden"
