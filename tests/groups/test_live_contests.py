"""Contests that are played together in a channel, and the standings that they count for."""

import pytest

from tests.support.api import by_name, id_of
from tests.support.groups import HOUR, column, contest_in, group_of, iso, play
from tests.support.world import DAY


@pytest.fixture
def night(world):
    """A weekly club night of two rounds, which starts in two hours and is over in four."""
    ann, bob, cy = world.players("Ann", "Bob", "Cy")
    group = group_of(ann, bob, cy, time_zone="America/New_York")
    more = {"kind": "live", "repeat": "weekly", "rules": {"rounds": 2}}
    contest = contest_in(world, ann, group, hours=4, opens_in=2, **more)
    return group, contest, f"/v1/channels/{ann.get(contest)['channel']}", ann, bob, cy


def play_match(world, channel, player, first):
    for number in (first, first + 1):
        assert player.enter(channel, "trap", number=number) == ["accepted"]
        for _ in "12":
            world.next_phase(channel, player)
    world.advance(3)


def test_it_starts_on_time_with_no_host_and_again_next_week(world, night):
    group, contest, channel, _, bob, cy = night
    assert bob.problem("POST", "/v1/games", {"contest": id_of(contest)})[0] == 409
    for player in (bob, cy):
        player.join(channel)
    start = world.now + 2 * HOUR * 1000
    world.advance(2 * HOUR - 1)
    assert bob.get(channel)["phase"] == "waiting"
    world.advance(1)
    play_match(world, channel, bob, 1)
    assert (cy.get(contest)["state"], cy.get(contest)["board_count"]) == ("closed", 2)
    assert by_name(cy.get(f"{contest}/results?board=2")) == {"Bob": 1, "Cy": 0}
    assert column(cy.get(f"{group}/standings"), "points") == {"Bob": 2, "Ann": 0, "Cy": 0}

    (following,) = cy.get("/v1/me/agenda")["items"]
    assert cy.get(channel)["starts_at"] == following["opens_at"] == iso(start + 7 * DAY * 1000)
    world.advance((start - world.now) / 1000 + 7 * DAY - 60)
    bob.join(channel)
    world.advance(60)
    play_match(world, channel, bob, 3)
    assert bob.get(f"/v1/contests/{following['id']}/results")["round"] == 3
    assert column(cy.get(f"{group}/standings"), "points")["Bob"] == 4


def test_one_that_nobody_comes_to_closes_and_starts_no_match_later(world, night):
    _, contest, channel, _, bob, _ = night
    world.advance(2 * HOUR)
    world.advance(2 * HOUR)
    assert (bob.get(contest)["state"], bob.get(contest)["played"]) == ("closed", [])
    bob.join(channel)
    world.advance(HOUR)
    assert bob.get(channel)["phase"] == "waiting"


def test_its_deadline_ends_a_match_and_the_words_count(world, night):
    _, contest, channel, _, bob, _ = night
    world.advance(2 * HOUR)
    world.advance(2 * HOUR - 30)
    bob.join(channel)
    world.settle()
    bob.enter(channel, "trap")
    for seconds in (30, 3, 3):
        world.advance(seconds)
    assert by_name(bob.get(f"{contest}/results")) == {"Bob": 1}


def test_its_channel_follows_a_change_and_a_deletion(world, night):
    _, contest, channel, ann, *_ = night
    sooner = iso(world.now + HOUR * 1000)
    ann.ok("PATCH", contest, {"opens_at": sooner, "rules": {"rounds": 3}})
    assert (ann.get(channel)["starts_at"], ann.get(channel)["rules"]["rounds"]) == (sooner, 3)
    ann.ok("DELETE", contest)
    assert ann.get(channel)["starts_at"] is None


def test_it_gets_its_channel_back_if_an_owner_closes_that(world, night):
    _, contest, channel, ann, bob, _ = night
    ann.ok("DELETE", channel)
    world.settle()
    channel = f"/v1/channels/{bob.get(contest)['channel']}"
    bob.join(channel)
    world.advance(2 * HOUR)
    play_match(world, channel, bob, 1)
    assert by_name(bob.get(f"{contest}/results")) == {"Bob": 1}


def test_standings_go_by_the_groups_own_dates(world, night):
    group, _, _, ann, bob, _ = night
    for hours, word in ((17, "trap"), (1, "quite")):  # Due at midnight in New York, and at one.
        play(bob, contest_in(world, ann, group, hours=hours), word)
        world.advance(hours * HOUR)

    def points(dates):
        return column(ann.get(f"{group}/standings?{dates}"), "points")["Bob"]

    assert [points(it) for it in ("to=2027-01-15", "from=2027-01-16", "", "to=2027-01-14")] == [
        1,
        2,
        3,
        0,
    ]


def test_its_results_are_its_own_matchs_though_another_began_before_it_closed(world, night):
    _, contest, channel, ann, bob, _ = night
    bob.join(channel)
    world.advance(2 * HOUR)
    world.absent.add("archivist")
    play_match(world, channel, bob, 1)
    ann.ok("POST", f"{channel}/start")
    world.absent.clear()
    world.advance(3)
    assert (bob.get(contest)["state"], bob.get(channel)["phase"]) == ("closed", "playing")
    assert bob.get(f"{contest}/results")["round"] == 1


def test_one_that_is_brought_forward_to_now_starts_now_with_its_new_rules(world, night):
    _, contest, channel, ann, bob, _ = night
    bob.join(channel)
    ann.ok("PATCH", contest, {"opens_at": iso(world.now), "rules": {"rounds": 3}})
    world.settle()
    assert (bob.get(channel)["phase"], bob.get(channel)["rules"]["rounds"]) == ("playing", 3)


def test_one_that_is_played_after_a_long_break_is_on_again_next_week(world, night):
    _, contest, channel, ann, bob, _ = night
    start = world.now + 42 * DAY * 1000
    ann.ok("PATCH", contest, {"opens_at": iso(start), "due_at": iso(start + HOUR * 1000)})
    world.advance(42 * DAY)
    bob.join(channel)
    world.settle()
    play_match(world, channel, bob, 1)
    assert bob.get(channel)["starts_at"] == iso(start + 7 * DAY * 1000)
