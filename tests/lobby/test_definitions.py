import pytest

from quince.lexicon.definitions import define
from quince.lexicon.shipped import shipped_words
from tests.support.lexicon import ENGLISH
from tests.support.lists import add_list


@pytest.mark.parametrize(
    ("word", "base", "part"),
    [
        ("are", "be", "verb"),
        ("does", "do", "verb"),
        ("won", "win", "verb"),
        ("mice", "mouse", "noun"),
        ("building", "building", "noun"),
        ("hoping", "hope", "verb"),
        ("bed", "bed", "noun"),
        ("quickly", "quickly", "adverb"),
    ],
)
def test_the_likely_sense_comes_first_and_names_its_base_form(word, base, part):
    first = define(ENGLISH, word)[0]
    assert (first.base, first.part_of_speech) == (base, part)


def test_nine_in_ten_common_words_have_a_definition():
    english = shipped_words("en")
    sample = [word for word in english.words if word not in english.rare][::100]
    assert sum(bool(define(ENGLISH, word)) for word in sample) >= 0.9 * len(sample)


@pytest.mark.parametrize(
    ("word", "slur"),
    [("spade", "Black"), ("fairy", "homosexual"), ("frog", "French"), ("paddy", "Irish")],
)
def test_an_innocent_word_is_not_defined_as_a_slur(word, slur):
    texts = [each.text for each in define(ENGLISH, word)]
    assert texts
    assert not any(slur in text for text in texts)


def test_any_spelling_finds_the_word(world):
    found = world.anyone.get("/v1/words/en/CAFÉS")
    assert (found["word"], found["definitions"][0]["base"]) == ("cafes", "cafe")
    assert "restaurant" in found["definitions"][0]["text"]


def test_a_known_word_may_have_no_definition(world):
    assert world.anyone.get("/v1/words/en/his")["definitions"] == []
    german = world.anyone.get("/v1/words/de/STRASSE")
    assert german == {"word": "strasse", "display": "Straße", "definitions": []}


@pytest.mark.parametrize(
    "path", ["en/wops", "en/xqzt", "en/aa", "en/zzzzzz", "en/a%00b", "xx/trap"]
)
def test_hidden_and_unknown_words_are_not_found(world, path):
    assert world.anyone.problem("GET", f"/v1/words/{path}") == (404, "not_found")


def test_an_imported_english_list_has_definitions_for_its_own_words(world, store, tmp_path):
    add_list(store, tmp_path, "en-year5", "trap rhythm", like="en")
    assert world.anyone.get("/v1/words/en-year5/rhythm")["definitions"]
    assert world.anyone.problem("GET", "/v1/words/en-year5/solar") == (404, "not_found")
