"""A channel's matches, and who stands where in one of them or in the whole season."""

from dataclasses import dataclass, field, replace

import msgspec

from quince.pacing import paced
from quince.rules.results import TeamResult, Winner, rank_teams
from quince.rules.scoring import ranks
from quince.store.channels import scripts
from quince.store.channels.scripts import StandingsReading
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError
from quince.store.core.keys import channel_room, key
from quince.store.rounds.records import Seat, load_seat
from quince.store.rounds.scoring import load_sums

SEASON = "0"


@dataclass(frozen=True)
class Standing:
    id: str
    name: str
    bot: bool
    team: str | None
    rank: int
    points: int
    seated: bool


@dataclass(frozen=True)
class Standings:
    players: list[Standing]
    teams: list[TeamResult]


@dataclass(frozen=True)
class Match:
    number: int
    first_round: int
    last_round: int
    finished: bool
    winners: list[Winner] = field(default_factory=list)
    winning_teams: list[str] = field(default_factory=list)


def read(store: Store, channel_id: str, match: int | None) -> Standings:
    """Best first. With no `match`, the running totals."""
    reading = store.run(scripts.read_standings(room=channel_room(channel_id)))
    people = _people(reading)
    if match is not None:
        if str(match) not in reading.matches:
            raise RefusedError.because("no_such_match")
        sums = load_sums(reading.sums.get(str(match)))
        return _standings(reading, people, sums.players, sums.teams)
    played = {
        each: total for each, total in reading.totals.items() if total or each in reading.members
    }
    for player in played.keys() - people.keys():  # The first release kept no leaver's name.
        name, bot = store.call("HMGET", key("player", player=player), "name", "bot")
        people[player] = Seat(player, name or "?", bool(bot), since=0)
    return _standings(reading, people, played, load_sums(reading.sums.get(SEASON)).teams)


def matches(store: Store, channel_id: str) -> list[Match]:
    """Newest first."""
    reading = store.run(scripts.read_standings(room=channel_room(channel_id)))
    people, found = _people(reading), []
    for number, stored in paced(reading.matches.items()):
        match, sums = msgspec.json.decode(stored, type=Match), load_sums(reading.sums.get(number))
        if match.finished:
            table = _standings(reading, people, sums.players, sums.teams)
            first = [each for each in table.players if each.rank == 1 and each.points]
            match = replace(
                match,
                winners=[Winner(each.id, each.name, each.points) for each in first],
                winning_teams=[each.name for each in table.teams if each.rank == 1 and each.points],
            )
        found.append(match)
    return sorted(found, key=lambda match: -match.number)


def _people(reading: StandingsReading) -> dict[str, Seat]:
    return {
        each: load_seat(seat) for each, seat in paced((reading.members | reading.seats).items())
    }


def _standings(
    reading: StandingsReading,
    people: dict[str, Seat],
    points: dict[str, int],
    teams: dict[str, int],
) -> Standings:
    """Whoever was removed or deleted is not among the `people`."""
    rank = ranks({player: total for player, total in points.items() if player in people})
    seats = sorted(
        (people[player] for player in rank), key=lambda seat: (rank[seat.id], seat.since)
    )
    players = [
        Standing(
            id=seat.id,
            name=seat.name,
            bot=seat.bot,
            team=seat.team,
            rank=rank[seat.id],
            points=points[seat.id],
            seated=seat.id in reading.seats,
        )
        for seat in paced(seats)
    ]
    return Standings(players, rank_teams(teams))
