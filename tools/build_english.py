"""Rebuild the English list from Debian's `scowl` package.

apt-get download scowl && dpkg -x scowl_*.deb /tmp/scowl
python -m tools.build_english /tmp/scowl
"""

from pathlib import Path

from quince.lexicon.language import Language
from quince.lexicon.shipped import DATA, shipped_languages, short_list
from quince.lexicon.wordlist import WordList
from tools.folder import package_share, write_list

FOLDER = DATA / "en"
TOP_LEVEL = 80
TOP_COMMON_LEVEL = 50
COMMON_FILES = {"english-words", "american-words", "british-words"}


def english_words(scowl: Path, english: Language) -> WordList:
    spellings: dict[str, set[str]] = {}
    common = set(short_list(FOLDER / "add.txt"))
    for word in common:
        spellings[word] = {word}
    for file in scowl.glob("*-words.*"):
        level = int(file.suffix[1:])
        if level > TOP_LEVEL:
            continue
        for spelling in file.read_text("utf-8").split():
            folded = english.fold(spelling)
            if folded and len(folded) >= 3 and spelling.islower():
                spellings.setdefault(folded, set()).add(spelling)
                if level <= TOP_COMMON_LEVEL and file.stem in COMMON_FILES:
                    common.add(folded)
    words = spellings.keys() - short_list(FOLDER / "drop.txt")
    # An accent is displayed only where the word is never written without it.
    displays = {word: min(spellings[word]) for word in words if word not in spellings[word]}
    return WordList.of(words, rare=words - common, displays=displays)


def main() -> None:
    share = package_share(__doc__, "dict/scowl/english-words.10")
    words = english_words(share / "dict/scowl", shipped_languages()["en"])
    write_list("en", words, (share / "doc/scowl/copyright").read_text("utf-8"))


if __name__ == "__main__":
    main()
