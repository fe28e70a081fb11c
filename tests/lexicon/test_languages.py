"""Each shipped language is fit to play: its words, its common words and its rude ones."""

from dataclasses import replace
from itertools import count, product
from pathlib import Path

import pytest

from quince.lexicon.dealing import deal_board
from quince.lexicon.definitions import define
from quince.lexicon.folders import short_list
from quince.lexicon.language import Language
from quince.lexicon.shipped import (
    DATA,
    known_languages,
    shipped_languages,
    shipped_licence,
    shipped_words,
    words_file,
)
from quince.lexicon.solver import open_solver
from quince.lexicon.wordlist import look_up
from quince.rules.ruleset import BOGGLY, QUINCE, WORD_FLOOR
from tests.support.lexicon import ENGLISH, RUSSIAN
from tests.support.processes import CACHE_DIR

pytestmark = pytest.mark.slow

COMMON = {
    "en": "house bot bro maths sudoku livestream taxi",
    "de": "Katze Straße Homeoffice Influencer Auto",
    "es": "canción internet web blog wifi email podcast sushi dame hacerlo irse dámelo",
    "fr": "maison été cœur mangeaient bar gramme",
    "nl": "huis emoji meme vegan influencer",
    "pl": "dom żółty psami robiłam",
    "pt": "coração falávamos você ônibus autocarro",
    "sv": "hus flickorna sjö åkte mail",
}
SPELLINGS = {
    "de": [("Essen", "essen"), ("gut", "Gut"), ("machen",), ("aber", "Aber"), ("Masse", "Maße")],
    "es": [("papá", "papa"), ("estas", "estás"), ("multilingüe",)],
    "fr": [("élève", "élevé"), ("côté", "côte"), ("papi",)],
    "pt": [("país", "pais")],
}
RARE = {
    "en": "john abaci lede upcycled tine unis shad yous",
    "de": "Bremen Aalreuse Ihne Ahlen Nauen Subs",
    "es": "ázoe carlos noes",
    "fr": "jacques mangeassions seille tain sensu",
    "nl": "maarten aalfuik",
    "pl": "janusz żółwiom owski taak czyt raya zona reki",
    "pt": "lisboa faláramos acção camila trofa core",
    "sv": "kalle sjöarnas sven edra",
}
RUDE = {
    "en": "arse anus semen porn rape fucked pubes nonce nazis",
    "de": "arsch scheisse fickte voegeln doedel",
    "es": "mierda jodido putas",
    "fr": "merde putains enculer facho fachos",
    "nl": "kut neuken klootzakken",
    "pl": "kurwa jebany chujem sram",
    "pt": "porra caralho fodeu pila cabrao cabroes",
    "sv": "fitta knullade kuken",
}
INNOCENT = {
    "en": "class assess cocktail grape analysis title nancy mongol",
    "de": "marsch barsch analyse tischlampe",
    "es": "año disputa computadora pollo",
    "fr": "dispute culture conte",
    "nl": "negeren hoera kutter piste",
    "pl": "słuchuj kurka sukces odporność pedałem",
    "pt": "disputa computador cultura",
    "sv": "negera horn rövare skitig drunkna",
}


@pytest.fixture(scope="module", params=shipped_languages())
def language(request):
    return shipped_languages()[request.param]


@pytest.fixture(scope="module")
def words(language):
    return shipped_words(language.id)


@pytest.fixture(scope="module")
def solver(language, words):
    return open_solver(language, CACHE_DIR, lambda: words)


def test_the_words_that_people_know_are_common_and_keep_their_spelling(language, words):
    for spelling in COMMON[language.id].split():
        word = language.fold(spelling)
        with words_file(language.id).open("rb") as stored:
            assert look_up(word, stored) == spelling
        assert word not in words.rare


def test_everyday_words_are_common(language, words):
    """The words in `everyday` were written from memory, with no sight of counts or labels."""
    files = Path(__file__).with_name("everyday").glob(f"{language.id}*.txt")
    everyday = {language.fold(each): each for file in files for each in short_list(file)}
    assert len(everyday) > 250
    assert words.rare.intersection(everyday) | everyday.keys() - set(words.words) == set()
    assert [each for word, each in everyday.items() if each not in words.spellings(word)] == []


def test_every_spelling_is_kept_and_the_best_known_is_first(language, words):
    for spellings in SPELLINGS.get(language.id, []):
        assert words.spellings(language.fold(spellings[0]))[: len(spellings)] == spellings
    if language.id == "de":
        nouns = short_list(Path(__file__).with_name("everyday") / "de-nouns.txt")
        assert {words.spellings(language.fold(each))[0] for each in nouns} == nouns


def test_names_and_rare_forms_score_but_are_not_common(language, words):
    assert set(map(language.fold, RARE[language.id].split())) - words.rare == set()


def test_rude_words_score_but_are_not_common(language, words):
    assert set(RUDE[language.id].split()) <= language.rude & words.rare
    assert language.rude.intersection(words.words) <= words.rare
    assert all(language.fold(word) == word for word in language.rude)
    assert (language.rude | language.hidden).isdisjoint(INNOCENT[language.id].split())


def test_the_list_was_built_from_its_short_lists(language, words):
    folder, listed = DATA / language.id, set(words.words)
    assert set(map(language.fold, short_list(folder / "add.txt"))) <= listed
    assert short_list(folder / "rare.txt") & listed <= words.rare
    assert short_list(folder / "common.txt").isdisjoint(words.rare)


@pytest.mark.parametrize(("preset", "size"), list(product([QUINCE, BOGGLY], [4, 5, 6])))
def test_boards_are_dealt_as_the_rules_ask(language, solver, preset, size):
    def common_words(**rules):
        wanted = replace(preset, size=size, **rules)
        board, _ = deal_board(solver, language, wanted, count(1))
        return [word for word, it in solver.solve(board, wanted.min_length).items() if it.common]

    assert len(common_words()) >= WORD_FLOOR
    assert WORD_FLOOR <= len(common_words(density="sparse")) < len(common_words(density="rich"))
    assert max(map(len, common_words(long_word=12))) >= 12


def test_the_list_keeps_the_credits_of_its_frequencies(language):
    assert "wordfreq" in language.credit
    assert "SUBTLEX is freely available data" in shipped_licence(language.id)


def test_only_a_shipped_list_knows_its_common_words(language):
    assert language.knows_common
    assert not replace(language, list_digest="imported").knows_common


def test_the_remaining_slurs_are_hidden():
    assert {"gypsy", "gypsies", "spastic"} <= ENGLISH.hidden
    assert all(language.hidden for language in shipped_languages().values())


def test_an_import_has_the_rude_words_of_the_language_that_it_folds_like():
    stored = replace(ENGLISH, id="class", hidden=ENGLISH.hidden - {"gypsy"}).to_json()
    assert Language.from_json(stored).rude == ENGLISH.rude | {"gypsy"}
    assert RUSSIAN.rude == known_languages()["ru"].rude == frozenset()


def test_obscene_senses_are_marked_and_come_last():
    for word in ("cock", "screw", "screwed", "prick", "ass", "bang"):
        marks = [sense.obscene for sense in define(ENGLISH, word)]
        assert marks == sorted(marks)
        assert not marks[0]
    assert define(ENGLISH, "cock")[-1].obscene
    assert not any(sense.obscene for sense in define(ENGLISH, "apple"))


def test_a_sense_whose_text_holds_a_rude_word_is_marked():
    (sense,) = [sense for sense in define(ENGLISH, "madam") if "prostitution" in sense.text]
    assert sense.obscene
