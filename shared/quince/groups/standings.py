"""Who stands where in a group, over a range of its own dates."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import Connection, case, func, select

from quince.groups import rosters
from quince.groups.rosters import Group
from quince.groups.tables import contests, placings
from quince.groups.terms import ANYTIME, Dates
from quince.record.tables import results, sheets
from quince.rules.scoring import ranks
from quince.server import Server


@dataclass(frozen=True)
class Standing:
    id: str
    name: str
    rank: int
    points: int
    played: int
    wins: int


def read(server: Server, group_id: str, player: str, dates: Dates) -> list[Standing]:
    """Best first. A class's teachers are in it only if they have played."""
    group = server.query(rosters.of_member, group_id, player)
    points, played, wins = server.query(_sums, group, dates)
    listed = [each for each in group.members if played[each] or each in group.contestants]
    rank, names = (
        ranks({each: points[each] for each in listed}),
        group.audience(server).names(listed),
    )
    rows = [Standing(it, names[it], rank[it], points[it], played[it], wins[it]) for it in listed]
    return sorted(rows, key=lambda row: row.rank)


def _sums(db: Connection, group: Group, dates: Dates) -> list[Counter[str]]:
    """Points, times played and wins. A live contest counts by its rounds, as its channel's do."""
    won = case((placings.c.won, 1), else_=0)
    in_contests = (
        select(placings.c.player, func.sum(placings.c.points), func.count(), func.sum(won))
        .join(contests)
        .where(contests.c.group == group.id, contests.c.kind == ANYTIME)
        .where(dates.hold(contests.c.closed_at, group.zone))
        .group_by(placings.c.player)
    )
    won = case(((sheets.c.rank == 1) & (sheets.c.points > 0), 1), else_=0)
    in_channels = (
        select(sheets.c.player, func.sum(sheets.c.points), func.count(), func.sum(won))
        .join(results)
        .where(results.c.group == group.id, results.c.contest.is_(None))
        .where(dates.hold(results.c.ended_at, group.zone))
        .group_by(sheets.c.player)
    )
    sums = [Counter[str]() for _ in range(3)]
    for player, *figures in (*db.execute(in_contests), *db.execute(in_channels)):
        for total, figure in zip(sums, figures, strict=True):
            total[player] += int(figure)
    return sums
