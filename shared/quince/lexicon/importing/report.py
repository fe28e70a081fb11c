"""What a reading kept, and the name of everything that it did not."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import chain, filterfalse, islice

from quince.lexicon.importing.doubts import ListWarning
from quince.lexicon.importing.tables import Column
from quince.lexicon.language import Language
from quince.lexicon.wordlist import MAX_WORD_LENGTH

MIN_WORD_LENGTH = 3
EXAMPLES = 3
NAMED = 20
LETTERS = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f])+")


class Skip(StrEnum):
    """The API gives a member's name, in lower case, so names never change."""

    HEADING = "title or header"
    PHRASE = "phrase"
    HYPHENATED = "hyphenated"
    NOT_LETTERS = "outside the alphabet"
    TOO_SHORT = f"under {MIN_WORD_LENGTH} letters"
    TOO_LONG = f"over {MAX_WORD_LENGTH} letters"
    REPEATED = "repeated"
    NOT_A_WORD = "marked as no word"
    BESIDE = "beside the words"


@dataclass
class Report:
    shape: str
    encoding: str
    kept: int = 0
    skipped: Counter[Skip] = field(default_factory=Counter)
    examples: dict[Skip, list[str]] = field(default_factory=dict)
    texts: dict[Skip, dict[str, None]] = field(default_factory=dict, repr=False)
    """All that was skipped, each text once and in the file's order."""
    spellings: Collection[str] = field(default=(), repr=False, compare=False)
    """The words that were kept, in the file's order and as it spells them."""
    columns: Sequence[Column] = ()
    warnings: list[ListWarning] = field(default_factory=list)

    def skip(self, entry: str, reason: Skip) -> None:
        self.skipped[reason] += 1
        self.texts.setdefault(reason, {})[entry] = None
        if self.skipped[reason] <= EXAMPLES:
            self.examples.setdefault(reason, []).append(entry[:40])

    def skip_the_rest(
        self, lines: Iterable[str], words: Collection[str], language: Language
    ) -> None:
        """Name each run of letters that is neither kept nor named yet.

        This knows nothing of shapes, so no wrong guess about one can lose a word in silence.
        """
        named = set(LETTERS.findall(" ".join(chain(*self.texts.values()))))
        runs = chain.from_iterable(map(LETTERS.findall, lines))
        for run in dict.fromkeys(filterfalse(words.__contains__, runs)):
            word = language.fold_characters(run)
            if len(word) >= MIN_WORD_LENGTH and word not in words and run not in named:
                self.skip(run, Skip.BESIDE)

    def lines(self, whole: bool = False) -> list[str]:
        """Unless `whole`, only the first texts of each reason are named."""
        plural = "" if self.kept == 1 else "s"
        lines = [f"Kept {self.kept:,} word{plural}. Read as {self.encoding}, {self.shape}."]
        for reason, count in self.skipped.most_common():
            texts = self.texts.get(reason) or self.examples[reason]
            shown = list(texts) if whole else [text[:40] for text in islice(texts, NAMED)]
            more = ", …" if len(texts) > len(shown) else ""
            lines.append(f"Skipped {count:,}, {reason}: {', '.join(map(repr, shown))}{more}")
        if self.columns:
            lines.append(f"Its columns are {', '.join(map(str, self.columns))}.")
        return lines + [f"Warning: {warning}" for warning in self.warnings]
