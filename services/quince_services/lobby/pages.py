"""What the lobby serves beside the API: the contract and a browser for it."""

from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, send_file, send_from_directory

HERE = Path(__file__).parent

# A wheel carries the contract inside the package. A checkout has it at the top.
CONTRACT = next(
    path for path in (HERE / "openapi.yaml", HERE.parents[2] / "openapi.yaml") if path.exists()
)

pages = Blueprint("pages", __name__)


@pages.get("/openapi.yaml")
def contract() -> Response:
    return send_file(CONTRACT, mimetype="application/yaml")


@pages.get("/docs")
@pages.get("/docs/<name>")
def docs(name: str = "index.html") -> Response:
    return send_from_directory(HERE / "docs_page", name)


@pages.get("/docs/swagger/<name>")
def swagger(name: str) -> Response:
    return send_from_directory(str(files("flask_swagger_ui") / "dist"), name)
