"""Ratings in SQL, and the leaderboards."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, select

from quince.db.tables import put
from quince.live.players.ratings import Ratings
from quince.pacing import paced
from quince.pages import Page
from quince.people.audience import Audience
from quince.people.names import suits_strangers
from quince.people.tables import accounts, players
from quince.record.tables import ratings
from quince.rules.ratings import SETTLED_AFTER, Rating
from quince.server import Server


@dataclass(frozen=True)
class Leader:
    id: str
    username: str
    rank: int
    rating: Rating
    name: str = ""


def save(db: Connection, latest: Ratings, ids: Collection[str]) -> None:
    """Of those players, each rating that rests on more rounds than SQL's."""
    known = {(player, language): it.rounds for player, language, it in of_players(db, ids)}
    for player in ids:
        for language, it in latest.of(player).items():
            if it.rounds > known.get((player, language), 0):
                row = {"player": player, "language": language, "value": it.value}
                put(db, ratings, row | asdict(it))


def of_players(db: Connection, ids: Collection[str]) -> list[tuple[str, str, Rating]]:
    """Each with its player and its language."""
    rows = db.execute(select(ratings).where(ratings.c.player.in_(ids)))
    return [(it.player, it.language, Rating(it.mu, it.sigma, it.rounds)) for it in rows]


def leaderboard(server: Server, language: str, after: int, limit: int) -> Page[Leader]:
    """The accounts whose rating has settled, best first. A cursor is a rank."""
    query = (
        select(ratings, accounts.c.username)
        .join(players, players.c.id == ratings.c.player)
        .join(accounts)
        .where(ratings.c.language == language, ratings.c.rounds >= SETTLED_AFTER)
        .where(~players.c.profile_hidden, ~players.c.barred)
        .order_by(ratings.c.value.desc(), ratings.c.player.desc())
    )
    rows = server.query(lambda db: db.execute(query.offset(after).limit(limit + 1)).all())
    leaders = [
        Leader(it.player, it.username, rank, Rating(it.mu, it.sigma, it.rounds))
        for rank, it in enumerate(rows, start=after + 1)
    ]
    page = Page.of([(str(each.rank), each) for each in leaders], limit)
    # A username may be older than the check on it. It is the profile's address, so has no stand-in.
    shown = [each for each in paced(page.items) if suits_strangers(each.username)]
    return Page(Audience.of_strangers(server).named(shown), page.next)
