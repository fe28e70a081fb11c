"""What the lobby serves beside the API: the game, the contract and a browser for the contract."""

import json
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, abort, jsonify, request, send_file, send_from_directory

HERE = Path(__file__).parent

# A wheel carries the contract inside the package. A checkout has it at the top.
CONTRACT = next(
    path for path in (HERE / "openapi.yaml", HERE.parents[2] / "openapi.yaml") if path.exists()
)

# The system's own table is not asked: some call a module plain text, and then no browser runs it.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}

_OWN_FILES_ONLY = (
    "default-src 'none'; script-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
GAME_POLICY = (
    f"{_OWN_FILES_ONLY}; style-src 'self'; img-src 'self'; require-trusted-types-for 'script'"
)
# Swagger UI draws its icons from data URLs, and styles some elements inline.
DOCS_POLICY = f"{_OWN_FILES_ONLY}; style-src 'self' 'unsafe-inline'; img-src 'self' data:"

pages = Blueprint("pages", __name__)


@pages.get("/")
def game() -> Response:
    return game_file("index.html")


@pages.get("/web/<path:name>")
def game_file(name: str) -> Response:
    return _send(HERE / "web", name, GAME_POLICY)


@pages.get("/web/messages/<language>.json")
def messages(language: str) -> Response:
    """A language's catalogue in one reply. On disk it is a folder, with a file for each area."""
    folders = {path.name: path for path in (HERE / "web" / "messages").iterdir() if path.is_dir()}
    catalogue = {}
    for area in (folders.get(language) or abort(404)).glob("*.json"):
        catalogue.update(json.loads(area.read_bytes()))
    response = jsonify(catalogue)
    response.headers["Cache-Control"] = "no-cache"
    response.add_etag()
    response.make_conditional(request)
    return response


@pages.get("/openapi.yaml")
def contract() -> Response:
    return send_file(CONTRACT, mimetype="application/yaml")


@pages.get("/docs")
@pages.get("/docs/<name>")
def docs(name: str = "index.html") -> Response:
    return _send(HERE / "docs_page", name, DOCS_POLICY)


@pages.get("/docs/swagger/<name>")
def swagger(name: str) -> Response:
    return _send(Path(str(files("flask_swagger_ui") / "dist")), name, DOCS_POLICY)


def _send(folder: Path, name: str, policy: str) -> Response:
    media_type = MEDIA_TYPES.get(Path(name).suffix) or abort(404)
    response = send_from_directory(folder, name, mimetype=media_type)
    # Names carry no version, so a browser must ask each time, or it could mix two releases.
    response.headers["Cache-Control"] = "no-cache"
    response.headers["Content-Security-Policy"] = policy
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
