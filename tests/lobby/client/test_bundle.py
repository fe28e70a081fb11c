"""The page is asked for on every load, and names files that a browser may keep for good."""

import base64
import gzip
import hashlib
import re
import shutil

import pytest

from quince_services.lobby.client import bundle


@pytest.fixture
def get(world):
    return lambda path, **headers: world.anyone.request("GET", path, headers=headers)


def addresses_in(page):
    return re.findall('(?:src|href)="(.*?)"', page.body.decode())


@pytest.mark.parametrize("tag", ["script", "style"])
def test_the_policy_allows_exactly_the_script_and_style_that_the_page_holds(get, tag):
    page = get("/")
    [inline] = re.findall(f"<{tag}>(.+?)</{tag}>".encode(), page.body, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(inline).digest()).decode()
    policy = page.headers["Content-Security-Policy"]
    assert f"{tag}-src 'self' 'sha256-{digest}';" in policy
    assert policy.startswith("default-src 'none';")


def test_the_page_is_sent_again_only_after_a_new_build(get, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "STATIC", shutil.copytree(bundle.STATIC, tmp_path / "static"))
    page = get("/")
    assert page.headers["Cache-Control"] == "no-cache"
    held = {"If-None-Match": page.headers["ETag"]}
    assert get("/", **held).status == 304
    (bundle.STATIC / "index.html").write_bytes(page.body.replace(b'.js"', b'2.js"'))
    assert get("/", **held).status == 200


def test_all_that_a_load_needs_is_relative_kept_for_good_and_within_156_kib(get):
    page = get("/")
    needed = [each for each in addresses_in(page) if "apple-touch" not in each]
    assert len(needed) == 3
    replies = [get(f"/{each}", **{"Accept-Encoding": "gzip"}) for each in needed]
    assert all("immutable" in reply.headers["Cache-Control"] for reply in replies)
    sizes = [int(reply.headers["Content-Length"]) for reply in replies]
    assert len(gzip.compress(page.body)) + sum(sizes) <= 156 * 1024


def test_the_licences_of_the_bundled_libraries_go_with_them(get):
    text = get("/web/licences.txt").body.decode()
    assert {"preact", "@preact/signals", "openapi-fetch"} <= set(text.splitlines())
    assert "Permission is hereby granted" in text


def test_another_versions_file_is_never_kept(get):
    assert get("/web/manifest.webmanifest?v=0").headers["Cache-Control"] == "no-cache"
    gone = get("/web/assets/chunk-OLD.js")
    assert gone.status == 404
    assert "immutable" not in gone.headers.get("Cache-Control", "")


@pytest.mark.parametrize(
    "name", ["../bundle.py", "..%2Finvitation.html", "%00.js", "a" * 300 + ".js"]
)
def test_only_the_bundles_files_are_served(get, name):
    assert get(f"/web/{name}").status == 404
