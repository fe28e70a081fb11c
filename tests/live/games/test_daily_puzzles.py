"""One puzzle a day, by each player's own date."""

from datetime import datetime, timedelta, timezone
from unittest import mock
from zoneinfo import ZoneInfo

import pytest

from quince.live.games import puzzles
from quince_services.lobby.http import limits
from tests.support.api import padded
from tests.support.world import DAY

HOUR = 3600


@pytest.fixture
def ann(world):
    return world.anyone.player("Ann")


def date_in(world, zone):
    return datetime.fromtimestamp(world.now / 1000, zone).date().isoformat()


def solve(world, player, day):
    puzzles.offer(world.store, "en", day, padded("C A R T"))
    game = player.game(preset="puzzle", day=day)
    player.enter(game, "cart")
    return game


def streak(player, today):
    return player.get(f"/v1/me/puzzles?today={today}")["streak"]


def test_a_day_has_one_board_for_everyone_and_one_game_for_each(world, ann):
    bob = world.anyone.player("Bob")
    mine, his = (each.game(preset="puzzle", day="2027-01-15") for each in (ann, bob))
    game = ann.get(mine)
    assert (game["day"], game["daily"], game["number"]) == ("2027-01-15", None, None)
    assert (game["board"], game["left"]) == (bob.get(his)["board"], bob.get(his)["left"])
    assert ann.get(ann.game(preset="puzzle", day="2027-01-14"))["board"] != game["board"]
    ann.finish(mine)
    world.advance(3 * DAY)
    assert ann.game(preset="puzzle", day="2027-01-15") == mine
    cy = world.anyone.player("Cy")
    assert cy.get(cy.game(preset="puzzle", day="2027-01-15"))["board"] == game["board"]


def test_a_days_board_cannot_be_worked_out_from_its_date(world, ann):
    first = ann.get(ann.game(preset="puzzle", day="2027-01-15"))["board"]
    world.store.call("FLUSHDB")
    world.move(0)
    world.server.open(adopt=True)
    bob = world.anyone.player("Bob")
    assert bob.get(bob.game(preset="puzzle", day="2027-01-15"))["board"] != first


def test_a_class_that_opens_the_days_puzzle_shares_one_search_and_one_solution(world):
    with mock.patch.object(world.dealer, "deal", wraps=world.dealer.deal) as deal:
        pupils = world.players(*(f"Pupil {number}" for number in range(6)))
        games = [each.game(preset="puzzle", day="2027-01-15") for each in pupils]
    assert [bool(call.args[0].tiles) for call in deal.call_args_list] == [False, True]
    assert len(set(games)) == len(pupils)


def test_a_day_opens_at_midnight_in_the_first_time_zone(world, ann):
    world.advance(22 * HOUR - 1)  # 23:59:59 on the 16th, in UTC+14.
    tomorrow = {"preset": "puzzle", "day": "2027-01-17"}
    refusal = ann.request("POST", "/v1/games", tomorrow).json
    assert (refusal["reason"], refusal["values"]["last"]) == ("no_such_day", "2027-01-16")
    world.advance(1)
    assert ann.request("POST", "/v1/games", tomorrow).status == 201


@pytest.mark.parametrize(
    ("zone", "start"),
    [
        (timezone(timedelta(hours=-12)), "2027-01-20"),
        (timezone(timedelta(hours=14)), "2027-01-20"),
        (ZoneInfo("Europe/Berlin"), "2027-03-27"),  # The next day has 23 hours.
        (ZoneInfo("America/New_York"), "2027-11-06"),  # And this one's, 25.
    ],
    ids=str,
)
def test_a_streak_follows_the_players_own_midnight(world, zone, start):
    def move_to(days, clock):
        local = datetime.fromisoformat(f"{start}T{clock}") + timedelta(days=days)
        world.advance(local.replace(tzinfo=zone).timestamp() - world.now / 1000)
        return date_in(world, zone)

    today = move_to(0, "23:59:59")
    ann = world.anyone.player("Ann")
    solve(world, ann, today)
    assert streak(ann, today) == 1
    today = move_to(1, "00:00:00")
    assert streak(ann, today) == 1
    solve(world, ann, today)
    solve(world, ann, move_to(2, "23:59:59"))
    assert streak(ann, move_to(3, "23:59:59")) == 3
    assert streak(ann, move_to(4, "00:00:00")) == 0


