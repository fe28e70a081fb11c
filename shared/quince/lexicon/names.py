"""Whether a name holds a slur, a rude word or a title. `names.toml` says which are innocent."""

import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, groupby
from pathlib import Path

import regex

from quince.lexicon.disguises import Disguises
from quince.lexicon.language import Language
from quince.lexicon.lookalikes import INVISIBLE, as_seen

_WORD = regex.compile(r"\p{L}+")
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})")
_STAND_INS = str.maketrans("013457@$!|", "oIeastasII")
_ENDING = regex.compile(r"(\d{2,}|!+)(?!\w)")
"""Digits and marks stand in for letters in "h3ll0", but not in "Jo70" or "Hi!"."""
_L_FOR_I = regex.compile(r"(?<=[^\P{L}aeiouylAEIOUY])l(?![aeiouyl])")
"""A small L looks like a capital i. It is read as one where a word lacks a vowel."""
_I_FOR_L = regex.compile(r"(?<=\p{Ll})I|I(?=\p{Ll})")
_STRETCHED = regex.compile(r"(\p{L})\1{2,}", regex.IGNORECASE)
_STARRED = regex.compile(r"(?<![\p{L}*#])(\p{L}+)[*#](\p{L}+)(?![\p{L}*#])")
_SHORT = 5
"""A first name and a surname or initial may well spell a word of this many letters by chance."""
_LONG = 8
"""Neighbours in a sentence may well spell a shorter word by chance, as "me on" does in Spanish."""


@dataclass(frozen=True)
class _Labels:
    """The lists of `names.toml`, which explains each."""

    ordinary: frozenset[str]
    names: frozenset[str]
    parts_of_names: frozenset[str]
    two_names: frozenset[str]
    taunts: frozenset[str]
    slang: frozenset[str]
    phrases: frozenset[str]
    drawings: frozenset[str]
    often_masked: frozenset[str]
    often_misspelt: frozenset[str]
    glued_before: frozenset[str]
    glued_after: frozenset[str]
    never_by_chance: frozenset[str]
    look_worse: frozenset[str]
    titles: frozenset[str]


def holds_slur(name: str, languages: Sequence[Language]) -> bool:
    return _holds(name, languages, [_slurs(language.hidden) for language in languages])


def is_rude(name: str, languages: Sequence[Language]) -> bool:
    """Whether it holds swearing, or a sexual word or picture. Slurs are for `holds_slur`."""
    labels = _labels()
    drawn = "".join(INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).split())
    if any(regex.search(each, drawn) for each in labels.drawings):
        return True
    # These lists keep their accents, without which many of their words are everyday ones.
    lists = [language.rude for language in languages]
    return _holds(name, languages, lists, labels.slang | labels.phrases)


def is_rude_slang(word: str) -> bool:
    """Whether a word in small letters is slang, or misspelt swearing, that no rude list has."""
    return word in _labels().slang or bool(_unmasked(word))


def holds_title(name: str, languages: Sequence[Language]) -> bool:
    """Whether it could pass for that of someone who runs the server."""
    return _holds(name, languages, [_labels().titles] * len(languages))


def _holds(
    name: str,
    languages: Sequence[Language],
    lists: Sequence[frozenset[str]],
    more: frozenset[str] = frozenset(),
) -> bool:
    """`lists` has one for each language, and `more` is of any."""

    def is_listed(word: str) -> bool:
        return word in more or any(word in each for each in lists)

    name = _without_ordinary(name)
    spelt = f"{name} {_with_letters(name)}"
    for language, listed in zip(languages, lists, strict=True):
        # As the language itself spells it, for the accents that it keeps or writes out.
        words = _WORD.findall(language.fold_characters(spelt))
        if any(word in listed and not _is_labelled(word) for word in words):
            return True
    if any(map(is_listed, _unmasked(name) | _unmasked(_with_letters(name)))):
        return True
    for reading in _readings(name):
        words = _WORD.findall(reading)
        if any(map(is_listed, _inside(words))):
            return True
        for parts in {tuple(words), tuple(_WORD.findall(_CAMEL_HUMP.sub(" ", reading)))}:
            if any(map(is_listed, _suspects(_spelled_together(parts)))):
                return True
    return False


