"""Hints, the calendar of daily puzzles, and words to practise."""

from typing import Any

from quince.live import games
from quince.live.players import Player
from quince.pages import Page
from quince.record import profiles, puzzles
from quince.record.games import playing
from quince.record.statistics import Missed
from quince.rules.puzzles import Hint
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import IDEMPOTENCY_KEY, Blueprint, idempotency_key
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.schemas.puzzles import (
    CalendarQuerySchema,
    CalendarSchema,
    HintSchema,
    MissedQuerySchema,
    MissedSchema,
)
from quince_services.lobby.state import server, store

api = Blueprint(
    "Puzzles",
    __name__,
    description="A puzzle is a solo game with the `puzzle` preset, started by `POST /v1/games`.",
)


@api.endpoint(
    "POST /v1/games/<id:game_id>/hint",
    Access.PLAYER,
    Quota.LEAVES_KEY,
    reply=HintSchema,
    errors="forbidden game_paused game_over invalid",
    doc={"parameters": [IDEMPOTENCY_KEY]},
    scopes="play",
)
def take_hint(me: Player, game_id: str) -> Hint:
    """Take a hint

    The start of one word that is `left`, a tile longer each time. Each tile adds one to the game's
    `hints_used`. Once the word is whole, the hint stays as it is until you enter it. It takes the
    `hints` rule.
    """
    with playing(server(), game_id, me.id):
        return games.take_hint(store(), game_id, me.id, idempotency_key())


@api.endpoint("GET /v1/me/puzzles", Access.PLAYER, query=CalendarQuerySchema, reply=CalendarSchema)
def read_calendar(me: Player, query: dict[str, Any]) -> puzzles.Calendar:
    """Read your daily puzzles and your streak"""
    language = query.get("language", me.language)
    return puzzles.calendar(server(), me.id, language, query.get("today"), query.get("month"))


@api.endpoint(
    "GET /v1/me/missed-words",
    Access.PLAYER,
    query=MissedQuerySchema,
    reply=page_of(MissedSchema),
)
def list_missed_words(me: Player, query: dict[str, Any]) -> Page[Missed]:
    """List the words that you keep missing

    The common words on your last 100 boards in a language, most often missed first. Start a
    `homework` game with some as its `focus_words` to practise them. It adds no others.
    """
    language = query.get("language", me.language)
    missed = profiles.missed_words(server(), me.id, language, query["still"])
    return Page.from_all(missed, query.get("after"), query["limit"])
