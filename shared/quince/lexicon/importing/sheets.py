"""The one form that every file is turned into: sheets, which hold rows, which hold cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice, zip_longest
from unicodedata import normalize

MIN_WORD_LENGTH = 3
SAMPLE = 300  # Rows enough to show a sheet's shape.
LONG_LIST = 10_000  # Rows. Nobody types more: it is a dictionary, with no sections or notes.
LONG_GAP = 10  # Rows with no letter, one after another. More say nothing new about a sheet.
LETTER = re.compile(r"[^\W\d_]")
TRUTH = ("=FALSE", "=TRUE")  # The cells for a spreadsheet's two truth values.


@dataclass
class Sheet:
    rows: list[str]  # With tabs between cells, since lists would double what a dictionary costs.
    name: str | None = None  # Only a workbook's sheets have one. Others are the parts of one list.
    hidden: bool = False
    titles: set[int] = field(default_factory=set)  # The places of rows known to be headings.
    header: list[str] = field(default_factory=list)
    glossed: bool = False  # The second column explains the first, as after a dash.
    stems: bool = False  # It is a hunspell dictionary.


def rows_of(table: Iterable[Sequence[str]]) -> Iterator[str]:
    """A cell of several lines becomes several rows."""
    for cells in table:
        if "".join(cells).isprintable():
            yield "\t".join(cells)
        else:
            lines = [cell.replace("\t", " ").split("\n") for cell in cells]
            yield from map("\t".join, zip_longest(*lines, fillvalue=""))


def without_long_gaps(rows: Iterable[str]) -> list[str]:
    """A spreadsheet may save a million empty rows, which must not make a list of ten a long one."""
    runs = groupby(rows, lambda row: LETTER.search(row) is None)
    return [row for is_gap, run in runs for row in islice(run, LONG_GAP if is_gap else None)]


def cells_of(row: str) -> list[str]:
    return [cell.strip() for cell in row.split("\t")]


def visible(text: str) -> str:
    text = re.sub("[\ufeff\u200b\u200e\u200f\u00ad\x1a]", "", text)
    return normalize("NFC", re.sub("[\xa0\u202f]", " ", text))


def has_letter(text: str) -> bool:
    """Whether a cell or a row has a letter, other than in a truth value."""
    return any(map(str.isalpha, text.replace(TRUTH[0], "").replace(TRUTH[1], "")))


def sample(rows: list[str]) -> list[str]:
    """Rows with text in them, from all over the sheet."""
    rows = [row for row in rows[:: len(rows) // LONG_LIST + 1] if has_letter(row)]
    return rows[:: len(rows) // SAMPLE + 1]


def share(facts: Iterable[float]) -> float:
    """The mean, which for truth values is the share that are true. 0 if there are none."""
    listed = list(facts)
    return sum(listed) / (len(listed) or 1)
