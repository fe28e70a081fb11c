"""The whole client as one reply, which no cache or proxy can mix with another version's."""

import base64
import functools
import gzip
import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from jinja2.utils import htmlsafe_json_dumps

from quince_services.lobby.client.linker import link

WEB = Path(__file__).parents[1] / "web"

_STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="/web/([^"]+)" />')
_SCRIPT = '<script type="module" src="/web/main.js"></script>'
_MESSAGES = '<script type="application/json" id="messages">'
_VERSION = '<meta name="version" content="{}" />'
_PICTURE = re.compile(r'(?<=")/web/([\w/-]+\.(?:svg|png|webmanifest))(?=")')


@dataclass(frozen=True)
class Document:
    plain: bytes
    gzipped: bytes
    version: str

    @classmethod
    def of(cls, text: str) -> Self:
        plain = text.encode()
        return cls(plain, gzip.compress(plain, 6, mtime=0), _version_of(plain))


@dataclass(frozen=True)
class Bundle:
    page: Document
    script_hash: str
    style_hash: str
    loose_page: str
    """The page that loads each file by itself, for a debugger."""
    messages: Mapping[str, Mapping[str, Any]]
    """By language. What a language lacks is in English."""
    catalogues: Mapping[str, Document]
    """The same, to send."""


def current() -> Bundle:
    """Made again when a file has changed, so that an edit shows on the next reload."""
    return _build(WEB, frozenset(_files_under(WEB)))


def version_of_file(path: Path) -> str:
    return _version_of(path.read_bytes())


def _version_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def policy_hash(inline: str) -> str:
    """How a Content-Security-Policy allows one inline script or style, and no other."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def _files_under(folder: Path | str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.is_dir():
            yield from _files_under(entry.path)
        elif entry.is_file():
            yield entry.path, entry.stat().st_mtime_ns, entry.stat().st_size


@functools.lru_cache(maxsize=1)
def _build(web: Path, _files: object) -> Bundle:
    def read(name: str) -> str:
        return (web / name).read_text(encoding="utf-8")

    def with_versions(text: str) -> str:
        return _PICTURE.sub(lambda m: f"{m[0]}?v={version_of_file(web / m[1])}", text)

    messages = _messages(web / "messages")
    carried = htmlsafe_json_dumps({"languages": list(messages), "english": messages["en"]})
    loose = read("index.html").replace(_MESSAGES, f"{_MESSAGES}{carried}")
    style = "".join(map(read, _STYLE_SHEET.findall(loose)))
    # To HTML, these would end the script or hide its end.
    script = re.sub(r"(?i)<(?=/?script|!--)", r"\\x3C", with_versions(link(web, "main.js")))
    inline = f'<style>{style}</style><script type="module">{script}</script>'
    page = with_versions(_STYLE_SHEET.sub("", loose)).replace(_SCRIPT, inline)
    page = page.replace(_VERSION.format(""), _VERSION.format(_version_of(page.encode())))
    catalogues = {name: Document.of(json.dumps(each)) for name, each in messages.items()}
    return Bundle(
        Document.of(page), policy_hash(script), policy_hash(style), loose, messages, catalogues
    )


def _messages(folder: Path) -> dict[str, dict[str, Any]]:
    """A language is a folder, with a file for each area."""
    own: dict[str, dict[str, Any]] = {}
    for area in sorted(folder.glob("*/*.json")):
        own.setdefault(area.parent.name, {}).update(json.loads(area.read_bytes()))
    return {language: own["en"] | messages for language, messages in own.items()}
