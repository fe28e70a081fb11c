"""Bodies that are files and not JSON: an upload, and a table to download."""

import csv
import io
from collections.abc import Iterable
from dataclasses import dataclass

import gevent
from flask import Response, request, send_file
from gunicorn.http.errors import ParseException

from quince.store.core.errors import RefusedError

UPLOAD_SECONDS = 60
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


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
class CsvFile:
    """As an endpoint's `reply`: the view returns one of these."""

    name: str
    data: bytes

    @classmethod
    def of(cls, name: str, rows: Iterable[Iterable[str | int | None]]) -> "CsvFile":
        """The first row is the heading."""
        text = io.StringIO()
        csv.writer(text).writerows(map(_as_text, row) for row in rows)
        # Excel reads UTF-8 only after a byte order mark.
        return cls(name, text.getvalue().encode("utf-8-sig"))

    def response(self) -> Response:
        data = io.BytesIO(self.data)
        return send_file(
            data, "text/csv", as_attachment=True, download_name=self.name, conditional=False
        )


def _as_text(cell: str | int | None) -> str | int | None:
    """A spreadsheet would run a player's name such as `=1+1`."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell
