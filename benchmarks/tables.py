"""Simulates a class of 30 with and without tables: `python -m benchmarks.tables`."""

from collections.abc import Iterator
from random import Random
from statistics import mean

from benchmarks.house import solutions
from benchmarks.sizes import full_or_tiny
from quince.rules.house import LEVELS, play
from quince.rules.ruleset import QUINCE
from quince.rules.scoring import score
from quince.rules.tables import draw_tables

CLASS = ["novice"] * 12 + ["casual"] * 15 + ["expert"] * 3
TABLE_SIZES = (None, 10, 6, 5, 3)


def rounds(count: int) -> Iterator[dict[int | None, list[int]]]:
    """Everyone's points for the same words, by the size of the tables."""
    random = Random(1)
    for number, solution in enumerate(solutions(count)):
        lists = {
            str(place): play(LEVELS[level], solution, QUINCE, random)
            for place, level in enumerate(CLASS)
        }
        points = {}
        for size in TABLE_SIZES:
            tables = draw_tables(lists, size, str(number)) if size else None
            sheets = score(QUINCE, lists, solution, tables=tables).sheets
            points[size] = [sheet.points for sheet in sheets.values()]
        yield points


def main() -> None:
    played = list(rounds(full_or_tiny(200, 2)))
    print("| `table_size` | Score nothing | Mean points |\n| --- | --- | --- |")
    for size in TABLE_SIZES:
        points = [each for by_size in played for each in by_size[size]]
        print(f"| {size or 'null'} | {points.count(0) / len(points):.0%} | {mean(points):.1f} |")


if __name__ == "__main__":
    main()
