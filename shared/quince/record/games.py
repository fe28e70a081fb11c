"""A player's solo games, whether they are still in Redis or in SQL."""

import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import msgspec
from sqlalchemy import Connection, select

from quince.db.tables import gone_among, put
from quince.errors import RefusedError
from quince.live.core.keys import contest_room
from quince.live.games import Game, reading
from quince.live.games.scripts import GameReading
from quince.pacing import yield_turn
from quince.pages import Page
from quince.people.audience import Audience
from quince.record.tables import challenges, games
from quince.server import Server

GAMES_A_READ = 5
WORDS_A_PAGE = 20_000


def add(db: Connection, game_id: str, listed_at: int, found: GameReading) -> None:
    kept = replace(found, game=replace(found.game, rival_name=None))
    row = {"id": game_id, "player": found.game.player, "listed_at": listed_at}
    put(db, games, row | {"reading": _packed(kept)})


def readings(db: Connection, ids: Collection[str]) -> dict[str, GameReading]:
    rows = db.execute(select(games.c.id, games.c.reading).where(games.c.id.in_(ids)))
    return {
        it.id: msgspec.json.decode(zlib.decompress(it.reading), type=GameReading) for it in rows
    }


def unseal(db: Connection, game_id: str, found: GameReading, points: int, verified: int) -> None:
    """Its contest has closed, and these are the points that it has there."""
    game = replace(found.game, sealed=False, points=points, verified_points=verified)
    db.execute(
        games.update().filter_by(id=game_id).values(reading=_packed(replace(found, game=game)))
    )


def find(server: Server, game_id: str, player: str) -> Game:
    """With its own names alone. Another player's game is not found."""
    for game in _unnamed(server, player, [game_id]):
        return game
    raise RefusedError("not_found")


def read(server: Server, game_id: str, player: str) -> Game:
    return _named(server, player, find(server, game_id, player))


def page(server: Server, player: str, before: int | None, limit: int) -> Page[Game]:
    """Newest first. A page ends early once it holds many words."""
    listed = reading.listed(server.store, player, before, limit + 1)
    listed |= server.query(_listed, player, before, limit + 1)
    newest_first = sorted(listed, key=lambda each: -listed[each])
    ids = Page.of([(str(listed[each]), each) for each in newest_first], limit)
    found: list[Game] = []
    for start in range(0, len(ids.items), GAMES_A_READ):
        if sum(len(game.words) for game in found) >= WORDS_A_PAGE:
            return Page(found, str(listed[ids.items[start - 1]]))
        some = _unnamed(server, player, ids.items[start : start + GAMES_A_READ])
        found += [_named(server, player, each) for each in some]
    return Page(found, ids.next)


@contextmanager
def playing(server: Server, game_id: str, player: str) -> Iterator[None]:
    """For a move in a game. One that has gone to SQL is over, not missing."""
    try:
        yield
    except RefusedError as refusal:
        if refusal.code != "not_found":
            raise
        find(server, game_id, player)
        raise RefusedError("game_over") from None


def audience_of(server: Server, player: str, game: Game) -> Audience:
    given = {player: game.name} | ({game.rival.id: game.rival.name} if game.rival else {})
    return replace(Audience.of(server, game.rules.family_safe), given=given)


def _named(server: Server, player: str, game: Game) -> Game:
    audience = audience_of(server, player, game)
    names = audience.names(audience.given)
    rival = replace(game.rival, name=names[game.rival.id]) if game.rival else None
    if game.sealed:
        game = replace(game, points=None, verified_points=None, focus_words=[], focus_spellings=[])
    return replace(game, name=names[player], rival=rival)


def _unnamed(server: Server, player: str, ids: Sequence[str]) -> list[Game]:
    live = reading.readings(server.store, player, ids)
    yield_turn()
    found = {each: reading.game_of(each, it) for each, it in live.items()}
    if missing := [each for each in ids if each not in found]:
        found |= server.query(_stored, player, missing, server.store.now())
    return [found[each] for each in ids if each in found]


def _listed(db: Connection, player: str, before: int | None, limit: int) -> dict[str, int]:
    query = select(games.c.id, games.c.listed_at).filter_by(player=player)
    if before is not None:
        query = query.where(games.c.listed_at < before)
    rows = db.execute(query.order_by(games.c.listed_at.desc()).limit(limit))
    return {row.id: row.listed_at for row in rows}


def _stored(db: Connection, player: str, ids: Collection[str], now: int) -> dict[str, Game]:
    offers = select(challenges.c.id).order_by(challenges.c.created_at.desc())
    found = {}
    for game_id, it in readings(db, ids).items():
        if it.game.player == player:
            rival = db.scalar(select(challenges.c.name).filter_by(id=it.game.challenge or ""))
            game = reading.game_of(
                game_id, replace(it, now=now, game=replace(it.game, rival_name=rival))
            )
            if game.sealed and gone_among(db, [contest_room(game.contest or "")]):
                game = replace(game, sealed=False)  # Its contest was deleted, and will never close.
            found[game_id] = replace(game, offered_as=db.scalar(offers.filter_by(game=game_id)))
    return found


def _packed(found: GameReading) -> bytes:
    return zlib.compress(msgspec.json.encode(found))
