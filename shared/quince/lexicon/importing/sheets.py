"""A spreadsheet as text between tabs.

A process of its own reads it, with little memory and time. A few bytes can name a billion cells, by
repeating a row or by one cell far away, and calamine aborts its process when they do not fit.
"""

import resource
import subprocess
import sys
import zipfile
from contextlib import suppress
from io import BytesIO

NEXT_SHEET = "\f"
SPARE_MEMORY = 256 * 2**20
CPU_SECONDS = 30
ROW_BYTES = 16
UNREADABLE = 3
"""An exit status. Any other failure is a limit that was reached."""
WITHIN_A_CELL = str.maketrans('\t\n\r\f"', "    ”")


def sheets_as_text(data: bytes, most: int) -> bytes | None:
    """In UTF-8, or None if it is no spreadsheet. Raises `OverflowError` past `most` bytes."""
    if data.startswith(b"PK"):
        try:
            parts = zipfile.ZipFile(BytesIO(data)).infolist()
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            return None
        if sum(part.file_size for part in parts) > most:
            raise OverflowError
    command = [sys.executable, "-P", "-m", __name__, str(most)]
    done = subprocess.run(command, input=data, capture_output=True)
    if done.returncode not in (0, UNREADABLE):
        raise OverflowError
    return None if done.returncode else done.stdout


def _main(most: int) -> int:
    from python_calamine import CalamineError, CalamineWorkbook

    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: CPU_SECONDS,
        resource.RLIMIT_DATA: most + SPARE_MEMORY,
    }
    for kind, limit in limits.items():
        with suppress(ValueError):  # It is lower already, or the system has no such limit.
            resource.setrlimit(kind, (limit, limit))
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name)
            if sheet.start is None:
                continue
            # Counting the sheet's whole extent refuses it before any row is read.
            if sheet.height * (sheet.width + ROW_BYTES) > most:
                return 1
            for row in filter(any, sheet.iter_rows()):
                line = "\t" * sheet.start[1] + "\t".join(map(_text, row))
                most -= sys.stdout.buffer.write(f"{line}\n".encode())
                if most < 0:
                    return 1
            sys.stdout.buffer.write(NEXT_SHEET.encode())
    except CalamineError as error:
        return 1 if "limit" in str(error) else UNREADABLE
    return 0


def _text(cell: object) -> str:
    # A spreadsheet turns the words true and false into values as they are typed.
    if not isinstance(cell, str):
        return str(cell).lower().removesuffix(".0")
    return cell.translate(WITHIN_A_CELL)


if __name__ == "__main__":
    sys.exit(_main(int(sys.argv[1])))
