"""How well a spelling is known, from `wordfreq`."""

from functools import cache
from statistics import median
from unicodedata import normalize

import wordfreq  # type: ignore[import-not-found, unused-ignore]

KNOWN = 2.5
"""A Zipf frequency: about once in three million words."""
KNOWN_IF_SHORT = 3.0
"""Three letters are often an abbreviation, or a piece of a longer word."""
OTHERS = ("cs", "de", "fi", "fr", "it", "nl", "pl")
AT_HOME = 0.5
"""A language's own word is at least this much more frequent in it than elsewhere."""


def zipf(spelling: str, language_id: str) -> float:
    """0 for a spelling that was never seen. An accent counts: `sábana` is not `sabana`."""
    return seen(language_id).get(normalize("NFC", spelling.casefold()), 0)


def is_frequent(spelling: str, language_id: str) -> bool:
    return zipf(spelling, language_id) >= (KNOWN if len(spelling) > 3 else KNOWN_IF_SHORT)


def is_at_home(spelling: str, language_id: str) -> bool:
    """False for what is as frequent abroad: mostly names, English and abbreviations."""
    abroad = median(zipf(spelling, other) for other in OTHERS if other != language_id)
    english = zipf(spelling, "en") - AT_HOME if language_id != "en" else 0
    return zipf(spelling, language_id) >= max(abroad + AT_HOME, english)


@cache
def seen(language_id: str) -> dict[str, float]:
    """Every token of the language's texts, the most frequent first."""
    bands = wordfreq.get_frequency_list(language_id, "large")
    return {token: (900 - place) / 100 for place, band in enumerate(bands) for token in band}
