"""The bytes of a file, which may be gzipped, and the text that they stand for."""

import gzip
import sys
import zlib
from contextlib import nullcontext
from io import BytesIO
from pathlib import Path

from quince.lexicon.importing.dictionary import customs_of
from quince.lexicon.language import Language

MAX_BYTES = 256 * 2**20  # Counted after unpacking.
STANDARD_INPUT = Path("-")
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


class FileError(ValueError):
    """A file cannot be read as what it should be. The message says why, and what to do."""

    field = "body"  # What a request got wrong: its body, or the sheet or column that it named.


def too_large(most: int) -> FileError:
    return FileError(f"It is over the limit of {most // 2**20} MiB, counted unpacked.")


def read_bytes(path: Path, most: int = MAX_BYTES) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb") as file:
            data = file.read(most + 1)
        if len(data) <= most and data.startswith(b"\x1f\x8b"):
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(most + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise FileError("It is a gzip file that is damaged or cut short.") from error
    except OSError as error:
        raise FileError(f"It cannot be read: {error.strerror}.") from error
    if len(data) > most:
        raise too_large(most)
    return data


def decode(data: bytes, encoding: str | None, language: Language | None) -> tuple[str, str]:
    """The text, with `\\n` at every line end, and its encoding."""
    # Not at the top: every command loads this module, and few read a file.
    import chardet

    candidates = [*UNICODE, *customs_of(language).encodings]
    encoding = encoding or chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=candidates, compat_names=False
    ).get("encoding")
    if not encoding:
        raise FileError("It looks like a binary file. If it is text, name its encoding.")
    try:
        text = data.decode(encoding)
    except LookupError as error:
        raise FileError(f"There is no text encoding called {encoding!r}.") from error
    except UnicodeError as error:
        raise FileError(f"It is not valid {encoding} ({error}). Name its encoding.") from error
    if not text or text.isspace():
        raise FileError("It is empty.")
    return text.replace("\r\n", "\n").replace("\r", "\n"), encoding
