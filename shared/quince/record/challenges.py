"""Challenges: a finished game's board, to be played against its recorded words."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, select

from quince.db.tables import gone_among, put
from quince.errors import RefusedError
from quince.live.core.encoding import to_json
from quince.live.core.keys import new_id
from quince.live.core.limits import DAY_MS
from quince.live.games import Game
from quince.live.players import Player
from quince.live.rounds.records import RECORDED, Deal, Seat, load_rules
from quince.people.audience import Audience
from quince.record.tables import challenges, takers
from quince.rules.results import Results
from quince.rules.ruleset import Rules
from quince.rules.words import Entry
from quince.server import Server

LIFE_MS = 30 * DAY_MS
"""It can be read after that, but not taken up."""
LISTED_TAKERS = 200


@dataclass(frozen=True)
class Challenger:
    id: str
    name: str | None
    bot: bool


@dataclass(frozen=True)
class Taker:
    id: str
    name: str | None
    game: str
    started_at: int
    points: int | None
    challenger_points: int | None
    verified_points: int | None
    challenger_verified_points: int | None


@dataclass(frozen=True)
class Challenge:
    id: str
    player: Challenger
    preset: str
    language: str
    rules: Rules
    created_at: int
    takers: list[Taker]

    @property
    def expires_at(self) -> int:
        return self.created_at + LIFE_MS


def add(db: Connection, player: Player, game: Game, results: Results) -> str:
    """Returns the id, which is an earlier one's while that is open.

    The solution comes from the game's results, whatever the word list is by now.
    """
    is_open = challenges.c.created_at > game.server_time - LIFE_MS
    if earlier := db.scalar(select(challenges.c.id).filter_by(game=game.id).where(is_open)):
        return str(earlier)
    if gone_among(db, [player.id]):
        raise RefusedError("unauthorized")
    scored = {each.word for each in results.of(player.id).words}
    deal = Deal(
        game.language,
        game.version,
        results.board,
        replace(game.rules, shared_words="cancel"),
        {
            it.word: Entry(it.word, it.path, it.common, it.display, it.spellings[1:])
            for it in results.solution
        },
        game.number,
        recordings={player.id: [find for find in game.words if find.word in scored]},
        focus=tuple(game.focus_words),
    )
    row = {
        "player": player.id,
        "game": game.id,
        "name": game.name,
        "bot": player.bot,
        "preset": game.preset,
        "created_at": game.server_time,
        "language": deal.language,
        "rules": to_json(deal.rules),
        "deal": deal.pack(),
    }
    db.execute(challenges.insert(), row | {"id": (made := new_id(22))})
    return made


def find(db: Connection, challenge_id: str) -> Challenge:
    """With the names that its games were given, and no others."""
    columns = [column for column in challenges.c if column is not challenges.c.deal]
    row = db.execute(select(*columns).filter_by(id=challenge_id)).first()
    if row is None:
        raise RefusedError.because("no_such_challenge")
    first = (
        select(takers).filter_by(challenge=row.id).order_by(takers.c.started_at, takers.c.player)
    )
    listed = [Taker(*each[1:]) for each in db.execute(first.limit(LISTED_TAKERS))]
    player = Challenger(row.player, row.name, row.bot)
    rules = load_rules(row.rules)
    return Challenge(row.id, player, row.preset, row.language, rules, row.created_at, listed)


def read(server: Server, challenge_id: str) -> Challenge:
    found = server.query(find, challenge_id)
    audience = Audience.of(server, found.rules.family_safe)
    (player,) = audience.named([found.player])
    return replace(found, player=player, takers=audience.named(found.takers))


def against(db: Connection, challenge: Challenge, player: str) -> tuple[Deal, Seat]:
    """The deal and the rival. Whoever plays their own challenge meets their recording."""
    stored = db.scalar(select(challenges.c.deal).filter_by(id=challenge.id))
    if stored is None:
        raise RefusedError.because("no_such_challenge")
    deal, setter = Deal.unpack(stored), challenge.player
    rival = Seat(setter.id + RECORDED * (setter.id == player), setter.bot, since=1)
    return replace(deal, recordings={rival.id: deal.recordings[setter.id]}), rival


def first_attempt(db: Connection, challenge_id: str, player: str) -> str | None:
    """The id of the game with which a player took it up, if they have."""
    query = select(takers.c.game).filter_by(challenge=challenge_id, player=player)
    return db.execute(query).scalar()


def note_attempt(db: Connection, player: str, game: Game, results: Results | None = None) -> None:
    """As a game starts, and again with its results. Only a player's first counts."""
    challenge = db.scalar(select(challenges.c.id).filter_by(id=game.challenge))
    if not challenge or first_attempt(db, challenge, player) not in (None, game.id):
        return
    row: dict[str, Any] = {"name": game.name, "game": game.id, "started_at": game.started_at}
    for each in results.players if results else []:
        whose = "" if each.id == player else "challenger_"
        row |= {f"{whose}points": each.points, f"{whose}verified_points": each.verified_points}
    put(db, takers, row | {"challenge": challenge, "player": player})


def ids_of(db: Connection, player: str) -> list[str]:
    """Of those that they set or took up."""
    own = select(challenges.c.id).filter_by(player=player)
    return sorted(db.scalars(own.union(select(takers.c.challenge).filter_by(player=player))))
