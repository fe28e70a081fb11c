import pytest

from quince.lexicon.shipped import shipped_languages, shipped_licence, shipped_words
from tests.support.lexicon import ENGLISH, draw, english_solver


@pytest.fixture(scope="module")
def english():
    return shipped_words("en")


@pytest.mark.parametrize("language", shipped_languages().values(), ids=lambda each: each.id)
@pytest.mark.slow
def test_a_shipped_language_describes_its_list(language):
    words = shipped_words(language.id)
    assert (language.word_count, language.list_digest) == (len(words), words.digest)
    assert all(language.fold(word) == word for word in language.hidden)
    spelled = words.joined_spellings
    assert all(language.fold(it) == word for word in spelled for it in words.spellings(word))
    assert set(language.dice) == {4, 5, 6}


def test_english_is_a_full_dictionary_with_a_common_tier(english):
    assert 254_000 < len(english) < 256_000
    assert 31_000 < len(english) - len(english.rare) < 33_000
    assert min(map(len, english.words)) == 3


def test_everyday_words_are_there_and_common(english):
    everyday = "green greet internet app wifi tech admin intro max bio colour color"
    assert set(everyday.split()) <= set(english.words) - english.rare
    assert "taro" in english.words


def test_fragments_and_names_are_not_words(english):
    junk = "soe ert sle les ela hed poe ows urs esc ssh von london"
    assert set(junk.split()).isdisjoint(english.words)


def test_a_hidden_word_is_in_no_solution(english):
    assert "wops" in ENGLISH.hidden.intersection(english.words)
    solution = english_solver().solve(draw("W O P / S X X / X X X"), 3)
    assert "sow" in solution
    assert ENGLISH.hidden.isdisjoint(solution)


def test_only_whole_words_are_hidden():
    assert "spice" in english_solver().solve(draw("S P I / X E C / X X X"), 3)
    assert {"class", "scunthorpe", "raccoon", "jew"}.isdisjoint(ENGLISH.hidden)


def test_the_list_keeps_its_notices():
    assert "Kevin Atkinson" in ENGLISH.credit
    assert "J Ross Beresford 1993-1999" in shipped_licence("en")
