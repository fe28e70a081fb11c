"""Putting the Flask application together."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask

from quince.settings import Settings
from quince.store.core.connection import Store, confirming_reads
from quince.store.rounds.entries import Entries
from quince_services.lobby.feeds import Hub
from quince_services.lobby.http import edge, failures, limits, problems
from quince_services.lobby.http.routing import IdConverter, NumberConverter
from quince_services.lobby.pages import pages
from quince_services.lobby.state import Lobby, new_reader
from quince_services.lobby.views import (
    accounts,
    catalogue,
    challenges,
    channels,
    codes,
    events,
    games,
    hosting,
    players,
    profiles,
    puzzles,
    qr_codes,
    quick_words,
    rounds,
    service,
    standings,
    word_lists,
)

VIEWS = (
    players,
    accounts,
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
    profiles,
    word_lists,
    qr_codes,
    service,
)


def create_app(settings: Settings, store: Store) -> Flask:
    app = failures.Flask(__name__)
    if store.replicas:
        app.wsgi_app = _confirming_changes(app.wsgi_app)  # type: ignore[method-assign, assignment]
    app.url_map.converters.update(id=IdConverter, number=NumberConverter)
    app.url_map.merge_slashes = False
    for module in VIEWS:
        app.register_blueprint(module.api)
    app.register_blueprint(pages)
    problems.install(app)
    streams = limits.OpenStreams(capped=settings.rate_limits)
    lobby = app.extensions["quince"] = Lobby(
        settings, store, new_reader(settings, store), Hub(store), Entries(store), streams
    )
    quick = quick_words.wrap(app.wsgi_app, lobby)
    app.wsgi_app = edge.wrap(quick)  # type: ignore[method-assign, assignment]
    return app


def _confirming_changes(app: WSGIApplication) -> WSGIApplication:
    """A request that is sent again may find its work done, and answer from a mere read."""

    def handle(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] in ("GET", "HEAD"):
            return app(environ, start)
        with confirming_reads():
            return app(environ, start)

    return handle
