"""How often a spelling is written, from `wordfreq`."""

from functools import cache
from unicodedata import normalize

import wordfreq  # type: ignore[import-not-found, unused-ignore]


def zipf(spelling: str, language_id: str) -> float:
    """0 for a spelling that was never seen. An accent counts: `sábana` is not `sabana`."""
    return seen(language_id).get(normalize("NFC", spelling.casefold()), 0)


@cache
def seen(language_id: str) -> dict[str, float]:
    """Every token of the language's texts, the most frequent first."""
    bands = wordfreq.get_frequency_list(language_id, "large")
    return {token: (900 - place) / 100 for place, band in enumerate(bands) for token in band}
