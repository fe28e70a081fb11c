"""Spelling out a hunspell dictionary: each stem with the affixes that it may take.

Compounds are not made, so a dictionary gives only those that it lists.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

NO_WORD = ("FORBIDDENWORD", "KEEPCASE")
"""The dictionaries that we read keep the case of symbols, such as `km`."""
NO_WORD_ALONE = ("NEEDAFFIX", "ONLYINCOMPOUND")


class Affix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: frozenset[str]


class Dictionary:
    def __init__(self, dic: Path) -> None:
        self._dic = dic
        rows = [line.split() for line in _lines(dic.with_suffix(".aff"))]
        settings = {row[0]: row[1] for row in rows if len(row) == 2}
        self._flag = re.compile(".." if settings.get("FLAG") == "long" else ".")
        self._no_word = {settings.get(name) for name in NO_WORD}
        self._no_word_alone = {settings.get(name) for name in NO_WORD_ALONE}
        self._suffixes: dict[str, list[Affix]] = defaultdict(list)
        self._prefixes: dict[str, list[Affix]] = defaultdict(list)
        for row in rows:
            if len(row) >= 5 and row[0] in ("SFX", "PFX") and row[2] not in ("Y", "N"):
                self._add_affix(*row[:5])

    def words(self) -> set[str]:
        """Those in lower case and of letters alone: no names, and no `l'eau` or `dá-lo`."""
        words: set[str] = set()
        forbidden = set()
        for line in _lines(self._dic)[1:]:
            stem, flags = self._split(re.sub(r"(\t| \w\w:).*", "", line).strip())
            if not self._no_word.isdisjoint(flags):
                forbidden.add(stem)
            elif stem.isalpha() and stem.islower():
                words.update(self._forms(stem, flags))
        return words - forbidden

    def _forms(self, stem: str, flags: frozenset[str]) -> Iterator[str]:
        once = list(self._with_suffixes(stem, flags))
        twice = [form for word, more in once for form in self._with_suffixes(word, more)]
        prefixes = [
            prefix
            for flag in flags
            for prefix in self._prefixes.get(flag, ())
            if prefix.condition.match(stem)
        ]
        for word, marks in [(stem, flags), *once, *twice]:
            if self._no_word_alone.isdisjoint(marks) and self._no_word.isdisjoint(marks):
                yield word
                yield from (each.add + word.removeprefix(each.strip) for each in prefixes)

    def _with_suffixes(
        self, stem: str, flags: frozenset[str]
    ) -> Iterator[tuple[str, frozenset[str]]]:
        for flag in flags:
            for suffix in self._suffixes.get(flag, ()):
                if stem.endswith(suffix.strip) and suffix.condition.search(stem):
                    yield stem.removesuffix(suffix.strip) + suffix.add, suffix.flags

    def _add_affix(self, kind: str, flag: str, strip: str, added: str, condition: str) -> None:
        add, flags = self._split(added)
        strip, add = strip.strip("0"), add.strip("0")
        if not add or (add.isalpha() and add.islower()):
            pattern = condition.replace("-", r"\-") + "$" * (kind == "SFX")
            affixes = self._suffixes if kind == "SFX" else self._prefixes
            affixes[flag].append(Affix(strip, add, re.compile(pattern), flags))

    def _split(self, entry: str) -> tuple[str, frozenset[str]]:
        text, _, flags = entry.partition("/")
        return text, frozenset(self._flag.findall(flags))


def _lines(file: Path) -> list[str]:
    return file.read_text("utf-8-sig").splitlines()
