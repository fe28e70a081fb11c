import gc
import os
import re
import secrets
from random import Random

import fakeredis
import pytest
from werkzeug.routing import Rule

from quince.live.core.connection import Store
from tests.support.api import Client
from tests.support.postgres import Postgres, postgres_folder
from tests.support.processes import RedisServer, Stack
from tests.support.world import CLOCK, World

NEED_PROCESSES = {
    "benchmarks",
    "browser",
    "chaos",
    "cli",
    "clients",
    "deploy",
    "examples",
    "services",
    "up",
}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only tests that start no process")


def pytest_ignore_collect(collection_path, config):
    is_folder = collection_path.parent == config.rootpath / "tests"
    if config.getoption("quick") and is_folder and collection_path.name in NEED_PROCESSES:
        return True
    return None


def pytest_collection_modifyitems(config, items):
    def is_quick(item):
        real = "redis_server" in item.fixturenames or re.search("real_store|postgres", item.name)
        return not real and not item.get_closest_marker("slow")

    # The long ones come first, so that no worker is left to finish one alone.
    items.sort(key=lambda item: item.path.parent.name not in NEED_PROCESSES)
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)


def pytest_collection_finish():
    # Or the collector would go again and again through all that the tests import and keep.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def _no_url_builders():
    """Quince never calls `url_for`, and compiling that for each route is most of making an app."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rule, "_compile_builder", lambda *_: lambda: None)
        yield


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis"), ["--appendfsync", "no"]) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    if not postgres_folder():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed.")
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory):
    """Gives the URL of an empty database. A test that uses it runs on both kinds."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('archive')}/archive.sqlite3"


@pytest.fixture
def real_store(redis_server):
    store = Store.connect(redis_server.url, CLOCK)
    store.call("FLUSHALL")
    yield store
    store.text.connection_pool.disconnect()
    store.raw.connection_pool.disconnect()


@pytest.fixture
def fake_store():
    server = fakeredis.FakeServer(version=(7, 0))
    text = fakeredis.FakeRedis(server=server, decode_responses=True, protocol=2)
    text.info = lambda _: {"used_memory": 0, "maxmemory": 0}  # fakeredis has no INFO
    return Store(text, fakeredis.FakeRedis(server=server, protocol=2), CLOCK)


@pytest.fixture
def store(request, monkeypatch):
    """Boards, ids and codes are drawn the same way each time that a test is run."""
    seeded = Random(request.node.nodeid)
    monkeypatch.setattr(secrets, "choice", seeded.choice)
    monkeypatch.setattr(secrets, "randbits", seeded.getrandbits)
    quick = request.config.getoption("quick")
    return request.getfixturevalue("fake_store" if quick else "real_store")


@pytest.fixture(autouse=True)
def _limits(request, monkeypatch):
    monkeypatch.setattr(World, "limits", not request.node.get_closest_marker("no_limits"))


@pytest.fixture
def world(store):
    world = World(store)
    yield world
    world.close()


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    """Real processes, shared by the tests of one file."""
    with Stack(tmp_path_factory.mktemp("stack")) as stack:
        yield stack


@pytest.fixture
def live(stack):
    return Client.of_url(stack.url)
