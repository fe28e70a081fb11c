"""Finding the column of words in a CSV or TSV file."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from quince.lexicon.importing.textfile import FileError

DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
WORD_HEADINGS = (
    *("word", "words", "wordlist", "headword", "lemma", "spelling", "term", "entry", "vocabulary"),
    *("wort", "wörter", "woord", "woorden", "mot", "mots", "palabra", "palabras"),
    *("słowo", "слово", "kelime"),
)
HEADER_WITHIN = 8
"""Rows from the top: titles may stand above a header."""
NUMBER = re.compile(r"[-+(]?\d[\d.,:%)]*([eE][-+]?\d+)?")

Row = list[str]


class Table(NamedTuple):
    shape: str
    cells: list[str]
    headings: list[str]


def is_number(text: str) -> bool:
    return NUMBER.fullmatch(text) is not None


def read_table(lines: list[str], sample: list[str], named_table: bool) -> Table | None:
    """The words of a table, or None if the lines are not one. `sample` is spread over them."""
    for delimiter, name in DELIMITERS.items():
        if sum(delimiter in line for line in sample) * 2 <= len(sample):
            continue
        top = list(islice(_rows(lines, delimiter), 2000))
        if named_table and len(top) == 1 and _heading_rank(top[0][0]) is not None:
            return Table("a table with a header and no rows", [], lines)
        start, column = _header(top)
        body = top[start:]
        if column is None and not _mostly_single(row[0] for row in body):
            continue  # definitions with commas in them
        rows = islice(_rows(lines, delimiter), start, None)
        headings = [delimiter.join(row).strip(delimiter) for row in top[:start]]
        if not start and _all_words(body):
            return Table(f"words between {name}", [c for row in rows for c in row if c], [])
        if column is None:
            column = _wordiest_column(body)
        cells = [row[column] for row in rows if column < len(row) and row[column]]
        if cells[-1:] in (["Total"], ["TOTAL"]) and cells[0].islower():
            headings.append(cells.pop())
        return Table(f"column {column + 1} of a table with {name}", cells, headings)
    return _one_column(lines) if named_table else None


def _one_column(lines: list[str]) -> Table | None:
    for start, line in enumerate(lines[:HEADER_WITHIN], start=1):
        if _heading_rank(line.strip('" \t')) is not None:
            cells = [row[0] for row in _rows(lines[start:], ",")]
            return Table("a table of one column", cells, lines[:start])
        if line.strip('" \t').isalpha() and (start > 1 or not line.istitle()):
            break
    return None


def _rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    # Between tabs a quote is often just a quote, and one left open would swallow the lines below.
    literal = delimiter == "\t" and not any(
        line.startswith('"') or line.endswith('"') for line in lines[:100]
    )
    reader = csv.reader(
        (line + "\n" for line in lines),
        delimiter=delimiter,
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
    )
    try:
        for row in reader:
            if any("\n" in cell and cell.count(delimiter) > 1 and cell[-1] == "\n" for cell in row):
                raise csv.Error("a quote is never closed")
            yield [cell.strip() for cell in row]
    except csv.Error as error:
        raise FileError(f"Its table breaks by row {reader.line_num}: {error}.") from error


def _header(rows: list[Row]) -> tuple[int, int | None]:
    """The first row of data, and the column of words if a header names it."""
    width = Counter(map(len, rows)).most_common(1)[0][0]
    filled = Counter(sum(map(bool, row)) for row in rows).most_common(1)[0][0]
    numeric = [
        column
        for column in range(width)
        if sum(column < len(row) and is_number(row[column]) for row in rows) * 2 >= len(rows)
    ]
    start = 0
    for at, row in enumerate(rows[: min(HEADER_WITHIN, len(rows) - 1)]):
        if any(map(is_number, row[1:])) and sum(map(bool, row)) >= filled:
            return at, None
        if sum(map(bool, row)) < min(filled, 2) and not row[0].islower():
            continue  # a title
        if len(row) < width and " " in row[0]:
            continue
        ranks = {rank: n for n, cell in enumerate(row) if (rank := _heading_rank(cell)) is not None}
        if ranks and all(len(cell.split()) <= 3 for cell in row):
            return at + 1, ranks[min(ranks)]
        if not any(c < len(row) and row[c] and not is_number(row[c]) for c in numeric):
            return at, None
        start = at + 1  # labels above numbers
    return start, None


def _heading_rank(cell: str) -> int | None:
    """How surely a header names the words: lower is surer."""
    name = cell.lower()
    if name in WORD_HEADINGS:
        return WORD_HEADINGS.index(name)
    return len(WORD_HEADINGS) if re.fullmatch(r"\w+[ _]words?", name) else None


def _mostly_single(cells: Iterable[str]) -> bool:
    spaced = [" " in cell and not is_number(cell.replace(" ", "")) for cell in cells]
    return sum(spaced) * 2 <= len(spaced)


def _all_words(rows: list[Row]) -> bool:
    """Whether these are words that run on, line after line, with no columns of other things."""
    cells = [cell for row in rows for cell in row if cell]
    wide = len(rows) == 1 or len(cells) > 2 * len(rows)
    return wide and len({cell for cell in cells if cell.isalpha()}) >= 0.9 * len(cells)


def _wordiest_column(rows: list[Row]) -> int:
    """The first column with nearly as many different words as any. Parts of speech repeat."""
    words = [
        len({row[column] for row in rows if column < len(row) and row[column].isalpha()})
        for column in range(min(max(map(len, rows)), 100))
    ]
    return next(column for column, count in enumerate(words) if count >= 0.6 * max(words))
