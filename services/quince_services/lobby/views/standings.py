"""Standings, matches and the host's report."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from flask import Response

from quince.live.core.encoding import timestamp
from quince.live.players import Player
from quince.live.rounds import documents
from quince.pacing import paced
from quince.pages import Page
from quince.record import matches
from quince.record.matches import ListedMatch
from quince.record.rounds import ReportRounds, for_report
from quince.rules import report
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.files import Cell, CsvFile, XlsxFile
from quince_services.lobby.http.replies import encode
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.schemas.standings import (
    MatchListQuerySchema,
    MatchQuerySchema,
    MatchSchema,
    ReportSchema,
    StandingListSchema,
    StandingsQuerySchema,
)
from quince_services.lobby.state import server
from quince_services.lobby.views.channels import CHANNEL

api = Blueprint("Standings", __name__, description="Rounds add up to matches, and to a season.")

COLUMNS = "match,round,player,team,word,status,points,focus,player_id,ended_at"
PLAYER_COLUMNS = "player,team,rounds,points,words,focus_found,focus_missed,missed_words,player_id"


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
    wanted = query.get("match"), query.get("after"), query["limit"]
    page, teams = matches.standings(server(), channel_id, *wanted)
    return {"items": page.items, "next": page.next, "teams": teams}


@api.endpoint(
    f"GET {CHANNEL}/matches",
    Access.OPTIONAL,
    query=MatchListQuerySchema,
    reply=page_of(MatchSchema),
)
def list_matches(me: Player | None, channel_id: str, query: dict[str, Any]) -> Page[ListedMatch]:
    """List the matches

    Newest first.
    """
    before = int(query["after"]) if "after" in query else None
    return matches.page(server(), channel_id, before, query["limit"])


@api.endpoint(
    f"GET {CHANNEL}/report",
    Access.PLAYER,
    query=MatchQuerySchema,
    reply=ReportSchema,
    errors="forbidden",
    costly=True,
    scopes="read host",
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
    scopes="read host",
)
def download_report(me: Player, channel_id: str, query: dict[str, Any]) -> CsvFile:
    """Download who found what

    For the host. Its columns are
    `match,round,player,team,word,status,points,focus,player_id,ended_at`, with a row for each word
    entered, unless it was struck. A focus word that a person did not find on a board has the status
    `missed`. Whoever would have no row for a round that they played has one with the status
    `no_words`.
    """
    rounds = _rounds(me, channel_id, query)
    return documents.work_on(rounds.size, _as_csv, rounds, f"{_file_name(query)}.csv")


def _as_csv(rounds: ReportRounds, name: str) -> CsvFile:
    rows = [
        (*_cells(it), str(it.focus).lower(), it.player_id, timestamp(ended_at))
        for it, ended_at in _dated_lines(rounds)
    ]
    return CsvFile.of(name, paced([COLUMNS.split(","), *rows]))


@api.endpoint(
    f"GET {CHANNEL}/report.xlsx",
    Access.PLAYER,
    query=MatchQuerySchema,
    reply=XlsxFile,
    errors="forbidden",
    costly=True,
    scopes="read host",
)
def download_workbook(me: Player, channel_id: str, query: dict[str, Any]) -> XlsxFile:
    """Download who found what, as a workbook

    For the host. The sheet `Players` has a row for each player, and `Words` has the rows of the CSV
    file. Every name and word is text, and times are in UTC.
    """
    rounds = _rounds(me, channel_id, query)
    return documents.work_on(rounds.size, _as_workbook, rounds, f"{_file_name(query)}.xlsx")


def _as_workbook(rounds: ReportRounds, name: str) -> XlsxFile:
    players: list[list[Cell]] = [[*PLAYER_COLUMNS.split(",")]]
    for it in report.by_player(rounds):
        counts = it.rounds, it.points, len(it.words), len(it.focus_found), len(it.focus_missed)
        players.append([it.name, it.team, *counts, ", ".join(it.focus_missed), it.id])
    words = [
        (*_cells(it), it.focus, it.player_id, datetime.fromtimestamp(ended_at // 1000, UTC))
        for it, ended_at in _dated_lines(rounds)
    ]
    return XlsxFile.of(name, {"Players": players, "Words": [COLUMNS.split(","), *words]})


def _dated_lines(rounds: ReportRounds) -> Iterator[tuple[report.Line, int]]:
    for results, ended_at in zip(rounds, rounds.ended_at, strict=True):
        for line in paced(report.lines(results)):
            yield line, ended_at


def _cells(line: report.Line) -> tuple[str | int | None, ...]:
    return line.match, line.round, line.player, line.team, line.word, line.status, line.points


def _file_name(query: dict[str, Any]) -> str:
    return f"quince-match-{query['match']}" if "match" in query else "quince-report"


def _rounds(me: Player, channel_id: str, query: dict[str, Any]) -> ReportRounds:
    return for_report(server(), channel_id, me.id, query.get("match"))
