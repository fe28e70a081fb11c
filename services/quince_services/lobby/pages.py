"""What the lobby serves beside the API: the game, the contract and a browser for the contract.

Every address in them is relative, so that a proxy can put the server under a path.
"""

import functools
import json
import os
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

from flask import (
    Blueprint,
    Response,
    abort,
    render_template,
    request,
    send_from_directory,
)
from werkzeug.security import safe_join

from quince.errors import RefusedError, UnavailableError
from quince.moderation import site
from quince_services.lobby.client import bundle, notices, previews
from quince_services.lobby.http import auth
from quince_services.lobby.state import lobby, public_url

HERE = Path(__file__).parent

# A wheel carries the contract inside the package. A checkout has it at the top.
CONTRACT = next(
    path for path in (HERE / "openapi.yaml", HERE.parents[2] / "openapi.yaml") if path.exists()
)

# The system's own table is not asked: some call a module plain text, and then no browser runs it.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".map": "application/json",
    ".txt": "text/plain",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}

_NOTHING_ELSE = (
    "default-src 'none'; connect-src 'self'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'"
)
# Swagger UI draws its icons from data URLs, and styles some elements inline.
DOCS_POLICY = (
    f"{_NOTHING_ELSE}; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"
)

# A chat runs no script, so it stays for the preview. A browser goes on to the game.
ONWARD = 'location.replace("../#/" + location.pathname.split("/").slice(-2).join("/"))'

pages = Blueprint("pages", __name__, template_folder="client")


@pages.get("/")
def game() -> Response:
    settings, name = lobby().settings, ""
    with suppress(UnavailableError):  # The game says that the server is out of reach.
        name = site.read(lobby().store).name
    page = bundle.page(settings.public_url, settings.access, name)
    policy = _game_policy(f"'self' {page.script_hash}", f"'self' {page.style_hash}")
    return _guarded(_document(page.document, "text/html"), policy)


@pages.get("/channel/<id:channel_id>")
def channel_invitation(channel_id: str) -> Response:
    return _invitation(previews.of_channel, channel_id)


@pages.get("/code/<code>")
def code_invitation(code: str) -> Response:
    return _invitation(previews.of_code, code)


@pages.get("/challenge/<id:challenge_id>")
def challenge_invitation(challenge_id: str) -> Response:
    return _invitation(previews.of_challenge, challenge_id)


@pages.get("/notice")
def notice() -> Response:
    auth.identify(lobby(), request.environ, auth.Access.PUBLIC)
    page, style_hash = notices.page(site.read(lobby().store), request.args.get("language", "en"))
    return _guarded(Response(page), _game_policy(scripts="'none'", styles=style_hash))


@pages.get("/web/index.html")
def game_by_file_name() -> Response:
    return Response(status=301, headers={"Location": "../"})


@pages.get("/web/<path:name>")
def game_file(name: str) -> Response:
    media_type = MEDIA_TYPES.get(Path(name).suffix) or abort(404)
    path = safe_join(str(bundle.STATIC), name)
    if not (path and os.path.isfile(path)):  # noqa: PTH113 (Path's raises if a name is too long)
        abort(404)
    document = bundle.document(Path(path))
    response = _guarded(_document(document, media_type), _game_policy())
    # An asset's name holds its version. Any other is compared, as the page may be another lobby's.
    if name.startswith("assets/") or request.args.get("v") == document.version:
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response


@pages.get("/openapi.yaml")
def contract() -> Response:
    home = urlsplit(lobby().settings.public_url or "").path
    return _guarded(_document(_contract_under(home), "application/yaml"), _NOTHING_ELSE)


@pages.get("/docs")
def docs() -> Response:
    return _send(HERE / "docs_page", "index.html")


@pages.get("/docs/index.html")
def docs_by_file_name() -> Response:
    return Response(status=301, headers={"Location": "../docs"})


@pages.get("/docs/<name>")
def docs_file(name: str) -> Response:
    return _send(HERE / "docs_page", name)


@pages.get("/docs/swagger/<name>")
def swagger(name: str) -> Response:
    return _send(Path(str(files("flask_swagger_ui") / "dist")), name)


@functools.cache
def _contract_under(path: str) -> bundle.Document:
    text = CONTRACT.read_bytes()
    if path:
        text = text.replace(
            b"servers:\n- url: /\n", f"servers:\n- url: {json.dumps(path)}\n".encode()
        )
    return bundle.Document.of(text)


def _invitation(preview_of: Callable[[str], previews.Preview], name: str) -> Response:
    try:
        auth.identify(lobby(), request.environ, auth.Access.PUBLIC)
        preview = previews.of_nothing() if lobby().is_invited else preview_of(name)
    except (RefusedError, UnavailableError):
        # The game says what is wrong, or tries again.
        preview = previews.of_nothing()
    page = render_template("invitation.html", preview=preview, home=public_url(), script=ONWARD)
    return _guarded(Response(page), _game_policy(scripts=bundle.policy_hash(ONWARD)))


def _game_policy(scripts: str = "'self'", styles: str = "'self'") -> str:
    return (
        f"{_NOTHING_ELSE}; script-src {scripts}; style-src {styles}; img-src 'self';"
        " manifest-src 'self'; require-trusted-types-for 'script'"
    )


def _document(document: bundle.Document, media_type: str) -> Response:
    gzipped = bool(request.accept_encodings["gzip"])
    response = Response(document.gzipped if gzipped else document.plain, mimetype=media_type)
    if gzipped:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.set_etag(document.version, weak=True)
    response.make_conditional(request, accept_ranges=True, complete_length=response.content_length)
    return response


def _send(folder: Path, name: str) -> Response:
    media_type = MEDIA_TYPES.get(Path(name).suffix) or abort(404)
    return _guarded(send_from_directory(folder, name, mimetype=media_type), DOCS_POLICY)


def _guarded(response: Response, policy: str) -> Response:
    # A browser must ask each time, or it would miss an upgrade.
    response.headers["Cache-Control"] = "no-cache"
    response.headers["Content-Security-Policy"] = policy
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
