"""The scripts in `lua/`."""

from quince.live.core.scripts import script


@script
def add_language(*, language: str, version: str, described: str, before: str | None) -> None: ...


@script
def remove_language(*, language: str) -> None: ...
