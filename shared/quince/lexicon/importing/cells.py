"""Finding the words in one cell, among numbers, articles, notes and endings."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from quince.lexicon.importing.dictionary import HEADINGS, Dictionary, customs_of
from quince.lexicon.importing.sheets import MIN_WORD_LENGTH, SAMPLE, TRUTH, has_letter, share

WORD = re.compile(r"(?:[^\W\d_¹²³]|[\u0300-\u036f])++")
# What may stand around a word. `-ing`, `goin'` and the garbled `cafÃ©` must not pass for words.
PUNCTUATION = r"(?!(?<=Ã)[¡-¿])(?:[^\w'’‘@&\ufffd‐‑-]|[_¹²³]|- )*+"
NOTE = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|(?<!\S)/[^/\s]+/"  # (a note), [a note] or /a pronunciation/
    r"|(?<=\w)[,/ ] ?[¨\"]?[-–][¨\"]?\w+(?!\w| [^-])"  # the ending in `Haus, ¨-er`
    r"|^\W*(\d+-?|[a-z][.)])\s"  # numbering: `1 `, `1- ` or `a) `
)
DASH = r"(?<! )(?: +[-–] | *(?:[—→#]|=>?|->) *)"  # Whatever joins a word to its meaning.
MEANING = re.compile(rf"{DASH}| //|:(\s|$)|(?<=[A-ZÀ-Þ]{{3}}) (?=[a-z])")  # Also `TRAP a snare`.
ITEM = re.compile(r"(?:[^,;|/•· ]| (?! ))+")  # Up to a separator, or to two spaces.
LAST_AND = re.compile(r" (?:and|und|et|en|y|e|i|och) (?=\w+\W*$)")
WORD_BANK = re.compile(r"(?:\w{3,} ){5,}\w{3,}")  # A sentence this long would have a short word.
ENDINGS = re.compile(r"\(\w+\)| ?\( ?[-–][^()]*\)")  # `quiet(ly)` or `label (-led, -ling)`
ABBREVIATIONS = ("n", "v", "m", "f", "nm", "nf", "pl", "adj", "adv")  # Of grammar, after a word.
MOST = 2 / 3  # The share that makes a rule, and leaves room for a title or a phrase.
MOST_COLUMNS = 100
LOOKUPS = 60  # Enough to tell a column's language. Each may unpack a block of the dictionary.


class Span(NamedTuple):
    start: int
    end: int
    text: str  # A word or a phrase. `quietly` stands for the `ly` of `quiet(ly)`.


class CellReader:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary, self.customs = dictionary, customs_of(dictionary.language)
        self.spans = lru_cache(SAMPLE)(self._spans)  # One cell may hold a whole dictionary.
        self.article = article = _any_of(self.customs.before)
        particle = _any_of([*self.customs.before, *self.customs.after, *ABBREVIATIONS])
        self._grammar = re.compile(rf"{article}|{HEADINGS['grammar']}", re.I)
        # Numbering within a line, and the first article of `der/die Lehrer`.
        self._between_items = re.compile(rf"(?<![\w.])\d+[.)](?!\d)|{article}/(?={article})", re.I)
        self._one_word = re.compile(
            rf"{PUNCTUATION}(?:{article}{PUNCTUATION}){{0,2}}"
            rf"(?P<quote>['‘])?(?P<word>{WORD.pattern})(?(quote)['’])"
            rf"(?:{PUNCTUATION}{particle}){{0,3}}{PUNCTUATION}",
            re.I,
        )

    def wordiness(self, cells: Sequence[str]) -> float:
        """The share of the cells that hold words. Mixed ones count little, and repeats nothing."""
        distinct = [it for it in dict.fromkeys(cells) if not self._grammar.fullmatch(it)]
        return sum(word_share(self.spans(it)) ** 2 for it in distinct if has_letter(it)) / len(
            cells
        )

    def familiarity(self, cells: Sequence[str]) -> float:
        """How well the dictionary knows the words in the cells: their mean `Dictionary.weight`."""
        texts = [span.text for cell in filter(has_letter, cells) for span in self.spans(cell)]
        words = [text for text in texts if text.isalpha() and len(text) >= MIN_WORD_LENGTH]
        return share(map(self.dictionary.weight, words[:: len(words) // LOOKUPS + 1]))

    def _spans(self, cell: str) -> list[Span]:
        """Each word or phrase that the cell lists, without its notes or its meaning."""
        whole = Span(0, len(cell), cell)
        if cell.isalpha():
            return [whole]
        if cell in TRUTH:
            return [whole._replace(text=(self.customs.truth or TRUTH)[TRUTH.index(cell)])]
        text = self._tidy(cell)
        mark = MEANING.search(text)
        spans = self._items(cell, text, 0, mark.start() if mark else len(text))
        if mark and (":" in mark[0] or not spans):
            # `Nouns: cat, dog, hen` and `Week 1: cat` are lists, and `cat: a pet, small` is none.
            listed = self._items(cell, text, mark.end(), len(text))
            if word_share(listed) > MOST and (len(listed) > 2 or not word_share(spans)):
                spans = listed
        is_sentence = len(spans) > 1 and word_share(spans) <= 1 / 2 and not cell.islower()
        return [whole] if is_sentence else spans

    def _tidy(self, cell: str) -> str:
        """The cell with its notes blanked and commas between its items. No character moves."""
        text = NOTE.sub(lambda note: "\0" * len(note[0]), cell)
        text = self._between_items.sub(lambda gap: "," * len(gap[0]), text)
        if text.count(",") > 1:
            return LAST_AND.sub(lambda gap: "," * len(gap[0]), text)
        return text.replace(" ", ",") if WORD_BANK.fullmatch(text) else text

    def _items(self, cell: str, tidy: str, start: int, end: int) -> list[Span]:
        spans: list[Span] = []
        for item in ITEM.finditer(tidy, start, end):
            if match := self._one_word.fullmatch(tidy, *item.span()):
                word = Span(*match.span("word"), match["word"])
                if spans and tidy[spans[-1].end : word.start] in ("/", "|", "·"):
                    spans += self._across_a_slash(spans.pop(), word)
                else:
                    spans += self._with_endings(word, cell)
            elif has_letter(item[0]):
                spans.append(Span(*item.span(), cell[item.start() : item.end()].strip(' "')))
        return spans

    def _with_endings(self, word: Span, cell: str) -> list[Span]:
        """The word, and the known words that the endings in brackets after it make."""
        brackets = ENDINGS.match(cell, word.end)
        endings = WORD.finditer(cell, *brackets.span()) if brackets else ()
        forms = (Span(*ending.span(), word.text + ending[0]) for ending in endings)
        return [word, *(form for form in forms if self.dictionary.knows(form.text))]

    def _across_a_slash(self, first: Span, second: Span) -> list[Span]:
        """`ein/kaufen` is one word, `six/sixth` and `child/ren` are two, and `alto/a` is `alto`."""
        joined = first.text + second.text
        second_is_word = len(second.text) >= MIN_WORD_LENGTH and self.dictionary.knows(second.text)
        if not self.dictionary.knows(joined):
            return [first, second] if second_is_word else [first]
        if second_is_word and joined.islower():
            return [Span(first.start, second.end, joined)]
        return [first, second._replace(text=joined)]


def word_share(spans: list[Span]) -> float:
    return share(span.text.isalpha() for span in spans)


def _any_of(words: Sequence[str]) -> str:
    """A pattern that matches one of the words, whole. With no words it never matches."""
    patterns = (word.replace("'", "['’]") if "'" in word else rf"{word}\b" for word in words)
    return rf"(?:\b(?:{'|'.join(patterns) or '(?!)'}))"
