"""How often a dealt puzzle is all that it should be, and what dealing one costs.

python -m benchmarks.puzzles [DEALS]
"""

import sys
from functools import partial
from statistics import median
from time import thread_time

from quince.lexicon.search.puzzles import puzzle_board
from quince.lexicon.shipped import shipped_languages, shipped_words
from quince.lexicon.solver import open_solver
from quince.rules.puzzles import PUZZLE_LONG_WORD, PUZZLE_WORDS
from quince.rules.ruleset import PUZZLE
from quince.settings import Settings


def main(deals: int) -> None:
    for language in shipped_languages().values():
        words = partial(shipped_words, language.id)
        solver = open_solver(language, Settings.from_env().cache_dir, words)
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
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
