from dataclasses import replace
from random import Random

import pytest

from benchmarks.house import solutions
from benchmarks.ratings import champion
from quince.rules.fair_play import is_flood, is_inhuman
from quince.rules.ruleset import QUINCE
from quince.rules.words import Entry, Find

CLOCKS = [1, 5, 60, 180, 3600]


@pytest.fixture(scope="module")
def boards():
    return list(solutions(30))


def board(common, rare):
    words = [f"w{number}" for number in range(common + rare)]
    return {word: Entry(word, (), place >= rare, word) for place, word in enumerate(words)}


def flagged(words, solution, seconds=180):
    """All the words arrive as the round ends."""
    return is_inhuman([Find(word, None, seconds * 1000) for word in words], solution, seconds)


@pytest.mark.parametrize("seconds", CLOCKS)
def test_a_whole_solution_is_set_aside_and_a_champions_sheet_is_not(boards, seconds):
    rules, random = replace(QUINCE, round_seconds=seconds), Random(1)
    for solution in boards:
        assert flagged(solution, solution, seconds)
        assert not is_inhuman(champion(solution, rules, random), solution, seconds)


@pytest.mark.parametrize(("seconds", "most"), [(60, 150), (180, 150), (360, 200), (3600, 230)])
def test_a_longer_clock_allows_more_of_a_rich_boards_rare_words(seconds, most):
    solution = board(common=100, rare=250)
    assert not flagged(list(solution)[:most], solution, seconds)
    assert flagged(list(solution)[: most + 1], solution, seconds)


@pytest.mark.parametrize(("common", "rare"), [(30, 50), (3, 2), (0, 0), (180, 0)])
def test_a_person_may_clear_a_poor_board_or_one_with_no_rare_words(common, rare):
    solution = board(common, rare)
    assert not flagged(solution, solution)


def test_only_dictionary_words_count_against_the_clock():
    solution = board(common=100, rare=0)
    words, slips = list(solution), [f"x{number}" for number in range(500)]
    assert not flagged(words[:25] + slips, solution, seconds=5)
    assert flagged(words[:26], solution, seconds=5)


@pytest.mark.parametrize(
    ("count", "at", "too_soon"),
    [(90, 179, True), (81, 160, True), (81, 170, False), (80, 0, False), (90, 200, False)],
)
def test_nearly_all_the_common_words_take_time(count, at, too_soon):
    solution = board(common=90, rare=149)
    finds = [Find(word, None, at * 1000) for word in list(solution)[-count:]]
    assert is_inhuman(finds, solution, 300) is too_soon


def test_a_word_that_is_held_back_does_not_excuse_the_others():
    solution = board(common=90, rare=149)
    *early, last = list(solution)[-90:]
    assert is_inhuman([*(Find(it, None) for it in early), Find(last, None, 299_000)], solution, 300)


def test_a_champion_who_was_offline_is_not_set_aside(boards):
    for solution in boards:
        assert not flagged([it.word for it in champion(solution, QUINCE, Random(1))], solution)


def test_a_flood_is_two_hundred_non_words():
    solution = board(common=300, rare=0)
    finds = [Find(word, None) for word in (*solution, *(f"x{it}" for it in range(200)))]
    assert (is_flood(finds[:-1], solution), is_flood(finds, solution)) == (False, True)
