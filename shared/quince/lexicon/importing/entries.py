"""From a file to its entries, and from those to words and a report of what was left out."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from quince.lexicon.importing.customs import customs_of
from quince.lexicon.importing.doubts import Doubt, ListWarning
from quince.lexicon.importing.hunspell import hunspell_encoding, read_affixes
from quince.lexicon.importing.report import MIN_WORD_LENGTH, Report, Skip
from quince.lexicon.importing.shapes import Entries, find_entries, find_in_sheets
from quince.lexicon.importing.textfile import SPREADSHEET, FileError, read_text
from quince.lexicon.language import Language
from quince.lexicon.wordlist import MAX_WORD_LENGTH, WordList

MAX_ENTRIES = 8_000_000
PROGRESS_EVERY = 50_000

Progress = Callable[[int, int], None]
"""Told how many entries are done, and how many there are."""


@dataclass(frozen=True)
class Reading:
    words: WordList
    report: Report


def read_entries(
    path: Path,
    language: Language | None,
    encoding: str | None,
    *,
    column: str | None = None,
    most: int | None = None,
) -> tuple[Entries, str]:
    """The file's entries and its encoding. With no language, any letters count as words."""
    text, encoding = read_text(path, encoding or hunspell_encoding(path), language, most)
    # Blank lines between the entries do not count against the limit, so this only has to be rough.
    _within_limit(text.count("\n") - text.count("\n\n"))
    text = normalize("NFC", text)
    articles = customs_of(language).articles
    if encoding == SPREADSHEET:
        found = find_in_sheets(text, articles, column)
    else:
        found = find_entries(text, path.name, articles, column, read_affixes(path, encoding))
    _within_limit(found.total)
    return found, encoding


def fold_entries(
    found: Entries, encoding: str, language: Language, progress: Progress | None
) -> Reading:
    spellings, report = sort_entries(found, encoding, language, progress)
    if not spellings:
        raise FileError("\n".join([f"It holds no words of {language.name}.", *report.lines()[1:]]))
    displays = {w: shown for w, shown in spellings.items() if shown != w and not shown.isupper()}
    return Reading(WordList.of(spellings, displays=displays), report)


def sort_entries(
    found: Entries, encoding: str, language: Language, progress: Progress | None
) -> tuple[dict[str, str], Report]:
    """Each word with its spelling, and a report of the rest."""
    report = Report(found.shape, encoding, columns=found.columns, warnings=list(found.warnings))
    for heading in found.headings:
        report.skip(heading.strip(), Skip.HEADING)
    for entry in found.not_words:
        report.skip(entry, Skip.NOT_A_WORD)
    spellings: dict[str, str] = {}
    for done, entry in enumerate(found.entries):
        if progress and done % PROGRESS_EVERY == 0:
            progress(done, found.total)
        word = language.fold(entry) if entry.strip(language.letters) else entry
        if word is None or not MIN_WORD_LENGTH <= len(word) <= MAX_WORD_LENGTH:
            report.skip(entry, _reason(entry, word))
        elif word not in spellings:
            spellings[word] = entry
        else:
            report.skip(entry, Skip.REPEATED)
            if spellings[word].isupper():
                spellings[word] = entry
    report.skip_the_rest(found.source, spellings, language)
    if progress:
        progress(found.total, found.total)

    report.kept, report.spellings = len(spellings), spellings.values()
    # A title or a few notes are no cause for doubt.
    if (beside := report.skipped[Skip.BESIDE]) * 4 > report.kept:
        example = report.examples[Skip.BESIDE][0]
        report.warnings.append(
            ListWarning(Doubt.WORDS_BESIDE, {"count": beside, "example": example})
        )
    return spellings, report


def _within_limit(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise FileError(f"It is over the limit of {MAX_ENTRIES:,} entries.")


def _reason(entry: str, word: str | None) -> Skip:
    if word is not None:
        return Skip.TOO_SHORT if len(word) < MIN_WORD_LENGTH else Skip.TOO_LONG
    if len(entry.split()) > 1:
        return Skip.PHRASE
    return Skip.HYPHENATED if any(dash in entry for dash in "-‐‑–") else Skip.NOT_LETTERS