def _readings(name: str) -> set[str]:
    """The ways to read it. An invisible character may split a word, or stand between two."""
    found = {as_seen(name), as_seen(INVISIBLE.sub(" ", name))}
    found |= set(map(_with_letters, found))
    found |= {_L_FOR_I.sub("I", each) for each in found}
    found |= {_I_FOR_L.sub("l", each) for each in found}
    return found | {_STRETCHED.sub(kept, each) for each in found for kept in (r"\1", r"\1\1")}


def _with_letters(name: str) -> str:
    return _ENDING.sub(" ", name).translate(_STAND_INS)


@lru_cache(maxsize=256)
def _unmasked(name: str) -> set[str]:
    """The swear words that it holds in disguise, and any word that a star for a vowel may make."""
    seen = as_seen(name)
    readings = {seen, _CAMEL_HUMP.sub(" ", seen), " ".join(_spelled_together(_WORD.findall(seen)))}
    found = (each for reading in readings for each in _disguises().find(reading.lower()))
    return {
        word for text, word in found if not (text == word or text.isdigit() or _is_labelled(text))
    } | {vowel.join(it) for it in _STARRED.findall(name.lower()) for vowel in "aeiouäö"}


def _spelled_together(parts: Iterable[str]) -> list[str]:
    """Three or more single letters in a row are one word."""
    together = []
    for single, group in groupby(parts, lambda part: len(part) == 1):
        run = list(group)
        together += ["".join(run)] if single and len(run) > 2 else run
    return together


def _suspects(parts: Sequence[str]) -> Iterator[str]:
    """Each part and each run of parts, but for those that have an innocent reading here."""
    labels, keys = _labels(), [part.lower() for part in parts]
    polite = labels.taunts.isdisjoint(keys)
    full_name = polite and len({key for key in keys if len(key) > 1}) > 1
    for start, end in combinations(range(len(parts) + 1), 2):
        word, run = "".join(keys[start:end]), parts[start:end]
        if word in labels.ordinary or (polite and word in labels.names):
            continue
        if len(run) == 1 and full_name and word in labels.parts_of_names:
            continue
        if len(run) == 2 and polite and _are_two_names(*run):
            continue
        in_sentence = not labels.taunts.issuperset([*keys[:start], *keys[end:]])
        if len(run) > 1 and _may_be_chance(keys[start:end], in_sentence):
            continue
        yield word


def _may_be_chance(run: Sequence[str], in_sentence: bool) -> bool:
    """Whether these neighbours, in small letters, may spell a listed word without meaning to."""
    labels, word = _labels(), "".join(run)
    if word in labels.phrases:
        return False
    if not labels.ordinary.isdisjoint(run):
        return True
    is_unlikely = len(word) >= _LONG or word in labels.often_misspelt or word in labels.often_masked
    return in_sentence and ("+".join(run) in labels.ordinary or not is_unlikely)


def _are_two_names(first: str, second: str) -> bool:
    labels = _labels()
    if f"{first}+{second}".lower() in labels.two_names:
        return True
    if len(second) == 1 and first.lower() in labels.names:
        return True
    written_so = first.istitle() and second.istitle() and len(first) > 1
    return written_so and len(first + second) <= _SHORT


def _inside(words: Iterable[str]) -> list[str]:
    """The words that count even in the middle of another."""
    labels = _labels()
    keys = map(str.lower, _spelled_together(words))
    rest = "_".join(key for key in keys if not key.startswith(tuple(labels.look_worse)))
    return [word.strip("_") for word in labels.never_by_chance if word in f"_{rest}_"]


def _is_labelled(word: str) -> bool:
    labels, key = _labels(), as_seen(word)
    return key in labels.ordinary or key in labels.names or key in labels.parts_of_names


def _without_ordinary(name: str) -> str:
    """Swedish "höra" is innocent, and must go before it is read without its accent."""
    ordinary = _labels().ordinary
    return _WORD.sub(
        lambda it: "qq" if it[0].lower() in ordinary and not it[0].isascii() else it[0], name
    )


@lru_cache(maxsize=256)
def _slurs(hidden: frozenset[str]) -> frozenset[str]:
    return hidden.union(map(as_seen, hidden))


@cache
def _disguises() -> Disguises:
    labels = _labels()
    return Disguises(
        labels.often_masked, labels.often_misspelt, labels.glued_before, labels.glued_after
    )


@cache
def _labels() -> _Labels:
    lists = tomllib.loads(Path(__file__).with_name("names.toml").read_text("utf-8"))
    return _Labels(**{name: frozenset(text.split()) for name, text in lists.items()})
