from dataclasses import replace
from random import Random

import pytest

from benchmarks.house import solutions
from benchmarks.ratings import champion
from quince.rules.fair_play import is_inhuman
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
    finds = [Find(word, None) for word in words]
    return is_inhuman(finds, solution, replace(QUINCE, round_seconds=seconds))


@pytest.mark.parametrize("seconds", CLOCKS)
def test_a_whole_solution_is_set_aside_and_a_champions_sheet_is_not(boards, seconds):
    rules, random = replace(QUINCE, round_seconds=seconds), Random(1)
    for solution in boards:
        assert flagged(solution, solution, seconds)
        assert not is_inhuman(champion(solution, rules, random), solution, rules)


@pytest.mark.parametrize(("seconds", "most"), [(60, 150), (180, 150), (360, 200), (None, 230)])
def test_a_longer_clock_allows_more_of_a_rich_boards_rare_words(seconds, most):
    solution = board(common=100, rare=250)
    assert not flagged(list(solution)[:most], solution, seconds)
    assert flagged(list(solution)[: most + 1], solution, seconds)


@pytest.mark.parametrize(("common", "rare"), [(30, 50), (3, 2), (0, 0), (400, 0)])
def test_a_person_may_clear_a_poor_board_or_one_with_no_rare_words(common, rare):
    solution = board(common, rare)
    assert not flagged(solution, solution)


def test_only_dictionary_words_count_against_the_clock():
    solution = board(common=100, rare=0)
    words, slips = list(solution), [f"x{number}" for number in range(500)]
    assert not flagged(words[:25] + slips, solution, seconds=5)
    assert flagged(words[:26], solution, seconds=5)
