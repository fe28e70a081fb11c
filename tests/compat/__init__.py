"""Holds this code to what earlier releases promised. `make release-files` saves their record."""

from pathlib import Path

RELEASED = Path(__file__).parent / "released"
RELEASES = [RELEASED, *sorted(RELEASED.glob("release-*"))]
"""The folder of each one's contract, commands and imports. The first has the top one."""
