"""Telling a sheet's titles, header and comments from its words."""

import re
from collections import Counter
from itertools import islice

from quince.lexicon.importing.dictionary import HEADINGS
from quince.lexicon.importing.sheets import LONG_LIST, SAMPLE, Sheet, cells_of, has_letter, share

ABOVE_WORDS = re.compile(r"\W*{words}\W*".format_map(HEADINGS), re.I)
SECTION = re.compile(r"\W*({words}|{sections})\W*(\t|$)".format_map(HEADINGS), re.I)
COLUMN_NAME = re.compile(rf"\W*({'|'.join(HEADINGS.values())}|[^\W\d]+ \d+)\W*", re.I)
FORM_FIELD = re.compile(r"\s*{labels} *(:[^,]*|[_.…]{{3}}.*)$".format_map(HEADINGS), re.I)
COMMENT = re.compile(r'\s*"?(?:#(?![\d,;\t"])|//|```|sep=)')
TOP_ROWS = 8  # How far down titles may push a header.
USUAL = 1 / 5  # A look that more of the rows have is a look of the words.


def find_headings(sheet: Sheet, column: str = "") -> tuple[set[int], list[str]]:
    """The places of all headings, and the header. A top row with `column` in it is the header."""
    lines = sheet.rows if len(sheet.rows) <= LONG_LIST else sheet.rows[:SAMPLE]
    filled = {at: row for at, row in enumerate(lines) if has_letter(row)}
    notes = {at for at, row in filled.items() if COMMENT.match(row) or FORM_FIELD.match(row)}
    notes |= sheet.titles if len(sheet.titles) * 2 <= len(filled) else set()  # Or they are words.
    rows = {at: row for at, row in filled.items() if at not in notes}
    header = sheet.header
    if not header and (top := _header_place(rows, column.casefold())) is not None:
        header = cells_of(rows[top])
        rows = {at: row for at, row in rows.items() if at > top}
    return set(filled) - set(rows) | _titles(rows, lines), header


def _header_place(rows: dict[int, str], column: str) -> int | None:
    """Where the header is. Only titles may stand above it, and they have capitals and one cell."""
    table = [cells_of(row) for row in rows.values()]
    for index, (at, row) in enumerate(islice(rows.items(), TOP_ROWS)):
        if len(column) > 1 and column != "all" and column in map(str.casefold, table[index]):
            return at
        if "\t" in row.strip():
            return at if _is_header(table[index], table[index + 1 : SAMPLE]) else None
        if row.islower():  # `word` is a header, unless it follows a word.
            follows = index and "".join(table[index - 1]).isalpha()
            return at if ABOVE_WORDS.fullmatch(row) and not follows else None
    return None


def _is_header(cells: list[str], below: list[list[str]]) -> bool:
    """Whether a row has the usual names, text above numbers, or capitals above lower case."""
    names = {at: cell for at, cell in enumerate(cells) if has_letter(cell)}
    is_usual = sum(bool(COLUMN_NAME.fullmatch(cell)) for cell in cells) > max(1, len(names) / 2)
    if is_usual or (below and any(map(ABOVE_WORDS.fullmatch, cells))):
        return not any(map(str.isdigit, cells))
    columns = [[row[at] for row in below if at < len(row) and row[at]] for at in names]
    above_numbers = any(share(map(str.isdigit, column)) == 1 for column in columns)
    above_lower = all(share(cell[0].isupper() for cell in column) <= 1 / 3 for column in columns)
    stands_out = above_numbers or (above_lower and all(it[0].isupper() for it in names.values()))
    return stands_out and len(names) > 1 and len(below) > 1


def _look(row: str) -> tuple[bool, ...]:
    """What may set a title off from the words: its capitals, its lack of cells, or its colon."""
    return row[0].isupper(), cells_of(row)[0].isupper(), "\t" in row, row.endswith(":")


def _titles(rows: dict[int, str], lines: list[str]) -> set[int]:
    """The rows that look unlike the words, and either open a section or say such as `Bonus`."""
    rows, first = {at: row.strip(' \t*"') for at, row in rows.items()}, min(rows, default=0)
    openers = {at for at in rows if at == first or not any(map(str.isalnum, lines[at - 1]))}
    if len(openers) * 2 > len(rows) + 1:  # The list is double spaced.
        openers = {first}
    counts = Counter(_look(row) for at, row in rows.items() if at not in openers)
    usual = {look for look, count in counts.items() if count > counts.total() * USUAL}
    capitals = {at for at, row in rows.items() if usual and row[0].isupper()}
    odd = {at for at in capitals if _look(rows[at]) not in usual}
    lone = {at for at in capitals if not re.search("[\t,]", rows[at])}
    titles = {at for at in odd & lone if at in openers or rows[at].endswith(":")}
    one_word = {at for at in titles if rows[at].isalpha() and rows[at].istitle()}
    if len(one_word) == 1 and _look("word") in usual:  # `February` may start a list.
        titles -= one_word
    if first + 1 not in rows and len(openers) > 1:  # The first row stands apart.
        titles |= lone & {first}
    return titles | {at for at in odd | (lone & openers) if SECTION.match(rows[at])}
