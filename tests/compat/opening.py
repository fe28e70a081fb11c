"""Putting a saved store back as its release left it, and opening it with this one."""

from contextlib import closing, contextmanager

from quince.db.database import Database
from quince.server import Server
from quince.upgrading import upgrade
from tests.compat import stored_data, stored_record
from tests.support.world import World


def put_back(file, store, database_url):
    """Returns the rest of what was saved."""
    saved = stored_data.load(file, store.raw)
    store.call("SET", "test:now", saved["now"])
    # A real service sets this as it starts. The first two releases saved their stores without it.
    store.call("SET", "quince:format", 2 if "archive" in saved else 1, "NX")
    if "archive" in saved:
        stored_record.load_archive(saved["archive"], database_url)
    return saved


def run_upgrade(store, database_url, adopt=False):
    with closing(Database(database_url)) as database:
        upgrade(Server(store, database), adopt)


@contextmanager
def opened(saved, store, database_url):
    """A world whose archivist has caught up."""
    run_upgrade(store, database_url)
    store.check_format()
    with closing(World(store, saved["now"], database_url)) as world:
        world.work()
        yield world


def as_then(now, then):
    """A reply without the fields that later releases have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(now[name], then[name]) for name in now.keys() & then.keys()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now
