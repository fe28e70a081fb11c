"""Finding the entries in the text of a word list, whatever its shape."""

import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from quince.lexicon.importing.tables import WORD_HEADINGS, is_number, read_table
from quince.lexicon.importing.textfile import FileError

SAMPLE = 2000
MOST_TITLES = 5
PLAIN_HEADINGS = {"word", "words", "wordlist"}
COMMENT = re.compile(r"\s(#|//).*")
JSON_START = re.compile(r'\s*+(?:(?:#|//).*\n\s*)*+(\[\s*["\[\]{]|{\s*["}])')
BULLETS = {"-", "*", "•", "–", "—", "=", ":"}
HUNSPELL_ENTRY = re.compile(r"[^\s/]+/\S+")
HUNSPELL_TAIL = re.compile(r"/|\t| \w\w:")


class Entries(NamedTuple):
    shape: str
    entries: Iterable[str]
    """Spellings as written. Some may be phrases, or no words at all."""
    total: int
    headings: list[str]
    """The titles and headers that were passed over."""


def find_entries(text: str, file_name: str) -> Entries:
    if start := JSON_START.match(text):
        entries = _json_entries(_load_json(text[start.start(1) :]))
        return Entries("JSON", entries, len(entries), [])
    lines = [line for line in text.split("\n") if _holds_something(line)]
    if not lines:
        return Entries("a word on each line", [], 0, [])
    name = file_name.lower().removesuffix(".gz")
    sample = _sample(lines)
    flagged = sum(bool(HUNSPELL_ENTRY.match(line.strip())) for line in sample)
    counted = lines[0].strip().isdigit()
    if (counted and (flagged or name.endswith(".dic"))) or flagged > len(sample) / 3:
        stems = (HUNSPELL_TAIL.split(line.strip(), 1)[0].strip() for line in lines[counted:])
        shape = "a hunspell dictionary, which holds stems only: its affixes are not expanded"
        return Entries(shape, stems, len(lines) - counted, [])
    if table := read_table(lines, sample, named_table=name.endswith((".csv", ".tsv"))):
        titles = [] if table.headings else _titles(table.cells, text)
        cells = table.cells[len(titles) :]
        return Entries(table.shape, cells, len(cells), table.headings + titles)

    titles = _titles(lines, text)
    lines = lines[len(titles) :]
    lengths = [len(_tokens(line)) for line in _sample(lines)]
    if len(lines) == 1 and lengths[0] > 2 and not lines[0].split()[0].isupper():
        return Entries("words between spaces", _tokens(lines[0]), lengths[0], titles)
    defined = _share(n > 1 for n in lengths) >= 0.9 or _share(n > 2 for n in lengths) > 0.5
    shape = "a word and its definition on each line" if defined else "a word on each line"
    entries_of_lines = (line if line.isalpha() else _entry(line, defined) for line in lines)
    return Entries(shape, entries_of_lines, len(lines), titles)


def _holds_something(line: str) -> bool:
    if line.isalpha():
        return True
    bare = line.strip().lstrip('"')
    # A table may name its first column "#".
    if re.match(r'#"?[,;\t]+"?\w', bare):
        return True
    return any(map(str.isalnum, bare)) and not bare.startswith(("#", "//"))


def _sample(lines: list[str]) -> list[str]:
    return lines[:: len(lines) // SAMPLE + 1]


def _share(facts: Iterable[bool]) -> float:
    listed = list(facts)
    return sum(listed) / len(listed)


def _tokens(line: str) -> list[str]:
    """What is on the line but counts, bullets and comments."""
    tokens = COMMENT.sub("", line).split()
    return [token for token in tokens if token not in BULLETS and not is_number(token)]


def _entry(line: str, defined: bool) -> str:
    tokens = _tokens(line)
    if len(tokens) > 1 and not defined:
        first = tokens[0]
        set_off = re.search(re.escape(first) + r"(\t|\s+[-–—=:(\[])", line) or first.endswith(":")
        if not set_off and not (len(first) > 1 and first.isupper() and not line.isupper()):
            return " ".join(tokens)
    return tokens[0].strip('",;:') if tokens else line.strip()


def _titles(lines: list[str], text: str) -> list[str]:
    """The first lines, for as long as they look unlike the list below them."""

    def look(line: str) -> tuple[bool, ...]:
        tokens = _tokens(line) or [""]
        numbered = any(map(is_number, line.split()))
        return tokens[0].islower(), tokens[0].isupper(), len(tokens) > 1, numbered

    for count in range(min(MOST_TITLES, len(lines) - 2), 0, -1):
        head = [look(line) for line in lines[:count]]
        body = {look(line) for line in lines[count : count + SAMPLE] + _sample(lines[count:])}
        lone_words = [
            lower for line, (lower, *_) in zip(lines, head, strict=False) if line.strip().isalpha()
        ]
        # Several capitalised words on top are names that sort first, not a title.
        if body.isdisjoint(head) and lone_words in ([], [False]) and not head[0][0]:
            return [line.strip() for line in lines[:count]]
    if len(lines) < 2:
        return []
    first, second = lines[0].strip(), lines[1].strip()
    named = _entry(first, True).lower() in PLAIN_HEADINGS and look(first) != look(second)
    named |= first.lower() in PLAIN_HEADINGS and first.lower() > second.lower()
    paragraphs = re.split(r"\n\W*\n", text.strip(), maxsplit=2)
    set_apart = len(paragraphs) == 2 and paragraphs[0].strip() == first and len(lines) > 2
    return [first] if named or (set_apart and not first.islower()) else []


def _load_json(text: str) -> Any:
    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            return json.loads("[" + ",".join(filter(str.strip, text.split("\n"))) + "]")
    except (ValueError, RecursionError) as error:
        raise FileError(f"It starts like JSON, but is not valid JSON: {error}.") from error


def _json_entries(data: Any) -> list[str]:
    """From an array, an object that wraps one, or an object whose keys are the words."""
    if isinstance(data, dict):
        arrays = {key: value for key, value in data.items() if isinstance(value, list)}
        named = [value for key, value in arrays.items() if key.lower() in WORD_HEADINGS]
        wraps = (named and len(arrays) <= 3) or len(arrays) == 1
        data = (named or list(arrays.values()))[0] if wraps else list(data)
    return [_json_entry(item).strip() for item in data]


def _json_entry(item: Any) -> str:
    if isinstance(item, dict):
        named = [value for key, value in item.items() if key.lower() in WORD_HEADINGS]
        item = named or list(item.values())
    if isinstance(item, list):
        item = next((value for value in item if isinstance(value, str)), None)
    return item if isinstance(item, str) else f"({json.dumps(item)})"
