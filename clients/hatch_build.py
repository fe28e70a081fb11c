"""The Hatch build hook that puts the browser client into a wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, so its neighbour cannot be imported.
npm = runpy.run_path(str(Path(__file__).with_name("npm.py")))


class BrowserClientHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return [] if npm["has_node"]() or npm["COMPLETE"].exists() else ["py-rattler>=0.30"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm["main"]([])
