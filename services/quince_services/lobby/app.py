"""Putting the Flask application together."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask

from quince.live.core.connection import Store, confirming_reads
from quince.live.players.addresses import Hasher
from quince.live.rounds.entries import Entries
from quince.settings import Settings
from quince_services.lobby.feeds import Hub
from quince_services.lobby.http import edge, failures, fast_path, limits
from quince_services.lobby.http.routing import CONVERTERS, TextConverter
from quince_services.lobby.pages import pages
from quince_services.lobby.state import Lobby, new_server
from quince_services.lobby.views import (
    accounts,
    admin,
    catalogue,
    challenges,
    channels,
    codes,
    contests,
    events,
    games,
    groups,
    hosting,
    members,
    players,
    profiles,
    progress,
    puzzles,
    qr_codes,
    reports,
    rounds,
    service,
    session_cookie,
    site,
    standings,
    word_lists,
)

VIEWS = (
    players,
    accounts,
    session_cookie,
    catalogue,
    channels,
    rounds,
    events,
    hosting,
    standings,
    codes,
    games,
    puzzles,
    challenges,
    groups,
    members,
    contests,
    progress,
    profiles,
    word_lists,
    qr_codes,
    site,
    reports,
    admin,
    service,
)


def create_app(settings: Settings, store: Store) -> Flask:
    app = failures.Flask(__name__)
    app.url_map.converters.update(CONVERTERS, default=TextConverter)
    app.url_map.merge_slashes = False
    for module in VIEWS:
        app.register_blueprint(module.api)
    app.register_blueprint(pages)
    streams = limits.OpenStreams(capped=settings.rate_limits)
    server, hasher = new_server(settings, store), Hasher(store)
    lobby = app.extensions["quince"] = Lobby(
        settings,
        store,
        server,
        Hub(server, settings.access == "invited"),
        Entries(store),
        streams,
        hasher,
    )
    served: WSGIApplication = app.wsgi_app
    for endpoint in (each for module in VIEWS for each in module.api.endpoints if each.fast):
        served = fast_path.wrap(served, lobby, endpoint)
    if store.replicas:
        served = _confirming_changes(served)
    app.wsgi_app = edge.wrap(served)  # type: ignore[method-assign, assignment]
    return app


def _confirming_changes(app: WSGIApplication) -> WSGIApplication:
    """A request that is sent again may find its work done, and answer from a mere read."""

    def handle(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] in ("GET", "HEAD"):
            return app(environ, start)
        with confirming_reads():
            return app(environ, start)

    return handle
