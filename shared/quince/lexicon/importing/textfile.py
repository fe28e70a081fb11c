"""The text of a file as people save it: perhaps gzipped or a spreadsheet, in any encoding."""

import gzip
import re
import sys
import zlib
from contextlib import nullcontext
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from quince.lexicon.importing.encodings import MARKED, detect_encoding
from quince.lexicon.importing.sheets import sheets_as_text
from quince.lexicon.language import Language

MAX_BYTES = 256 * 2**20
"""Counted after unpacking."""
HEAD_BYTES = 8192
STANDARD_INPUT = Path("-")
GZIP_MAGIC = b"\x1f\x8b"
OFFICE_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
SPREADSHEET = "a spreadsheet"
"""Stands in place of an encoding."""
NOT_TEXT = {
    b"%PDF-": "a PDF. Save it as text",
    b"{\\rtf": "rich text. Save it as plain text",
}
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
WRAPPING = re.compile(r'^(```\w*|"?sep=."?)[ \t]*$', re.MULTILINE)
"""A Markdown fence, or the line by which a spreadsheet is told the delimiter."""
STRAY_MARKS = "\ufeff\u200b\u00ad\x1a"
"""Invisible: a BOM of a file that was appended, a zero-width space, a soft hyphen, DOS's end."""


class FileError(ValueError):
    """A file cannot be read as what it should be. The message says why, and what to do."""


class Text(NamedTuple):
    text: str
    """With `\\n` at every line end."""
    encoding: str


def read_text(
    path: Path, encoding: str | None, language: Language | None, most: int | None = None
) -> Text:
    """A byte-order mark outranks `encoding`. `most` is a lower limit than `MAX_BYTES`."""
    most, is_sheet = most or MAX_BYTES, False
    try:
        data = _read_bytes(path, most)
        if data.startswith(OFFICE_MAGIC):
            data, encoding, is_sheet = _spreadsheet(data, most), "utf-8", True
        found = detect_encoding(data, language)
        named = bool(encoding) and found not in MARKED
        encoding = encoding if encoding and named else found.removesuffix("-sig")
        if not is_sheet and CONTROL.search(data[:HEAD_BYTES].decode(encoding, "replace")):
            raise FileError("It is a binary file, not text.")
        # A damaged byte costs one word, which the report names. A wrong --encoding is refused.
        text = data.decode(encoding, "strict" if named else "replace")
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise FileError("It is a gzip file that is damaged or cut short.") from error
    except OverflowError:
        raise FileError(f"It is over the limit of {most // 2**20} MiB, counted unpacked.") from None
    except OSError as error:
        raise FileError(f"It cannot be read: {error.strerror}.") from error
    except LookupError as error:
        raise FileError(f"There is no text encoding called {encoding!r}.") from error
    except UnicodeError as error:
        raise FileError(f"It is not valid {encoding} ({error}). Try --encoding.") from error
    for mark in STRAY_MARKS:
        text = text.replace(mark, "")
    if not text or text.isspace():
        raise FileError("It is empty.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = WRAPPING.sub("", text) if "```" in text or "sep=" in text else text
    return Text(text, SPREADSHEET if is_sheet else encoding)


def _read_bytes(path: Path, most: int) -> bytes:
    with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb") as file:
        data = file.read(most + 1)
    if len(data) <= most and data.startswith(GZIP_MAGIC):
        with gzip.GzipFile(fileobj=BytesIO(data)) as unpacked:
            data = unpacked.read(most + 1)
    if len(data) > most:
        raise OverflowError
    for magic, kind in NOT_TEXT.items():
        if data.startswith(magic):
            raise FileError(f"It is {kind}.")
    return data


def _spreadsheet(data: bytes, most: int) -> bytes:
    text = sheets_as_text(data, most)
    if text is None:
        raise FileError(
            "It is a zip archive or an office document, or else a spreadsheet that is damaged,"
            f" locked or repeats its cells past the limit of {most // 2**20} MiB. Unpack it, or"
            " save it as text or CSV."
        )
    return text
