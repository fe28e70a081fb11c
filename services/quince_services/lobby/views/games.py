"""Solo games and their high scores."""

from contextlib import suppress
from typing import Any

import msgspec
from flask import Response

from quince.actions.choices import named_language
from quince.actions.finished_games import wait_for_results
from quince.actions.past_rounds import Edits
from quince.actions.start_game import NewGame, start_game
from quince.lexicon.language import Language
from quince.store import games, languages
from quince.store.core.errors import RefusedError
from quince.store.core.keys import game_room
from quince.store.core.pages import Page
from quince.store.games import GameResults, high_scores
from quince.store.games.high_scores import HighScore
from quince.store.games.reading import Game
from quince.store.players import Player
from quince_services.lobby.http import limits
from quince_services.lobby.http.auth import Access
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
from quince_services.lobby.state import family_safe, lobby, reader, store
from quince_services.lobby.views import words

api = Blueprint(
    "Solo games", __name__, description="One round, one seat, and a clock that can stop."
)

GAME = "/v1/games/<id:game_id>"
NOT_PLAYING = "game_paused game_over"


@api.endpoint(
    "POST /v1/games",
    Access.PLAYER,
    body=NewGameSchema,
    reply=GameSchema,
    status=201,
    errors="not_found",
    doc={"parameters": [IDEMPOTENCY_KEY]},
)
def create_game(me: Player, body: dict[str, Any]) -> Game:
    """Start a game

    Its clock is already running. `{}` gives three minutes of Boggly on a random board. Showing
    yourself the board of an unfinished game again takes that game out of the rankings. So does a
    written board that holds half of its tiles in place, however it is turned.
    """
    cap = lobby().cap(limits.RUNNING_GAMES)
    made = start_game(reader(), me, NewGame(**lobby().with_policy(body)), idempotency_key(), cap)
    return reader().game(made, me.id)


@api.endpoint("GET /v1/games", Access.PLAYER, query=GameQuerySchema, reply=page_of(GameSchema))
def list_games(me: Player, query: dict[str, Any]) -> Page[Game]:
    """List your games

    Newest first. A finished game is kept for as long as its player, or for 30 days on a server with
    no archive. One left open for 7 days ends, unranked.
    """
    return reader().games(me.id, int(query["after"]) if "after" in query else None, query["limit"])


@api.endpoint(f"GET {GAME}", Access.PLAYER, reply=GameSchema)
def read_game(me: Player, game_id: str) -> Game:
    """Read a game

    Another player's game is a 404, here and on every route below it.
    """
    return reader().game(game_id, me.id)


@api.endpoint(f"GET {GAME}/language", Access.PLAYER, reply=LanguageSchema)
def read_game_language(me: Player, game_id: str) -> Language:
    """Read a game's language

    As the game was dealt with it, even if its list has been replaced or removed since.
    """
    game = reader().game(game_id, me.id)
    return languages.dealt_with(store(), game.language, game.version)


@api.endpoint(
    f"POST {GAME}/words",
    Access.ENTRANT,
    body=WordBatchSchema,
    reply=VerdictsSchema,
    errors=f"{NOT_PLAYING} too_complex",
)
def enter_game_words(me: Player, game_id: str, body: dict[str, Any]) -> Response:
    """Enter words

    As in a channel's round.
    """
    with reader().playing(game_id, me.id):
        return words.enter(game_room(game_id), 1, me, body["words"])


@api.endpoint(
    f"DELETE {GAME}/words/<word>", Access.ENTRANT, errors=f"{NOT_PLAYING} not_deletable invalid"
)
def delete_game_word(me: Player, game_id: str, word: str) -> None:
    """Take a word back

    The `boggly` preset does not allow it.
    """
    with reader().playing(game_id, me.id):
        words.take_back(game_room(game_id), 1, me, word)


@api.endpoint(f"POST {GAME}/pause", Access.PLAYER, reply=GameSchema, errors="game_over")
def pause_game(me: Player, game_id: str) -> Game:
    """Pause

    The clock stops, the board is hidden, and no word is taken. Pausing again changes nothing.
    """
    with reader().playing(game_id, me.id):
        games.pause(store(), game_id, me.id)
    return reader().game(game_id, me.id)


@api.endpoint(f"POST {GAME}/resume", Access.PLAYER, reply=GameSchema, errors="game_over")
def resume_game(me: Player, game_id: str) -> Game:
    """Resume

    Resuming again changes nothing.
    """
    with reader().playing(game_id, me.id):
        games.resume(store(), game_id, me.id)
    return reader().game(game_id, me.id)


@api.endpoint(f"POST {GAME}/give-up", Access.PLAYER, reply=GameSchema)
def give_up_game(me: Player, game_id: str) -> Game:
    """Give up

    The game ends at once and is scored as usual. This is also how an untimed game is finished.
    """
    # One that Redis lacks is in the archive, or else the read below finds it nowhere.
    with suppress(RefusedError):
        games.give_up(store(), game_id, me.id)
    return reader().game(game_id, me.id)


@api.endpoint(
    f"GET {GAME}/results",
    Access.PLAYER,
    query=GameResultsQuerySchema,
    reply=GameResultsSchema,
    errors="results_pending round_voided",
)
def read_game_results(me: Player, game_id: str, query: dict[str, Any]) -> Response:
    """Read a game's results

    They are ready a moment after it ends. The words missed are those with an empty `found_by`.
    """
    return send_results(wait_for_results(reader(), game_id, me, query["wait"]))


def send_results(scored: GameResults) -> Response:
    document = {"number": scored.game.number, "ranked": scored.game.ranked, "place": scored.place}
    document |= vars(Edits(family_safe=family_safe()).results(store(), scored.results))
    del document["round"]
    return Response(msgspec.json.encode(document), mimetype="application/json")


@api.endpoint(
    "GET /v1/high-scores", Access.PUBLIC, query=HighScoreQuerySchema, reply=page_of(HighScoreSchema)
)
def list_high_scores(query: dict[str, Any]) -> Page[HighScore]:
    """Read a high-score table

    Each language has one for each timer and one for each day. A table keeps its best 100 games, by
    verified points. The game that ended first wins a tie.
    """
    named_language(store(), query["language"])
    day = query["daily"].isoformat() if "daily" in query else None
    after = int(query.get("after", 0))
    page = high_scores.read(
        store(), query["language"], query["round_seconds"], day, after, query["limit"]
    )
    return Page(Edits(family_safe=family_safe()).people(page.items), page.next)
