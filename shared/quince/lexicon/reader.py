"""The one reader for word lists as people have them."""

from pathlib import Path

from quince.lexicon.importing.doubts import Doubt
from quince.lexicon.importing.entries import (
    MAX_ENTRIES,
    PROGRESS_EVERY,
    Progress,
    Reading,
    fold_entries,
    read_entries,
)
from quince.lexicon.importing.new_language import Imported, import_list
from quince.lexicon.importing.preview import preview_as_json
from quince.lexicon.importing.report import EXAMPLES, MIN_WORD_LENGTH, NAMED, Report, Skip
from quince.lexicon.importing.tables import ColumnError
from quince.lexicon.importing.textfile import FileError
from quince.lexicon.language import Language

__all__ = [
    "EXAMPLES",
    "MAX_ENTRIES",
    "MIN_WORD_LENGTH",
    "NAMED",
    "PROGRESS_EVERY",
    "ColumnError",
    "Doubt",
    "FileError",
    "Imported",
    "Progress",
    "Reading",
    "Report",
    "Skip",
    "fold_entries",
    "import_list",
    "preview_as_json",
    "read_entries",
    "read_words",
]


def read_words(
    path: Path,
    language: Language,
    encoding: str | None = None,
    progress: Progress | None = None,
    *,
    column: str | None = None,
) -> Reading:
    """The file's words, folded, all of them common. Raises `FileError`."""
    found, encoding = read_entries(path, language, encoding, column=column)
    return fold_entries(found, encoding, language, progress)
