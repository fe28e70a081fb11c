"""Save what this release promises. A format's stored data is saved once, and never again."""

import shutil
import tempfile
from pathlib import Path

from quince.store.core.connection import FORMAT, Store
from tests.compat import RELEASED, imports, stored_data
from tests.compat.commands import command_lines
from tests.support.contract import CONTRACT_FILE
from tests.support.processes import RedisServer
from tests.support.world import CLOCK, World

shutil.copyfile(CONTRACT_FILE, RELEASED / "openapi.yaml")
(RELEASED / "commands.txt").write_text("\n".join(sorted(command_lines())) + "\n")
imports.save(RELEASED / "imports.txt")

if not (file := RELEASED / f"format-{FORMAT}.json.gz").exists():
    with tempfile.TemporaryDirectory() as folder, RedisServer(folder) as server:
        world = World(Store.connect(server.url, CLOCK))
        stored_data.save(world, Path(folder), file)
        world.close()
