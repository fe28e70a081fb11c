from dataclasses import replace

import pytest

from quince.rules.ruleset import BOGGLY, QUINCE
from quince.rules.scoring import Status, score, word_points
from quince.rules.words import Find

SOLUTION = {"trap", "solar", "quite", "soap"}


def play(rules=QUINCE, hidden=(), voted_in=(), **lists):
    finds = {name: [Find(word, None) for word in words.split()] for name, words in lists.items()}
    return score(rules, finds, SOLUTION, hidden, voted_in)


def points(result):
    return {name: sheet.points for name, sheet in result.sheets.items()}


@pytest.mark.parametrize(
    ("rules", "expected"),
    [(QUINCE, [1, 1, 2, 3, 4, 5, 6, 7]), (BOGGLY, [1, 1, 2, 3, 5, 11, 11, 11])],
)
def test_points_grow_with_length_and_are_never_under_one(rules, expected):
    assert [word_points("a" * length, rules) for length in range(3, 11)] == expected


def test_qu_is_one_letter_only_where_the_rule_says():
    assert word_points("quite", QUINCE) == 2
    assert word_points("quite", BOGGLY) == 1
    assert word_points("qua", BOGGLY) == 1


def test_a_word_found_twice_scores_for_nobody():
    result = play(ann="trap solar", bob="trap quite soap")
    assert points(result) == {"ann": 2, "bob": 3}
    assert result.finders["trap"] == ["ann", "bob"]
    assert [word.status for word in result.sheets["ann"].words] == [Status.SHARED, Status.UNIQUE]


def test_a_shared_word_scores_for_both_where_the_rule_says():
    result = play(replace(QUINCE, shared_words="score"), ann="solar", bob="solar")
    assert points(result) == {"ann": 2, "bob": 2}


@pytest.mark.parametrize(("unknown_words", "expected"), [("flag", 0), ("trust", 2)])
def test_a_word_that_the_server_lacks_is_questionable(unknown_words, expected):
    sheet = play(replace(QUINCE, unknown_words=unknown_words), ann="tralo").sheets["ann"]
    assert sheet.words[0].status == Status.QUESTIONABLE
    assert (sheet.points, sheet.verified_points) == (expected, 0)


@pytest.mark.parametrize(
    ("shared_words", "unknown_words", "expected"),
    [("score", "trust", 2), ("score", "flag", 0), ("cancel", "trust", 0), ("cancel", "flag", 0)],
)
def test_a_shared_unknown_word_scores_only_under_trust(shared_words, unknown_words, expected):
    rules = replace(QUINCE, shared_words=shared_words, unknown_words=unknown_words)
    sheet = play(rules, ann="tralo", bob="tralo").sheets["ann"]
    assert (sheet.words[0].status, sheet.points) == (Status.SHARED, expected)


def test_a_word_voted_in_scores_but_is_not_verified():
    sheet = play(voted_in={"tralo"}, ann="tralo trap").sheets["ann"]
    assert (sheet.points, sheet.verified_points) == (3, 1)


def test_a_repeat_of_ones_own_word_scores_nothing():
    assert points(play(ann="solar solar")) == {"ann": 2}


def test_a_hidden_word_is_left_out_even_under_trust():
    result = play(BOGGLY, hidden={"tralo"}, ann="tralo trap")
    assert [word.word for word in result.sheets["ann"].words] == ["trap"]
    assert list(result.finders) == ["trap"]
    assert points(result) == {"ann": 1}


def test_equal_points_share_a_rank():
    ranks = play(ann="solar", bob="quite", cy="trap", di="").ranks
    assert ranks == {"ann": 1, "bob": 1, "cy": 3, "di": 4}


def test_a_round_with_nothing_to_find_is_scored_as_usual():
    result = score(QUINCE, {"ann": [Find("xxxx", (0, 1, 2, 3))], "bob": []}, solution=())
    assert result.ranks == {"ann": 1, "bob": 1}
    assert result.sheets["ann"].words[0].status == Status.QUESTIONABLE
