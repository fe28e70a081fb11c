"""Save what this release promises, beside what earlier ones did. No file is written twice."""

import shutil
import tempfile
from pathlib import Path

from quince.settings import sqlite_url
from quince.store.core.connection import FORMAT, Store
from tests.compat import RELEASED, RELEASES, imports, stored_data
from tests.compat.commands import command_lines
from tests.support.contract import CONTRACT_FILE
from tests.support.processes import RedisServer
from tests.support.world import CLOCK, World

release = RELEASED / f"release-{len(RELEASES) + 1}"
release.mkdir()
shutil.copyfile(CONTRACT_FILE, release / "openapi.yaml")
(release / "commands.txt").write_text("\n".join(sorted(command_lines())) + "\n")
imports.save(release / "imports.txt")

if not (file := RELEASED / f"format-{FORMAT}.json.gz").exists():
    with tempfile.TemporaryDirectory() as folder, RedisServer(folder) as server:
        database_url = sqlite_url(Path(folder) / "archive")
        world = World(Store.connect(server.url, CLOCK), database_url=database_url)
        stored_data.save(world, Path(folder), file)
        world.close()
