"""A channel's matches, and who stands where in one of them or in the whole season."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection, select

from quince.db.tables import gone_among
from quince.errors import RefusedError
from quince.live.channels import standings as live
from quince.live.channels.standings import Match
from quince.live.core.keys import channel_room
from quince.live.rounds.records import Seat
from quince.live.rounds.scoring import Sums
from quince.pacing import paced
from quince.pages import Page
from quince.people.audience import Audience
from quince.record.tables import matches
from quince.rules.results import TeamResult, rank_teams, winners
from quince.rules.scoring import ranks
from quince.server import Server


@dataclass(frozen=True)
class Winner:
    id: str
    name: str
    points: int


@dataclass(frozen=True)
class ListedMatch(Match):
    winners: list[Winner]
    winning_teams: list[str]


@dataclass(frozen=True)
class Standing:
    id: str
    bot: bool
    team: str | None
    rank: int
    points: int
    seated: bool
    name: str = ""


def add(db: Connection, room: str, match: Match) -> None:
    """Another match under its number is kept, but gives that up."""
    if gone_among(db, [room]) or _stored(db, room, [match.number]).get(match.number) == match:
        return
    db.execute(matches.update().filter_by(room=room, number=match.number).values(number=None))
    rounds = {"first_round": match.first_round, "last_round": match.last_round}
    db.execute(
        matches.insert(), {"room": room, "number": match.number, **rounds, **vars(match.sums)}
    )


def delete_all(db: Connection, room: str) -> None:
    db.execute(matches.delete().filter_by(room=room))


def find(server: Server, channel_id: str, number: int) -> Match:
    if number <= live.latest_match(server.store, channel_id):
        for match in _read(server, channel_id, [number]):
            return match
    raise RefusedError.because("no_such_match")


def page(server: Server, channel_id: str, before: int | None, limit: int) -> Page[ListedMatch]:
    """Newest first."""
    numbers = Page.counting_down(live.latest_match(server.store, channel_id), before, limit)
    found = _read(server, channel_id, numbers.items)
    sums = [each.sums if each.finished else Sums() for each in found]
    won = winners_of(Audience.of_channel(server, channel_id), [each.players for each in sums])
    listed = [
        ListedMatch(**vars(match), winners=people, winning_teams=list(winners(its.teams)))
        for match, its, people in zip(found, sums, won, strict=True)
    ]
    return Page(listed, numbers.next)


def standings(
    server: Server, channel_id: str, match: int | None, after: str | None, limit: int
) -> tuple[Page[Standing], list[TeamResult]]:
    """Of players and of teams, best first. With no `match`, the running totals."""
    season, audience = (
        live.season(server.store, channel_id),
        Audience.of_channel(server, channel_id),
    )
    sums = season.sums if match is None else find(server, channel_id, match).sums
    points = _without_removed(audience, sums.players)
    rank = ranks(points)
    # Whoever has been deleted has no seat, but keeps their place in a match.
    seats = [season.members.get(each) or Seat(each, False, since=0) for each in rank]
    rows = [
        Standing(it.id, it.bot, it.team, rank[it.id], points[it.id], it.id in season.seated)
        for it in paced(sorted(seats, key=lambda seat: (rank[seat.id], seat.since)))
    ]
    shown = Page.from_all(rows, after, limit)
    return replace(shown, items=audience.named(shown.items)), rank_teams(sums.teams)


def winners_of(audience: Audience, tables: Sequence[Mapping[str, int]]) -> list[list[Winner]]:
    """For each of some rounds or matches, given everybody's points in it."""
    first = [winners(_without_removed(audience, points)) for points in paced(tables)]
    names = audience.names(each for won in first for each in won)
    return [[Winner(each, names[each], points) for each, points in won.items()] for won in first]


def _without_removed(audience: Audience, points: Mapping[str, int]) -> dict[str, int]:
    return {each: its for each, its in points.items() if each not in audience.removed}


def _read(server: Server, channel_id: str, numbers: Sequence[int]) -> list[Match]:
    room = channel_room(channel_id)
    found = live.matches(server.store, room, numbers)
    if missing := [each for each in numbers if each not in found]:
        found |= server.query(_stored, room, missing)
    return [found[each] for each in numbers if each in found]


def _stored(db: Connection, room: str, numbers: Collection[int]) -> dict[int, Match]:
    rows = db.execute(select(matches).where(matches.c.room == room, matches.c.number.in_(numbers)))
    return {
        it.number: Match(it.number, it.first_round, it.last_round, True, Sums(it.players, it.teams))
        for it in rows
    }
