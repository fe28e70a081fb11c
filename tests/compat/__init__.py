"""Holds this code to what earlier releases promised. `make release-files` saves their record."""

import tomllib
from pathlib import Path

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
RELEASED = Path(__file__).parent / "released"
RELEASES = sorted(file.parent for file in RELEASED.rglob("commands.txt"))
"""The folder of each one's contract and commands. The first has the top one."""
