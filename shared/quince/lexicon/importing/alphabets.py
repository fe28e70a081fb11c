"""Working out the alphabet of a language that Quince knows nothing about, from its words."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from quince.lexicon.importing.textfile import FileError
from quince.lexicon.language import MAX_LETTERS

SAMPLE = 50_000
MOST_STRAYS = 0.02  # The share of words that may be lost to bring an alphabet down to its limit.
MINOR_SCRIPT = 0.2  # A script with a smaller share of the words is foreign to the list.


def derive_alphabet(entries: Sequence[str], keep: str = "") -> tuple[str, dict[str, str]]:
    """Every letter that the words use and those in `keep`, and their foldings.

    If that is too many, the rarest go: names and loan words bring foreign letters into any list.
    """
    words = [entry for entry in entries if entry.isalpha()]
    used = set(_lower("".join(set("".join(words))))) | set(keep)
    if not used:
        raise FileError("It holds no words: no entry is made of letters alone.")
    if len(used) > MAX_LETTERS:
        sample = [set(_lower(word)) for word in words[:: len(words) // SAMPLE + 1]]
        used = _most_used(used, sample, keep)
    foldings = {"İ": "i", "I": "ı", "ς": "σ"}
    return "".join(sorted(used)), {old: new for old, new in foldings.items() if new in used}


def _lower(text: str) -> str:
    # Python lowers İ to two characters, and Greek writes σ as ς at the end of a word.
    return text.replace("İ", "i").lower().replace("ς", "σ")


def _most_used(used: set[str], sample: list[set[str]], keep: str) -> set[str]:
    scripts = Counter(_script(min(letters)) for letters in sample)
    main = {script for script, count in scripts.items() if count >= len(sample) * MINOR_SCRIPT}
    sample = [letters for letters in sample if _script(min(letters)) in main]
    counts = Counter(letter for letters in sample for letter in letters)
    ranked = sorted(
        (letter for letter in used if letter in keep or _script(letter) in main),
        key=lambda letter: (letter not in keep, -counts[letter], letter),
    )
    chosen = set(ranked[:MAX_LETTERS])
    if not sample or sum(not letters <= chosen for letters in sample) > len(sample) * MOST_STRAYS:
        raise FileError(
            f"Its words use {len(used)} different letters, but an alphabet has at most"
            f" {MAX_LETTERS}. If accents should fold away, try --like en."
        )
    return chosen


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
