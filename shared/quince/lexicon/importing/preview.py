"""Reading a list for a server to show. A process of its own does it, so the server never waits."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from quince import subprocesses
from quince.lexicon.importing.cells import MOST_COLUMNS, WORD, Span
from quince.lexicon.importing.choosing import Part, Table
from quince.lexicon.importing.dictionary import Dictionary
from quince.lexicon.importing.entries import Options, read_entries, sort_entries
from quince.lexicon.importing.sheets import MIN_WORD_LENGTH, cells_of
from quince.lexicon.importing.textfile import FileError
from quince.lexicon.language import Language
from quince.lexicon.wordlist import MAX_WORD_LENGTH

MAX_BYTES = 8 * 2**20  # Counted after unpacking.
MAX_SECONDS = 20
SHOWN_ROWS, SHOWN_CHARACTERS = 1000, 60_000  # Rows of each sheet, and characters of all together.


def preview_as_json(data: bytes, language: Language, words: bytes, options: Options) -> bytes:
    """The reply, encoded. `words` is the dictionary, in its stored form. Raises `FileError`."""
    with NamedTemporaryFile() as file:
        Path(file.name).write_bytes(data)
        work = partial(_preview, Path(file.name), language, words, options)
        try:
            return subprocesses.run(work, MAX_SECONDS)
        except TimeoutError:
            raise FileError(f"It takes over {MAX_SECONDS} seconds to read. Send less.") from None


def _preview(file: Path, language: Language, words: bytes, options: Options) -> bytes:
    found = tables, _, report = read_entries(file, Dictionary(language, words), options, MAX_BYTES)
    sort_entries(found, language, None)
    skipped, warnings = report.texts.items(), report.warnings.items()
    tables = [table for table in tables if table.columns or table.headings]
    preview = {
        "words": list(report.spellings),
        "skipped": [{"text": t, "reason": why.name.lower()} for why, each in skipped for t in each],
        "warnings": [doubt.format_map(values) for doubt, values in warnings],
        "warning_reasons": [{"reason": doubt.name.lower(), "values": v} for doubt, v in warnings],
        "columns": list(map(_column, report.columns)),
        "encoding": report.encoding,
        "sheets": [_sheet(table, language, SHOWN_CHARACTERS // len(tables)) for table in tables],
    }
    return json.dumps(preview, separators=(",", ":")).encode()


def _column(column: Part) -> dict[str, Any]:
    return {name: getattr(column, name) for name in ("number", "name", "examples", "chosen")}


def _sheet(table: Table, language: Language, room: int) -> dict[str, Any]:
    filled, rows = [(at, row) for at, row in enumerate(table.sheet.rows) if row.strip()], []
    for at, row in filled[:SHOWN_ROWS]:
        if (room := room - len(row)) >= 0:
            cells, heading = cells_of(row)[:MOST_COLUMNS], at in table.headings
            parts = [list(_parts(cell, table, heading, language)) for cell in cells]
            rows.append({"heading": heading, "cells": parts})
    about = {"number": table.number, "name": table.name, "hidden": table.sheet.hidden}
    chosen = {"chosen": table.chosen, "columns": list(map(_column, table.columns))}
    return {**about, **chosen, "rows": rows, "more_rows": len(filled) - len(rows)}


def _parts(cell: str, table: Table, heading: bool, language: Language) -> Iterator[dict[str, Any]]:
    """The cell's text, cut so that each word that could be kept is a part."""
    listed, at = dict.fromkeys([] if heading else table.spans(cell)), 0
    runs = (Span(*run.span(), run[0]) for run in WORD.finditer(cell))
    for span in sorted([*listed, *runs], key=lambda span: span.start):
        length = len(language.fold(span.text) or "")
        if span.start >= at and MIN_WORD_LENGTH <= length <= MAX_WORD_LENGTH:
            yield from [{"text": cell[at : span.start]}] if span.start > at else []
            unknown = span in listed and not table.reader.dictionary.knows(span.text)
            text, at = cell[span.start : span.end], span.end
            yield {"text": text, "word": span.text, "listed": span in listed, "unknown": unknown}
    yield from [{"text": cell[at:]}] if cell[at:] else []
