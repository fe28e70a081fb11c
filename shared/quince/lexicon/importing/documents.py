"""The sheets of a workbook, a Word document or a PDF.

A process of its own reads it, with little memory and time. A few bytes can name a billion cells, by
repeating a row or by one cell far away, and calamine aborts its process when they do not fit.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import chain, groupby
from resource import RLIMIT_CORE, RLIMIT_CPU, RLIMIT_DATA, setrlimit
from typing import Any
from zipfile import ZipFile

from quince import subprocesses
from quince.lexicon.importing.pdf import pdf_pages
from quince.lexicon.importing.sheets import TRUTH, Sheet, rows_of, visible, without_long_gaps
from quince.lexicon.importing.textfile import FileError, too_large
from quince.reasons import Fault

PDF, ZIP = b"%PDF-", b"PK\x03\x04"
SIGNATURES = (PDF, ZIP, b"\xd0\xcf\x11\xe0", b"{\\rtf")  # The third is of older Office files.
SPARE_MEMORY = 256 * 2**20
CPU_SECONDS = 30
ROW_BYTES = 16  # What even an empty row costs.
INNER_TABLE = "w:tbl[not(.//w:tbl)]"  # A table that holds others only lays out the page.


def read_document(data: bytes, most: int) -> tuple[list[Sheet], str]:
    """Its sheets, and what kind of file it is. `most` limits the bytes that it unpacks to."""
    try:
        return subprocesses.run(partial(_read_within_limits, data, most))
    except (subprocesses.CrashError, MemoryError):
        raise too_large(most) from None


def _read_within_limits(data: bytes, most: int) -> tuple[list[Sheet], str]:
    limits = {RLIMIT_CORE: 0, RLIMIT_CPU: CPU_SECONDS, RLIMIT_DATA: 2 * most + SPARE_MEMORY}
    for which, limit in limits.items():
        with suppress(ValueError):  # It is lower already, or the system has no such limit.
            setrlimit(which, (limit, limit))
    try:
        parts = ZipFile(BytesIO(data)).infolist() if data.startswith(ZIP) else []
        if sum(part.file_size for part in parts) > most:
            raise too_large(most)
        if data.startswith(PDF):
            kind, read = "a PDF", pdf_pages(data)
        elif any(part.filename.startswith("word/") for part in parts):
            kind, read = "a Word document", _word_parts(data)
        else:
            kind, read = "a spreadsheet", _workbook(data, most)
        sheets = [replace(sheet, rows=list(map(visible, sheet.rows))) for sheet in read]
    except (FileError, MemoryError):
        raise
    except Exception as error:  # Each library fails in many ways on a damaged file.
        fault = Fault("file_locked" if "password" in str(error).lower() else "file_damaged")
        raise too_large(most) if "limit" in str(error) else FileError(fault) from None
    size = sum(len(row) for sheet in sheets for row in sheet.rows if row.strip())
    if not 0 < size <= most:
        raise too_large(most) if size else FileError(Fault("file_without_text"))
    return sheets, kind


def _workbook(data: bytes, most: int) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(BytesIO(data))
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name)
        # Counting the sheet's whole extent refuses it before any row is read.
        if sheet.height * (sheet.width + ROW_BYTES) > most:
            raise too_large(most)
        margin = [""] * sheet.start[1] if sheet.start else []
        table = (margin + list(map(_text, row)) for row in sheet.iter_rows()) if sheet.start else ()
        hidden = about.visible != SheetVisibleEnum.Visible
        yield Sheet(without_long_gaps(rows_of(table)), about.name, hidden)


def _text(cell: object) -> str:
    return TRUTH[cell] if isinstance(cell, bool) else str(cell).removesuffix(".0")


def _word_parts(data: bytes) -> Iterator[Sheet]:
    """Each table, each run of paragraphs between tables, and the pages' headers and footers."""
    from docx import Document

    document = Document(BytesIO(data))
    titles = {each.style_id for each in document.styles if each.name.startswith(("Head", "Title"))}
    blocks = document.element.xpath(f".//{INNER_TABLE} | .//w:p[not(ancestor::{INNER_TABLE})]")
    for table, run in groupby(blocks, lambda block: block if block.tag.endswith("tbl") else None):
        if table is None:
            lines = [(line, each.style) for each in run for line in _paragraph(each).split("\n")]
            marked = {at for at, (_, style) in enumerate(lines) if style in titles}
            yield Sheet([line for line, _ in lines], titles=marked)
        else:
            rows = ([*chain(*map(_cell, row.xpath(".//w:tc")))] for row in table.xpath(".//w:tr"))
            yield Sheet(list(rows_of(rows)))
    for part in document.part.package.parts:
        if part.content_type.endswith(("header+xml", "footer+xml")):
            yield Sheet(list(map(_paragraph, part.element.xpath(".//w:p"))), hidden=True)


def _cell(cell: Any) -> list[str]:
    return ["\n".join(map(_paragraph, cell.xpath(".//w:p")))] + [""] * (cell.grid_span - 1)


def _paragraph(paragraph: Any) -> str:
    text = "".join(run.text for run in paragraph.xpath("./w:r | ./*/w:r | ./w:sdt/*/w:r"))
    return f"• {text}" if text and paragraph.xpath("./w:pPr/w:numPr") else text
