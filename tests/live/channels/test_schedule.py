"""Matches that start at a set time, and matches that the host ends."""

import pytest

from quince.live.channels import hosting, lifecycle
from quince.live.core.encoding import timestamp
from quince.live.operations import clock
from tests.support.api import id_of, kinds
from tests.support.world import DAY

BY_HAND = {"start_seconds": None, "review_seconds": None}


def later(world, seconds):
    return timestamp(world.now + seconds * 1000)


def place(player, channel):
    state = player.get(channel)
    return state["phase"], state["match"]["number"], state["match"]["round"]


@pytest.mark.parametrize("start_seconds", [None, 0, 10])
def test_a_match_starts_at_its_time_with_no_host_whatever_the_countdown(world, start_seconds):
    host, ann = world.players("Host", "Ann")
    time = later(world, 3 * DAY)
    channel = host.channel(rules={"start_seconds": start_seconds, "rounds": 2}, starts_at=time)
    joined = ann.join(channel)
    assert (joined["phase"], joined["ends_at"], joined["starts_at"]) == ("waiting", time, time)
    world.advance(3 * DAY - 1)
    assert world.phase(channel) == "waiting"
    world.advance(1)
    assert place(ann, channel) == ("playing", 1, 1)
    assert ann.get(channel)["starts_at"] is None


def test_it_starts_for_a_first_player_who_comes_late(world):
    host, ann = world.players("Host", "Ann")
    channel = host.channel(rules=BY_HAND, starts_at=later(world, 60))
    world.advance(600)
    ann.join(channel)
    world.settle()
    assert world.phase(channel) == "playing"


@pytest.mark.parametrize("stays", [True, False])
def test_last_weeks_podium_stays_until_the_next_start(world, stays):
    channel, ann = world.playing("Ann", rounds=1)
    world.next_round(channel)
    lifecycle.schedule(world.store, id_of(channel), world.now + 7 * DAY * 1000)
    if not stays:
        ann.leave(channel)
    world.advance(7 * DAY - 1)
    assert place(ann, channel) == ("finished", 1, 1)
    world.advance(1)
    assert world.phase(channel) == ("playing" if stays else "finished")
    ann.join(channel)
    world.settle()
    assert place(ann, channel) == ("playing", 2, 1)


@pytest.mark.parametrize("stays", [True, False])
@pytest.mark.parametrize("rounds", [1, 3])
def test_a_match_that_was_left_unfinished_gives_way_to_the_planned_one(world, rounds, stays):
    channel, ann = world.playing("Ann", rounds=rounds, review_seconds=None)
    world.next_phase(channel)
    ann.ok("PATCH", channel, {"starts_at": later(world, DAY)})
    if not stays:
        ann.leave(channel)
    world.advance(DAY)
    ann.join(channel)
    world.settle()
    assert place(ann, channel) == ("playing", 2, 1)
    assert [it["finished"] for it in ann.get(f"{channel}/matches")["items"]] == [False, True]


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_match_that_the_host_starts_early_is_the_planned_one(world, rounds):
    (ann,) = world.players("Ann")
    channel = ann.channel(rules={"rounds": rounds}, starts_at=later(world, 60))
    ann.join(channel)
    assert ann.ok("POST", f"{channel}/start")["phase"] == "playing"
    for _ in range(rounds):
        world.next_round(channel)
    assert place(ann, channel) == ("finished", 1, rounds)
    assert ann.get(channel)["starts_at"] is None


def test_moving_or_clearing_the_time_restarts_the_countdown(world):
    (ann,) = world.players("Ann")
    channel = ann.channel(starts_at=later(world, 600))
    ann.join(channel)
    moved = ann.ok("PATCH", channel, {"starts_at": "2027-01-15T14:00:00+01:00"})
    assert moved["ends_at"] == "2027-01-15T13:00:00.000Z"
    assert ann.ok("PATCH", channel, {"starts_at": None})["remaining_ms"] == 10_000


def test_a_clock_that_is_set_back_does_not_move_the_start(world):
    (ann,) = world.players("Ann")
    time = later(world, DAY)
    channel = ann.channel(starts_at=time)
    ann.join(channel)
    world.store.call("SET", "quince:clock", world.now)
    world.move(-3600)
    clock.follow_step_back(world.store)
    assert ann.get(channel)["ends_at"] == time


@pytest.mark.parametrize(
    ("time", "reason"),
    [
        ("2027-01-15T11:59:00Z", "time_in_past"),
        ("1970-01-01T00:00:00Z", "time_in_past"),
        ("2028-02-01T00:00:00Z", "time_too_far"),
        ("2027-02-01T00:00:00", "invalid"),
        (5, "invalid"),
    ],
)
def test_a_time_that_cannot_be_kept_is_refused_with_its_cause(world, time, reason):
    (ann,) = world.players("Ann")
    reply = ann.request("POST", "/v1/channels", {"name": "Club", "starts_at": time}).json
    assert (reply["reason"], reply["values"]["field"]) == (reason, "starts_at")


def test_ending_a_match_stops_its_round_which_counts_and_a_repeat_changes_nothing(world):
    channel, ann, bob = world.playing("Ann", "Bob", rounds=5)
    ann.enter(channel, "quite")
    assert bob.problem("POST", f"{channel}/finish") == (403, "forbidden")
    for _ in range(2):
        ann.ok("POST", f"{channel}/finish")
        world.advance(1)
        assert place(ann, channel) == ("finished", 1, 1)
    assert ann.get(f"{channel}/standings?match=1")["items"][0]["points"] == 2
    assert kinds(ann.events(channel)).count("match_ended") == 1
    ann.ok("POST", f"{channel}/start")
    assert place(ann, channel) == ("playing", 2, 1)


@pytest.mark.parametrize("stays", [True, False])
def test_the_server_can_end_a_match_between_rounds(world, stays):
    channel, ann = world.playing("Ann", rounds=5, review_seconds=None)
    world.next_phase(channel)
    if not stays:
        ann.leave(channel)
    hosting.finish(world.store, id_of(channel))
    assert place(ann, channel) == ("finished", 1, 1)
