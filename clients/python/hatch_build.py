"""The Hatch build hook that generates the library's models and methods from the contract."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

HERE = Path(__file__).resolve().parent
# An sdist carries its own copies of the repository's files.
ROOT = HERE if (HERE / "openapi.yaml").exists() else HERE.parents[1]


class ContractHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name == "sdist":
            names = ("openapi.yaml", "LICENSE")
            build_data["force_include"] |= {str(ROOT / name): name for name in names}
            return
        build_data["extra_metadata"][str(ROOT / "LICENSE")] = "LICENSE"
        # Hatch loads this file by its path, so its neighbour cannot be imported.
        generate = runpy.run_path(str(HERE / "generate.py"))["generate"]
        generate(ROOT / "openapi.yaml", HERE / "src" / "quince_client")
