"""Building the browser client, in a copy whose source is a few lines."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import node

SOURCE = {
    "main.tsx": """
        import "./look.css";
        import { catalogues } from "virtual:messages";
        import { first } from "./first.ts";
        import { second } from "./second.ts";
        export const all = [catalogues, first, second, import("./a.tsx"), import("./b.tsx")];
    """,
    "first.ts": 'export const first = () => "first part";',
    "second.ts": 'export const second = () => "second part";',
    "a.tsx": 'import { first } from "./first.ts"; export const a = () => "rare" + first();',
    "b.tsx": 'import { second } from "./second.ts"; export const b = () => "rare" + second();',
    "look.css": 'p::after { content: "$&" }',
    "messages/en/a.json": '{"a.one": "One"}',
    "messages/de/a.json": '{"a.one": "Eins"}',
}


@pytest.fixture
def clients(tmp_path):
    node.require_tools()
    skipped = shutil.ignore_patterns("node_modules", ".node", "src")
    clients = shutil.copytree(node.CLIENTS, tmp_path / "clients", ignore=skipped)
    (clients / "node_modules").symlink_to(node.MODULES)
    os.utime(clients / "package-lock.json", (0, 0))  # So that nothing is installed again.
    for name, text in SOURCE.items():
        (clients / "web/src" / name).parent.mkdir(parents=True, exist_ok=True)
        (clients / "web/src" / name).write_text(text)
    return clients


def build(clients, **variables):
    command = [sys.executable, clients / "npm.py"]
    env = node.environment(**variables)
    return subprocess.run(command, env=env, capture_output=True, text=True)


def built(clients):
    """The page and its script."""
    assert build(clients).stderr == ""
    static = clients.parent / "services/quince_services/lobby/client/static"
    page = (static / "index.html").read_text()
    return page, static / re.search('src="web/(.+?)"', page)[1]


def test_the_first_script_is_whole_and_leaves_rare_screens_and_other_languages_out(clients):
    page, script = built(clients)
    assert '<style>p:after{content:"$&"}</style>' in page
    code = script.read_text()
    assert all(text in code for text in ("first part", "second part", "One"))
    assert not re.search(r'rare|Eins|\bfrom ?"|\bimport ?"', code)
    messages = json.loads((script.parents[1] / "messages.json").read_text())
    assert messages["de"] == {"a.one": "Eins"}


def test_a_page_is_the_same_wherever_it_is_built_and_any_change_gives_it_another_version(clients):
    def version(page):
        return re.search('name="version" content="(.+?)"', page)[1]

    elsewhere = shutil.copytree(clients, clients.parent / "elsewhere" / "clients", symlinks=True)
    page, script = built(clients)
    assert built(elsewhere)[0] == built(clients)[0] == page
    for on_demand in ("a.tsx", "messages/de/a.json"):
        before, old_script = page, script
        changed = SOURCE[on_demand].replace("rare", "new").replace("Ei", "A")
        (clients / "web/src" / on_demand).write_text(changed)
        page, script = built(clients)
        assert version(page) != version(before)
        assert not old_script.exists()


@pytest.mark.parametrize(
    ("name", "cause"), [("first.ts", "first.ts:1: "), ("messages/de/a.json", "de/a.json: ")]
)
def test_a_fault_in_the_source_is_named_in_one_line(clients, name, cause):
    (clients / "web/src" / name).write_text("{ oops")
    done = build(clients)
    [line] = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (1, True)


def test_a_node_that_is_too_old_is_passed_over_and_a_failed_fetch_is_named(clients, tmp_path):
    (old := tmp_path / "old").mkdir()
    for program in ("node", "npm"):
        (old / program).write_text("#!/bin/sh\necho v16.20.0")
        (old / program).chmod(0o755)
    fetch = tmp_path / "services/quince_services/up/fetch.py"
    fetch.parent.mkdir(parents=True)
    fetch.write_text("print('no route to conda-forge'); raise SystemExit(1)")
    [line] = build(clients, PATH=str(old)).stderr.splitlines()
    assert line.endswith("not on PATH, and fetching it failed: no route to conda-forge")
