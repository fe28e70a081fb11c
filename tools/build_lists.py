"""Rebuild the shipped word lists. docs/languages.md names the packages that this reads."""

import json
from collections.abc import Iterable, Set
from pathlib import Path

from quince.lexicon.folders import folders
from quince.lexicon.importing.making_dice import derive_dice
from quince.lexicon.language import Language
from quince.lexicon.shipped import DATA, known_languages
from quince.lexicon.wordlist import MAX_WORD_LENGTH, WordList
from tools import sources
from tools.folder import package_share
from tools.frequency import is_at_home, is_frequent, zipf

MIN_WORD_LENGTH = 3


def word_list(language: Language, source: Iterable[str], everyday: Set[str] | None) -> WordList:
    """`everyday` is the source's own choice of words that may be common, if it makes one."""
    folder = folders()[language.id]
    added, dropped, vouched, doubted = map(folder.listed, ("add", "drop", "common", "rare"))
    shown = _best_spellings(
        language, (each for each in [*source, *sorted(added)] if each not in dropped)
    )
    never = doubted | language.rude | language.hidden

    def is_common(word: str, spelling: str) -> bool:
        if word in never or not is_frequent(spelling, language.id):
            return False
        if word in vouched or spelling in added:
            return True
        return spelling in everyday if everyday else is_at_home(spelling, language.id)

    return WordList.of(
        shown,
        rare=(word for word, spelling in shown.items() if not is_common(word, spelling)),
        displays={
            word: text for word, text in shown.items() if text != word and not text.isupper()
        },
    )


def _best_spellings(language: Language, spellings: Iterable[str]) -> dict[str, str]:
    """By folded word: the most frequent spelling, and of equals a plain one, or the first."""

    def rank(spelling: str) -> tuple[float, bool]:
        return -zipf(spelling, language.id), not spelling.isascii()

    best: dict[str, str] = {}
    for spelling in spellings:
        word = language.fold(spelling)
        if word and MIN_WORD_LENGTH <= len(word) <= MAX_WORD_LENGTH:
            best[word] = min(best[word], spelling, key=rank) if word in best else spelling
    return best


def freeze_dice(language: Language, words: WordList) -> None:
    """From the common words, since those are what a dealt board must hold."""
    lines = ["", "# Frozen: game numbers depend on the order of the dice and of their faces."]
    lines.append("[dice]")
    for size, dice in derive_dice([w for w in words.words if w not in words.rare]).items():
        quoted = [f'"{" ".join(die)}",' for die in dice]
        rows = ["    " + " ".join(quoted[at : at + size]) for at in range(0, len(dice), size)]
        lines += [f"{size} = [", *rows, "]"]
    with (DATA / language.id / "language.toml").open("a", encoding="utf-8") as descriptor:
        descriptor.write("\n".join(lines) + "\n")


def build(language: Language, share: Path) -> None:
    everyday = sources.everyday_english(share) if language.id == "en" else None
    words = word_list(language, sources.SPELLINGS[language.id](share), everyday)
    if not language.dice:
        freeze_dice(language, words)
    folder = DATA / language.id
    (folder / "words.zip").write_bytes(words.to_bytes())
    summary = {"count": len(words), "digest": words.digest}
    (folder / "words.json").write_text(json.dumps(summary, indent=2) + "\n")
    print(f"{language.id}: {len(words):,} words, {len(words) - len(words.rare):,} of them common")


def main() -> None:
    share = package_share(__doc__, *sources.NEEDED)
    for language_id in sources.SPELLINGS:
        build(known_languages()[language_id], share)


if __name__ == "__main__":
    main()
