"""Finding the column of words in a CSV or TSV file."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from quince.lexicon.importing.marks import bare
from quince.lexicon.importing.textfile import FileError

DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
WORD_HEADINGS = (
    *("word", "words", "wordlist", "headword", "lemma", "spelling", "term", "entry", "vocabulary"),
    *("wort", "wörter", "woord", "woorden", "mot", "mots", "palabra", "palabras"),
    *("słowo", "слово", "kelime", "palavra", "palavras", "ord"),
)
HEADER_WITHIN = 8
"""Rows from the top: titles may stand above a header."""
NUMBER = re.compile(r"[-+(]?\d[\d.,:%)]*([eE][-+]?\d+)?")

ORDINAL = re.compile(r"\d+[.)]")
ANY_DELIMITER = re.compile(r"[\t;,|](?![^()]*\))")
EVERY_COLUMN = "all"
MOST_COLUMNS = 100

Row = list[str]


class ColumnError(FileError):
    """The file has no column of that number or name."""


@dataclass(frozen=True)
class Column:
    number: int
    """From 1."""
    name: str | None
    examples: list[str]
    chosen: bool

    def __str__(self) -> str:
        return f"{self.number} ({(self.name or self.examples[0])!r})"


class Table(NamedTuple):
    shape: str
    cells: list[str]
    headings: list[str]
    columns: list[Column]


def is_number(text: str) -> bool:
    return NUMBER.fullmatch(text) is not None


def read_table(
    lines: list[str], sample: list[str], named_table: bool, wanted: str | None = None
) -> Table | None:
    """The words of a table, or None if the lines are not one. `sample` is spread over them.

    `wanted` is the number, letter or name of a column, or `EVERY_COLUMN`.
    """
    for delimiter in DELIMITERS:
        if sum(delimiter in line for line in sample) * 2 > len(sample) and (
            table := _table(lines, delimiter, named_table, wanted)
        ):
            return table
    if wanted:
        spaced = sum(" " in line.strip() for line in sample) * 2 > len(sample)
        if spaced or wanted.lower() not in ("1", "a"):
            apart = spaced or wanted.lower() == EVERY_COLUMN
            return _table(lines, " " if apart else "\t", named_table, wanted)
    return _one_column(lines) if named_table else None


def _table(lines: list[str], delimiter: str, named_table: bool, wanted: str | None) -> Table | None:
    name = DELIMITERS.get(delimiter, "spaces")
    top = list(islice(_rows(lines, delimiter), 2000))
    if named_table and len(top) == 1 and _heading_rank(top[0][0]) is not None:
        return Table("a table with a header and no rows", [], lines, [])
    start, column = _header(top)
    labelled = not start and _are_labels(top[0], top[1:])
    if wanted:
        start, column = _wanted_column(top, start + labelled, wanted)
    elif column is None and not _mostly_single(bare(row[0]) for row in top[start:]):
        return None  # definitions with commas in them
    elif not start and _all_words(top[labelled:]):
        start += labelled
    elif column is None:
        start += labelled
        column = _wordiest_column(top[start:])
    rows = islice(_rows(lines, delimiter), start, None)
    headings = [delimiter.join(row).strip(delimiter) for row in top[:start]]
    columns = _columns(top, start, column)
    if column is None:
        cells = [cell for row in rows for cell in _pieces(row) if not is_number(cell)]
        return Table(f"words between {name}", cells, headings, columns if len(top) > 1 else [])
    # Among numbered words, one with no number stands a column early.
    numbered = column == 1 and any(is_number(row[0]) for row in top)
    picked = (row[0 if numbered and len(row) == 1 else column :] for row in rows)
    cells = [row[0] for row in picked if row and row[0]]
    if cells[-1:] in (["Total"], ["TOTAL"]) and cells[0].islower():
        headings.append(cells.pop())
    return Table(f"column {column + 1} of a table with {name}", cells, headings, columns)


def _wanted_column(rows: list[Row], start: int, wanted: str) -> tuple[int, int | None]:
    """The first row of data, and the column. None is all of them."""
    wanted = wanted.strip().casefold()
    columns = _columns(rows, start, None)
    for column in columns:
        if wanted == str(column.number):
            return start, column.number - 1
    for at, row in enumerate(rows[: max(start, 1) if len(wanted) <= 3 else HEADER_WITHIN]):
        if wanted in (names := [cell.casefold() for cell in row]) and (start or wanted != "all"):
            return at + 1, names.index(wanted)
    if wanted == EVERY_COLUMN:
        return start, None
    for column in columns:
        if wanted == chr(ord("a") + column.number - 1):
            return start, column.number - 1
    choices = ", ".join([*map(str, columns), EVERY_COLUMN])
    raise ColumnError(f"It has no column {wanted!r}. Choose from: {choices}.")


def _columns(rows: list[Row], start: int, chosen: int | None) -> list[Column]:
    """Those that hold anything."""
    names = dict(enumerate(rows[start - 1])) if start else {}
    return [
        Column(at + 1, names.get(at, "")[:40] or None, cells[:3], chosen in (at, None))
        for at in range(min(max(map(len, rows)), MOST_COLUMNS))
        if (cells := [row[at][:40] for row in rows[start:] if at < len(row) and row[at]])
    ]


def _one_column(lines: list[str]) -> Table | None:
    for start, line in enumerate(lines[:HEADER_WITHIN], start=1):
        if _heading_rank(line.strip('" \t')) is not None:
            cells = [row[0] for row in _rows(lines[start:], ",")]
            return Table("a table of one column", cells, lines[:start], [])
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


def _are_labels(first: Row, rows: list[Row]) -> bool:
    """Whether a row such as `Week 1, Week 2` or `English, Spanish` stands above the words."""
    labels = [cell for cell in first if cell]
    below = [cell for row in rows for cell in row if cell[:1].isalpha()]
    if len(rows) < 2 or len(labels) < 2 or not all(cell[0].isupper() for cell in labels):
        return False
    counted = [cell[-1].isdigit() for cell in below]
    if all(cell[-1].isdigit() for cell in labels) and not any(counted):
        return True
    return not any(cell[0].isupper() for cell in below)


def _pieces(row: Row) -> list[str]:
    """Words that run on may have more than one kind of delimiter between them."""
    split = ([cell] if cell.isalpha() else ANY_DELIMITER.split(cell) for cell in row)
    return [piece.strip() for pieces in split for piece in pieces if piece.strip()]


def _all_words(rows: list[Row]) -> bool:
    """Whether these are words that run on, line after line, with no columns of other things."""
    pieces = [_pieces(row) for row in rows]
    cells = [bare(cell) for row in pieces for cell in row if not ORDINAL.fullmatch(cell)]
    words = [cell for cell in cells if cell.isalpha()]
    if sum(map(len, pieces)) - len(cells) > 1.5 * len(rows):
        return len(words) >= 0.75 * len(cells)  # numbered words, side by side
    if len(rows) > 1 and len(cells) <= 2 * len(rows):
        return False
    # Where the rows differ in length there are no columns, so a few repeats and phrases may pass.
    ragged = len(rows) == 1 or Counter(map(len, rows)).most_common(1)[0][1] < 0.8 * len(rows)
    if ragged and len(words) >= 0.8 * len(cells) and len(set(words)) >= 0.7 * len(words):
        return True
    return len(set(words)) >= 0.9 * len(cells)


def _wordiest_column(rows: list[Row]) -> int:
    """The first column with nearly as many different words as any. Parts of speech repeat."""
    words = [
        sum(map(str.isalpha, {bare(row[column]) for row in rows if column < len(row)}))
        for column in range(min(max(map(len, rows)), MOST_COLUMNS))
    ]
    return next(column for column, count in enumerate(words) if count >= 0.6 * max(words))
