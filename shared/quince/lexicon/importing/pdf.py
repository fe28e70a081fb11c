"""A PDF's pages as sheets. A PDF knows only where each letter stands."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple
from unicodedata import normalize

from quince.lexicon.importing.sheets import Sheet

CELL_GAP, LINE_GAP = 0.6, 0.4  # In heights of the text. Wider gaps part two cells, or two lines.
TITLE_SIZE = 1.15  # Times the usual font size.
WORD = re.compile(r"[^\s\x02]+\x02?")  # PDFium gives code 2 for a hyphen that ends a line.


class Box(NamedTuple):
    left: float
    right: float
    bottom: float
    height: float
    font_size: float
    text: str


def pdf_pages(data: bytes) -> Iterator[Sheet]:
    from pypdfium2 import PdfDocument, raw

    for page in (each.get_textpage() for each in PdfDocument(data)):
        letters = "".join(chr(raw.FPDFText_GetUnicode(page, n)) for n in range(page.count_chars()))
        words = []
        for word in WORD.finditer(letters):
            left, bottom, _, top = page.get_charbox(word.start(), loose=True)
            _, _, right, _ = page.get_charbox(word.end() - 1, loose=True)
            size, text = raw.FPDFText_GetFontSize(page, word.start()), word[0].replace("\x02", "-")
            words.append(Box(left, right, bottom, top - bottom, size, normalize("NFKC", text)))
        lines: list[list[Box]] = []
        for box in sorted(words, key=lambda box: -box.bottom):
            if not lines or lines[-1][0].bottom - box.bottom > box.height * LINE_GAP:
                lines.append([])
            lines[-1].append(box)
        yield _sheet(list(map(_cells, lines))) if lines else Sheet([])


def _cells(line: list[Box]) -> list[Box]:
    """Join the words that stand close together, and a number or a bullet to what follows it."""
    cells = [min(line)]
    for word in sorted(line)[1:]:
        last = cells[-1]
        if word.left - last.right < word.height * CELL_GAP or re.fullmatch(r"\d*\W", last.text):
            word = word._replace(left=last.left, text=f"{cells.pop().text} {word.text}")
        cells.append(word)
    return cells


def _sheet(lines: list[list[Box]]) -> Sheet:
    """The lines of the usual length say where the columns are, and each cell joins the nearest."""
    lengths = Counter(map(len, lines))
    # One line alone shows no columns, and neither do lines of one cell.
    width = max(sorted(lengths), key=lambda length: (lengths[length] - 1) * (length - 1))
    usual = zip(*(line for line in lines if len(line) == width), strict=True)
    edges = [(median(it.left for it in boxes), median(it.right for it in boxes)) for boxes in usual]
    rows = [[""] * width for _ in lines]
    for row, line in zip(rows, lines, strict=True):
        for cell in line:
            apart = [min(abs(cell.left - left), abs(cell.right - right)) for left, right in edges]
            row[apart.index(min(apart))] += f"  {cell.text}"
    large = median(line[0].font_size for line in lines) * TITLE_SIZE
    titles = {at for at, line in enumerate(lines) if len(line) == 1 and line[0].font_size > large}
    return Sheet(["\t".join(map(str.strip, row)) for row in rows], titles=titles)
