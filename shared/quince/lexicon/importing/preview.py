"""Reading a list for a server to show. A process of its own does it, so the server never waits."""

import json
import os
import subprocess
import sys
from dataclasses import asdict, replace

from quince.lexicon.importing.entries import read_entries, sort_entries
from quince.lexicon.importing.tables import ColumnError
from quince.lexicon.importing.textfile import STANDARD_INPUT, FileError
from quince.lexicon.language import Language

MAX_BYTES = 8 * 2**20
"""Counted after unpacking."""
MAX_SECONDS = 20
REFUSALS = {3: FileError, 4: ColumnError}
"""By exit status."""


def preview_as_json(data: bytes, language: Language, column: str | None) -> bytes:
    """Already encoded, since that too is work. Raises `FileError`, which may be a `ColumnError`."""
    alphabet = replace(language, dice={}, hidden=frozenset(), credit="")
    command = [sys.executable, "-P", "-m", __name__, json.dumps([alphabet.to_json(), column])]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise FileError(f"It takes over {MAX_SECONDS} seconds to read. Send less.") from None
    if done.returncode in REFUSALS:
        raise REFUSALS[done.returncode](json.loads(done.stdout))
    if done.returncode:
        raise RuntimeError(f"The reader failed: {done.stderr.decode(errors='replace')[-2000:]}")
    return done.stdout


def _preview(language: Language, column: str | None) -> dict[str, object]:
    found, encoding = read_entries(STANDARD_INPUT, language, None, column=column, most=MAX_BYTES)
    _, report = sort_entries(found, encoding, language, None)
    return {
        "words": list(report.spellings),
        "skipped": [
            {"text": text, "reason": reason.name.lower()}
            for reason, texts in report.texts.items()
            for text in texts
        ],
        "warnings": [str(each) for each in report.warnings],
        "warning_reasons": [
            {"reason": each.reason.name.lower(), "values": each.values} for each in report.warnings
        ],
        "columns": [asdict(each) for each in report.columns],
        "encoding": encoding,
    }


def _main(language: str, column: str | None) -> int:
    os.nice(10)
    try:
        print(json.dumps(_preview(Language.from_json(language), column), separators=(",", ":")))
    except FileError as error:
        print(json.dumps(str(error)))
        return next(status for status, kind in REFUSALS.items() if type(error) is kind)
    return 0


if __name__ == "__main__":
    sys.exit(_main(*json.loads(sys.argv[1])))
