"""Holds this code to what earlier releases promised. `make release-files` saves their record."""

from pathlib import Path

RELEASED = Path(__file__).parent / "released"
