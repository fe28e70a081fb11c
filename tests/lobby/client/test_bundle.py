"""The client comes as one reply, and no cache can make it stale."""

import base64
import gzip
import hashlib
import json
import re

import pytest
from flask import Flask

from quince_services.lobby.client import bundle
from quince_services.lobby.http.routing import IdConverter
from quince_services.lobby.pages import pages

FILES = {
    "index.html": '<link rel="icon" href="/web/icon.svg" />\n'
    '<link rel="stylesheet" href="/web/look.css" />\n'
    '<script type="application/json" id="messages"></script>\n'
    '<script type="module" src="/web/main.js"></script>\n',
    "icon.svg": "<svg/>",
    "look.css": "p { color: red }\r\n",
    "main.js": 'import { part } from "./parts/part.js";\r\n',
    "parts/part.js": 'export const part = "<!--<script></script>";\n',
    "messages/en/a.json": '{"a.one": "One", "a.two": "</script>"}',
    "messages/de/a.json": '{"a.one": "Eins"}',
}


@pytest.fixture
def web(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
    monkeypatch.setattr(bundle, "WEB", tmp_path)
    return tmp_path


@pytest.fixture
def get(web):
    app = Flask(__name__)
    app.url_map.converters["id"] = IdConverter
    app.register_blueprint(pages)
    return lambda path, **headers: app.test_client().get(path, headers=headers, buffered=True)


def inside(tag, page):
    return re.search(f"<{tag}>(.*?)</{tag.split()[0]}>", page.text, re.DOTALL)[1]


def test_the_policy_allows_exactly_the_script_and_style_that_the_page_holds(get):
    page = get("/")
    script, style = inside('script type="module"', page), inside("style", page)
    assert "const part" in script
    assert r"\x3C!--\x3Cscript>\x3C/script>" in script
    assert style == "p { color: red }\n"
    for kind, text in {"script": script, "style": style}.items():
        digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
        assert f"{kind}-src 'self' 'sha256-{digest}';" in page.headers["Content-Security-Policy"]
    assert gzip.decompress(get("/", **{"Accept-Encoding": "gzip"}).data) == page.data


@pytest.mark.parametrize("name", [name for name in FILES if "/de/" not in name])
def test_the_page_is_sent_again_only_when_one_of_its_files_has_changed(get, web, name):
    held = {"If-None-Match": get("/").headers["ETag"]}
    (web / name).write_bytes(FILES[name].encode())
    assert get("/", **held).status_code == 304
    (web / name).write_bytes(FILES[name].replace("One", "Unit").encode() + b"\n")
    assert get("/", **held).status_code == 200


def test_a_picture_is_kept_for_good_only_under_the_version_that_it_has(get, web):
    address = re.search('href="(.*?)"', get("/").text)[1]
    assert "immutable" in get(address).headers["Cache-Control"]
    (web / "icon.svg").write_text("<svg></svg>")
    assert get(address).headers["Cache-Control"] == "no-cache"
    assert address not in get("/").text


def test_a_folder_makes_a_language_and_english_fills_its_gaps(get):
    carried = json.loads(inside('script type="application/json" id="messages"', get("/")))
    assert carried == {"languages": ["de", "en"], "english": {"a.one": "One", "a.two": "</script>"}}
    assert get("/web/messages/de.json").json == {"a.one": "Eins", "a.two": "</script>"}