@pytest.mark.no_limits
def test_the_calendar_lists_a_months_days_and_a_missed_one_mends_the_streak(world, ann):
    for day in ("2026-12-31", "2027-01-13", "2027-01-15"):
        solve(world, ann, day)
    world.settle()
    puzzles.offer(world.store, "en", "2027-01-14", padded("C A R T"))
    open_game = ann.game(preset="puzzle", day="2027-01-14")
    ann.ok("POST", f"{open_game}/hint")
    calendar = ann.get("/v1/me/puzzles")
    assert calendar["streak"] == 1
    assert [(it["day"][-2:], it["state"], it["found"], it["of"]) for it in calendar["days"]] == [
        ("13", "finished", 1, 1),
        ("14", "playing", 0, 1),
        ("15", "finished", 1, 1),
    ]
    ann.enter(open_game, "cart")
    unscored = ann.get("/v1/me/puzzles")
    world.settle()
    assert ann.get("/v1/me/puzzles") == unscored
    assert (unscored["streak"], unscored["days"][1]["hints_used"]) == (3, 1)
    assert len(ann.get("/v1/me/puzzles?month=2026-12")["days"]) == 1
    assert ann.get("/v1/me/puzzles?language=de") == {"streak": 0, "best_streak": 0, "days": []}

    ann.ok("DELETE", "/v1/me")
    assert not [name for name in world.stored_keys() if ann.id in name]


def test_a_puzzle_given_up_does_not_count(ann):
    ann.finish(ann.game(preset="puzzle", day="2027-01-15"))
    calendar = ann.get("/v1/me/puzzles")
    assert (calendar["streak"], calendar["days"][0]["solved"]) == (0, False)


def test_a_puzzle_left_open_for_a_week_can_be_begun_again(world, ann):
    first = ann.game(preset="puzzle", day="2027-01-15")
    world.advance(7 * DAY)
    assert ann.get("/v1/me/puzzles")["days"] == []
    second = ann.get(ann.game(preset="puzzle", day="2027-01-15"))
    assert (second["state"], second["board"]) == ("playing", ann.get(first)["board"])


def test_a_puzzle_becomes_a_challenge_once_its_day_is_over_everywhere(world, ann):
    game = solve(world, ann, "2027-01-15")
    world.advance(DAY - 1)
    assert ann.problem("POST", f"{game}/challenge") == (409, "day_not_over")
    world.advance(1)
    assert ann.request("POST", f"{game}/challenge").status == 201


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"day": "2027-01-15"}, "preset"),
        ({"preset": "puzzle", "day": "2027-01-15", "rules": {"size": 5}}, "rules"),
        ({"preset": "puzzle", "day": "2027-01-15", "number": 3}, "number"),
        ({"preset": "puzzle", "day": "0001-01-01"}, "day"),
        ({"preset": "puzzle", "day": "2027-02-30"}, "day"),
    ],
)
def test_a_days_puzzle_cannot_be_altered(ann, body, field):
    assert list(ann.request("POST", "/v1/games", body).json["errors"]) == [field]


def test_days_that_were_only_looked_at_do_not_stop_a_new_game(world, monkeypatch):
    monkeypatch.setattr(limits, "RUNNING_GAMES", 3)
    (ann,) = world.players("Ann")
    hinted, looked_at, _ = (ann.game(preset="puzzle", day=f"2027-01-0{day}") for day in "123")
    board = ann.get(looked_at)["board"]
    ann.ok("POST", f"{hinted}/hint")
    first, _ = ann.game(), ann.game()
    assert ann.request("POST", "/v1/games", {}).json["reason"] == "too_many_games"
    assert ann.get(hinted)["hints_used"] == 1
    ann.finish(first)
    assert ann.get(ann.game(preset="puzzle", day="2027-01-02"))["board"] == board
