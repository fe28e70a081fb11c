from hashlib import sha256
from io import BytesIO
from string import ascii_lowercase

import pytest

from quince.lexicon import wordlist
from quince.lexicon.importing.making_dice import derive_dice
from quince.lexicon.importing.textfile import FileError
from quince.lexicon.reader import Options, Skip, import_list
from quince.lexicon.shipped import shipped_languages, shipped_words
from quince.lexicon.wordlist import WordList, look_up
from quince.rules.board import Board
from quince.rules.dice import roll
from quince.rules.ruleset import WORD_FLOOR
from tests.support.lexicon import ENGLISH, english_solver
from tests.support.lists import write_list

ARMENIAN = "".join(map(chr, range(0x561, 0x587)))
ACCENTED = ascii_lowercase + "àáâãäåæçèéêëìíîïðñòóôõöøùúûü"


@pytest.fixture
def read(tmp_path):
    def read(words, language_id="xx", saved_as="utf-8", encoding=None, **options):
        path = write_list(tmp_path, words, encoding=saved_as)
        return import_list(path, language_id, Options(encoding), **options)

    return read


@pytest.mark.parametrize("language_id", ["ru", "ru-school"])
def test_russian_folds_by_its_id(read, language_id):
    words = read("ёлка елка йод за\u0301мок", language_id).words
    assert (words.words, words.displays["елка"]) == (("елка", "замок", "йод"), "ёлка")


def test_an_unknown_language_gets_the_alphabet_of_its_words(read):
    language, words, _ = read("ΛΟΓΟΣ λογος ήλιος")
    assert language.letters == "ήγιλοσ"
    assert words.words == ("ήλιοσ", "λογοσ")


def test_an_alphabet_may_have_48_letters_but_not_49(read):
    assert len(read([letter * 3 for letter in ACCENTED[:48]]).language.letters) == 48
    with pytest.raises(FileError, match=r"49 different letters.*at most 48"):
        read([letter * 3 for letter in ACCENTED[:49]])


def test_a_few_words_in_another_script_do_not_spoil_a_list(read):
    strays = ["quick", "brown", "jumps", "lazy"]
    language, words, report = read([letter * 3 for letter in ARMENIAN] + strays)
    assert (language.letters, len(words)) == (ARMENIAN, 38)
    assert report.skipped == {Skip.NOT_LETTERS: 4}


def test_a_one_byte_encoding_is_read_with_no_alphabet_to_go_by(read):
    assert read("čaj řeka", saved_as="iso8859-2").words.words == ("čaj", "řeka")
    assert read("čaj řeka", saved_as="iso8859-2", encoding="latin2").words.words == ("čaj", "řeka")


def test_with_no_dictionary_the_first_of_two_columns_is_taken(read):
    pairs = ["cane,dog", "gatto,cat", "cavallo,horse"]
    for like in (None, ENGLISH):
        assert read(pairs, "it", like=like).words.words == ("cane", "cavallo", "gatto")


def test_an_id_is_not_given_words_that_its_dice_cannot_spell(read):
    before = read("кот дом лес").language
    with pytest.raises(FileError, match="Choose another id"):
        read("cat house wood", before=before)


@pytest.mark.slow
def test_derived_dice_are_as_good_as_the_classic_ones():
    derived = derive_dice(shipped_words("en").words)
    assert [len(derived[size]) for size in (4, 5, 6)] == [16, 25, 36]
    assert {len(die) for dice in derived.values() for die in dice} == {6}
    assert {face for die in derived[4] for face in die} == set(ascii_lowercase) - {"q"} | {"qu"}

    def duds(dice):
        boards = [Board(roll(dice[4], number)) for number in range(500)]
        return sum(count < WORD_FLOOR for count in english_solver().counts(boards, 3, common=True))

    assert duds(derived) <= duds(ENGLISH.dice)


@pytest.mark.parametrize(
    ("language_id", "digest"),
    [("de", "127a3c0c1c46"), ("es", "79a599835039"), ("nl", "c065b0c4da12")],
)
def test_shipped_dice_never_change(language_id, digest):
    dice = shipped_languages()[language_id].dice
    assert sha256(repr(dice).encode()).hexdigest()[:12] == digest


def test_a_stored_list_is_read_back_whole_or_a_word_at_a_time(monkeypatch):
    monkeypatch.setattr(wordlist, "BLOCK_WORDS", 2)
    words = WordList.of(
        ["ab", "abc", "masse", "ñu", "z" * 64], {"abc", "masse"}, {"masse": "Maße", "ab": "Ab"}
    )
    stored = words.to_bytes()
    assert WordList.from_bytes(stored) == words
    found = [look_up(word, BytesIO(stored)) for word in ("a", "ab", "abd", "masse", "ñu", "ö")]
    assert found == [None, "Ab", None, "Maße", "ñu", None]
