"""What the Spanish sources lack: accents on rare words, and most verbs with pronouns."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from quince.lexicon.language import Language
from tools.frequency import seen, zipf

ENDINGS = range(8, 2, -1)
ACUTE = str.maketrans("aeiou", "áéíóú")


def with_accents(bare: Iterable[str], spelled: set[str], spanish: Language) -> Iterator[str]:
    """The bare words that `spelled` lacks, accented as its words with the same ending are."""
    by_word = {spanish.fold_characters(each): each for each in sorted(spelled, reverse=True)}
    endings: dict[str, Counter[str]] = defaultdict(Counter)
    for word, spelling in by_word.items():
        for length in ENDINGS:
            if len(word) > length + 1:
                endings[word[-length:]][spelling[-length:]] += 1
    in_texts = {spanish.fold_characters(token): token for token in reversed(seen("es"))}
    for word in set(bare) - by_word.keys():
        ending = next((word[-n:] for n in ENDINGS if endings[word[-n:]].total() >= 3), "")
        if in_texts.get(word, word) != word:
            yield in_texts[word]
        elif ending and zipf(word, "es") < 2:
            yield word.removesuffix(ending) + endings[ending].most_common(1)[0][0]
        else:
            yield word


def with_pronouns(spelled: set[str]) -> Iterator[str]:
    """`hacerlo`, `dándoselo` and `espérate`: those that people have been seen to write."""
    hosts = set()
    for verb in spelled:
        stem, ending = verb[:-2], verb[-2:]
        gerund = stem + ("ando" if ending == "ar" else "iendo")
        if ending in ("ar", "er", "ir") and {gerund, verb + "emos"} & spelled:
            hosts |= {verb} | {gerund, stem + "a", stem + "e", stem + "an", stem + "en"} & spelled
    tokens = seen("es")
    for host in hosts:
        for first in ("", "me", "te", "se", "nos", "os"):
            for second in ("", "lo", "la", "los", "las", "le", "les"):
                if (first or second) and (form := _joined(host, first, second)) in tokens:
                    yield form


def _joined(host: str, first: str, second: str) -> str:
    """The stress stays put, and is written once it is three syllables from the end."""
    if host.endswith("r"):
        place = len(host) - 2 if first and second else None
    else:
        syllables = [each.start() for each in re.finditer("[aeo]|[iu](?![aeiou])(?<![aeo].)", host)]
        place = syllables[-2] if len(syllables) > 1 else None
    if place is not None:
        host = host[:place] + host[place].translate(ACUTE) + host[place + 1 :]
    return host + first + second
