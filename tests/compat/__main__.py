"""Save what this release promises, beside what earlier ones did. No file is written twice."""

import tempfile
from pathlib import Path

from quince.live.core.connection import FORMAT, Store
from quince.settings import sqlite_url
from tests.compat import PROJECT, RELEASED, promises, stored_data
from tests.support.processes import RedisServer
from tests.support.world import CLOCK, World

promises.save(RELEASED / PROJECT["version"])

if not (file := RELEASED / f"format-{FORMAT}.json.gz").exists():
    with tempfile.TemporaryDirectory() as folder, RedisServer(folder) as server:
        database_url = sqlite_url(Path(folder) / "archive")
        world = World(Store.connect(server.url, CLOCK), database_url=database_url)
        stored_data.save(world, Path(folder), file)
        world.close()
