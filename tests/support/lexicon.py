"""Languages, lists and solvers for the tests of the rules and the lexicon."""

from dataclasses import replace
from functools import cache

from quince.lexicon.language import Language
from quince.lexicon.shipped import shipped_languages, shipped_words
from quince.lexicon.solver import Solver, open_solver, solver_for_list
from quince.lexicon.wordlist import WordList
from quince.rules.board import Board, split_tiles
from tests.support.processes import CACHE_DIR

ENGLISH = shipped_languages()["en"]
BOARD_A = "QU I T E / S A R N / L O P D / M E C H"


def language(name: str, letters: str, foldings: dict[str, str]) -> Language:
    return Language(name.lower(), name, "", 0, "", letters, foldings, {})


GERMAN = replace(ENGLISH, name="German", foldings={"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
TURKISH = language("Turkish", "abcçdefgğhıijklmnoöprsştuüvyz", {"I": "ı", "İ": "i"})
POLISH = language("Polish", "aąbcćdeęfghijklłmnńoóprsśtuwyzźż", {})
RUSSIAN = language("Russian", "абвгдежзийклмнопрстуфхцчшщъыьэюя", {"ё": "е"})


def draw(text: str, wrap: bool = False, language: Language = ENGLISH) -> Board:
    return language.board(split_tiles(text), wrap)


@cache
def english_solver() -> Solver:
    return open_solver(ENGLISH, CACHE_DIR, lambda: shipped_words("en"))


def solver_of(words: list[str], language: Language = ENGLISH) -> Solver:
    return solver_for_list(language, WordList.of(words), CACHE_DIR)
