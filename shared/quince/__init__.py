"""Boards, rules, scoring, languages and the solver of Quince: see docs/clients/library.md.

A name is loaded when it is first used. Every service imports this package, the lobby before gevent
has patched the standard library, and only the solver needs numba.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BOGGLY",
    "PRESETS",
    "PUZZLE",
    "QUINCE",
    "Board",
    "BoardError",
    "Definition",
    "Entry",
    "FileError",
    "Find",
    "Language",
    "LanguageError",
    "Rules",
    "Ruling",
    "Score",
    "ScoredWord",
    "Sheet",
    "Solution",
    "Solver",
    "Status",
    "TooComplexError",
    "Verdict",
    "WordList",
    "deal_board",
    "define",
    "judge",
    "open_solver",
    "read_words",
    "roll",
    "score",
    "shipped_languages",
    "shipped_words",
    "solver_for_list",
    "split_tiles",
    "word_points",
]

if TYPE_CHECKING:
    from quince.lexicon.dealing import deal_board
    from quince.lexicon.definitions import Definition, define
    from quince.lexicon.language import Language, LanguageError
    from quince.lexicon.reader import FileError, read_words
    from quince.lexicon.shipped import shipped_languages, shipped_words
    from quince.lexicon.solver import Solver, open_solver, solver_for_list
    from quince.lexicon.wordlist import WordList
    from quince.rules.board import Board, BoardError, split_tiles
    from quince.rules.dice import roll
    from quince.rules.paths import TooComplexError
    from quince.rules.ruleset import BOGGLY, PRESETS, PUZZLE, QUINCE, Rules
    from quince.rules.scoring import Score, ScoredWord, Sheet, Status, score, word_points
    from quince.rules.verdicts import Ruling, Verdict, judge
    from quince.rules.words import Entry, Find, Solution
else:
    # Searched in this order, so the two that load numba come last.
    _HOMES = (
        *("rules.board", "rules.dice", "rules.paths", "rules.ruleset", "rules.words"),
        *("rules.scoring", "rules.verdicts", "lexicon.language", "lexicon.wordlist"),
        *("lexicon.shipped", "lexicon.definitions", "lexicon.reader"),
        *("lexicon.solver", "lexicon.dealing"),
    )

    def __getattr__(name: str) -> object:
        if name in __all__:
            for home in _HOMES:
                if name in (names := vars(import_module(f"quince.{home}"))):
                    return globals().setdefault(name, names[name])
        raise AttributeError(f"module 'quince' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
