"""Finding the entries in a word list that is JSON."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from quince.lexicon.importing.tables import WORD_HEADINGS, ColumnError
from quince.lexicon.importing.textfile import FileError

JSON_START = re.compile(r'\s*+(?:(?:#|//).*\n\s*)*+(\[\s*["\[\]{]|{\s*["}])')


class JsonList(NamedTuple):
    entries: list[str]
    texts: list[str]
    """Every string in the file, and the comments above them."""


def read_json(text: str, key: str | None) -> JsonList | None:
    """None if the text is not JSON. `key` names the words in its objects."""
    start = JSON_START.match(text)
    if not start:
        return None
    try:
        data = _load(text[start.start(1) :])
        texts = [text[: start.start(1)], *(normalize("NFC", each) for each in _strings(data))]
    except (ValueError, RecursionError) as error:
        raise FileError(f"It starts like JSON, but is not valid JSON: {error}.") from error
    if key and key.lower() not in (*WORD_HEADINGS, *map(str.lower, texts)):
        raise ColumnError(f"It is JSON, and has no key {key!r}.")
    entries = _entries(data, [key.lower()] if key else WORD_HEADINGS)
    return JsonList([normalize("NFC", entry) for entry in entries], texts)


def _load(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
        return json.loads("[" + ",".join(filter(str.strip, text.split("\n"))) + "]")


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        data = [*(key for key in data if key.lower() not in WORD_HEADINGS), *data.values()]
    for item in data:
        if isinstance(item, str):
            yield item
        elif isinstance(item, list | dict):
            yield from _strings(item)


def _entries(data: Any, keys: Sequence[str]) -> list[str]:
    """From an array, an object that wraps one, or an object whose keys are the words."""
    if isinstance(data, dict):
        arrays = {key: value for key, value in data.items() if isinstance(value, list)}
        named = [value for key, value in arrays.items() if key.lower() in keys]
        wraps = (named and (len(arrays) <= 3 or len(keys) == 1)) or len(arrays) == 1
        data = (named or list(arrays.values()))[0] if wraps else list(data)
    return [_entry(item, keys).strip() for item in data]


def _entry(item: Any, keys: Sequence[str]) -> str:
    if isinstance(item, dict):
        named = [value for key, value in item.items() if key.lower() in keys]
        item = named or list(item.values())
    if isinstance(item, list):
        item = next((value for value in item if isinstance(value, str)), None)
    # In braces, so that `true` and `null` cannot pass for words.
    return item if isinstance(item, str) else f"{{{json.dumps(item)}}}"
