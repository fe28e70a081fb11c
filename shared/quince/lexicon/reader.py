"""The one reader for word lists as people have them."""

from pathlib import Path

from quince.lexicon.importing.entries import (
    EXAMPLES,
    MAX_ENTRIES,
    MIN_WORD_LENGTH,
    PROGRESS_EVERY,
    Progress,
    Reading,
    Report,
    Skip,
    fold_entries,
    read_entries,
)
from quince.lexicon.importing.new_language import Imported, import_list
from quince.lexicon.importing.textfile import FileError
from quince.lexicon.language import Language

__all__ = [
    "EXAMPLES",
    "MAX_ENTRIES",
    "MIN_WORD_LENGTH",
    "PROGRESS_EVERY",
    "FileError",
    "Imported",
    "Progress",
    "Reading",
    "Report",
    "Skip",
    "fold_entries",
    "import_list",
    "read_entries",
    "read_words",
]


def read_words(
    path: Path, language: Language, encoding: str | None = None, progress: Progress | None = None
) -> Reading:
    """The file's words, folded, all of them common. Raises `FileError`."""
    found, encoding = read_entries(path, language, encoding)
    return fold_entries(found, encoding, language, progress)
