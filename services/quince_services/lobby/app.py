"""Putting the Flask application together."""

from flask import Flask

from quince.settings import Settings
from quince.store.core.connection import Store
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
    app.url_map.converters.update(id=IdConverter, number=NumberConverter)
    app.url_map.merge_slashes = False
    for module in VIEWS:
        app.register_blueprint(module.api)
    app.register_blueprint(pages)
    problems.install(app)
    streams = limits.OpenStreams(capped=settings.rate_limits)
    app.extensions["quince"] = Lobby(
        settings, store, new_reader(settings, store), Hub(store), Entries(store), streams
    )
    app.wsgi_app = edge.wrap(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app
