"""Series of contests, by a group's own clock."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from quince.groups import clock
from tests.support.api import by_name
from tests.support.groups import HOUR, contest_in, group_of, iso, play
from tests.support.world import DAY

BERLIN = ZoneInfo("Europe/Berlin")


def go_to(world, *when):
    world.advance(datetime(*when, tzinfo=BERLIN).timestamp() - world.now / 1000)


def listed(player, group):
    """The oldest first."""
    return player.get(f"{group}/contests?limit=100")["items"][::-1]


def clock_times(contests, field="due_at", form="%d %H:%M"):
    return [datetime.fromisoformat(it[field]).astimezone(BERLIN).strftime(form) for it in contests]


@pytest.fixture
def club(world):
    ann, bob = world.players("Ann", "Bob")
    return group_of(ann, bob, time_zone="Europe/Berlin"), ann, bob


@pytest.mark.parametrize(("month", "day", "hours"), [(3, 27, 23), (10, 30, 25)])
def test_friends_daily_board_runs_from_midnight_through_daylight_saving(world, month, day, hours):
    go_to(world, 2027, month, day, 9)
    (ann,) = world.players("Ann")
    group = group_of(ann, kind="friends", time_zone="Europe/Berlin")
    world.live_through(2)
    found = listed(ann, group)
    assert clock_times(found, form="%H:%M") == ["00:00"] * 4
    assert all(one["due_at"] == other["opens_at"] for one, other in pairwise(found))
    opens, due = (datetime.fromisoformat(found[1][each]) for each in ("opens_at", "due_at"))
    assert (due - opens).total_seconds() == hours * HOUR


def test_a_time_that_the_clocks_skip_comes_once_and_is_back_the_day_after(world, club):
    group, ann, _ = club
    go_to(world, 2027, 3, 27, 2, 30)
    contest_in(world, ann, group, hours=6, repeat="daily")
    world.live_through(2)
    assert clock_times(listed(ann, group), "opens_at")[:3] == ["27 02:30", "28 03:30", "29 02:30"]


def test_the_31st_falls_on_a_short_months_last_day_and_comes_back(world, club):
    group, ann, _ = club
    go_to(world, 2027, 1, 31, 10)
    contest_in(world, ann, group, hours=8, repeat="monthly")
    for month, day in ((2, 28), (3, 31)):
        play(ann, listed(ann, group)[month - 2]["id"])
        go_to(world, 2027, month, day, 11)
    assert clock_times(listed(ann, group)) == ["31 18:00", "28 18:00", "31 18:00", "30 18:00"]


def test_each_has_its_own_board_and_opens_on_time_though_the_last_closed_early(world, club):
    group, ann, bob = club
    contest = contest_in(world, ann, group, repeat="daily", boards=None)
    first = play(ann, contest)
    play(bob, contest)
    world.settle()
    assert [each["state"] for each in listed(ann, group)] == ["closed", "upcoming"]
    world.advance(DAY)
    second = play(ann, listed(ann, group)[1]["id"])
    assert ann.get(first)["board"] != ann.get(second)["board"]


def test_days_without_the_clock_and_two_clocks_at_once_skip_and_double_none(world, club):
    group, ann, _ = club
    contest_in(world, ann, group, repeat="daily")
    world.move(5 * DAY + HOUR)
    with ThreadPoolExecutor() as pool:
        while any(pool.map(clock.tick, [world.server] * 2)):
            pass
    found = listed(ann, group)
    assert clock_times(found) == [f"{day} 13:00" for day in range(16, 23)]
    assert [each["state"] for each in found] == ["closed"] * 5 + ["open", "upcoming"]


def test_a_change_reaches_this_one_and_the_later_and_never_a_closed_one(world, club):
    group, ann, _ = club
    contest_in(world, ann, group, repeat="daily")
    world.advance(DAY + HOUR)
    this = f"/v1/contests/{listed(ann, group)[1]['id']}"
    change = {"name": "Early", "due_at": iso(world.now + 20 * HOUR * 1000)}
    for _ in "12":
        ann.ok("PATCH", this, change)
    world.advance(DAY)
    found = listed(ann, group)
    assert [each["name"] for each in found] == ["Cup", "Early", "Early", "Early"]
    assert clock_times(found) == ["16 13:00", "17 10:00", "18 10:00", "19 10:00"]

    ann.ok("DELETE", f"/v1/contests/{found[3]['id']}")
    world.live_through(3)
    assert [each["state"] for each in listed(ann, group)] == ["closed"] * 3


def test_a_repeat_can_be_turned_off_and_on(world, club):
    group, ann, _ = club
    contest = contest_in(world, ann, group, repeat="daily")
    for repeat, due in ((None, ["16 13:00"]), ("weekly", ["16 13:00", "23 13:00"])):
        world.settle()
        ann.ok("PATCH", contest, {"repeat": repeat})
        world.settle()
        assert clock_times(listed(ann, group)) == due


def test_a_new_time_zone_keeps_the_time_of_day(world, club):
    group, ann, _ = club
    contest_in(world, ann, group, hours=2, repeat="daily")
    world.settle()
    ann.ok("PATCH", group, {"time_zone": "Europe/London"})
    world.advance(DAY + HOUR)
    assert clock_times(listed(ann, group)) == ["15 15:00", "16 16:00", "17 16:00"]


def test_a_series_that_nobody_plays_rests_until_a_member_comes_back(world):
    (ann,) = world.players("Ann")
    group = group_of(ann, kind="friends", time_zone="Europe/Berlin")
    world.live_through(60)
    waiting = ann.get("/v1/me/agenda")["items"]
    assert (clock_times(waiting), waiting[0]["state"]) == (["17 00:00"], "open")
    assert 30 < len(listed(ann, group)) < 36
    world.live_through(2)
    assert clock_times(ann.get("/v1/me/agenda")["items"]) == ["19 00:00", "20 00:00"]


def test_next_weeks_words_and_times_outlast_a_change_to_this_weeks(world, club):
    group, ann, _ = club
    this = contest_in(world, ann, group, repeat="weekly", focus_words=["trap"])
    world.settle()
    following = f"/v1/contests/{listed(ann, group)[1]['id']}"
    opens_at, due_at = (iso(world.now + days * DAY * 1000) for days in (14, 15))
    ann.ok("PATCH", following, {"focus_words": ["quite"], "opens_at": opens_at, "due_at": due_at})
    ann.ok("PATCH", this, {"due_at": iso(world.now + 2 * DAY * 1000)})
    ann.ok("PATCH", this, {"rules": {"hints": False}})
    found = ann.get(following)
    assert (found["focus_words"], found["rules"]["hints"]) == (["quite"], False)
    assert (found["opens_at"], found["due_at"]) == (opens_at, due_at)


def test_a_new_deadline_leaves_the_daily_board_opening_at_midnight(world):
    (ann,) = world.players("Ann")
    group = group_of(ann, kind="friends", time_zone="Europe/Berlin")
    world.settle()
    today = f"/v1/contests/{listed(ann, group)[0]['id']}"
    ann.ok("PATCH", today, {"due_at": iso(world.now + 7 * HOUR * 1000)})
    tomorrow = listed(ann, group)[1:]
    assert clock_times(tomorrow, "opens_at") + clock_times(tomorrow) == ["16 00:00", "16 20:00"]


@pytest.mark.parametrize("at_first", ["daily", "weekly", None])
def test_a_repeat_makes_no_occurrence_for_the_days_before_it_was_set(world, club, at_first):
    group, ann, _ = club
    contest = contest_in(world, ann, group, opens_in=-73, repeat=at_first)
    world.settle()
    ann.ok("PATCH", contest, {"repeat": "daily"})
    world.settle()
    assert clock_times(listed(ann, group), "opens_at") == ["12 12:00", "16 12:00"]


def test_a_change_doubles_no_later_occurrence_that_has_closed(world, club):
    group, ann, bob = club
    first = contest_in(world, ann, group, hours=72, repeat="daily")
    world.advance(DAY + HOUR)
    for player in (ann, bob):
        play(player, listed(ann, group)[1]["id"])
    world.settle()
    ann.ok("PATCH", first, {"due_at": iso(world.now + 50 * HOUR * 1000)})
    world.settle()
    assert clock_times(listed(ann, group), "opens_at") == ["15 13:00", "16 13:00", "17 13:00"]


def test_an_occurrence_cannot_open_before_the_last_did(world, club):
    group, ann, _ = club
    contest_in(world, ann, group, repeat="daily")
    world.settle()
    this, following = listed(ann, group)
    change = {"opens_at": this["opens_at"]}
    assert ann.problem("PATCH", f"/v1/contests/{following['id']}", change) == (422, "invalid")


def test_deleting_the_next_occurrence_ends_the_repeat_until_it_is_set_again(world, club):
    group, ann, _ = club
    contest = contest_in(world, ann, group, repeat="daily")
    world.settle()
    ann.ok("DELETE", f"/v1/contests/{listed(ann, group)[1]['id']}")
    assert ann.get(contest)["repeat"] is None
    ann.ok("PATCH", contest, {"repeat": "daily"})
    world.settle()
    assert clock_times(listed(ann, group)) == ["16 13:00", "17 13:00"]


def test_a_clock_that_was_far_ahead_for_a_moment_takes_no_contest_that_nobody_had_begun(world):
    (ann,) = world.players("Ann")
    group = group_of(ann, kind="friends", time_zone="Europe/Berlin")
    cup = contest_in(world, ann, group, hours=100)
    night = contest_in(world, ann, group, hours=4, opens_in=2, kind="live", repeat="weekly")
    world.settle()

    def calendar():
        return [(it["id"], it["state"], it["due_at"]) for it in listed(ann, group)]

    before = calendar()
    world.advance(400 * DAY)
    calendar()
    world.move(-400 * DAY)
    assert calendar() == before
    world.settle()
    channel = ann.get(f"/v1/channels/{ann.get(night)['channel']}")
    assert channel["starts_at"] == ann.get(night)["opens_at"]
    play(ann, cup, "trap")
    world.live_through(5)
    assert by_name(ann.get(f"{cup}/results")) == {"Ann": 1}
    daily = [it for it in listed(ann, group) if it["repeat"] == "daily"]
    assert clock_times(daily, form="%d") == [str(day) for day in range(16, 23)]


@pytest.mark.parametrize(("is_begun", "today"), [(False, "de"), (True, "en")])
def test_the_daily_board_follows_the_groups_language_but_its_own_boards_do_not(
    world, is_begun, today
):
    go_to(world, 2027, 3, 1, 9)
    ann, bob = world.players("Ann", "Bob")
    group = group_of(ann, bob, kind="friends", time_zone="Europe/Berlin")
    world.settle()
    first, second = (each["id"] for each in listed(ann, group))
    written = contest_in(world, ann, group)
    if is_begun:
        bob.game(contest=first)
    ann.ok("PATCH", group, {"language": "de"})
    assert ann.get(ann.game(contest=first))["language"] == today
    assert ann.get(play(ann, written))["language"] == "en"
    go_to(world, 2027, 3, 2, 9)
    assert ann.get(ann.game(contest=second))["language"] == "de"
