"""Simulates Quince rounds with the house players: `python -m benchmarks.house`."""

from collections.abc import Iterator
from itertools import count, pairwise
from random import Random
from statistics import mean

from benchmarks.sizes import full_or_tiny
from quince.lexicon.dealing import deal_board
from quince.lexicon.shipped import shipped_languages, shipped_words
from quince.lexicon.solver import open_solver
from quince.rules import house
from quince.rules.ruleset import QUINCE
from quince.rules.scoring import score
from quince.rules.words import Find, Solution
from quince.settings import Settings


def solutions(rounds: int) -> Iterator[Solution]:
    english, seeds = shipped_languages()["en"], count(1)
    solver = open_solver(english, Settings.from_env().cache_dir, lambda: shipped_words("en"))
    for _ in range(rounds):
        yield solver.solve(deal_board(solver, english, QUINCE, seeds)[0], QUINCE.min_length)


def middling(solution: Solution, random: Random) -> list[Find]:
    """Not the house's own model: fifteen common words of four or five letters, picked blindly."""
    easy = [entry for entry in solution.values() if entry.common and len(entry.word) <= 5]
    return [Find(entry.word, entry.path) for entry in random.sample(easy, min(15, len(easy)))]


def duels(one: str, other: str, boards: list[Solution]) -> list[tuple[int, int]]:
    """The points of two players, each a level or "middling", round by round."""
    random = Random(1)

    def play(who: str, solution: Solution) -> list[Find]:
        if who == "middling":
            return middling(solution, random)
        return house.play(house.LEVELS[who], solution, QUINCE, random)

    scores = (
        score(QUINCE, {who: play(who, each) for who in (one, other)}, each) for each in boards
    )
    return [(each.sheets[one].points, each.sheets[other].points) for each in scores]


def main() -> None:
    boards, random = list(solutions(full_or_tiny(1000, 3))), Random(1)
    print("| Level | Words a round | Letters a word | Common |\n| --- | --- | --- | --- |")
    for name, level in house.LEVELS.items():
        found = [each[f.word] for each in boards for f in house.play(level, each, QUINCE, random)]
        letters, common = mean(len(e.word) for e in found), mean(e.common for e in found)
        print(f"| {name} | {len(found) / len(boards):.0f} | {letters:.1f} | {common:.0%} |")
    print(
        "\n| Players | Mean points | The first wins | The first scores |\n| --- | --- | --- | --- |"
    )
    neighbours = [(better, worse) for worse, better in pairwise(house.LEVELS)]
    for one, other in [*neighbours, *(("middling", level) for level in house.LEVELS)]:
        points = duels(one, other, boards)
        means = " to ".join(f"{mean(side):.0f}" for side in zip(*points, strict=True))
        wins, scores = mean(a > b for a, b in points), mean(a > 0 for a, _ in points)
        print(f"| {one} against {other} | {means} | {wins:.0%} | {scores:.0%} |")


if __name__ == "__main__":
    main()
