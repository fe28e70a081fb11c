"""Finding the entries in the text of a word list, whatever its shape."""

import re
from collections.abc import Iterable, Sequence
from itertools import filterfalse, pairwise
from typing import NamedTuple

from quince.lexicon.importing import hunspell
from quince.lexicon.importing.doubts import Doubt, ListWarning
from quince.lexicon.importing.json_lists import read_json
from quince.lexicon.importing.marks import HABIT, bare, without_articles, without_html
from quince.lexicon.importing.sheets import NEXT_SHEET
from quince.lexicon.importing.tables import (
    ANY_DELIMITER,
    ORDINAL,
    WORD_HEADINGS,
    Column,
    is_number,
    read_table,
)

SAMPLE = 2000
TYPED = 10_000
"""Lines. A longer list is a dictionary: it has no sections, and its `etc.` is no word in marks."""
MOST_TITLES = 5
PLAIN_HEADINGS = {"word", "words", "wordlist"}
COMMENT = re.compile(r"\s(#|//).*")
BULLETS = {"-", "*", "•", "–", "—", "=", ":"}
SET_OFF = re.compile(r"\s[-–—=]\s|:\s")


class Entries(NamedTuple):
    shape: str
    entries: Iterable[str]
    """Spellings as written. Some may be phrases, or no words at all."""
    total: int
    headings: list[str]
    """The titles and headers that were passed over."""
    source: Sequence[str] = ()
    """The text, for the report to check against. A line that is just an entry may be left out."""
    columns: Sequence[Column] = ()
    not_words: Sequence[str] = ()
    warnings: Sequence[ListWarning] = ()


def find_entries(
    text: str,
    file_name: str,
    articles: Sequence[str] = (),
    column: str | None = None,
    affixes: str = "",
) -> Entries:
    """`affixes` is the text of the `.aff` file, if this is a hunspell dictionary."""
    if listed := read_json(text, column):
        entries = [without_html(entry) for entry in listed.entries]
        entries = _bare(without_articles(entries, _sample(entries), articles))
        source = [without_html(each) for each in listed.texts]
        return Entries("JSON", entries, len(entries), [], source)
    source = without_html(text).split("\n")
    lines = [line for line in source if _holds_something(line)]
    if not lines:
        return Entries("a word on each line", [], 0, [], source)
    name = file_name.lower().removesuffix(".gz")
    if not column and (dictionary := _dictionary(lines, source, name, affixes)):
        return dictionary

    headings = _section_headings(source, lines) if len(lines) <= TYPED and not column else []
    if headings:
        lines = list(filterfalse(set(headings).__contains__, lines))
    if len(lines) == 1:
        lines = _cards(lines[0])
    lines = without_articles(lines, _sample(lines), articles)
    if table := read_table(lines, _sample(lines), name.endswith((".csv", ".tsv")), column):
        cells = _bare(table.cells)
        titles = [] if table.headings else _titles(cells, text)
        cells, headings = cells[len(titles) :], headings + table.headings + titles
        return Entries(table.shape, cells, len(cells), headings, source, table.columns)
    titles = _titles(lines, text)
    shape, entries = _read_lines(lines[len(titles) :])
    source = list(filterfalse(str.isalpha, source))
    return Entries(shape, _bare(entries), len(entries), headings + titles, source)


def find_in_sheets(text: str, articles: Sequence[str], column: str | None) -> Entries:
    """Every sheet is read, but for one of sentences among others, which is notes."""
    sheets = list(filter(str.strip, text.split(NEXT_SHEET)))
    lists = [sheet for sheet in sheets if not _is_prose(sheet)] or sheets
    found = [find_entries(sheet, ".tsv", articles, column) for sheet in lists]
    entries = [entry for each in found for entry in each.entries]
    headings = [heading for each in found for heading in each.headings]
    shape = found[0].shape.removesuffix(" of a table with tabs").replace("between tabs", "in cells")
    shape += f", and so on in {len(lists)} sheets" if len(lists) > 1 else ""
    source = without_html(text).split("\n")
    return Entries(shape, entries, len(entries), headings, source, found[0].columns)


def _is_prose(sheet: str) -> bool:
    rows = _sample(sheet.strip().split("\n"))
    return _share(len(row.strip().partition("\t")[0].split()) > 2 for row in rows) >= 0.5


def _dictionary(lines: list[str], source: list[str], name: str, affixes: str) -> Entries | None:
    sample = _sample(lines)
    flagged = sum(bool(hunspell.HUNSPELL_ENTRY.match(line.strip())) for line in sample)
    counted = lines[0].strip().isdigit()
    if not (counted and (flagged or name.endswith(".dic"))) and flagged <= len(sample) / 3:
        return None
    words, others = hunspell.stems(lines[counted:], affixes)
    shape = "a hunspell dictionary, which holds stems only: its affixes are not expanded"
    warnings = []
    if affixes:
        # Only now is it sure that what follows a slash is flags, and not a second spelling.
        unread = (line for line in source if len(line.split()) > 1 or not line[:1].isalpha())
        source = [hunspell.FLAGS.sub("", line) for line in unread]
    elif counted:
        warnings = [ListWarning(Doubt.NO_AFFIX_FILE)]
    return Entries(shape, words, len(words), [], source, (), others, warnings)


def _cards(line: str) -> list[str]:
    """Flash cards may all be on one line, as `word,meaning;word,meaning`."""
    cards = list(filter(str.strip, line.split(";")))
    paired = all(ANY_DELIMITER.search(card) or SET_OFF.search(card) for card in cards)
    return cards if paired else [line]


