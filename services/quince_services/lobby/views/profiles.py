"""A player's record."""

from typing import Any

from flask import g

from quince.groups import groups, membership, progress
from quince.groups.rosters import Group
from quince.groups.terms import Dates
from quince.live.players import Player
from quince.moderation import log, reports
from quince.pages import Page
from quince.record import profiles, ratings
from quince.record.ratings import Leader
from quince.record.statistics import Played, Stats
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.schemas.profiles import (
    ExportSchema,
    HistoryQuerySchema,
    LeaderboardQuerySchema,
    LeaderSchema,
    PlayedSchema,
    ProfileSchema,
    StatsQuerySchema,
    StatsSchema,
)
from quince_services.lobby.state import server
from quince_services.lobby.views.accounts import sessions_of
from quince_services.lobby.views.groups import shown_group
from quince_services.lobby.views.progress import shown_progress

api = Blueprint(
    "Record",
    __name__,
    description="A round is here soon after its review, and a game once you have its results.",
)


@api.endpoint(
    "GET /v1/me/history",
    Access.PLAYER,
    query=HistoryQuerySchema,
    reply=page_of(PlayedSchema),
)
def list_history(me: Player, query: dict[str, Any]) -> Page[Played]:
    """List your rounds and games

    Newest first.
    """
    return profiles.history(server(), me, query.get("language"), query.get("after"), query["limit"])


@api.endpoint(
    "GET /v1/me/stats",
    Access.PLAYER,
    query=StatsQuerySchema,
    reply=StatsSchema,
)
def read_stats(me: Player, query: dict[str, Any]) -> dict[str, Any]:
    """Read your statistics"""
    language = query.get("language")
    return _stats(profiles.stats(server(), me.id, language), language or me.language)


@api.endpoint(
    "GET /v1/profiles/<username>",
    Access.PUBLIC,
    query=StatsQuerySchema,
    reply=ProfileSchema,
    for_managed=False,
    for_visitors=False,
)
def read_profile(username: str, query: dict[str, Any]) -> dict[str, Any]:
    """Read an account's profile

    It has only public play: rounds in listed channels, and ranked games. A guest has no profile,
    and nor has an account that hides it.
    """
    language = query.get("language")
    found = profiles.profile(server(), username, language)
    stats = _stats(found.stats, language or found.player.language)
    return vars(found.player) | stats | {"history": found.history}


@api.endpoint(
    "GET /v1/leaderboard",
    Access.PUBLIC,
    query=LeaderboardQuerySchema,
    reply=page_of(LeaderSchema),
    for_visitors=False,
)
def read_leaderboard(query: dict[str, Any]) -> Page[Leader]:
    """Read a language's leaderboard

    It lists the accounts whose rating is no longer provisional, and whose profile is not hidden.
    A managed player gets no rows.
    """
    if g.me and g.me.managed:
        return Page([])
    return ratings.leaderboard(
        server(), query["language"], int(query.get("after", 0)), query["limit"]
    )


@api.endpoint("GET /v1/me/export", Access.PLAYER, reply=ExportSchema, costly=True, scopes="")
def export_me(me: Player) -> dict[str, Any]:
    """Export all that is stored about you"""
    export = profiles.export(server(), me)
    return vars(export) | {
        "stats": {language: _stats(each, language) for language, each in export.stats.items()},
        "groups": [_membership(each, me) for each in server().query(groups.of_player, me.id)],
        "reports_made": server().query(reports.made_by, me.id),
        "reports_received": server().query(reports.about, me.id),
        "moderation": server().query(log.about, me.id),
        "player": vars(me) | {"sessions": sessions_of(me)},
    }


def _membership(group: Group, me: Player) -> dict[str, Any]:
    everyone, rows = (
        membership.shown(server(), group),
        progress.read(server(), group.id, me.id, Dates()),
    )
    return shown_group(group, me) | {
        "member": next(each for each in everyone if each.id == me.id),
        "progress": next(shown_progress(each) for each in rows if each.id == me.id),
    }


def _stats(stats: Stats, rated_in: str) -> dict[str, Any]:
    best = stats.figures.best_words
    return {
        **vars(stats),
        **vars(stats.figures),
        "best_word": best[0].word if best else None,
        "rating": stats.ratings.get(rated_in),
    }
