"""Splitting a round's players into tables."""

from collections.abc import Iterable
from random import Random


def draw_tables(players: Iterable[str], size: int, seed: str) -> dict[str, int]:
    """Each player's table, from 1: as few tables as will hold them, even to within one."""
    drawn = sorted(players)
    Random(seed).shuffle(drawn)
    count = -(-len(drawn) // size)
    return {player: place % count + 1 for place, player in enumerate(drawn)}
