"""Whether a solo game counts for the high scores. The store keeps the facts, and this decides."""

from collections.abc import Sequence
from dataclasses import replace

from quince.rules.ruleset import BOGGLY, Rules

RANKED_TIMERS = (60, 120, 180, 300, None)
"""Each has a table of its own. None is a game with no timer."""

UNFINISHED_LIFE_MS = 7 * 86_400_000
"""A game that is left open for this long ends by itself."""


def can_rank(rules: Rules) -> bool:
    """Either checking will do, because only verified points rank and those need a path."""
    plain = replace(rules, checking=BOGGLY.checking, round_seconds=BOGGLY.round_seconds)
    return rules.round_seconds in RANKED_TIMERS and plain == BOGGLY


def starts_ranked(rules: Rules, server_picked: bool, bot: bool) -> bool:
    return server_picked and not bot and can_rank(rules)


def gives_away(shown: Sequence[str], in_play: Sequence[str]) -> bool:
    """Whether a second game, given up for its solution, would help with the tiles `in_play`."""
    return list(shown) == list(in_play)


def still_ranks(eligible: bool, started_at: int, at: int, day_ends_at: int | None) -> bool:
    """`eligible` is whether it started ranked and its board was not given away since.

    `at` is when the game ended or, for one that is under way, now.
    """
    in_time = at < started_at + UNFINISHED_LIFE_MS and (day_ends_at is None or at < day_ends_at)
    return eligible and in_time
