"""From a file to its entries, and from those to words and a report of what was left out."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from unicodedata import normalize

from quince.lexicon.importing.shapes import Entries, find_entries
from quince.lexicon.importing.textfile import FileError, hunspell_encoding, read_text
from quince.lexicon.language import Language
from quince.lexicon.wordlist import MAX_WORD_LENGTH, WordList

MAX_ENTRIES = 8_000_000
MIN_WORD_LENGTH = 3
EXAMPLES = 3
PROGRESS_EVERY = 50_000

Progress = Callable[[int, int], None]
"""Told how many entries are done, and how many there are."""


class Skip(StrEnum):
    HEADING = "title or header"
    PHRASE = "phrase"
    HYPHENATED = "hyphenated"
    NOT_LETTERS = "outside the alphabet"
    TOO_SHORT = f"under {MIN_WORD_LENGTH} letters"
    TOO_LONG = f"over {MAX_WORD_LENGTH} letters"
    REPEATED = "repeated"


@dataclass
class Report:
    shape: str
    encoding: str
    kept: int = 0
    skipped: Counter[Skip] = field(default_factory=Counter)
    examples: dict[Skip, list[str]] = field(default_factory=dict)

    def skip(self, entry: str, reason: Skip) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= EXAMPLES:
            self.examples.setdefault(reason, []).append(entry[:40])

    def lines(self) -> list[str]:
        plural = "" if self.kept == 1 else "s"
        return [f"Kept {self.kept:,} word{plural}. Read as {self.encoding}, {self.shape}."] + [
            f"Skipped {count:,}, {reason}: {', '.join(map(repr, self.examples[reason]))}"
            + (", …" if count > EXAMPLES else "")
            for reason, count in self.skipped.most_common()
        ]


@dataclass(frozen=True)
class Reading:
    words: WordList
    report: Report


def read_entries(
    path: Path, language: Language | None, encoding: str | None
) -> tuple[Entries, str]:
    """The file's entries and its encoding. With no language, any letters count as words."""
    text, encoding = read_text(path, encoding or hunspell_encoding(path), language)
    # Blank lines between the entries do not count against the limit, so this only has to be rough.
    _within_limit(text.count("\n") - text.count("\n\n"))
    text = normalize("NFC", text)
    found = find_entries(text, path.name)
    _within_limit(found.total)
    return found, encoding


def fold_entries(
    found: Entries, encoding: str, language: Language, progress: Progress | None
) -> Reading:
    report = Report(found.shape, encoding)
    for heading in found.headings:
        report.skip(heading, Skip.HEADING)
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
    if progress:
        progress(found.total, found.total)

    report.kept = len(spellings)
    if not spellings:
        raise FileError("\n".join([f"It holds no words of {language.name}.", *report.lines()[1:]]))
    displays = {w: shown for w, shown in spellings.items() if shown != w and not shown.isupper()}
    return Reading(WordList.of(spellings, displays=displays), report)


def _within_limit(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise FileError(f"It is over the limit of {MAX_ENTRIES:,} entries.")


def _reason(entry: str, word: str | None) -> Skip:
    if word is not None:
        return Skip.TOO_SHORT if len(word) < MIN_WORD_LENGTH else Skip.TOO_LONG
    if len(entry.split()) > 1:
        return Skip.PHRASE
    return Skip.HYPHENATED if any(dash in entry for dash in "-‐‑–") else Skip.NOT_LETTERS
