"""How often a dealt puzzle is all that it should be, and what dealing one costs.

python -m benchmarks.puzzles [DEALS]
"""

import secrets
import sys
from collections.abc import Iterator
from functools import partial
from statistics import median
from time import thread_time

from benchmarks.sizes import full_or_tiny
from quince.lexicon.language import Language
from quince.lexicon.search.puzzles import puzzle_board
from quince.lexicon.shipped import shipped_languages, shipped_words
from quince.lexicon.solver import Solver, open_solver
from quince.rules.puzzles import PUZZLE_LONG_WORD, PUZZLE_WORDS
from quince.rules.ruleset import PUZZLE
from quince.rules.words import Entry
from quince.settings import Settings

LANGUAGES = list(shipped_languages().values())[: full_or_tiny(None, 1)]


def demands(language: Language, puzzles: int) -> Iterator[list[Entry]]:
    """The common words of each of some puzzles that nobody has seen."""
    solver = _solver(language)
    for _ in range(puzzles):
        board = puzzle_board(solver, language, PUZZLE, secrets.randbits(128))
        yield [it for it in solver.solve(board, PUZZLE.min_length).values() if it.common]


def _solver(language: Language) -> Solver:
    return open_solver(language, Settings.from_env().cache_dir, partial(shipped_words, language.id))


def main(deals: int) -> None:
    for language in LANGUAGES:
        solver = _solver(language)
        good, times = 0, []
        for seed in range(deals):
            started = thread_time()
            board = puzzle_board(solver, language, PUZZLE, seed)
            times.append((thread_time() - started) * 1000)
            common = [it for it in solver.solve(board, PUZZLE.min_length).values() if it.common]
            good += (
                len(common) in PUZZLE_WORDS
                and max(len(it.word) for it in common) >= PUZZLE_LONG_WORD
                and len({cell for it in common for cell in it.path}) == len(board.tiles)
            )
        cost = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
        print(f"{language.name:12} {good} of {deals} are puzzles; {cost}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else full_or_tiny(200, 2))
