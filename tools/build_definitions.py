"""Rebuild the English definitions from Debian's `wordnet-base` package.

apt-get download wordnet-base && dpkg -x wordnet-base_*.deb /tmp/wordnet
python -m tools.build_definitions /tmp/wordnet
"""

import re

from quince.lexicon import blocks
from quince.lexicon.definitions import BORROWED, OBSCENE, OWN
from quince.lexicon.folders import DATA
from quince.lexicon.shipped import shipped_languages, shipped_words
from tools.folder import package_share
from tools.wordnet import FILES, Lemma, Sense, WordNet

SENSES_OF_A_PART = 3
BLOCK_LINES = 1000
OWN_FORM_WEIGHT = 5
"""The counts of a base form include all its inflections, so they overstate any one of them."""
NOT_INFLECTED = {"his", "hers", "its", "ours", "this", "thus", "yes", "thing", "during", "news"}


def likeliest_first(word: str, wordnet: WordNet) -> list[Lemma]:
    own = [Lemma(word, part) for part in FILES if Lemma(word, part) in wordnet.senses]
    bases = [] if word in NOT_INFLECTED else wordnet.bases(word)

    def weight(lemma: Lemma) -> int:
        return wordnet.uses[lemma] * (OWN_FORM_WEIGHT if lemma.word == word else 1)

    return sorted(own + bases, key=weight, reverse=True)


def chosen(senses: list[Sense]) -> list[Sense]:
    """An obscene sense takes no place from the others."""
    decent = [sense for sense in senses if not sense.obscene]
    return decent[:SENSES_OF_A_PART] + [each for each in senses[:SENSES_OF_A_PART] if each.obscene]


def entries(words: list[str], wordnet: WordNet, hidden: frozenset[str]) -> dict[str, list[str]]:
    """Each word's senses as they are stored, and those of the base forms that they name."""
    found: dict[str, list[str]] = {}
    while words:
        word = words.pop()
        if word in found or word in hidden:
            continue
        found[word] = []
        for lemma in likeliest_first(word, wordnet):
            senses = [
                sense
                for sense in wordnet.senses[lemma]
                if hidden.isdisjoint(re.findall("[a-z]+", sense.text.lower()))
            ]
            if lemma.word == word:
                found[word] += [
                    lemma.part + (OBSCENE if sense.obscene else OWN) + sense.text
                    for sense in chosen(senses)
                ]
            elif senses and lemma.word.isalpha() and lemma.word not in hidden:
                found[word].append(lemma.part + BORROWED + lemma.word)
                words.append(lemma.word)
    return {word: senses for word, senses in sorted(found.items()) if senses}


def main() -> None:
    share = package_share(__doc__, "wordnet/data.noun")
    english = shipped_words("en")
    found = entries(
        list(english.words), WordNet(share / "wordnet"), shipped_languages()["en"].hidden
    )
    words, lines = list(found), ["\t".join([word, *senses]) for word, senses in found.items()]
    starts = range(0, len(lines), BLOCK_LINES)
    packed = blocks.pack((words[at], "\n".join(lines[at : at + BLOCK_LINES])) for at in starts)
    (DATA / "en/definitions.zip").write_bytes(packed)
    notice = (share / "doc/wordnet-base/copyright").read_text("utf-8")
    (DATA / "en/LICENSE.definitions").write_text(notice.partition("\nFiles: debian/")[0], "utf-8")
    common = set(english.words) - english.rare
    print(
        f"{len(found):,} words, with {len(common & found.keys()) / len(common):.1%} of the common"
    )


if __name__ == "__main__":
    main()
