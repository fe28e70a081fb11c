"""Four services with no archive."""

import pytest


def test_there_is_no_record_and_no_outbox(world):
    channel, ann = world.playing("Ann")
    world.next_round(channel)
    ann.finish(ann.game())
    for path in ("me/history", "me/stats", "me/export", "profiles/ann", "leaderboard"):
        assert ann.problem("GET", f"/v1/{path}") == (501, "no_archive")
    ann.ok("DELETE", "/v1/me")
    assert "quince:outbox" not in world.stored_keys()


@pytest.mark.parametrize(
    "more",
    [
        {"rules": {"rated": True, "min_length": 3}},
        {"preset": "boggly"},
        {"boards": [["A"] * 25]},
        {"teams": ["Red", "Blue"]},
        {"focus_words": ["solar"]},
    ],
)
def test_a_rated_channel_keeps_the_rules_of_play(world, more):
    (ann,) = world.players("Ann")
    body = {"name": "League", "rules": {"rated": True, "wrap": True, "rounds": 5}}
    assert ann.ok("POST", "/v1/channels", body)["rules"]["rated"]
    assert ann.request("POST", "/v1/channels", body | more).json["reason"] == "cannot_be_rated"
    assert ann.problem("POST", "/v1/games", {"preset": "quince", "rules": body["rules"]})[0] == 422
