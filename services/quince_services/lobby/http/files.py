"""Bodies that are files and not JSON: an upload, and tables to download."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, ClassVar

import gevent
from flask import Response, request, send_file
from gunicorn.http.errors import ParseException

from quince.errors import RefusedError
from quince.pacing import paced

if TYPE_CHECKING:
    from xlsxwriter import Workbook

UPLOAD_SECONDS = 60
FORMULA_START = re.compile(r'(?:^|[,;|\t\r\n])(?=[ "]*[=+\-@])| (?="*=)')
"""A spreadsheet splits lines at the separator of its own country, which may be inside our cell."""
SHEET_ROWS = 2**20 - 1
"""The most that Excel takes under a heading."""
WIDEST_COLUMN = 40

Cell = str | int | float | bool | date | datetime | None


@dataclass(frozen=True)
class Upload:
    """As an endpoint's `body`: the view gets the bytes, whatever their Content-Type."""

    description: str
    max_kib: int

    @property
    def limit(self) -> str:
        size = f"{self.max_kib} KiB" if self.max_kib % 1024 else f"{self.max_kib // 1024} MiB"
        return f"It may hold at most {size}."

    def read(self) -> bytes:
        most = self.max_kib * 1024
        too_large = RefusedError("too_large", f"The file is too large. {self.limit}")
        if (request.content_length or 0) > most:
            raise too_large
        try:
            with gevent.Timeout(UPLOAD_SECONDS, RefusedError("too_slow")):
                data = request.stream.read(most + 1)
        except (OSError, ParseException):
            raise RefusedError("bad_request", "The file broke off. Send it again.") from None
        if len(data) > most:
            raise too_large
        if len(data) < (request.content_length or 0):
            raise RefusedError("bad_request", "The file broke off. Send it again.")
        return data


@dataclass(frozen=True)
class Download:
    """A file to save. An endpoint names a subclass as its `reply`, and its view returns one."""

    media_type: ClassVar[str]
    name: str
    data: bytes

    def response(self) -> Response:
        data = io.BytesIO(self.data)
        return send_file(
            data, self.media_type, as_attachment=True, download_name=self.name, conditional=False
        )


class CsvFile(Download):
    media_type = "text/csv"

    @classmethod
    def of(cls, name: str, rows: Iterable[Iterable[str | int | None]]) -> "CsvFile":
        """The first row is the heading."""
        text = io.StringIO()
        csv.writer(text).writerows(map(_as_text, row) for row in rows)
        # Excel reads UTF-8 only after a byte order mark.
        return cls(name, text.getvalue().encode("utf-8-sig"))


class XlsxFile(Download):
    media_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

    @classmethod
    def of(cls, name: str, sheets: Mapping[str, Iterable[Sequence[Cell]]]) -> "XlsxFile":
        """`sheets` has rows by title. The first row is the heading, and a `str` is always text.

        Excel is strict about titles, so none may be a user's text. It has no time zones either: a
        `datetime` shows its own wall clock. Rows that a sheet cannot hold go on in another.
        """
        from xlsxwriter import Workbook  # Not at the top: it takes 4 MB, and is seldom used.

        data = io.BytesIO()
        with Workbook(data, {"in_memory": True, "remove_timezone": True}) as book:
            for title, table in sheets.items():
                heading, *rows = table
                for part, start in enumerate(range(0, len(rows) or 1, SHEET_ROWS), start=1):
                    its_title = title if part == 1 else f"{title} {part}"
                    _add_sheet(book, its_title, [heading, *rows[start : start + SHEET_ROWS]])
        return cls(name, data.getvalue())


def _add_sheet(book: "Workbook", title: str, rows: list[Sequence[Cell]]) -> None:
    sheet: Any = book.add_worksheet(title)
    bold = book.add_format({"bold": True, "num_format": "@"})
    patterns = {str: "@", date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm"}
    formats = {kind: book.add_format({"num_format": it}) for kind, it in patterns.items()}
    widths: dict[int, int] = {}
    for row, cells in enumerate(paced(rows)):
        for column, cell in enumerate(cells):
            style = formats.get(type(cell)) if row else bold
            if not isinstance(cell, str):
                sheet.write(row, column, cell, style)
            elif cell.startswith("<r>") and cell.endswith("</r>"):
                # XlsxWriter would take this for markup of its own, unless it comes in pieces.
                sheet.write_rich_string(row, column, cell[0], cell[1], cell[2:], style)
            else:
                sheet.write_string(row, column, cell, style)
            shown = patterns[datetime] if isinstance(cell, datetime) else str(cell)
            widths[column] = max(widths.get(column, 0), len(shown))
    for column, width in widths.items():
        sheet.set_column(column, column, min(width + 2, WIDEST_COLUMN))
    sheet.freeze_panes(1, 0)


def _as_text(cell: str | int | None) -> str | int | None:
    """A spreadsheet would run a player's name such as `=1+1`."""
    return FORMULA_START.sub(r"\g<0>'", cell) if isinstance(cell, str) else cell
