"""How many boards it takes to show a list of spelling words, and how long a deal takes.

    python -m benchmarks.solver_planting [--lessons N]

Exits with 1 if a board misses the word floor or takes a second of CPU time, or if twenty words
take more than five 5×5 boards or have fewer than five on the first.
"""

import argparse
import sys
import time
from dataclasses import replace
from random import Random
from statistics import median

from benchmarks.sizes import TINY, full_or_tiny
from quince.lexicon.dealing import plant_board
from quince.lexicon.shipped import shipped_languages, shipped_words
from quince.lexicon.solver import Solver, open_solver
from quince.rules.ruleset import BOGGLY, QUINCE, WORD_FLOOR, Rules
from quince.settings import Settings
from tests.support.spelling import SPELLING_LISTS, words_on


def report(name: str, solver: Solver, rules: Rules, words: list[str], lessons: int) -> bool:
    """Deal until every word has been shown, `lessons` times over, and print one row."""
    firsts, boards, seconds, common = [], [], [], []
    for lesson in range(lessons):
        left = words = full_or_tiny(words, words[:2])
        shown: list[list[str]] = []
        while left:
            seed, spare = 1000 * lesson + len(shown), [word for word in words if word not in left]
            started = time.process_time()
            board = plant_board(solver, solver.language, rules, left, seed, spare)
            seconds.append(time.process_time() - started)
            common.append(solver.count(board, rules.min_length, common=True))
            shown.append(words_on(board, left))
            left = [word for word in left if word not in shown[-1]]
        firsts.append(len(shown[0]))
        boards.append(len(shown))
    met = min(common) >= WORD_FLOOR and max(seconds) < 1
    if rules == QUINCE and len(words) == 20:
        met = met and min(firsts) >= 5 and max(boards) <= 5
    print(
        f"{name:<8}{rules.size}×{rules.size}{' wrapped' * rules.wrap:<9}"
        f"{min(firsts):>3} to {max(firsts):<3}on the first,{min(boards):>3} to {max(boards):<3}"
        f"boards, {min(common):>3} common words or more, median {median(seconds) * 1000:3.0f} ms,"
        f" slowest {max(seconds) * 1000:3.0f} ms{'' if met else '  MISSED'}"
    )
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure boards that hold given words.")
    parser.add_argument(
        "--lessons", type=int, default=full_or_tiny(10, 1), help="times through each list of 20"
    )
    options = parser.parse_args()
    if options.lessons < 1:
        parser.error("--lessons must be at least 1")
    languages, cache_dir = shipped_languages(), Settings.from_env().cache_dir
    english = open_solver(languages["en"], cache_dir, lambda: shipped_words("en"))
    german = open_solver(languages["de"], cache_dir, lambda: shipped_words("de"))

    met = True
    for name, words in SPELLING_LISTS.items():
        met &= report(name, german if name == "German" else english, QUINCE, words, options.lessons)
    for rules in (BOGGLY, replace(QUINCE, size=6, wrap=True)):
        met &= report("long", english, rules, SPELLING_LISTS["long"], options.lessons)
    ranks = [rank for rank, length in enumerate(english.common_lengths()) if length >= 4]
    many = [english.word(rank) for rank in Random(1).sample(ranks, 200)]
    met &= report("200", english, QUINCE, many, 1)
    sys.exit(0 if met or TINY else 1)


if __name__ == "__main__":
    main()
