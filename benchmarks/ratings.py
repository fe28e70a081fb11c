"""Simulates rated rounds on dealt boards: `python -m benchmarks.ratings`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from statistics import correlation, mean, stdev

from benchmarks.house import solutions
from benchmarks.sizes import full_or_tiny
from quince.rules.fair_play import is_inhuman
from quince.rules.house import LEVELS, Level, play
from quince.rules.ratings import HOUSE, SETTLED_AFTER, Rating, rate
from quince.rules.results import PlayedWord, PlayerResult
from quince.rules.ruleset import QUINCE, Rules
from quince.rules.scoring import score
from quince.rules.tables import draw_tables
from quince.rules.words import Find, Solution


def champion(solution: Solution, rules: Rules, random: Random) -> list[Find]:
    """Far above the expert: it knows four rare words in five, and starts at a word a second."""
    known = {word: each for word, each in solution.items() if each.common or random.random() < 0.8}
    return play(Level(seconds_a_word=1, reach=3, per_letter=0.9, rare=0.5), known, rules, random)


def solver(solution: Solution, rules: Rules, random: Random) -> list[Find]:
    return [Find(each.word, each.path) for each in solution.values()]


def level_at(skill: float) -> Level:
    """0 is the novice, 1 the casual player and 2 the expert. The pace changes by ratio."""
    step = min(int(skill), 1)
    (low, high), part = list(LEVELS.values())[step : step + 2], skill - step
    between = Level(*(a + (b - a) * part for a, b in zip(low, high, strict=True)))
    pace = low.seconds_a_word * (high.seconds_a_word / low.seconds_a_word) ** part
    return between._replace(seconds_a_word=pace)


def crowd(size: int) -> dict[str, Level]:
    """Evenly spread from the novice to the expert, weakest first."""
    return {f"p{place}": level_at(2 * place / (size - 1)) for place in range(size)}


def play_round(
    levels: Mapping[str, Level], solution: Solution, random: Random, table_size: int | None = 6
) -> list[PlayerResult]:
    lists = {player: play(level, solution, QUINCE, random) for player, level in levels.items()}
    tables = draw_tables(levels, table_size, str(random.random())) if table_size else {}
    return sheets_of(lists, solution, tables)


def sheets_of(
    lists: Mapping[str, list[Find]], solution: Solution, tables: Mapping[str, int]
) -> list[PlayerResult]:
    scored = score(QUINCE, lists, solution, tables=tables)
    return [
        PlayerResult(
            id=player,
            name=player,
            bot=player.startswith("house-"),
            rank=scored.ranks[player],
            points=sheet.points,
            verified_points=sheet.verified_points,
            total_points=sheet.points,
            words=[PlayedWord(*word) for word in sheet.words],
            table=tables.get(player),
        )
        for player, sheet in scored.sheets.items()
    ]


def season(
    levels: Mapping[str, Level], boards: Sequence[Solution], random: Random
) -> Iterator[dict[str, Rating]]:
    """Everyone's rating after each round."""
    ratings: dict[str, Rating] = {}
    for solution in boards:
        ratings = ratings | rate(play_round(levels, solution, random), ratings)
        yield ratings


def agreement(boards: Sequence[Solution], random: Random, size: int = 30) -> float:
    """Spearman's correlation of rating with skill, when ratings stop being provisional."""
    levels = crowd(size)
    *_, ratings = season(levels, random.sample(boards, SETTLED_AFTER), random)
    by_rating = sorted(levels, key=lambda player: ratings[player].mu)
    return correlation(range(size), [by_rating.index(player) for player in levels])


def calibration(boards: Sequence[Solution], random: Random) -> dict[str, float]:
    """What each level settles at when it is rated as a person is, with `casual` put at 1500."""
    copies = {f"{name} {copy}": level for name, level in LEVELS.items() for copy in range(2)}
    seen = defaultdict(list)
    for ratings in list(season(crowd(24) | copies, boards, random))[len(boards) // 2 :]:
        for player in copies:
            seen[player.split()[0]].append(ratings[player].mu)
    return {name: mean(seen[name]) - mean(seen["casual"]) + 1500 for name in LEVELS}


def alone(level: Level, house: str, boards: Sequence[Solution], random: Random) -> list[int]:
    """A lone visitor's rating after each round against one house player."""
    levels = {"visitor": level, f"house-{house}-1": LEVELS[house]}
    return [ratings["visitor"].value for ratings in season(levels, boards, random)]


def rare_share(finds: Sequence[Find], solution: Solution) -> float:
    rare = {word for word, entry in solution.items() if not entry.common}
    return len(rare & {find.word for find in finds}) / len(rare)


def main() -> None:
    boards, random = list(solutions(full_or_tiny(1000, 20))), Random(1)
    found = [agreement(boards, random) for _ in range(full_or_tiny(30, 1))]
    print(f"Rank correlation after ten rounds: mean {mean(found):.2f}, least {min(found):.2f}")

    print("\n| Level | Fixed at | Settles at, among people |\n| --- | --- | --- |")
    for name, settled in calibration(boards, random).items():
        print(f"| {name} | {HOUSE[name].value} | {settled:.0f} |")

    print("\n| Visitor | House | Rounds 101 to 200 | Rounds 901 to 1,000 | Deviation |")
    print("| --- | --- | --- | --- | --- |")
    pairs = ("novice", "casual"), ("casual", "casual"), ("expert", "casual"), ("expert", "expert")
    for visitor, house in pairs:
        values = alone(LEVELS[visitor], house, boards, random)
        tenth = len(values) // 10
        early, late = mean(values[tenth : 2 * tenth]), mean(values[-tenth:])
        spread = stdev(values[tenth:])
        print(f"| {visitor} | {house} | {early:.0f} | {late:.0f} | {spread:.0f} |")

    print("\n| Player | Seconds | Words a round | Most of the rare words | Set aside |")
    print("| --- | --- | --- | --- | --- |")
    expert = partial(play, LEVELS["expert"])
    for name, player in (("expert", expert), ("champion", champion), ("solver", solver)):
        for seconds in (5, 180, 3600):
            rules = replace(QUINCE, round_seconds=seconds)
            sheets = [(player(each, rules, random), each) for each in boards]
            words = mean(len(finds) for finds, _ in sheets)
            share = max(rare_share(*sheet) for sheet in sheets)
            flagged = mean(is_inhuman(*sheet, seconds) for sheet in sheets)
            print(f"| {name} | {seconds} | {words:.0f} | {share:.0%} | {flagged:.1%} |")


if __name__ == "__main__":
    main()
