"""Standings, matches and the host's report."""

from typing import Any

from flask import Response

from quince.actions import past_rounds
from quince.actions.past_rounds import ReportRounds
from quince.pacing import paced
from quince.rules import report
from quince.store.channels.standings import Match
from quince.store.core.pages import Page
from quince.store.players import Player
from quince.store.rounds import documents
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.files import CsvFile
from quince_services.lobby.http.replies import encode
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.catalogue import CatalogueQuerySchema
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.schemas.standings import (
    MatchQuerySchema,
    MatchSchema,
    ReportSchema,
    StandingListSchema,
    StandingsQuerySchema,
)
from quince_services.lobby.state import family_safe, reader, store
from quince_services.lobby.views.channels import CHANNEL

api = Blueprint("Standings", __name__, description="Rounds add up to matches, and to a season.")

COLUMNS = ("match", "round", "player", "team", "word", "status", "points", "focus")


@api.endpoint(
    f"GET {CHANNEL}/standings",
    Access.OPTIONAL,
    query=StandingsQuerySchema,
    reply=StandingListSchema,
)
def read_standings(me: Player | None, channel_id: str, query: dict[str, Any]) -> dict[str, Any]:
    """Read the standings

    They hold all who have played, seated or not, but for those whom the host removed. Without
    `match`, they are the running totals.
    """
    table = past_rounds.read_standings(store(), channel_id, query.get("match"), family_safe())
    page = Page.from_all(table.players, query.get("after"), query["limit"])
    return {"items": page.items, "next": page.next, "teams": table.teams}


@api.endpoint(
    f"GET {CHANNEL}/matches",
    Access.OPTIONAL,
    query=CatalogueQuerySchema,
    reply=page_of(MatchSchema),
)
def list_matches(me: Player | None, channel_id: str, query: dict[str, Any]) -> Page[Match]:
    """List the matches

    Newest first. With no archive, a channel keeps its last 100.
    """
    found = past_rounds.matches(store(), channel_id, family_safe())
    return Page.from_all(found, query.get("after"), query["limit"])


@api.endpoint(
    f"GET {CHANNEL}/report",
    Access.PLAYER,
    query=MatchQuerySchema,
    reply=ReportSchema,
    errors="forbidden",
    costly=True,
)
def read_report(me: Player, channel_id: str, query: dict[str, Any]) -> Response:
    """Read who found what

    For the host. It covers one match, or else the last 500 rounds.
    """
    rounds = _rounds(me, channel_id, query)
    return Response(documents.work_on(rounds.size, _as_json, rounds), mimetype="application/json")


def _as_json(stored: ReportRounds) -> bytes:
    rounds = list(stored)
    numbers, players = [each.round for each in rounds], report.by_player(paced(rounds))
    return encode(ReportSchema(), {"rounds": numbers, "players": players})


@api.endpoint(
    f"GET {CHANNEL}/report.csv",
    Access.PLAYER,
    query=MatchQuerySchema,
    reply=CsvFile,
    errors="forbidden",
    costly=True,
)
def download_report(me: Player, channel_id: str, query: dict[str, Any]) -> CsvFile:
    """Download who found what

    For the host. Its columns are `match,round,player,team,word,status,points,focus`, with a row for
    each word entered. A focus word that a person did not find on a board has the status `missed`.
    """
    rounds = _rounds(me, channel_id, query)
    name = f"quince-match-{query['match']}.csv" if "match" in query else "quince-report.csv"
    return documents.work_on(rounds.size, _as_csv, rounds, name)


def _as_csv(rounds: ReportRounds, name: str) -> CsvFile:
    rows = [
        (
            it.match,
            it.round,
            it.player,
            it.team,
            it.word,
            it.status,
            it.points,
            str(it.focus).lower(),
        )
        for results in rounds
        for it in paced(report.lines(results))
    ]
    return CsvFile.of(name, paced([COLUMNS, *rows]))


def _rounds(me: Player, channel_id: str, query: dict[str, Any]) -> ReportRounds:
    return past_rounds.for_report(reader(), channel_id, me.id, query.get("match"), family_safe())
