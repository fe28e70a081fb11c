"""From a file to its tables, and from those to words and a report of what was left out."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from quince.lexicon.importing import documents, hunspell, json_lists, splitting, textfile
from quince.lexicon.importing.cells import CellReader
from quince.lexicon.importing.choosing import Table, choose
from quince.lexicon.importing.dictionary import Dictionary
from quince.lexicon.importing.report import Doubt, Report, Skip
from quince.lexicon.importing.sheets import MIN_WORD_LENGTH, Sheet, visible
from quince.lexicon.importing.textfile import FileError
from quince.lexicon.language import Language
from quince.lexicon.wordlist import MAX_WORD_LENGTH, WordList

MAX_ENTRIES = 8_000_000
PROGRESS_EVERY = 50_000
Progress = Callable[[int, int], None]  # Told how many entries are done, and how many there are.
Found = tuple[list[Table], list[str], Report]  # A file's tables, the chosen entries, the report.


class Reading(NamedTuple):
    words: WordList
    report: Report


class Options(NamedTuple):
    """What someone may say of their file. Each is worked out if it is None."""

    encoding: str | None = None
    sheet: str | None = None
    column: str | None = None


def read_entries(path: Path, dictionary: Dictionary, options: Options, most: int = 0) -> Found:
    """Read a file, and choose among its tables. `most` may lower the limit on its bytes."""
    reader, report = CellReader(dictionary), Report()
    sheets = _read_sheets(path, reader, options, most or textfile.MAX_BYTES, report)
    sheets = [sheet for sheet in sheets if sheet.name or any(map(str.strip, sheet.rows))]
    tables = [Table(n, sheet, reader, options.column or "") for n, sheet in enumerate(sheets, 1)]
    choose(tables, options.sheet, options.column)
    chosen = [table for table in tables if table.chosen]
    report.columns = next((each.columns for each in chosen if each.columns[1:]), ())
    if taken := [str(each.number) for each in report.columns if each.chosen]:
        report.shape = f"column {', '.join(taken)} of a table"
    if others := [str(each) for each in tables if each.name and each.columns and not each.chosen]:
        report.warnings[Doubt.OTHER_SHEETS] = {"sheets": ", ".join(others)}
    for table in chosen:
        for at in sorted(table.headings):
            report.skip(" ".join(table.sheet.rows[at].split()), Skip.HEADING)
    entries = [entry for table in chosen for entry in table.entries()]
    _within_limit(len(entries))
    return tables, entries, report


def _read_sheets(
    path: Path, reader: CellReader, options: Options, most: int, report: Report
) -> list[Sheet]:
    data = textfile.read_bytes(path, most)
    if data.startswith(documents.SIGNATURES):
        sheets, report.encoding = documents.read_document(data, most)
        if data.startswith(documents.PDF) and (count := sum(not each.rows for each in sheets)):
            report.warnings[Doubt.PAGES_WITHOUT_TEXT] = {"count": count}
        return splitting.split_sheets(sheets, reader)
    encoding = options.encoding or hunspell.hunspell_encoding(path)
    text, encoding = textfile.decode(data, encoding, reader.dictionary.language)
    report.encoding = "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding
    _within_limit(text.count("\n") - text.count("\n\n"))  # Roughly, before they fill the memory.
    if sheets := json_lists.json_sheets(text, options.column):
        return sheets
    sheet = splitting.text_sheet(visible(text))
    if hunspell.is_hunspell(sheet.rows, path):
        return [hunspell.stems(sheet.rows, hunspell.read_affixes(path, encoding), report)]
    return splitting.split_sheets([sheet], reader)


def fold_entries(found: Found, language: Language, progress: Progress | None) -> Reading:
    spellings, (_, _, report) = sort_entries(found, language, progress), found
    if not spellings:
        raise FileError("\n".join([f"It holds no words of {language.name}.", *report.lines()[1:]]))
    displays = {word: it for word, it in spellings.items() if it != word and not it.isupper()}
    return Reading(WordList.of(spellings, displays=displays), report)


def sort_entries(found: Found, language: Language, progress: Progress | None) -> dict[str, str]:
    """Each word with its spelling. The rest goes in the report."""
    tables, entries, report = found
    spellings: dict[str, str] = {}
    for done, entry in enumerate(entries):
        if progress and done % PROGRESS_EVERY == 0:
            progress(done, len(entries))
        word = language.fold(entry) if entry.strip(language.letters) else entry
        if word is None or not MIN_WORD_LENGTH <= len(word) <= MAX_WORD_LENGTH:
            report.skip(entry, _reason(entry, word))
        elif word not in spellings:
            spellings[word] = entry
        else:
            report.skip(entry, Skip.REPEATED)
            if spellings[word].isupper():
                spellings[word] = entry
    # A fast path: a dictionary's rows of letters alone have just been kept or named.
    taken = [table for table in tables if table.is_dictionary and table.chosen]
    rest = (row for it in tables for row in it.sheet.rows if not (it in taken and row.isalpha()))
    report.finish(rest, spellings, language)
    if progress:
        progress(len(entries), len(entries))
    return spellings


def _within_limit(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise FileError(f"It is over the limit of {MAX_ENTRIES:,} entries.")


def _reason(entry: str, word: str | None) -> Skip:
    if word is not None:
        return Skip.TOO_SHORT if len(word) < MIN_WORD_LENGTH else Skip.TOO_LONG
    if len(entry.split()) > 1:
        return Skip.PHRASE
    return Skip.HYPHENATED if any(dash in entry for dash in "-‐‑–") else Skip.NOT_LETTERS
