"""Rebuild the shipped word lists. docs/contributors/lexicon.md names the packages to read."""

import json
from pathlib import Path

from quince.lexicon.folders import DATA, folders
from quince.lexicon.importing.making_dice import derive_dice
from quince.lexicon.language import Language
from quince.lexicon.shipped import known_languages
from quince.lexicon.wordlist import WordList
from tools import sources
from tools.commonness import Counts
from tools.folder import package_share
from tools.spellings import by_word


def word_list(language: Language, share: Path) -> WordList:
    """A word's label says whether it is common. Without one, the counts of its spellings do."""
    folder = folders()[language.id]
    added, dropped, known, unknown = map(folder.listed, ("add", "drop", "common", "rare"))
    spellings = {*sources.SPELLINGS[language.id](share), *added} - dropped
    counts = Counts(language.id, spellings, sources.names(share, language.id))
    spelled = by_word(language, spellings, folder.listed("first"))
    never = unknown | language.rude | language.hidden
    everyday = sources.everyday_english(share) | added if language.id == "en" else None

    def is_known(spelling: str) -> bool:
        if everyday:
            return spelling in everyday and counts.is_known(spelling, vouched=True)
        return counts.is_known(spelling, vouched=spelling in added)

    def is_common(word: str) -> bool:
        return word not in never and (word in known or is_known(spelled[word][0]))

    return WordList.of(
        spelled,
        rare=(word for word in spelled if not is_common(word)),
        displays={word: each[0] for word, each in spelled.items() if each[0] != word},
        other_spellings={word: tuple(each[1:]) for word, each in spelled.items() if each[1:]},
    )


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
    words = word_list(language, share)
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
