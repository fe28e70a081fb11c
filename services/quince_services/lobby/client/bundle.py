"""The browser client's files, as `clients/web/build/build.js` writes them."""

import base64
import functools
import gzip
import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from markupsafe import escape

STATIC = Path(__file__).parent / "static"


@dataclass(frozen=True)
class Document:
    plain: bytes
    gzipped: bytes
    version: str

    @classmethod
    def of(cls, plain: bytes) -> Self:
        return cls(plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:16])


@dataclass(frozen=True)
class Page:
    document: Document
    script_hash: str
    style_hash: str


def document(path: Path) -> Document:
    """Read again once the file has changed, so that a new build shows on the next reload."""
    return _document(path, path.stat().st_mtime_ns)


@functools.lru_cache(maxsize=64)
def _document(path: Path, _changed: int) -> Document:
    return Document.of(path.read_bytes())


def page(public_url: str | None, access: str, name: str) -> Page:
    """The game's page. Its links for other people begin with its canonical address, if any.

    It carries the server's `access` and its own `name`, which saves the first screen a request.
    """
    return _page(document(STATIC / "index.html"), public_url, access, name)


@functools.lru_cache(maxsize=1)
def _page(built: Document, public_url: str | None, access: str, name: str) -> Page:
    html = built.plain.decode()
    for field, value in (("access", access), ("application-name", name)):
        html = html.replace("</head>", f'<meta name="{field}" content="{escape(value)}" /></head>')
    if public_url:
        canonical = f'<link rel="canonical" href="{escape(public_url)}/" />'
        html = html.replace("</head>", f"{canonical}</head>")
    [script] = re.findall("<script>(.*?)</script>", html, re.DOTALL)
    [style] = re.findall("<style>(.*?)</style>", html, re.DOTALL)
    return Page(Document.of(html.encode()), policy_hash(script), policy_hash(style))


def messages() -> Mapping[str, Mapping[str, Any]]:
    """The interface's text, by language. What a language lacks is in English."""
    return _messages(document(STATIC / "messages.json"))


@functools.lru_cache(maxsize=1)
def _messages(built: Document) -> Mapping[str, Mapping[str, Any]]:
    own = json.loads(built.plain)
    return {language: own["en"] | catalogue for language, catalogue in own.items()}


def policy_hash(inline: str) -> str:
    """How a Content-Security-Policy allows one inline script or style, and no other."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
