"""A word list that is JSON, as sheets."""

import json
import re
from typing import Any

from quince.lexicon.importing.sheets import SAMPLE, Sheet, rows_of, visible
from quince.lexicon.importing.textfile import FileError

ABOVE_JSON = re.compile(r'\s*+(?:(?:#|//|```).*\n\s*)*+(?=\[\s*["\[\]{]|{\s*["}])')
JSON_LINES = re.compile(r"[{\[].*[}\]]\n+[{\[]")


def json_sheets(text: str, key: str | None) -> list[Sheet]:
    """The list, then all other text. Empty if it is not JSON. `key` may name the list's array."""
    if not (above := ABOVE_JSON.match(text)):
        return []
    text, rest = text[above.end() :].rstrip("`\n "), above[0].split("\n")
    try:
        data = json.loads("[" + re.sub("\n+", ",", text) + "]" if JSON_LINES.match(text) else text)
        if isinstance(data, dict):
            # An object maps words to meanings, or wraps the list: `words`, or its longest array.
            sizes = {name: len(value) for name, value in data.items() if isinstance(value, list)}
            name = min(sizes, key=lambda it: (it != key, it != "words", -sizes[it]), default=None)
            if name is not None and (name == key or len(sizes) == 1 or sizes[name] > len(data)):
                items, rest = data.pop(name), [*rest, _text(data)]
                data = [item if isinstance(item, dict | list) else {name: item} for item in items]
        items = list(map(list, data.items())) if isinstance(data, dict) else data
        keys = list({name: 0 for it in items[:SAMPLE] if isinstance(it, dict) for name in it})
        rows = list(rows_of(list(map(_text, _cells(item, keys))) for item in items))
    except (ValueError, RecursionError) as error:
        raise FileError(f"It starts like JSON, but is not valid JSON: {error}.") from error
    return [Sheet(rows, header=keys, glossed=True), Sheet(rest, hidden=True)]


def _cells(item: Any, keys: list[str]) -> list[Any]:
    if isinstance(item, dict):
        return [*map(item.get, keys), *(item[key] for key in item if key not in keys)]
    return item if isinstance(item, list) else [item]


def _text(value: Any) -> str:
    if isinstance(value, dict | list | tuple):
        return ", ".join(map(_text, value.items() if isinstance(value, dict) else value))
    return visible(value) if isinstance(value, str) else ""
