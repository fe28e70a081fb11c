"""Cutting lines of text into cells."""

import csv
import html
import re
from collections import Counter
from dataclasses import replace

from quince.lexicon.importing.cells import DASH, MOST, MOST_COLUMNS, CellReader, word_share
from quince.lexicon.importing.headings import COMMENT, find_headings
from quince.lexicon.importing.sheets import (
    LONG_LIST,
    Sheet,
    has_letter,
    rows_of,
    sample,
    share,
    without_long_gaps,
)

TAG = re.compile(r"</?[a-z][a-z\d]*(?:\s[^<>]*)?/?>|<!doctype[^<>]*>", re.I)
NO_SEPARATOR = re.compile(r'"[^"]*"|\([^()]*\)|(?<=\d),(?=\d)')  # Quotes, brackets and `1,000`.
GLOSS = re.compile(rf"(?<=\S)(?:{DASH}|(?<=:)(?!(?:[^,]*,){{2}}) *)")  # Not a colon before a list.
WIDE_SPACE = re.compile(r"(?<=[^\s\d.])(?:  +| / )(?=\S)|(?<=\d) (?=[^\W\d]+$)")  # Or `12 cat`.
SEPARATOR = re.compile(rf"(?P<gloss>{GLOSS.pattern})|(?P<space>{WIDE_SPACE.pattern})|[;|]|,(?! )")
ENOUGH = 1 / 3  # The share of lines that shows a shape. The rest may be titles and notes.
MEANINGS = 0.55  # Meanings and translations score under this share of what their words score.
NOISE = 0.05  # So small a score says nothing.
SURE_PAIRS = 8  # The fewer the pairs, the more easily typing errors could pass for translations.
LONG_TEXT = 15  # Words. Definitions this long would repeat one.


def text_sheet(text: str) -> Sheet:
    """The lines of a text, without any HTML."""
    if re.search(r"(?i)</\w+>|<br", text):
        # In a page a break ends a line. In a cell of a table it must not end the row.
        gap = " " if "\t" in text else "\n"
        text = re.sub(r"(?i)(</p>\s*)?</t[dh]>\s*", "\t", text)
        text = TAG.sub("", re.sub(r"(?i)<(br\s*/?|/(p|div|li|tr|h\d|title))>", gap, text))
    lines = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text).split("\n")
    # Flash cards may all be on one line, as `word,meaning;word,meaning`.
    cards = [] if any(lines[1:]) else lines[0].strip("; ").split(";")
    return Sheet(cards if cards and all(map(_first_separator, cards)) else without_long_gaps(lines))


def split_sheets(sheets: list[Sheet], reader: CellReader) -> list[Sheet]:
    """Cut rows at their separators, and pair alternate lines. Spaces are the last resort."""
    sheets = [_pair_lines(_cut_at_separators(sheet), reader) for sheet in sheets]
    for sheet in sheets:
        rows = [map(reader.spans, row.split("\t")) for row in sample(sheet.rows)]
        if not sheet.hidden and share(any(map(word_share, row)) for row in rows) >= ENOUGH:
            return sheets
    return [sheet if sheet.glossed else _cut_at_spaces(sheet, reader) for sheet in sheets]


def _first_separator(line: str) -> str | None:
    """A tab, `gloss`, `space` or the delimiter of a CSV file."""
    match = SEPARATOR.search(NO_SEPARATOR.sub("x", line.strip()))
    return "\t" if "\t" in line else match and (match.lastgroup or match[0])


def _cut_at_separators(sheet: Sheet) -> Sheet:
    """Cut at the separator that comes first in most lines. `, ` needs equally many in each."""
    rows, lines = sheet.rows, [line for line in sample(sheet.rows) if not COMMENT.match(line)]
    if share(line.startswith("-") for line in lines) > 1 / 2:  # Bullets, and not endings.
        rows = [re.sub("^-", "• ", row) for row in rows]
    counts = Counter(map(_first_separator, lines)).most_common()
    commas = Counter(line.count(",") for line in lines if "," in line and ":" not in line)
    is_even = max(commas.values(), default=0) > max(2, len(lines) * MOST)
    usual = [separator for separator, count in counts if count >= len(lines) * ENOUGH]
    separator = next(filter(None, usual), "," if is_even else None)
    if separator in ("gloss", "space"):
        rows = [(GLOSS if separator == "gloss" else WIDE_SPACE).sub("\t", row) for row in rows]
    elif separator and (len(lines) > 2 or lines[-1].count(separator) < MOST_COLUMNS):
        ended = (row + "\n" for row in rows)
        try:
            table = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
            rows = list(rows_of(table))
        except csv.Error:  # Its quotes are just quotes.
            rows = [row.replace(separator, "\t") for row in rows]
    # Whoever types a table presses Tab until it lines up.
    if len({len(re.findall("\t+", it)) for it in lines}) < len({it.count("\t") for it in lines}):
        rows = [re.sub("\t+", "\t", row) for row in rows]
    # Below numbered words, one with no number moves to their column.
    if share(not has_letter(row.split("\t")[0]) for row in sample(rows)) > ENOUGH:
        rows = [re.sub(r"^(?=[^\W\d][^\t]*+\s*$)", "\t", row) for row in rows]
    return replace(sheet, rows=rows, glossed=separator == "gloss")


def _pair_lines(sheet: Sheet, reader: CellReader) -> Sheet:
    """Make two columns of the lines, if the dictionary says that one would explain the other."""
    if len(sheet.rows) > LONG_LIST or any("\t" in row.strip() for row in sheet.rows):
        return sheet
    rows, (headings, _) = list(map(str.strip, sheet.rows)), find_headings(sheet)
    places = [at for at, row in enumerate(rows) if has_letter(row) and at not in headings]
    if share(bool(re.search(r"\w{3}-\w", rows[at])) for at in places) > MOST:  # `dog-Hund`
        rows = [row.replace("-", "\t", 1) for row in rows]
    else:
        for first, second in zip(places[::2], places[1::2], strict=False):
            rows[first], rows[second] = f"{rows[first]}\t{rows[second]}", ""
    pairs = [row.split("\t") for row in sample(rows) if "\t" in row]
    scores = [reader.wordiness(it) * reader.familiarity(it) for it in zip(*pairs, strict=True)]
    if pairs[2:] and min(scores) + NOISE < max(scores) * min(MEANINGS, len(pairs) / SURE_PAIRS):
        return replace(sheet, rows=rows, titles=headings, glossed=True)
    return sheet


def _cut_at_spaces(sheet: Sheet, reader: CellReader) -> Sheet:
    """Cut a word bank at every space, and definitions at the first. A title or one phrase stays."""
    rows, lines = sheet.rows.copy(), sample(sheet.rows)
    words = [word for line in lines for word in line.split() if has_letter(word)]
    distinct = [word for word in set(words) if len(word) > 2 or len(set(words)) >= LONG_TEXT]
    is_bank = len(distinct) >= len(words) * 0.9  # It has hardly any repeats or short words.
    first_word = re.compile(rf"^(\W*(?:\d+[.)]\s*)?(?:{reader.article} *)?\S+) +", re.I)
    capitals_are_usual = share(line[:2].istitle() for line in lines) >= 1 / 2
    for at, row in enumerate(rows):
        if not row[:2].istitle() or (capitals_are_usual and row[-1] not in ".?!"):
            rows[at] = "\t".join(row.split()) if is_bank else first_word.sub("\\1\t", row)
    return sheet if len(lines) < len(words) <= 2 else replace(sheet, rows=rows, glossed=not is_bank)
