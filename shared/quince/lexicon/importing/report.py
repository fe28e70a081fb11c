"""What a reading kept, and the name of everything that it did not."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import chain, filterfalse, islice

from quince.lexicon.importing.cells import WORD
from quince.lexicon.importing.choosing import SHOWN_LENGTH, Part
from quince.lexicon.importing.sheets import MIN_WORD_LENGTH
from quince.lexicon.language import Language
from quince.lexicon.wordlist import MAX_WORD_LENGTH

NAMED = 20  # Texts for each reason, in a short report.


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


class Doubt(StrEnum):
    """The API gives a member's name, in lower case, and its values, so neither ever changes."""

    WORDS_BESIDE = (
        "Other words stand beside those that were kept: {count:,}, such as {example!r}. If they"
        " belong in the list, choose their column, or the column 'all'."
    )
    NO_AFFIX_FILE = "With no .aff file beside it, entries that it marks as no word are kept."
    OTHER_SHEETS = "These sheets were not read: {sheets}. Choose any of them, or the sheet 'all'."
    PAGES_WITHOUT_TEXT = "Pages that are blank or only a picture were not read: {count:,}."


@dataclass
class Report:
    shape: str = "a list"
    encoding: str = ""
    kept: int = 0
    skipped: Counter[Skip] = field(default_factory=Counter)
    texts: dict[Skip, dict[str, None]] = field(default_factory=dict, repr=False)
    """All that was skipped, each text once and in the file's order."""
    spellings: Collection[str] = field(default=(), repr=False, compare=False)
    """The words that were kept, in the file's order and as it spells them."""
    columns: Sequence[Part] = ()
    warnings: dict[Doubt, dict[str, str | int]] = field(default_factory=dict)  # With their values.

    def skip(self, entry: str, reason: Skip) -> None:
        self.skipped[reason] += 1
        self.texts.setdefault(reason, {})[entry] = None

    def finish(self, lines: Iterable[str], words: dict[str, str], language: Language) -> None:
        """Note the words, and name each run of letters that is neither kept nor named yet.

        This knows nothing of shapes, so no wrong guess about one can lose a word in silence.
        """
        named = set(WORD.findall(" ".join(chain(*self.texts.values()))))
        runs = chain.from_iterable(map(WORD.findall, lines))
        for run in dict.fromkeys(filterfalse(words.__contains__, runs)):
            word = language.fold_characters(run)
            if len(word) >= MIN_WORD_LENGTH and word not in words and run not in named:
                self.skip(run, Skip.BESIDE)
        self.kept, self.spellings = len(words), words.values()
        # A title or a few notes are no cause for doubt.
        if (beside := self.skipped[Skip.BESIDE]) * 4 > self.kept:
            example = next(iter(self.texts[Skip.BESIDE]))[:SHOWN_LENGTH]
            self.warnings[Doubt.WORDS_BESIDE] = {"count": beside, "example": example}

    def lines(self, whole: bool = False) -> list[str]:
        """Unless `whole`, only the first texts of each reason are named."""
        plural = "" if self.kept == 1 else "s"
        lines = [f"Kept {self.kept:,} word{plural}. Read as {self.encoding}, {self.shape}."]
        for reason, count in self.skipped.most_common():
            texts = self.texts[reason]
            shown = list(texts) if whole else [text[:SHOWN_LENGTH] for text in islice(texts, NAMED)]
            more = ", …" if len(texts) > len(shown) else ""
            lines.append(f"Skipped {count:,}, {reason}: {', '.join(map(repr, shown))}{more}")
        if self.columns:
            lines.append(f"Its columns are {', '.join(map(str, self.columns))}.")
        return lines + [f"Warning: {each.format_map(said)}" for each, said in self.warnings.items()]
