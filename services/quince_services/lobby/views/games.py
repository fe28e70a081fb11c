"""Solo games and their high scores."""

from contextlib import suppress
from typing import Any

import msgspec
from flask import Response, g

from quince.errors import RefusedError
from quince.groups import playing
from quince.groups.results import of_game
from quince.lexicon.language import Language
from quince.live import games, languages
from quince.live.core.keys import game_room
from quince.live.games import Game
from quince.live.players import Player
from quince.pages import Page
from quince.play.start_game import NewGame, start_game
from quince.record import games as record
from quince.record import high_scores
from quince.record.finished_games import GameResults
from quince.record.high_scores import HighScore
from quince.rules.ranking import table_name
from quince_services.lobby.http import limits
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import IDEMPOTENCY_KEY, Blueprint, idempotency_key
from quince_services.lobby.schemas.catalogue import LanguageSchema
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.schemas.games import (
    GameQuerySchema,
    GameResultsQuerySchema,
    GameResultsSchema,
    GameSchema,
    HighScoreQuerySchema,
    HighScoreSchema,
    NewGameSchema,
)
from quince_services.lobby.schemas.words import VerdictsSchema, WordBatchSchema
from quince_services.lobby.state import Lobby, lobby, server, store, with_policy
from quince_services.lobby.views import words

api = Blueprint(
    "Solo games", __name__, description="One round, one seat, and a clock that can stop."
)

GAME = "/v1/games/<id:game_id>"
NOT_PLAYING = "game_paused game_over"


@api.endpoint(
    "POST /v1/games",
    Access.PLAYER,
    Quota.NEW_GAME,
    body=NewGameSchema,
    reply=GameSchema,
    status=201,
    errors="not_found forbidden contest_not_open contest_played",
    doc={"parameters": [IDEMPOTENCY_KEY]},
    scopes="play",
)
def create_game(me: Player, body: dict[str, Any]) -> Game:
    """Start a game

    Its clock is already running. `{}` gives three minutes of Boggly on a random board. Showing
    yourself the board of an unfinished game again takes that game out of the rankings. So does a
    written board that holds half of its tiles in place, however it is turned. Such a copy of
    a board that you are playing in a channel or a contest is refused.
    """
    cap = lobby().cap(limits.RUNNING_GAMES)
    playing.refuse_boards_in_play(
        server(), me, [body["board"]] if body.get("board") else [], "board"
    )
    if "contest" in body:
        made = playing.start(server(), me, body["contest"], idempotency_key(), cap)
    else:
        made = start_game(server(), me, NewGame(**with_policy(body)), idempotency_key(), cap)
    return record.read(server(), made, me.id)


@api.endpoint(
    "GET /v1/games",
    Access.PLAYER,
    query=GameQuerySchema,
    reply=page_of(GameSchema),
    scopes="read play",
)
def list_games(me: Player, query: dict[str, Any]) -> Page[Game]:
    """List your games

    Newest first. A finished game is kept for as long as its player. One left open for 7 days ends,
    unranked.
    """
    return record.page(
        server(), me.id, int(query["after"]) if "after" in query else None, query["limit"]
    )


@api.endpoint(f"GET {GAME}", Access.PLAYER, reply=GameSchema, scopes="read play")
def read_game(me: Player, game_id: str) -> Game:
    """Read a game

    Another player's game is a 404, here and on every route below it.
    """
    return record.read(server(), game_id, me.id)


@api.endpoint(f"GET {GAME}/language", Access.PLAYER, reply=LanguageSchema, scopes="read play")
def read_game_language(me: Player, game_id: str) -> Language:
    """Read a game's language

    As the game was dealt with it, even if its list has been replaced or removed since.
    """
    game = record.find(server(), game_id, me.id)
    return languages.dealt_with(store(), game.language, game.version)


