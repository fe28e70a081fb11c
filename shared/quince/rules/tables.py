"""Splitting a round's players into tables."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice
from random import Random


def draw_tables(
    players: Iterable[str], size: int, seed: str, addresses: Mapping[str, str] | None = None
) -> dict[str, int]:
    """Each player's table, from 1: as few tables as will hold them, even to within one.

    Those with the same value in `addresses` sit together, so that one person's many players mostly
    meet each other. If they would fill a table, they are split into tables of their own.
    """
    random, drawn = Random(seed), sorted(players)
    random.shuffle(drawn)
    parties = defaultdict(list)
    for player in drawn:
        parties[(addresses or {}).get(player, player)].append(player)
    largest_first = sorted(parties.values(), key=len, reverse=True)
    crowds = [party for party in largest_first if len(party) >= size]
    others = [player for party in largest_first if len(party) < size for player in party]
    tables = [table for party in (*crowds, others) for table in _split(party, size)]
    if addresses:
        random.shuffle(tables)  # Or a table's number would tell who sat there for their address.
    return {player: number for number, table in enumerate(tables, start=1) for player in table}


def _split(players: list[str], size: int) -> list[list[str]]:
    """Into runs whose lengths are even to within one, the longer first."""
    count, rest = -(-len(players) // size), iter(players)
    return [list(islice(rest, len(players[at::count]))) for at in range(count)]
