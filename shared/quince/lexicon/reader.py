"""The one reader for word lists as people have them."""

from pathlib import Path

from quince.lexicon.importing.dictionary import Dictionary, shipped_list
from quince.lexicon.importing.entries import Options, Progress, Reading, fold_entries, read_entries
from quince.lexicon.importing.new_language import Imported, import_list
from quince.lexicon.importing.preview import preview_as_json
from quince.lexicon.importing.report import NAMED, Doubt, Skip
from quince.lexicon.importing.textfile import FileError
from quince.lexicon.language import Language

__all__ = [
    "NAMED",
    "Doubt",
    "FileError",
    "Imported",
    "Options",
    "Progress",
    "Skip",
    "import_list",
    "preview_as_json",
    "read_words",
    "shipped_list",
]


def read_words(
    path: Path,
    language: Language,
    encoding: str | None = None,
    progress: Progress | None = None,
    *,
    column: str | None = None,
    sheet: str | None = None,
) -> Reading:
    """The file's words, folded, all of them common. Raises `FileError`."""
    dictionary = Dictionary(language, shipped_list(language.id))
    found = read_entries(path, dictionary, Options(encoding, sheet, column))
    return fold_entries(found, language, progress)
