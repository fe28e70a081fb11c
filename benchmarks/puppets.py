"""Simulates honest players beside one address with 40 puppets: `python -m benchmarks.puppets`."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import mean

from benchmarks.house import solutions
from benchmarks.ratings import crowd, sheets_of
from benchmarks.sizes import full_or_tiny
from quince.rules.fair_play import is_inhuman
from quince.rules.house import play
from quince.rules.ratings import Rating, rate
from quince.rules.ruleset import QUINCE
from quince.rules.tables import draw_tables
from quince.rules.words import Find, Solution

PUPPETS = [f"puppet {number}" for number in range(40)]
ONE_ADDRESS = dict.fromkeys(PUPPETS, "theirs")
SECONDS = QUINCE.round_seconds or 0


def puppet(solution: Solution, random: Random) -> list[Find]:
    """It cancels all that it can without being set aside: 85% of the common words, and 50 rare."""
    common = [each for each in solution.values() if each.common]
    rare = [each for each in solution.values() if not each.common]
    chosen = random.sample(common, len(common) * 85 // 100) + random.sample(
        rare, min(len(rare), 50)
    )
    finds = [Find(each.word, each.path) for each in chosen]
    assert not is_inhuman(finds, solution, SECONDS)
    return finds


def season(
    boards: Sequence[Solution], people: int, puppets: Sequence[str], addresses: Mapping[str, str]
) -> tuple[float, float, float, int | None]:
    """The honest players' mean points, how often one has a puppet at the table, their mean rating
    over the second half, and the best puppet's last rating."""
    levels, honest, other = crowd(people), Random(1), Random(2)
    ratings: dict[str, Rating] = {}
    points, met, values = [], [], []
    for number, solution in enumerate(boards):
        lists = {player: play(level, solution, QUINCE, honest) for player, level in levels.items()}
        lists |= {each: puppet(solution, other) for each in puppets}
        tables = draw_tables(lists, 6, str(number), addresses)
        sheets = sheets_of(lists, solution, tables)
        ratings |= rate(sheets, ratings, addresses=addresses)
        points += [each.points for each in sheets if each.id in levels]
        met += [tables[each] in {tables[it] for it in puppets} for each in levels]
        values.append(mean(ratings.get(each, Rating()).mu for each in levels))
    best = max((ratings[each].value for each in puppets if each in ratings), default=None)
    return mean(points), mean(met), mean(values[len(boards) // 2 :]), best


def main() -> None:
    boards = list(solutions(full_or_tiny(300, 2)))
    print("| People | Beside | Points a round | Share a table with one | Rating | Best puppet |")
    print("| --- | --- | --- | --- | --- | --- |")
    for people in (3, 10):
        for name, puppets, addresses in (
            ("Nobody", [], {}),
            ("40 puppets at one address", PUPPETS, ONE_ADDRESS),
            ("5 puppets at one address", PUPPETS[:5], ONE_ADDRESS),
            ("40 puppets at 40 addresses", PUPPETS, {}),
        ):
            points, met, rating, best = season(boards, people, puppets, addresses)
            print(f"| {people} | {name} | {points:.1f} | {met:.0%} | {rating:.0f} | {best or ''} |")


if __name__ == "__main__":
    main()
