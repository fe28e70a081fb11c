import subprocess
import sys
from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from benchmarks.house import solutions
from benchmarks.ratings import agreement
from quince.rules.house import LEVELS
from quince.rules.ratings import HOUSE, REACH, Rating, rate
from quince.rules.results import PlayedWord, PlayerResult
from quince.rules.scoring import Status

WORDS = [PlayedWord("trap", None, Status.SHARED, 0, True)]


def player(name, verified, **fields):
    bot = name.startswith("house-")
    return replace(PlayerResult(name, name, bot, 1, verified, verified, 0, WORDS), **fields)


def after_rounds(count, *players):
    ratings = {}
    for _ in range(count):
        ratings |= rate(players, ratings)
    return ratings


def test_only_dictionary_points_at_ones_own_table_count():
    ann, bob = player("ann", 2, table=1), player("bob", 1, table=1, points=50)
    others = player("cy", 30, table=2), player("di", 40, table=2), player("ed", 9, table=3)
    after = rate([ann, bob, *others], {})
    assert after["ann"].value > Rating().value == 1500 > after["bob"].value
    assert after == {"ann": after["di"], "bob": after["cy"]} | rate(others[:2], {})


@pytest.mark.parametrize(
    ("other", "set_aside"),
    [
        (player("x", 99, bot=True), ()),
        (player("x", 0, words=[]), ()),
        (player("x", 0), {"x"}),
    ],
    ids=["a bot", "away", "set aside"],
)
def test_some_are_neither_rated_nor_rivals(other, set_aside):
    ann, bob = player("ann", 5), player("bob", 0)
    assert rate([ann, other, bob], {}, set_aside) == rate([ann, bob], {})
    assert rate([ann, other], {}, set_aside) == {}


def test_those_who_share_an_address_are_rated_against_the_others_alone():
    ann, twin, bob = player("ann", 5), player("twin", 1), player("bob", 3)
    home = {"ann": "home", "twin": "home"}
    after = rate([ann, twin, bob], {}, addresses=home)
    assert after["ann"] == rate([ann, bob], {})["ann"]
    assert after["twin"] == rate([twin, bob], {})["twin"]
    assert after["bob"] == rate([ann, twin, bob], {})["bob"]
    assert rate([ann, twin], {}, addresses=home) == {}


def test_a_draw_brings_two_ratings_closer():
    after = rate([player("ann", 0), player("bob", 0)], {"ann": Rating(1800, 80, 30)})
    assert 1500 < after["bob"].mu < after["ann"].mu < 1800


@pytest.mark.parametrize("level", LEVELS)
def test_a_lone_visitor_is_rated_against_a_house_that_never_moves(level):
    house, before = f"house-{level}-2", {"ann": Rating(HOUSE[level].mu)}
    after = rate([player("ann", 5), player(house, 4)], before | {house: Rating(0)})
    assert list(after) == ["ann"]
    assert after == rate([player("ann", 5), player(house, 4)], before)
    assert after["ann"].mu > HOUSE[level].mu


def test_a_rating_is_provisional_for_ten_rounds():
    duel = player("ann", 1), player("bob", 0)
    assert [after_rounds(count, *duel)["ann"].provisional for count in (9, 10)] == [True, False]


@pytest.mark.parametrize(("points", "sign"), [(9, 1), (0, -1)])
def test_the_same_result_against_the_house_for_ever_has_a_limit(points, sign):
    rating = after_rounds(1000, player("ann", points), player("house-casual-1", 4))["ann"]
    assert rating.value == HOUSE["casual"].value + sign * REACH


def test_a_table_of_200_moves_nobody_further_than_one_of_six_in_whatever_order():
    players = [player(f"p{points}", points) for points in range(200)]
    large, small = rate(players, {}), rate(players[:6], {})
    for theirs, ours in (("p199", "p5"), ("p0", "p0")):
        assert large[theirs].mu == pytest.approx(small[ours].mu)
        assert large[theirs].sigma == pytest.approx(small[ours].sigma)
    assert large["p198"].mu < large["p199"].mu
    assert rate(players[::-1], {}) == large


def test_ten_rounds_rank_players_by_skill():
    boards, random = list(solutions(20)), Random(1)
    assert mean(agreement(boards, random) for _ in range(3)) >= 0.9


def test_rating_does_not_load_numpy():
    code = "import sys, quince.rules.ratings; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
