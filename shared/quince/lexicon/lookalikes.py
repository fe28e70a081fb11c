"""What a text looks like on a screen, whichever characters it is made of."""

import unicodedata
from functools import lru_cache

import regex
from anyascii import anyascii

# Unicode does not call the blank braille cell or the null notehead ignorable, but they have no ink.
INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\ufffc\U0001d159]")
_NO_INK = regex.compile(r"[\p{Z}\p{M}]")
_ACCENT = regex.compile(r"\p{Script=Inherited}")
"""Not the marks that one script has for itself, like the vowels of Devanagari."""
_LATIN = regex.compile(r"[\p{Latin}\U0001f130-\U0001f189\U0001f1e6-\U0001f1ff]")
"""The ranges are the letters in squares and circles, and those that flags are made of."""
_ALSO_ALIKE = {"к": "k", "κ": "k", "ĸ": "k", "п": "n", "ε": "e", "ł": "l"}
"""Unicode's data leads these to no ASCII letter, but for `ł`. That is in a shipped hide list, and
would have every lobby load the data."""


def is_blank(text: str) -> bool:
    return not _NO_INK.sub("", INVISIBLE.sub("", text))


def as_seen(text: str) -> str:
    """Without accents or invisible characters, and with ASCII letters for what looks like them."""
    return text if text.isascii() else "".join(map(_as_seen, text))


def skeleton(text: str) -> str:
    """The same for texts that differ only in case, accents or look-alike characters.

    Case is folded first, as a capital and its small letter may look like different Latin ones. So
    a Cyrillic "Вob" is not "Bob" here: compare `skeleton(as_seen(text))` too.
    """
    seen = as_seen(unicodedata.normalize("NFKC", text).casefold()).lower()
    return seen.translate(str.maketrans("l1|0", "iiio")).replace("rn", "m")


@lru_cache(maxsize=4096)
def _as_seen(character: str) -> str:
    parts = unicodedata.normalize("NFKD", INVISIBLE.sub("", character))
    return "".join(_letter(part) for part in parts if not _ACCENT.match(part))


def _letter(character: str) -> str:
    if character.isascii():
        return character
    letter = _ALSO_ALIKE.get(character) or _look_up(character)
    # Its own case is kept, as that tells where a word begins.
    if character.islower():
        return letter.lower()
    return letter.upper() if character.isupper() else letter


def _look_up(character: str) -> str:
    # Not at the top: its table takes 7 MB, and most names are ASCII once their accents are off.
    from confusable_homoglyphs.confusables import is_confusable

    found = is_confusable(character, greedy=True) or []
    alike = [glyph["c"] for each in found for glyph in each["homoglyphs"]]
    plain = [each for each in alike if each.isascii()]
    plain += [anyascii(each) for each in (character, *alike) if _LATIN.match(each)]
    return next((each for each in plain if each.isalpha()), character)
