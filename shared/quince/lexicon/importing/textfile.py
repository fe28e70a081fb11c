"""The text of a file as people save it: perhaps gzipped, and in any encoding."""

import codecs
import gzip
import re
import sys
import zlib
from contextlib import nullcontext, suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from quince.lexicon.importing.encodings import MARKED, detect_encoding
from quince.lexicon.language import Language

MAX_BYTES = 256 * 2**20
"""Counted after unpacking."""
HEAD_BYTES = 8192
STANDARD_INPUT = Path("-")
GZIP_MAGIC = b"\x1f\x8b"
NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or an office document. Unpack it, or save it as text or CSV",
    b"\xd0\xcf\x11\xe0": "an office document. Save it as text or CSV",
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


def read_text(path: Path, encoding: str | None, language: Language | None) -> Text:
    """A byte-order mark outranks `encoding`."""
    try:
        data = _read_bytes(path)
        found = detect_encoding(data, language)
        named = bool(encoding) and found not in MARKED
        encoding = encoding if encoding and named else found.removesuffix("-sig")
        if CONTROL.search(data[:HEAD_BYTES].decode(encoding, "replace")):
            raise FileError("It is a binary file, not text.")
        # A damaged byte costs one word, which the report names. A wrong --encoding is refused.
        text = data.decode(encoding, "strict" if named else "replace")
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise FileError("It is a gzip file that is damaged or cut short.") from error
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
    return Text(WRAPPING.sub("", text) if "```" in text or "sep=" in text else text, encoding)


def hunspell_encoding(path: Path) -> str | None:
    """The encoding that the `.aff` file beside a `.dic` names, if there is one."""
    name = path.name.removesuffix(".gz")
    if not name.lower().endswith(".dic"):
        return None
    for suffix in (".aff", ".AFF"):
        with suppress(OSError, LookupError), path.with_name(name[:-4] + suffix).open("rb") as aff:
            head = aff.read(2**20).removeprefix(codecs.BOM_UTF8)
            if named := re.search(rb"^SET[ \t]+(?:microsoft-)?([\w-]+)", head, re.MULTILINE):
                return codecs.lookup(named[1].decode()).name
    return None


def _read_bytes(path: Path) -> bytes:
    with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb") as file:
        data = _within_limit(file.read(MAX_BYTES + 1))
    if data.startswith(GZIP_MAGIC):
        with gzip.GzipFile(fileobj=BytesIO(data)) as unpacked:
            data = _within_limit(unpacked.read(MAX_BYTES + 1))
    for magic, kind in NOT_TEXT.items():
        if data.startswith(magic):
            raise FileError(f"It is {kind}.")
    return data


def _within_limit(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise FileError(f"It is over the limit of {MAX_BYTES // 2**20} MiB, counted unpacked.")
    return data
