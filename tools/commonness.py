"""Guessing whether people know a spelling as a word, where nobody has read and labelled it.

A count is swollen when the spelling is also a name, a foreign word, a fragment, or another word
typed without its accents. A word that is really in use has other forms that are in use too.
"""

from collections import defaultdict
from collections.abc import Iterable, Set
from math import log10
from statistics import median
from unicodedata import combining, normalize

from Stemmer import Stemmer  # type: ignore[import-not-found, unused-ignore]

from tools.frequency import seen, zipf

KNOWN = 2.5
"""A Zipf frequency: about once in three million words."""
KNOWN_IF_SHORT = {3: 4.0, 4: 3.6, 5: 3.3}
"""By length. Most fragments and abbreviations are short, and every board holds short words."""
KNOWN_IF_ALONE, LONGEST_DOUBTED = 3.0, 8
"""For a word with no other form in use. A longer one is mostly a plain compound."""
KNOWN_IF_INFLECTED, EVERYDAY = 2.3, 4.0
"""For a form of an everyday word."""
TYPED_BARE = 0.1
"""The share of a word's uses that may be typed without its accents."""
OTHERS = ("cs", "de", "fi", "fr", "it", "nl", "pl")
AT_HOME = 0.5
"""A language's own word is at least this much more frequent in it than elsewhere."""


class Counts:
    def __init__(self, language_id: str, spellings: Iterable[str], names: Set[str]) -> None:
        self._language_id, self._names = language_id, names
        self._stem = Stemmer(language_id).stemWord
        tokens = seen(language_id)
        in_use = {each.casefold() for each in spellings} & tokens.keys()
        self._accented: dict[str, float] = defaultdict(float)
        for token in in_use:
            if (bare := _without_accents(token)) != token:
                self._accented[bare] += 10 ** tokens[token]
        self._forms: dict[str, list[str]] = defaultdict(list)
        for token in in_use - names:
            self._forms[self._stem(token)].append(token)

    def own(self, spelling: str) -> float:
        """Its Zipf frequency, less what it owes to other words: `zona` is mostly `żona`."""
        borrowed = TYPED_BARE * self._accented.get(spelling.casefold(), 0)
        return log10(max(10 ** zipf(spelling, self._language_id) - borrowed, 1))

    def is_known(self, spelling: str, vouched: bool = False) -> bool:
        """What a source has `vouched` for as an everyday word is not suspected of being foreign."""
        token = spelling.casefold()
        own = self.own(token)
        if own < KNOWN_IF_INFLECTED or not (vouched or self._is_at_home(token)):
            return False
        others = (each for each in self._forms.get(self._stem(token), ()) if each != token)
        kin = max(map(self.own, others), default=0)
        if token in self._names and kin < max(KNOWN, own - 1):
            return False
        if len(token) in KNOWN_IF_SHORT:
            return own >= KNOWN_IF_SHORT[len(token)] and kin >= KNOWN
        if kin < KNOWN and len(token) <= LONGEST_DOUBTED:
            return own >= KNOWN_IF_ALONE
        return own >= KNOWN or kin >= EVERYDAY

    def _is_at_home(self, token: str) -> bool:
        """False for what is as frequent abroad: mostly names, English and abbreviations."""
        abroad = median(zipf(token, other) for other in OTHERS if other != self._language_id)
        english = zipf(token, "en") - AT_HOME if self._language_id != "en" else 0
        return zipf(token, self._language_id) >= max(abroad + AT_HOME, english)


def _without_accents(token: str) -> str:
    return "".join(it for it in normalize("NFD", token.replace("ł", "l")) if not combining(it))
