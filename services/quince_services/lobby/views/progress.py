"""A group's standings, and its members' progress."""

from dataclasses import astuple
from typing import Any

from quince.groups import progress, standings
from quince.groups.progress import Progress
from quince.groups.standings import Standing
from quince.groups.terms import Dates
from quince.live.players import Player
from quince.live.rounds import documents
from quince.pages import Page
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.files import XlsxFile
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.schemas.progress import (
    DatesQuerySchema,
    GroupStandingSchema,
    MemberProgressSchema,
)
from quince_services.lobby.state import server
from quince_services.lobby.views.groups import GROUP

api = Blueprint(
    "Progress", __name__, description="What a group's play adds up to, over any range of dates."
)

BYTES_A_ROW = 2000
"""Writing a row takes as long as decoding so much of a round's results."""
COUNTS = ("met", "found", "hinted", "unaided")


@api.endpoint(
    f"GET {GROUP}/standings",
    Access.PLAYER,
    query=DatesQuerySchema,
    reply=page_of(GroupStandingSchema),
    scopes="read host",
)
def read_group_standings(me: Player, group_id: str, query: Dates) -> Page[Standing]:
    """Read a group's standings

    Best first, on one page. A contest counts on the day that it closed.
    """
    return Page(standings.read(server(), group_id, me.id, query))


@api.endpoint(
    f"GET {GROUP}/progress",
    Access.PLAYER,
    query=DatesQuerySchema,
    reply=page_of(MemberProgressSchema),
    scopes="read host",
)
def read_progress(me: Player, group_id: str, query: Dates) -> Page[dict[str, Any]]:
    """Read the progress with focus words

    It counts homework's games as they end, another contest's once that closes, and a round once
    its review is over. An owner gets a row for every member, and anyone else their own.
    """
    return Page([shown_progress(each) for each in progress.read(server(), group_id, me.id, query)])


@api.endpoint(
    f"GET {GROUP}/progress.xlsx",
    Access.PLAYER,
    query=DatesQuerySchema,
    reply=XlsxFile,
    costly=True,
    scopes="read host",
)
def download_progress(me: Player, group_id: str, query: Dates) -> XlsxFile:
    """Download the progress

    Its sheets have a row for each member, each member's week, each word with the hardest first,
    and each member's word.
    """
    rows = progress.read(server(), group_id, me.id, query)
    return documents.work_on(sum(len(it.words) for it in rows) * BYTES_A_ROW, _workbook, rows)


def shown_progress(row: Progress) -> dict[str, Any]:
    return vars(row) | {
        "words": [vars(it) | {"word": word} for word, it in row.words.items()],
        "weeks": [vars(it) | {"week": week.isoformat()} for week, it in row.weeks.items()],
    }


def _workbook(rows: list[Progress]) -> XlsxFile:
    def sums(row: Progress) -> list[int]:
        return [sum(getattr(it, count) for it in row.words.values()) for count in COUNTS]

    def each(part: str) -> list[tuple[Any, ...]]:
        return [
            (row.name, name, *astuple(it), row.id)
            for row in rows
            for name, it in getattr(row, part).items()
        ]

    sheets: dict[str, list[tuple[Any, ...]]] = {
        "Members": [("name", *COUNTS, "id"), *((row.name, *sums(row), row.id) for row in rows)],
        "Weeks": [("name", "week", *COUNTS, "id"), *each("weeks")],
        "Words": [
            ("word", *COUNTS),
            *((word, *astuple(it)) for word, it in progress.by_word(rows).items()),
        ],
        "Members' words": [("name", "word", *COUNTS, "id"), *each("words")],
    }
    return XlsxFile.of("quince-progress.xlsx", sheets)