def _read_lines(lines: list[str]) -> tuple[str, list[str]]:
    sample = _sample(lines)
    rows = [_tokens(line) for line in sample]
    if _run_on(sample, rows):
        return "words between spaces", [token for line in lines for token in _tokens(line)]
    if _share(len(row) > 1 for row in rows) >= 0.9 or _share(len(row) > 2 for row in rows) > 0.5:
        # Where a dash or a colon ends the word, `ice cream - a dessert` does not give `ice`.
        heads = [SET_OFF.split(line, 1) for line in sample]
        set_off = _share(len(head) > 1 and len(_tokens(head[0])) == 1 for head in heads) > 0.5
        entries = [_entry(line, not (set_off and SET_OFF.search(line))) for line in lines]
        return "a word and its definition on each line", entries
    if len(lines) <= TYPED:
        lines = [entry for line in lines for entry in _several(line)]
    return "a word on each line", [
        line if line.isalpha() else _entry(line, False) for line in lines
    ]


def _run_on(lines: list[str], rows: list[list[str]]) -> bool:
    """Whether these are rows of words. Definitions have short words, repeats and capitals."""
    if len(rows) == 1:
        return (
            len(rows[0]) > 2 and not lines[0].split()[0].isupper() and not SET_OFF.search(lines[0])
        )
    if (
        _share(
            sum(bool(ORDINAL.fullmatch(t)) for t in line.split()) == len(row) > 1
            for line, row in zip(lines, rows, strict=True)
        )
        > 0.5
    ):
        return True
    tokens = [token for row in rows for token in row]
    words = {token for token in tokens if token.isalpha() and len(token) > 2}
    regular = len(rows) > 2 and len({len(row) for row in rows[:-1]}) == 1
    return (
        len(tokens) > 2 * len(rows)
        and len(words) >= 0.95 * len(tokens)
        and (regular or len(tokens) >= 24)
        and len({word.isupper() for word in words}) == 1
        and not any("\t" in line or SET_OFF.search(line) for line in lines)
    )


def _several(line: str) -> list[str]:
    """`go, went, gone` is three words, even in a list that has one on most lines."""
    pieces = [bare(piece.strip()) for piece in ANY_DELIMITER.split(line.replace("\t", " "))]
    return pieces if len(pieces) > 1 and all(map(str.isalpha, pieces)) else [line]


def _bare(entries: list[str]) -> list[str]:
    if len(entries) > TYPED and _share(bare(each) != each for each in _sample(entries)) <= HABIT:
        return entries
    return list(map(bare, entries))


def _holds_something(line: str) -> bool:
    if line.isalpha():
        return True
    start = line.strip().lstrip('"')
    # A table may name its first column "#".
    if re.match(r'#"?[,;\t]+"?\w', start):
        return True
    return any(map(str.isalnum, start)) and not start.startswith(("#", "//"))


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
            return " ".join(_tokens(SET_OFF.split(line, 1)[0]) or tokens)
    return tokens[0].strip('",;:') if tokens else line.strip()


def _look(line: str) -> tuple[bool, ...]:
    tokens = _tokens(line) or [""]
    numbered = any(map(is_number, line.split()))
    return tokens[0].islower(), tokens[0].isupper(), len(tokens) > 1, numbered


def _section_headings(source: list[str], lines: list[str]) -> list[str]:
    """Lines such as `Week 2` and `Bonus`: they open a section, and look unlike the words."""

    def look(line: str) -> tuple[bool, ...]:
        return *_look(line), line.rstrip()[-1].isdigit(), line.rstrip()[-1] == ":"

    opening = {line for above, line in pairwise(source) if not any(map(str.isalnum, above))}
    maybe = [
        line
        for line in lines[:-1]
        if (text := line.strip("\t ,;*_"))[:1].isupper()
        and (line in opening or text[-1].isdigit() or text[-1] == ":")
        and not ANY_DELIMITER.search(text)
        and text.lower() not in WORD_HEADINGS
    ]
    if not maybe or len(maybe) * 2 > len(lines):
        return []
    usual = set(map(look, set(lines) - set(maybe)))
    return [line for line in maybe if look(line) not in usual]


def _titles(lines: list[str], text: str) -> list[str]:
    """The first lines, for as long as they look unlike the list below them."""
    for count in range(min(MOST_TITLES, len(lines) - 2), 0, -1):
        head = [_look(line) for line in lines[:count]]
        body = {_look(line) for line in lines[count : count + SAMPLE] + _sample(lines[count:])}
        lone_words = [
            lower for line, (lower, *_) in zip(lines, head, strict=False) if line.strip().isalpha()
        ]
        # Several capitalised words on top are names that sort first, not a title.
        if body.isdisjoint(head) and lone_words in ([], [False]) and not head[0][0]:
            return [line.strip() for line in lines[:count]]
    if len(lines) < 2:
        return []
    first, second = lines[0].strip(), lines[1].strip()
    named = _entry(first, True).lower() in PLAIN_HEADINGS and _look(first) != _look(second)
    named |= first.lower() in PLAIN_HEADINGS and first.lower() > second.lower()
    paragraphs = re.split(r"\n\W*\n", text.strip(), maxsplit=2)
    set_apart = len(paragraphs) == 2 and paragraphs[0].strip() == first and len(lines) > 2
    return [first] if named or (set_apart and not first.islower()) else []
