"""A player's record."""

from typing import Any

from quince.actions import profiles
from quince.actions.names import family_name
from quince.archive.statistics import Played, Stats
from quince.store.core.pages import Page
from quince.store.players import Player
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
from quince_services.lobby.state import family_safe, reader

api = Blueprint(
    "Record",
    __name__,
    description="From the archive. A round is here soon after its review, a game after its end.",
)


@api.endpoint(
    "GET /v1/me/history",
    Access.PLAYER,
    query=HistoryQuerySchema,
    reply=page_of(PlayedSchema),
    errors="no_archive",
)
def list_history(me: Player, query: dict[str, Any]) -> Page[Played]:
    """List your rounds and games

    Newest first.
    """
    return profiles.history(
        reader(), me.id, query.get("language"), query.get("after"), query["limit"]
    )


@api.endpoint(
    "GET /v1/me/stats",
    Access.PLAYER,
    query=StatsQuerySchema,
    reply=StatsSchema,
    errors="no_archive",
)
def read_stats(me: Player, query: dict[str, Any]) -> dict[str, Any]:
    """Read your statistics"""
    language = query.get("language")
    return _stats(profiles.stats(reader(), me.id, language), language or me.language)


@api.endpoint(
    "GET /v1/profiles/<username>",
    Access.PUBLIC,
    query=StatsQuerySchema,
    reply=ProfileSchema,
    errors="no_archive",
)
def read_profile(username: str, query: dict[str, Any]) -> dict[str, Any]:
    """Read an account's profile

    A guest has none.
    """
    player, language = profiles.account(reader(), username), query.get("language")
    return {
        **_holder(player),
        **_stats(profiles.stats(reader(), player.id, language), language or player.language),
        "language": player.language,
        "history": profiles.public_history(reader(), player.id, language),
    }


@api.endpoint(
    "GET /v1/leaderboard",
    Access.PUBLIC,
    query=LeaderboardQuerySchema,
    reply=page_of(LeaderSchema),
    errors="no_archive",
)
def read_leaderboard(query: dict[str, Any]) -> Page[Any]:
    """Read a language's leaderboard

    It lists the accounts whose rating is no longer provisional.
    """
    page = profiles.leaderboard(
        reader(), query["language"], int(query.get("after", 0)), query["limit"]
    )
    return Page([_holder(player) | vars(leader) for player, leader in page.items], page.next)


@api.endpoint(
    "GET /v1/me/export", Access.PLAYER, reply=ExportSchema, errors="no_archive", costly=True
)
def export_me(me: Player) -> dict[str, Any]:
    """Export all that is stored about you"""
    export = profiles.export(reader(), me)
    return vars(export) | {
        "stats": {language: _stats(each, language) for language, each in export.stats.items()},
        "high_scores": [vars(row) | {"table": table} for table, row in export.high_scores],
    }


def _holder(player: Player) -> dict[str, Any]:
    name = family_name(player.id, player.name) if family_safe() else player.name
    return {"username": player.username, "name": name}


def _stats(stats: Stats, rated_in: str) -> dict[str, Any]:
    best = stats.figures.best_words
    return {
        **vars(stats),
        **vars(stats.figures),
        "best_word": best[0].word if best else None,
        "rating": stats.ratings.get(rated_in),
    }