@api.endpoint(
    f"POST {GAME}/words",
    Access.PLAYER,
    body=WordBatchSchema,
    reply=VerdictsSchema,
    errors=f"{NOT_PLAYING} too_complex",
    fast=True,
    scopes="play",
)
def enter_game_words(
    state: Lobby, me: Player, counted: bool, body: dict[str, Any], game_id: str
) -> bytes:
    """Enter words

    As in a channel's round.
    """
    with record.playing(state.server, game_id, me.id):
        return words.as_json(state.entries.add(game_room(game_id), 1, me, body["words"], counted))


@api.endpoint(
    f"DELETE {GAME}/words/<word>",
    Access.PLAYER,
    Quota.NONE,
    errors=f"{NOT_PLAYING} not_deletable invalid",
    scopes="play",
)
def delete_game_word(me: Player, game_id: str, word: str) -> None:
    """Take a word back

    The `boggly` preset does not allow it.
    """
    with record.playing(server(), game_id, me.id):
        words.take_back(game_room(game_id), 1, me, word)


@api.endpoint(
    f"POST {GAME}/pause",
    Access.PLAYER,
    Quota.CHANGES,
    reply=GameSchema,
    errors="game_over",
    scopes="play",
)
def pause_game(me: Player, game_id: str) -> Game:
    """Pause

    The clock stops, the board is hidden, and no word is taken. Pausing again changes nothing.
    """
    with record.playing(server(), game_id, me.id):
        games.pause(store(), game_id, me.id)
    return record.read(server(), game_id, me.id)


@api.endpoint(
    f"POST {GAME}/resume",
    Access.PLAYER,
    Quota.CHANGES,
    reply=GameSchema,
    errors="game_over",
    scopes="play",
)
def resume_game(me: Player, game_id: str) -> Game:
    """Resume

    Resuming again changes nothing.
    """
    with record.playing(server(), game_id, me.id):
        games.resume(store(), game_id, me.id)
    return record.read(server(), game_id, me.id)


@api.endpoint(f"POST {GAME}/give-up", Access.PLAYER, Quota.FREES, reply=GameSchema, scopes="play")
def give_up_game(me: Player, game_id: str) -> Game:
    """Give up

    The game ends at once and is scored as usual. This is also how an untimed game is finished.
    """
    # One that Redis lacks is in SQL, or else the read below finds it nowhere.
    with suppress(RefusedError):
        games.give_up(store(), game_id, me.id)
    return record.read(server(), game_id, me.id)


@api.endpoint(
    f"GET {GAME}/results",
    Access.PLAYER,
    query=GameResultsQuerySchema,
    reply=GameResultsSchema,
    errors="results_pending round_voided",
    scopes="read play",
)
def read_game_results(me: Player, game_id: str, query: dict[str, Any]) -> Response:
    """Read a game's results

    They are ready a moment after it ends. The words missed are those with an empty `found_by`.
    A contest's game, unless it is homework, has the contest's results once that has closed.
    """
    return send_results(of_game(server(), game_id, me.id, query["wait"]))


def send_results(scored: GameResults) -> Response:
    document = {"number": scored.game.number, "ranked": scored.game.ranked, "place": scored.place}
    document |= vars(scored.results)
    del document["round"]
    return Response(msgspec.json.encode(document), mimetype="application/json")


@api.endpoint(
    "GET /v1/high-scores", Access.PUBLIC, query=HighScoreQuerySchema, reply=page_of(HighScoreSchema)
)
def list_high_scores(query: dict[str, Any]) -> Page[HighScore]:
    """Read a high-score table

    Each language has one for each timer and one for each day. A table shows its best 100 games, by
    verified points, and at most seven of one player. The game that ended first wins a tie. On an
    invited server, one whom the operator did not invite gets only their own rows. A managed player
    gets none.
    """
    languages.named(store(), query["language"])
    day = query["daily"].isoformat() if "daily" in query else None
    table = table_name(query["language"], query["round_seconds"], day)
    only = g.me.id if g.me and (g.me.visitor or g.me.managed) else None
    return high_scores.page(server(), table, query.get("after"), query["limit"], only)
