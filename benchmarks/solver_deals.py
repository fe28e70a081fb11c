"""Where boards made to order land among dice boards, and how long a deal takes.

    python -m benchmarks.solver_deals [--language L] [--deals N]

Exits with 1 if a board is not as ordered, is dealt twice, or takes a second of CPU time.
"""

import argparse
import sys
import time
from dataclasses import replace
from itertools import count

import numpy as np
from numpy.typing import NDArray

from benchmarks.sizes import TINY, full_or_tiny
from quince.lexicon.dealing import deal_board
from quince.lexicon.shipped import shipped_languages, shipped_words
from quince.lexicon.solver import Solver, open_solver
from quince.rules.board import Board
from quince.rules.dice import roll
from quince.rules.ruleset import BOGGLY, QUINCE, WORD_FLOOR, Rules
from quince.settings import Settings

ROLLS = full_or_tiny(10_000, 200)
SHAPES = [BOGGLY, QUINCE, replace(QUINCE, size=6, wrap=True)]
ORDERS: list[Rules] = [
    Rules(density="rich"),
    Rules(density="sparse"),
    Rules(long_word=12),
    Rules(density="rich", long_word=12),
    Rules(density="sparse", long_word=12),
]


def report(solver: Solver, rules: Rules, dice: NDArray[np.int64], deals: int) -> bool:
    """Deal, and print one row. A sparse board's percentile is among dice that clear the floor."""
    among = dice[dice >= WORD_FLOOR] if rules.density == "sparse" else dice
    seeds, boards, seconds, words, longest = count(1), set(), [], [], []
    for _ in range(deals):
        started = time.process_time()
        board, _ = deal_board(solver, solver.language, rules, seeds)
        seconds.append(time.process_time() - started)
        solution = solver.solve(board, rules.min_length)
        lengths = [len(word) for word, entry in solution.items() if entry.common]
        boards.add(board)
        words.append(len(lengths))
        longest.append(max(lengths, default=0))
    low, high = (100 * np.mean(among < each) for each in (min(words), max(words)))
    landed = {"rich": low > 95, "sparse": high < 25, "normal": True}[rules.density]
    met = landed and min(words) >= WORD_FLOOR and min(longest) >= rules.long_word
    met = met and len(boards) == deals and max(seconds) < 1
    print(
        f"  {rules.density:<7} long_word {rules.long_word:<3}"
        f"{min(words):>6} to {max(words):<5} common words, percentile {low:5.1f} to {high:5.1f},"
        f" median {np.median(seconds) * 1000:3.0f} ms, slowest {max(seconds) * 1000:3.0f} ms"
        f"{'' if met else '  MISSED'}"
    )
    return bool(met)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure boards made to order.")
    parser.add_argument("--language", default="en", choices=list(shipped_languages()))
    parser.add_argument("--deals", type=int, default=full_or_tiny(20, 1), help="deals of each kind")
    options = parser.parse_args()
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    language = shipped_languages()[options.language]
    cache_dir = Settings.from_env().cache_dir
    solver = open_solver(language, cache_dir, lambda: shipped_words(language.id))

    met = True
    for shape in full_or_tiny(SHAPES, SHAPES[:1]):
        rolls = [Board(roll(language.dice[shape.size], seed), shape.wrap) for seed in range(ROLLS)]
        dice = np.array(solver.counts(rolls, shape.min_length, common=True))
        name = f"{shape.size}×{shape.size}{' wrapped' * shape.wrap}, min_length {shape.min_length}"
        print(f"{name}: the median of {ROLLS:,} rolls has {np.median(dice):.0f} common words")
        for order in ORDERS:
            rules = replace(shape, density=order.density, long_word=order.long_word)
            met &= report(solver, rules, dice, options.deals)
    sys.exit(0 if met or TINY else 1)


if __name__ == "__main__":
    main()
