"""Reading WordNet's files, and finding the base forms of an inflected word."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
SLUR_DOMAINS = {"06717170", "06718862"}
"""The synsets of disparagement and of ethnic slurs, which usage pointers name."""
SLUR_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|pejorative|insulting|contemptuous)\)? "
    r"(\w+ ){0,2}(terms?|names?|words?|slang|epithets?|reference)\b"
    r"|\((ethnic slur|offensive|derogatory|disparaging)|(considered|used|sometimes|often) offensive"
    r"|person of \w+ (descent|ancestry)|poor White person"
)
OBSCENE_DOMAINS = {"07124340"}
"""The synset of obscenity."""
OBSCENE_GLOSS = re.compile(
    r"\b(obscene|vulgar) (terms?|words?|slang|expression|names?)\b"
    r"|sexual(ly)? (intercourse|arous|excite|promiscu|stimulat|gratif|attractive|activit)"
    r"|\bgenital|\b(have|having|has) intercourse"
)
ENDINGS = {
    "n": "s> es> ies>y men>man",
    "v": "s> es> ies>y ied>y ed>e ed> ing>e ing>",
    "a": "er>e er> est>e est> ier>y iest>y",
    "r": "",
}
TAKES_ES = ("s", "x", "z", "ch", "sh", "o")
DOUBLES_ITS_END = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")
"""`hop` gives `hopped`, so `hoped` is not from it."""


class Lemma(NamedTuple):
    word: str
    part: str


class Sense(NamedTuple):
    text: str
    obscene: bool


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[Lemma, list[Sense]] = {}
        """The most frequent first. Names, abbreviations and slurs are left out."""
        self.uses: Counter[Lemma] = Counter()
        """How often it was met in the texts that WordNet's makers tagged."""
        self._irregular: dict[Lemma, list[str]] = defaultdict(list)
        for part, name in FILES.items():
            synsets = {line[:8]: line for line in _lines(folder / f"data.{name}")}
            for word, _, count, *rest in map(str.split, _lines(folder / f"index.{name}")):
                senses = (_sense(word, synsets[offset]) for offset in rest[-int(count) :])
                if kept := list(filter(None, senses)):
                    self.senses[Lemma(word, part)] = kept
            for word, *bases in map(str.split, _lines(folder / f"{name}.exc")):
                self._irregular[Lemma(word, part)] += bases
        for sense_key, _, count in map(str.split, _lines(folder / "cntlist.rev")):
            word, _, place = sense_key.partition("%")
            self.uses[Lemma(word, SENSE_KEY_PARTS[place[0]])] += int(count)

    def bases(self, word: str) -> list[Lemma]:
        """What the word may be an inflection of."""
        lemmas = (
            Lemma(base, part)
            for part in FILES
            for base in self._irregular.get(Lemma(word, part)) or _regular_bases(word, part)
        )
        return [each for each in dict.fromkeys(lemmas) if each in self.senses and each.word != word]


def _lines(file: Path) -> list[str]:
    """Without the licence at the top, which is indented."""
    return [line for line in file.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _sense(word: str, synset: str) -> Sense | None:
    head, _, gloss = synset.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    members = [member.partition("(")[0] for member in fields[4:end:2]]
    if word not in members or SLUR_GLOSS.search(gloss):
        return None
    domains = {
        domain
        for domain, member in re.findall(r" ;u (\d{8}) n (\w\w)", head)
        if int(member, 16) in (0, members.index(word) + 1)
    }
    if domains & SLUR_DOMAINS:
        return None
    text = re.split(r'[;:,]\s*"', gloss)[0].strip(" ;")
    return Sense(text, bool(domains & OBSCENE_DOMAINS or OBSCENE_GLOSS.search(text)))


def _regular_bases(word: str, part: str) -> Iterator[str]:
    for rule in ENDINGS[part].split():
        ending, _, restored = rule.partition(">")
        base = word.removesuffix(ending) + restored
        if not word.endswith(ending) or len(base) < 2:
            continue
        if ending == "s":
            fits = not base.endswith("s")
        elif ending == "es":
            fits = base.endswith(TAKES_ES)
        else:
            fits = bool(restored) or not DOUBLES_ITS_END.fullmatch(base)
        if fits:
            yield base
