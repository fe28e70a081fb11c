"""The text of a file as people save it: perhaps gzipped, and in any encoding."""

import codecs
import gzip
import re
import sys
import zlib
from collections.abc import Callable
from contextlib import nullcontext, suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

MAX_BYTES = 256 * 2**20
"""Counted after unpacking."""
HEAD_BYTES = 8192
STANDARD_INPUT = Path("-")
GZIP_MAGIC = b"\x1f\x8b"
BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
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


def read_text(path: Path, encoding: str | None, guess: Callable[[bytes], str]) -> Text:
    """A byte-order mark outranks `encoding`. `guess` names that of bytes which are not UTF-8."""
    try:
        data, marked = _read_bytes(path, encoding)
        encoding = marked or encoding
        if encoding:
            text = data.decode(encoding)
        else:
            try:
                text, encoding = data.decode(), "utf-8"
            except UnicodeDecodeError:
                encoding = guess(data)
                text = data.decode(encoding, errors="replace")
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


def _read_bytes(path: Path, encoding: str | None) -> tuple[bytes, str | None]:
    """The unpacked bytes, and the encoding that they show. A binary file fails on its head."""
    with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb") as file:
        head = file.read(HEAD_BYTES)
        if not head.startswith(GZIP_MAGIC):
            marked = _sniff(head, encoding)
            return _within_limit(head + file.read(MAX_BYTES)), marked
        packed = _within_limit(head + file.read(MAX_BYTES))
    with gzip.GzipFile(fileobj=BytesIO(packed)) as unpacked:
        head = unpacked.read(HEAD_BYTES)
        marked = _sniff(head, encoding)
        return _within_limit(head + unpacked.read(MAX_BYTES)), marked


def _within_limit(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise FileError(f"It is over the limit of {MAX_BYTES // 2**20} MiB, counted unpacked.")
    return data


def _sniff(head: bytes, encoding: str | None) -> str | None:
    for magic, kind in NOT_TEXT.items():
        if head.startswith(magic):
            raise FileError(f"It is {kind}.")
    marked = next((name for bom, name in BOMS.items() if head.startswith(bom)), None)
    if not marked and not encoding:
        marked = _unmarked_utf16(head)
    if CONTROL.search(head.decode(marked or encoding or "latin-1", errors="replace")):
        raise FileError("It is a binary file, not text.")
    return marked


def _unmarked_utf16(head: bytes) -> str | None:
    """It shows in a zero byte beside each line end, or beside most letters of a single line."""
    for encoding in ("utf-16-le", "utf-16-be"):
        text = head.decode(encoding, errors="replace")
        line_ends = text.count("\n") + text.count("\r")
        if "\ufffd" not in text[:-1] and (
            line_ends > max(len(text) // 1000, 1) or sum(c < "\xff" for c in text) > len(text) / 2
        ):
            return encoding
    return None
