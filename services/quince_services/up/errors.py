"""How `quince up` gives up."""

from pathlib import Path


class UpError(Exception):
    """Quince cannot start. The message is one line that says why, and what to do."""


class NotStartingError(UpError):
    def __init__(self, name: str, last_words: str, log: Path) -> None:
        super().__init__(f"The {name} does not start: {last_words} (see {log})")
        self.log = log
