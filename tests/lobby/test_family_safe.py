"""No rude word reaches another player's screen."""

import json

import pytest

from quince.live.channels import standing
from quince_services import scorer
from tests.support.api import by_name, padded

RUDE = padded("P E N I", "T R A S")
NAME = "Big Penis"


def everything(player, channel):
    paths = ("", "/rounds", "/rounds/1/results", "/standings")
    return json.dumps([player.get(channel + path) for path in paths]).lower()


def play(world, channel, *players):
    for player in players:
        player.join(channel)
    world.next_phase(channel)
    assert players[0].enter(channel, "penis", "penisx", "rain") == ["accepted"] * 3
    world.next_phase(channel)


def test_by_default_a_rude_word_scores(world):
    (ann,) = world.players("Ann")
    channel = ann.channel([RUDE])
    play(world, channel, ann)
    assert by_name(ann.results(channel)) == {"Ann": 3}


def test_a_family_safe_channel_shows_no_rude_word_or_name(world):
    ann, bob, host = world.players(NAME, "Bob", NAME)
    channel = host.channel([RUDE], {"family_safe": True})
    play(world, channel, ann, bob)
    bob.ok("PATCH", "/v1/me", {"name": NAME})
    assert "penis" not in everything(bob, channel) + json.dumps(bob.events(channel)).lower()
    assert [each["points"] for each in bob.results(channel)["players"]] == [1, 0]
    ann.ok("PATCH", "/v1/me", {"name": "Ann"})
    assert "Ann" in by_name(bob.get(channel), "id")
    assert "penis" not in json.dumps(bob.events(channel)).lower()
    for path, body in [
        (channel, {"name": NAME}),
        (channel, {"teams": ["Red", NAME]}),
        (f"{channel}/players/{ann.id}", {"name": NAME}),
    ]:
        assert host.request("PATCH", path, body).json["reason"] == "name_offensive"


def test_turning_it_on_covers_what_is_there_already(world):
    ann, bob = world.players(NAME, "Bob")
    channel = bob.channel([RUDE])
    play(world, channel, ann, bob)
    assert "penis" in everything(bob, channel)
    bob.ok("PATCH", channel, {"rules": {"family_safe": True}})
    assert "penis" not in everything(bob, channel)


def test_a_definition_can_be_asked_for_family_safe(world):
    read = world.anyone.request
    assert read("GET", "/v1/words/en/penis").status == 200
    assert read("GET", "/v1/words/en/penis?family_safe=true").status == 404
    every, safe = (
        read("GET", f"/v1/words/en/pecker{query}").json for query in ("", "?family_safe=true")
    )
    assert "penis" in json.dumps(every)
    assert "penis" not in json.dumps(safe)


@pytest.fixture
def school(world):
    world.workers["scorer"] = scorer.handlers(world.store, family_safe=True)
    standing.ensure(world.store, family_safe=True)
    return world.lobby(family_safe=True)


def test_a_whole_server_can_be_family_safe(world, school):
    assert school.request("POST", "/v1/players", {"name": NAME}).json["reason"] == "name_offensive"
    assert school.request("GET", "/v1/words/en/penis").status == 404
    assert school.get("/v1/channels/euclidian")["rules"]["family_safe"]
    ann = school.player("Ann")
    assert ann.ok("PATCH", ann.channel(), {"rules": {"family_safe": False}})["rules"]["family_safe"]
    assert "penis" not in json.dumps(ann.finish(ann.game(board=RUDE)))
    assert ann.finish(ann.game(daily=True))["ranked"]


def test_that_holds_for_what_was_made_before(world, school):
    (earlier,) = world.players(NAME)
    channel = earlier.channel([RUDE])
    earlier.finish(earlier.game())
    earlier.send = school.send
    play(world, channel, earlier)
    assert (
        "penis"
        not in everything(school, channel) + json.dumps(school.get("/v1/high-scores")).lower()
    )
