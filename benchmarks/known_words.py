"""How many of the words on dealt boards people know: `python -m benchmarks.known_words`.

It needs `wordfreq`.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from random import Random
from statistics import mean

from wordfreq import zipf_frequency  # type: ignore[import-not-found, unused-ignore]

from quince.lexicon.dealing import deal_board
from quince.lexicon.language import Language
from quince.lexicon.shipped import shipped_languages, shipped_words
from quince.lexicon.solver import open_solver
from quince.rules import house
from quince.rules.ruleset import QUINCE
from quince.rules.words import Entry
from quince.settings import Settings

BOARDS = 150
KNOWN = 2.5
COLUMNS = (
    "Language",
    "Words a board",
    "Of them known",
    "Common words a board",
    "Of them known",
    "Known words that are common",
    "The novice's words that are known",
    "Rolls for a 4×4 board",
)


def row(language: Language) -> list[str]:
    def is_known(entry: Entry) -> bool:
        return bool(zipf_frequency(entry.display, language.id) >= KNOWN)

    def known(entries: Iterable[Entry]) -> str:
        return f"{mean(map(is_known, entries)):.0%}"

    cache_dir, random, seeds = Settings.from_env().cache_dir, Random(1), count(1)
    solver = open_solver(language, cache_dir, lambda: shipped_words(language.id))
    boards = [deal_board(solver, language, QUINCE, seeds)[0] for _ in range(BOARDS)]
    solutions = [solver.solve(board, QUINCE.min_length) for board in boards]
    every = [entry for solution in solutions for entry in solution.values()]
    common = [entry for entry in every if entry.common]
    novice = [
        solution[find.word]
        for solution in solutions
        for find in house.play(house.LEVELS["novice"], solution, QUINCE, random)
    ]
    small, seeds = replace(QUINCE, size=4), count(1)
    rolls = max(deal_board(solver, language, small, seeds)[1] for _ in range(BOARDS))
    return [
        f"`{language.id}`",
        f"{len(every) / BOARDS:.0f}",
        known(every),
        f"{len(common) / BOARDS:.0f}",
        known(common),
        f"{mean(entry.common for entry in filter(is_known, every)):.0%}",
        known(novice),
        f"{rolls / BOARDS:.1f}",
    ]


def main() -> None:
    for cells in (COLUMNS, ["---"] * len(COLUMNS), *map(row, shipped_languages().values())):
        print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
