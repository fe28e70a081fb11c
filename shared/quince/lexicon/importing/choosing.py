"""Choosing the sheets and columns that hold the words. The language's dictionary decides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import TypeVar

from quince.lexicon.importing.cells import MOST, MOST_COLUMNS, CellReader, Span
from quince.lexicon.importing.headings import ABOVE_WORDS, COMMENT, find_headings
from quince.lexicon.importing.sheets import LONG_LIST, Sheet, cells_of, has_letter, sample, share
from quince.lexicon.importing.textfile import FileError

SHOWN_LENGTH = 40  # Of a name or an example.
NEARLY_ALL = 0.95  # Even a dictionary has a few phrases and abbreviations.
NEARLY_AS_FAMILIAR = 0.7  # Low enough for a few typing errors, and too high for another language.
PHRASE_PENALTY = 1.5  # A power. It keeps out a column of meanings of which half are single words.
FEW = 3  # Fewer cells cannot show a column's language.
AnyPart = TypeVar("AnyPart", bound="Part")


@dataclass(eq=False)
class Part:
    """A column, or a sheet."""

    number: int
    name: str | None
    examples: list[str]
    familiarity: float = 0
    chosen: bool = False

    def __str__(self) -> str:
        return f"{self.number} ({(self.name or ''.join(self.examples[:1]))!r})"


class Table(Part):
    """A sheet, with its headings found and its columns chosen."""

    def __init__(self, number: int, sheet: Sheet, reader: CellReader, column: str) -> None:
        super().__init__(number, sheet.name, [])
        self.sheet, self.reader = sheet, reader
        self.headings, header = (set[int](), []) if sheet.stems else find_headings(sheet, column)
        self.body = [row for at, row in enumerate(sheet.rows) if at not in self.headings]
        rows = sample(self.body)
        is_long = len(sheet.rows) > LONG_LIST
        # A dictionary is one column, which is taken as it is written.
        self.is_dictionary = sheet.stems or (is_long and share(map(str.isalpha, rows)) > NEARLY_ALL)
        table = zip_longest(header, *map(cells_of, rows), fillvalue="")
        width = 1 if self.is_dictionary else MOST_COLUMNS
        cells: dict[Part, list[str]] = {}
        for number, (name, *below) in enumerate(islice(table, width), 1):
            if filled := list(filter(None, below)):
                examples = [cell[:SHOWN_LENGTH] for cell in filled[:FEW]]
                cells[Part(number, name[:SHOWN_LENGTH] or None, examples)] = filled
        self.columns = list(cells)
        self.take(self.columns if self.is_dictionary else self._columns_of_words(cells))

    def _columns_of_words(self, cells: dict[Part, list[str]]) -> list[Part]:
        """The columns that are full of words which the dictionary knows."""
        wordiness, scores = {}, {}
        for column, texts in cells.items():
            column.familiarity = self.reader.familiarity(texts)
            wordiness[column] = self.reader.wordiness(texts)
            scores[column] = len(texts) * wordiness[column] ** PHRASE_PENALTY * column.familiarity
        full = [column for column in cells if scores[column] >= max(scores.values()) / 2]
        # The last columns of a grid may be short.
        short = [it for it in cells if wordiness[it] > MOST and it.number > full[0].number]
        good = _most_familiar([column for column in cells if column in full + short])
        if len(cells) > 2 and all(len(texts) < FEW for texts in cells.values()):
            good = [column for column in cells if any(map(has_letter, cells[column]))]
        if headed := [column for column in good if ABOVE_WORDS.fullmatch(column.name or "")]:
            return headed
        # With no dictionary to say otherwise, two columns are a word and its meaning.
        is_glossary = len(cells) == 2 and (self.sheet.glossed or not self.reader.dictionary.stored)
        return good[:1] if is_glossary else good

    def take(self, columns: list[Part]) -> None:
        for column in self.columns:
            column.chosen = column in columns
        self.familiarity = share(column.familiarity for column in columns)

    def spans(self, cell: str) -> list[Span]:
        if not self.is_dictionary:
            return self.reader.spans(cell)
        return [Span(0, len(cell), cell)] if has_letter(cell) else []

    def entries(self) -> Iterator[str]:
        """What the chosen columns hold, by rows. Some may be phrases, or no words at all."""
        taken = {column.number for column in self.columns if column.chosen}
        for row in self.body:
            if self.is_dictionary and taken and row.isalpha():  # A fast path.
                yield row
            elif not COMMENT.match(row):
                cells = (cell for number, cell in enumerate(cells_of(row), 1) if number in taken)
                yield from (span.text for cell in cells for span in self.spans(cell))


def choose(tables: list[Table], sheet: str | None, column: str | None) -> None:
    """Mark the tables to read, given the sheets and columns that were asked for, if any."""
    visible = [table for table in tables if not table.sheet.hidden]
    offered = _named(tables, sheet, visible) if sheet else visible
    if sheet and not offered:
        raise _no_such("sheet", sheet, tables)
    if column and offered:
        for table in offered:
            table.take(_named(table.columns, column, table.columns))
        if not any(part.chosen for table in offered for part in table.columns):
            raise _no_such("column", column, max((table.columns for table in offered), key=len))
    # One word alone is a cover or a note. Of a workbook's lists, only the first is read.
    sizes = {it: len(list(islice(filter(str.isalpha, it.entries()), 2))) for it in offered}
    lists = _most_familiar([table for table in offered if sizes[table] == max(sizes.values())])
    lists = lists[:1] if any(table.name for table in offered) else lists
    for table in offered if sheet else lists:
        table.chosen = True


def _most_familiar(parts: list[AnyPart]) -> list[AnyPart]:
    best = max((part.familiarity for part in parts), default=0)
    return [part for part in parts if part.familiarity >= best * NEARLY_AS_FAMILIAR]


def _named(parts: list[AnyPart], wanted: str, every: list[AnyPart]) -> list[AnyPart]:
    """The parts with a name, number or letter, or several between commas. Empty if one is wrong."""
    key = wanted.strip().casefold()
    named = [part for part in parts if part.name and part.name.strip().casefold() == key]
    placed = [part for part in parts if key in (str(part.number), chr(ord("a") + part.number - 1))]
    if named or "," not in key:
        return every if key == "all" else named or placed
    groups = [_named(parts, name, every) for name in key.split(",")]
    return [part for part in parts if any(part in group for group in groups)] if all(groups) else []


def _no_such(field: str, wanted: str, parts: Sequence[Part]) -> FileError:
    choices = ", ".join([*map(str, parts), "all"])
    error = FileError(f"It has no {field} {wanted!r}. Choose from: {choices}.")
    error.field = field
    return error
