"""Whether a solo game counts for the high scores. The store keeps the facts, and this decides."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt

from quince.rules.ruleset import BOGGLY, Rules

RANKED_TIMERS = (60, 120, 180, 300, None)
"""Each has a table of its own. None is a game with no timer."""

UNFINISHED_LIFE_MS = 7 * 86_400_000
"""A game that is left open for this long ends by itself."""


def table_name(language: str, round_seconds: int | None, day: str | None = None) -> str:
    """Each language has a high-score table for each timer, and one for each day."""
    return f"{language}:{day or round_seconds or 0}"


def can_rank(rules: Rules) -> bool:
    """Either checking will do, because only verified points rank and those need a path.

    Family-safe play will too, because it only takes words away.
    """
    plain = replace(
        rules, checking=BOGGLY.checking, round_seconds=BOGGLY.round_seconds, family_safe=False
    )
    return rules.round_seconds in RANKED_TIMERS and plain == BOGGLY


def starts_ranked(rules: Rules, server_picked: bool, bot: bool) -> bool:
    return server_picked and not bot and can_rank(rules)


def gives_away(shown: Sequence[str], in_play: Sequence[str], written: bool) -> bool:
    """Whether the solution of the tiles `shown` would help with the tiles `in_play`.

    A board that a player writes does if it holds half of them in their places, however it is
    turned, flipped, shifted or surrounded. Dice do that by chance once in a thousand boards or
    less, so a rolled board has to match whole.
    """
    size, cells_of = isqrt(len(shown)), defaultdict(list)
    for cell, tile in enumerate(shown):
        cells_of[tile].append(divmod(cell, size))
    matches = Counter(
        (view, (row - at_row) % size, (column - at_column) % size)
        for view, places in enumerate(_views(isqrt(len(in_play))))
        for tile, (at_row, at_column) in zip(in_play, places, strict=True)
        for row, column in cells_of[tile]
    )
    return max(matches.values(), default=0) >= len(in_play) / (2 if written else 1)


def _views(size: int) -> Iterator[list[tuple[int, int]]]:
    """The row and column of each cell, in each of the eight ways to lay a board down."""
    places = [divmod(cell, size) for cell in range(size * size)]
    for _ in range(4):
        places = [(column, size - 1 - row) for row, column in places]
        yield places
        yield [(column, row) for row, column in places]


def still_ranks(eligible: bool, started_at: int, at: int, day_ends_at: int | None) -> bool:
    """`eligible` is whether it started ranked and its board was not given away since.

    `at` is when the game ended or, for one that is under way, now.
    """
    in_time = at < started_at + UNFINISHED_LIFE_MS and (day_ends_at is None or at < day_ends_at)
    return eligible and in_time
