"""A host cannot make a rating, or get out of losing one."""

import pytest

from quince.record import ratings
from tests.support.admins import make_admin
from tests.support.api import by_name, id_of


def rating(player):
    return (player.get("/v1/me/stats")["rating"] or {}).get("value")


@pytest.fixture
def duel(world, common):
    """Gives a rated round under way, whose host has one word and whose rival has five others."""

    def start(**rules):
        channel, host, rival = world.playing("Host", "Rival", boards=[], rated=True, **rules)
        shortest, *longer = sorted(common(channel), key=len)
        host.enter(channel, shortest)
        rival.enter(channel, *longer[:5])
        return channel, host, rival, longer

    return start


@pytest.mark.parametrize("seconds", [3, 180])
def test_house_players_are_no_rivals_in_a_channel_of_ones_own(world, common, seconds):
    (ann,) = world.players("Ann")
    rules = {"rated": True, "round_seconds": seconds}
    channel = ann.channel([], rules, private=True, house_players=["expert"] * 8)
    ann.join(channel)
    world.next_phase(channel)
    ann.enter(channel, *common(channel)[:10])
    world.next_round(channel)
    assert by_name(ann.results(channel), "rating")["Ann"] is rating(ann) is None


@pytest.mark.parametrize(
    ("seconds", "stopped", "rated"), [(60, False, True), (59, False, False), (180, True, False)]
)
def test_a_rating_takes_a_round_of_a_minute_that_ran_its_time(world, duel, seconds, stopped, rated):
    channel, host, rival, _ = duel(round_seconds=seconds)
    if stopped:
        world.move(100)
        host.ok("POST", f"{channel}/stop")
        world.advance(1)
    else:
        world.next_phase(channel)
    assert world.phase(channel) == "review"
    world.next_phase(channel)
    assert [rating(each) is not None for each in (host, rival)] == [rated] * 2


def test_a_round_whose_channel_an_administrator_closes_is_not_rated(world, duel):
    channel, host, rival, _ = duel()
    admin = make_admin(world, world.anyone.player("Head"))
    admin.ok("DELETE", f"/v1/admin/channels/{id_of(channel)}")
    world.advance(181)
    world.advance(31)
    assert rating(host) is rating(rival) is None
    assert [it["word_count"] for it in rival.get("/v1/me/history")["items"]] == [5]


@pytest.mark.parametrize("move", ["strike", "remove in play", "remove in scoring", "remove later"])
def test_no_ruling_or_removal_changes_a_rating(world, duel, move):
    plain, *untouched, _ = duel()
    world.next_round(plain)
    channel, host, rival, words = duel()
    world.absent = {"scorer"} if move == "remove in scoring" else set()
    if move != "remove in play":
        world.next_phase(channel)
    if move == "strike":
        for word in words[:5]:
            host.ok("PUT", f"{channel}/rounds/1/rulings/{word}", {"accept": False})
    else:
        host.ok("DELETE", f"{channel}/players/{rival.id}")
    world.absent = set()
    world.advance(181)
    assert by_name(host.results(channel), "rank")["Host"] == 1
    world.advance(31)
    assert [rating(host), rating(rival)] == [rating(each) for each in untouched]
    assert rating(host) < 1500 < rating(rival)


def test_a_rival_who_is_removed_before_they_catch_up_is_not_beaten(world, duel):
    channel, host, rival, words = duel()
    host.enter(channel, *words[5:15])
    host.ok("DELETE", f"{channel}/players/{rival.id}")
    world.next_round(channel)
    assert rating(host) is rating(rival) is None


def test_a_removed_player_who_is_then_deleted_is_given_no_rating(world, duel):
    channel, host, rival, _ = duel()
    host.ok("DELETE", f"{channel}/players/{rival.id}")
    rival.ok("DELETE", "/v1/me")
    world.next_round(channel)
    assert not world.store.call("HEXISTS", "quince:ratings", rival.id)
    assert world.server.query(ratings.of_players, [rival.id]) == []
