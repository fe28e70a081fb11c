from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from benchmarks.house import duels, solutions
from quince.rules.house import LEVELS, play
from quince.rules.ruleset import QUINCE


@pytest.fixture(scope="module")
def boards():
    return list(solutions(100))


@pytest.mark.parametrize(("worse", "better"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below_nine_times_in_ten(boards, worse, better):
    assert mean(a > b for a, b in duels(better, worse, boards)) >= 0.9


def test_a_middling_player_scores_against_casual_and_often_wins(boards):
    points = duels("middling", "casual", boards)
    assert all(ours > 0 for ours, _ in points)
    assert 0.25 <= mean(ours > theirs for ours, theirs in points) <= 0.75


@pytest.mark.parametrize("level", LEVELS)
def test_words_come_at_a_human_pace_and_are_shorter_and_commoner_than_the_boards(boards, level):
    random, found = Random(1), []
    for solution in boards:
        finds = play(LEVELS[level], solution, QUINCE, random)
        assert all(later.at_ms - earlier.at_ms >= 999 for earlier, later in pairwise(finds))
        assert 0 < finds[0].at_ms <= finds[-1].at_ms <= 180_000
        assert len({find.word for find in finds}) == len(finds)
        found += [solution[find.word] for find in finds]
    every = [entry for solution in boards for entry in solution.values()]
    assert mean(len(entry.word) for entry in found) < mean(len(entry.word) for entry in every)
    assert mean(entry.common for entry in found) > 0.85


def test_the_shortest_round_gives_one_word_and_an_empty_board_none(boards):
    rules = replace(QUINCE, round_seconds=1)
    assert len(play(LEVELS["novice"], boards[0], rules, Random(1))) == 1
    assert play(LEVELS["expert"], {}, QUINCE, Random(1)) == []
