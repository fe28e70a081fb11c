from dataclasses import replace

import pytest

from quince.rules.ruleset import BOGGLY, QUINCE
from quince.rules.verdicts import Ruling, Verdict, judge
from tests.support.lexicon import BOARD_A, ENGLISH, draw

REJECT = replace(QUINCE, unknown_words="reject")
PARTIAL = replace(QUINCE, checking="partial")


def verdict_on(text, rules=QUINCE):
    (judged,) = judge([text], draw(BOARD_A), rules, ENGLISH.fold, {"quite", "trap"})
    return judged


@pytest.mark.parametrize("text", ["quite", "QUITE", "  Quite\n", "quíte"])
def test_spaces_case_and_accents_never_matter(text):
    assert verdict_on(text) == Ruling("quite", Verdict.ACCEPTED, (0, 1, 2, 3))


@pytest.mark.parametrize("text", ["", "  ", "tr ap", "tr4p", "t#", "трап", "trap\0", "\ud800"])
def test_what_is_not_letters_of_the_language_is_invalid(text):
    assert verdict_on(text).verdict == Verdict.INVALID


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("z1", Verdict.INVALID),
        ("zzz", Verdict.TOO_SHORT),
        ("qite", Verdict.NOT_ON_BOARD),
        ("tral", Verdict.NOT_A_WORD),
        ("trap", Verdict.ACCEPTED),
    ],
)
def test_the_first_verdict_that_applies_wins(text, verdict):
    assert verdict_on(text, REJECT).verdict == verdict


def test_length_is_counted_in_letters_not_tiles():
    assert verdict_on("quit", replace(BOGGLY, min_length=4)).verdict == Verdict.ACCEPTED


@pytest.mark.parametrize("rules", [QUINCE, BOGGLY])
def test_only_reject_tells_whether_a_word_is_in_the_dictionary(rules):
    assert verdict_on("tral", rules) == Ruling("tral", Verdict.ACCEPTED, (2, 6, 5, 8))


def test_partial_checking_asks_only_that_each_letter_shows():
    assert verdict_on("mumm", PARTIAL) == Ruling("mumm", Verdict.ACCEPTED, None)
    assert verdict_on("trap", PARTIAL).path == (2, 6, 5, 10)
    assert verdict_on("zoom", PARTIAL).verdict == Verdict.NOT_ON_BOARD


def test_each_text_gets_one_verdict_in_order():
    judged = judge(["trap", "?", "soap"], draw(BOARD_A), QUINCE, ENGLISH.fold, ())
    assert [each.word for each in judged] == ["trap", "?", "soap"]
