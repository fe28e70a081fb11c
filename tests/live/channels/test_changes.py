"""What changes in a channel takes effect as the docs say, and its event says what it was."""

import pytest

from tests.support.api import BOARD_A, by_name

SMALL = list("CATODSGER")


def latest(player, channel, kind):
    return [event["data"] for event in player.events(channel) if event["type"] == kind][-1]


def test_an_event_says_what_changed(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    for body, changes, rules in [
        ({"name": "New", "rules": {"wrap": True, "size": 5}}, ["name", "rules"], ["wrap"]),
        ({"house_players": ["novice"], "locked": True}, ["house_players", "locked"], []),
        ({"boards": [SMALL], "locked": True, "host": ann.id}, ["boards"], []),
        ({"host": bob.id}, ["host"], []),
    ]:
        ann.ok("PATCH", channel, body)
        event = latest(bob, channel, "channel_changed")
        assert (event["changes"], event["changed_rules"]) == (changes, rules)
    bob.ok("DELETE", f"{channel}/totals")
    assert latest(ann, channel, "channel_changed")["changes"] == ["totals"]


def test_a_host_with_no_seat_is_named_and_renamed(world):
    ann, bob = world.players("Ann", "Bob")
    channel = ann.channel()
    assert bob.get(channel)["host_name"] == "Ann"
    ann.ok("PATCH", "/v1/me", {"name": "Ms Lee"})
    event = latest(bob, channel, "channel_changed")
    assert (event["changes"], event["was"]) == (["player_name"], None)
    assert event["player"]["name"] == bob.get(channel)["host_name"] == "Ms Lee"


def test_a_player_who_comes_back_is_announced_with_their_count_and_total(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    bob.enter(channel, "solar")
    world.next_round(channel)
    bob.enter(channel, "trap", "soap", number=2)
    bob.leave(channel)
    bob.join(channel)
    event = latest(ann, channel, "player_joined")
    assert (event["playing"], event["word_count"], event["total_points"]) == (True, 2, 2)


@pytest.mark.parametrize("phase", ["playing", "review"])
def test_the_host_holds_the_next_round_at_any_time_and_lets_it_go(world, phase):
    channel, ann = world.playing("Ann")
    if phase == "review":
        world.next_phase(channel)
    ann.ok("PATCH", channel, {"rules": {"review_seconds": None}})
    world.advance(181)
    world.advance(600)
    assert (world.phase(channel), ann.get(channel)["remaining_ms"]) == ("review", None)
    assert ann.ok("PATCH", channel, {"rules": {"review_seconds": 5}})["remaining_ms"] == 5000
    world.advance(5)
    assert ann.get(channel)["round"]["number"] == 2


def test_fewer_seats_stop_the_next_to_come_and_take_nobody_away(world):
    channel, ann, _ = world.playing("Ann", "Bob")
    assert ann.ok("PATCH", channel, {"rules": {"max_players": 1}})["player_count"] == 2
    assert world.players("Cy")[0].problem("PUT", f"{channel}/players/me") == (409, "channel_full")


def test_only_the_host_reads_written_boards_and_can_go_back_to_dice_from_three_by_three(world):
    ann, bob = world.players("Ann", "Bob")
    channel = ann.channel([SMALL, BOARD_A], {"size": 3})
    assert ann.get(channel)["boards"] == [SMALL, BOARD_A]
    assert bob.get(channel)["boards"] is world.anyone.get(channel)["boards"] is None
    assert ann.ok("PATCH", channel, {"boards": []})["rules"]["size"] == 5


def test_a_closed_page_frees_its_seat_soon_and_a_reloaded_one_does_not(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    bob.enter(channel, "solar")
    for player in (ann, bob):
        player.ok("DELETE", f"{channel}/players/me?grace_seconds=10")
    world.advance(9)
    assert len(ann.join(channel)["players"]) == 2
    world.advance(1)
    assert list(by_name(ann.get(channel), "id")) == ["Ann"]
    assert latest(ann, channel, "player_left")["reason"] == "lapsed"
    world.next_phase(channel)
    assert by_name(ann.results(channel)) == {"Bob": 2, "Ann": 0}


def test_a_channel_that_is_handed_over_counts_against_its_new_host(world):
    limited = world.lobby(rate_limits=True)
    ann, bob = limited.player("Ann"), limited.player("Bob")
    for _ in range(20):
        ann.ok("PATCH", ann.channel(), {"host": bob.id})
    assert ann.request("PATCH", ann.channel(), {"host": bob.id}).json["reason"] == "host_is_busy"
    assert bob.request("POST", "/v1/channels", {"name": "x"}).json["values"] == {"most": 20}


def test_a_player_reads_their_own_votes_on_any_device(world):
    channel, ann, bob = world.playing("Ann", "Bob")
    ann.enter(channel, "tarpo", "lopd")
    world.next_phase(channel)
    for word, accept in (("tarpo", True), ("lopd", False)):
        bob.ok("PUT", f"{channel}/rounds/1/votes/{word}", {"accept": accept})
    assert bob.get(f"{channel}/rounds/1/votes")["votes"] == {"tarpo": True, "lopd": False}
    assert ann.get(f"{channel}/rounds/1/votes")["votes"] == {}
