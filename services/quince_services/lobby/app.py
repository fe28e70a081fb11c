"""Putting the Flask application together."""

from flask import Flask
from flask_smorest import Api

from quince.settings import Settings
from quince.store.connection import Store
from quince.store.entries import Entries
from quince_services.lobby import edge, limits, problems
from quince_services.lobby.feeds import Hub
from quince_services.lobby.pages import pages
from quince_services.lobby.routing import IdConverter, NumberConverter
from quince_services.lobby.state import Lobby
from quince_services.lobby.views import (
    catalogue,
    challenges,
    channels,
    events,
    games,
    hosting,
    players,
    qr_codes,
    rounds,
    service,
)

VIEWS = (
    players,
    catalogue,
    channels,
    rounds,
    events,
    hosting,
    games,
    challenges,
    qr_codes,
    service,
)


def create_app(settings: Settings, store: Store) -> Flask:
    app = _flask()
    for module in VIEWS:
        app.register_blueprint(module.api)
    app.register_blueprint(pages)
    problems.install(app)
    streams = limits.OpenStreams(capped=settings.rate_limits)
    app.extensions["quince"] = Lobby(settings, store, Hub(store), Entries(store), streams)
    app.wsgi_app = edge.wrap(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app


def create_api() -> Api:
    """The same routes, with nothing behind them, for writing the contract."""
    app = _flask()
    app.config.update(API_TITLE="Quince", API_VERSION="1", OPENAPI_VERSION="3.1.0")
    api = Api(app)
    api.register_converter(IdConverter, lambda _: {"type": "string", "examples": ["euclidian"]})
    api.register_converter(NumberConverter, lambda _: {"type": "integer", "minimum": 1})
    for module in VIEWS:
        api.register_blueprint(module.api)
    return api


def _flask() -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.converters.update(id=IdConverter, number=NumberConverter)
    app.url_map.merge_slashes = False
    app.json.sort_keys = False  # type: ignore[attr-defined]
    return app
