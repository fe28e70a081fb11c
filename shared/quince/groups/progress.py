"""How each member of a group has done with the focus words on their boards."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import Connection, select

from quince.groups import rosters
from quince.groups.contests import UNCLOSED, where
from quince.groups.rosters import Group
from quince.groups.tables import contests
from quince.groups.terms import Dates
from quince.record.archiving import catch_up
from quince.record.tables import results
from quince.rules.schedules import local
from quince.server import Server


@dataclass
class Tally:
    met: int = 0
    found: int = 0
    hinted: int = 0
    unaided: int = 0
    """Found with no hint. The others do not tell, since a hint may lead to nothing."""

    def add(self, more: "Tally") -> None:
        for count, times in vars(more).items():
            vars(self)[count] += times


@dataclass(frozen=True)
class Progress:
    id: str
    name: str
    words: dict[str, Tally]
    weeks: dict[date, Tally]
    """By each week's Monday, in order."""


def read(server: Server, group_id: str, player: str, dates: Dates) -> list[Progress]:
    """An owner gets a row for every member, and anyone else their own."""
    group = server.query(rosters.of_member, group_id, player)
    catch_up(server, player)
    names = group.audience(server).names(group.members if player in group.owners else [player])
    rows = {
        each: Progress(each, name, defaultdict(Tally), defaultdict(Tally))
        for each, name in names.items()
    }
    server.query(_count, group, dates, rows)
    return list(rows.values())


def by_word(rows: list[Progress]) -> dict[str, Tally]:
    """Everybody's together, the hardest first."""
    words = defaultdict[str, Tally](Tally)
    for row in rows:
        for word, it in row.words.items():
            words[word].add(it)
    return dict(sorted(words.items(), key=lambda each: (each[1].unaided / each[1].met, each[0])))


def _count(db: Connection, group: Group, dates: Dates, rows: dict[str, Progress]) -> None:
    query = select(results.c.ended_at, results.c.contest, results.c.focus).where(
        results.c.group == group.id,
        dates.hold(results.c.ended_at, group.zone),
        results.c.focus.is_not(None),
    )
    # The focus words on a board are part of its solution.
    open_now = where(db, contests.c.group == group.id, UNCLOSED)
    sealed = {each.id for each in open_now if not each.play.is_homework}
    for ended_at, contest, focus in db.execute(query.order_by(results.c.ended_at)):
        day = local(ended_at, group.zone).date()
        monday = day - timedelta(days=day.weekday())
        for player in focus.keys() & rows.keys() if contest not in sealed else ():
            for word, (found, hinted) in focus[player].items():
                once = Tally(1, found, hinted, found and not hinted)
                rows[player].words[word].add(once)
                rows[player].weeks[monday].add(once)
