"""What the lobby serves beside the API: the game, the contract and a browser for the contract."""

from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

from flask import (
    Blueprint,
    Response,
    abort,
    render_template,
    request,
    send_file,
    send_from_directory,
)

from quince.store.core.errors import RefusedError, UnavailableError
from quince_services.lobby.client import bundle, previews
from quince_services.lobby.http import auth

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
ONWARD = 'location.replace("/#" + location.pathname)'

pages = Blueprint("pages", __name__, template_folder="client")


@pages.record_once
def _build_early(_: object) -> None:
    """So that no request waits for it."""
    bundle.current()


@pages.get("/")
def game() -> Response:
    client = bundle.current()
    policy = _game_policy(f"'self' {client.script_hash}", f"'self' {client.style_hash}")
    return _guarded(_document(client.page, "text/html"), policy)


@pages.get("/channel/<id:channel_id>")
def channel_invitation(channel_id: str) -> Response:
    return _invitation(previews.of_channel, channel_id)


@pages.get("/code/<code>")
def code_invitation(code: str) -> Response:
    return _invitation(previews.of_code, code)


@pages.get("/challenge/<id:challenge_id>")
def challenge_invitation(challenge_id: str) -> Response:
    return _invitation(previews.of_challenge, challenge_id)


@pages.get("/web/index.html")
def loose_game() -> Response:
    return _guarded(Response(bundle.current().loose_page), GAME_POLICY)


@pages.get("/web/messages/<language>.json")
def messages(language: str) -> Response:
    catalogue = bundle.current().catalogues.get(language) or abort(404)
    return _guarded(_document(catalogue, "application/json"), GAME_POLICY)


@pages.get("/web/<path:name>")
def game_file(name: str) -> Response:
    response = _send(bundle.WEB, name, GAME_POLICY)
    # The version is compared, as a page may have come from a lobby with another file of this name.
    if "v" in request.args and request.args["v"] == bundle.version_of_file(bundle.WEB / name):
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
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


def _invitation(preview_of: Callable[[str], previews.Preview], name: str) -> Response:
    try:
        auth.identify(request.environ, auth.Access.PUBLIC, None)
        preview = preview_of(name)
    except (RefusedError, UnavailableError):
        # The game says what is wrong, or tries again.
        preview = previews.of_nothing()
    # Open Graph wants a whole address, and TLS ends at a proxy.
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else "http"
    origin = f"{scheme}://{request.host}"
    page = render_template("invitation.html", preview=preview, origin=origin, script=ONWARD)
    return _guarded(Response(page), _game_policy(scripts=bundle.policy_hash(ONWARD)))


def _game_policy(scripts: str = "'self'", styles: str = "'self'") -> str:
    return (
        f"{_NOTHING_ELSE}; script-src {scripts}; style-src {styles}; img-src 'self';"
        " manifest-src 'self'; require-trusted-types-for 'script'"
    )


GAME_POLICY = _game_policy()
"""For all that holds no script or style of its own."""


def _document(document: bundle.Document, media_type: str) -> Response:
    gzipped = bool(request.accept_encodings["gzip"])
    response = Response(document.gzipped if gzipped else document.plain, mimetype=media_type)
    if gzipped:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.set_etag(document.version, weak=True)
    response.make_conditional(request, accept_ranges=True, complete_length=response.content_length)
    return response


def _send(folder: Path, name: str, policy: str) -> Response:
    media_type = MEDIA_TYPES.get(Path(name).suffix) or abort(404)
    return _guarded(send_from_directory(folder, name, mimetype=media_type), policy)


def _guarded(response: Response, policy: str) -> Response:
    # A browser must ask each time, or it would miss an upgrade.
    response.headers["Cache-Control"] = "no-cache"
    response.headers["Content-Security-Policy"] = policy
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
