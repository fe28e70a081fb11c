import subprocess
import sys
from dataclasses import replace

import pytest

from quince.lexicon.language import Language, LanguageError
from quince.lexicon.wordlist import WordList
from quince.rules.board import BoardError
from tests.support.lexicon import ENGLISH, GERMAN, RUSSIAN, TURKISH, language


@pytest.mark.parametrize(
    ("tongue", "texts", "word"),
    [
        (ENGLISH, ["côte", "côté", "COTE", "co\u0302te", " Cote\t", "CÔTÉ"], "cote"),
        (ENGLISH, ["cœur", "CŒUR"], "coeur"),
        (GERMAN, ["Straße", "STRASSE", "STRAẞE"], "strasse"),
        (TURKISH, ["KAPI", "kapı"], "kapı"),
        (TURKISH, ["İSİM", "I\u0307SI\u0307M", "isim"], "isim"),
        (RUSSIAN, ["ЁЖИЙ", "ежии\u0306"], "ежий"),
    ],
)
def test_spellings_of_one_word_fold_alike(tongue, texts, word):
    assert {tongue.fold(text) for text in texts} == {word}


@pytest.mark.parametrize("text", ["", " ", "a b", "it's", "x-ray", "abc1", "a\nb", "ёж", "\ud800"])
def test_what_is_not_letters_of_the_language_does_not_fold(text):
    assert ENGLISH.fold(text) is None


def test_a_board_takes_tiles_in_any_case():
    board = ENGLISH.board(["Qu", "É", "#", *"abcDEF"], wrap=True)
    assert (board.tiles, board.wrap) == (("qu", "e", "#", *"abcdef"), True)
    assert ENGLISH.show(board) == ["QU", "E", "#", *"ABCDEF"]


@pytest.mark.parametrize("tile", ["7", "", "abc", "Ж"])
def test_a_bad_tile_is_named(tile):
    with pytest.raises(BoardError, match=f"Tile 3 is '{tile}'"):
        ENGLISH.board(["a", "b", tile, *"defghi"])


@pytest.mark.parametrize("tongue", [ENGLISH, TURKISH, RUSSIAN, language("Sharp", "asß", {})])
def test_a_shown_board_reads_back_as_itself(tongue):
    for letter in tongue.letters:
        board = tongue.board([letter, letter * 2, "#"] * 3)
        assert tongue.board(tongue.show(board)) == board


def test_turkish_capitals_keep_their_dots():
    assert TURKISH.show(TURKISH.board("iıkkkkkkk"))[:2] == ["İ", "I"]


def test_a_language_survives_json():
    copy = Language.from_json(ENGLISH.to_json())
    assert (copy, copy.version, hash(copy)) == (ENGLISH, ENGLISH.version, hash(ENGLISH))


@pytest.mark.parametrize(
    "change", [{"list_digest": "other"}, {"foldings": {}}, {"hidden": frozenset()}]
)
def test_the_version_follows_whatever_changes_a_solution(change):
    assert replace(ENGLISH, **change).version != ENGLISH.version


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"letters": ENGLISH.letters + RUSSIAN.letters}, "1 to 48"),
        ({"foldings": {"é": "э"}}, "cannot fold"),
        ({"dice": {4: ENGLISH.dice[5]}}, "16 dice"),
    ],
)
def test_data_that_makes_no_language_is_refused(change, cause):
    with pytest.raises(LanguageError, match=cause):
        replace(ENGLISH, **change)


def test_a_word_list_survives_bytes():
    words = WordList.of(["zoo", "masse", "ace", "zoo"], ["masse", "zoo"], {"masse": "Maße"})
    assert words.words == ("ace", "masse", "zoo")
    assert WordList.from_bytes(words.to_bytes()) == words


def test_a_language_loads_neither_numba_nor_numpy():
    code = (
        "import sys; from quince.lexicon.shipped import shipped_languages; shipped_languages();"
        "print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "quince.lexicon.language" in modules
    assert {"numba", "numpy"}.isdisjoint(modules)
