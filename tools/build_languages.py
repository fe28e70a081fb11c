"""Rebuild the German, Spanish and Dutch lists from Debian's `tanglet-data` and `wdutch`.

apt-get download tanglet-data wdutch && for deb in *.deb; do dpkg -x "$deb" /tmp/lists; done
python -m tools.build_languages /tmp/lists
"""

import configparser
import gzip
from collections.abc import Iterable, Iterator
from pathlib import Path

from quince.lexicon.importing.making_dice import derive_dice
from quince.lexicon.language import Language
from quince.lexicon.reader import MIN_WORD_LENGTH
from quince.lexicon.shipped import DATA, known_languages
from quince.lexicon.wordlist import MAX_WORD_LENGTH, WordList
from tools.folder import package_share, write_list

FROM_TANGLET = ("de", "es")
"""Not French: it is marked CC0 too, but came to its source under the GPL."""
CC0 = """\
This word list is from {Source}
Its makers dedicate it to the public domain under CC0 1.0 Universal:
https://creativecommons.org/publicdomain/zero/1.0/

It was taken from Tanglet, by Graeme Gott, which gives the terms of each of its lists beside the
list. Quince uses nothing else of Tanglet. The notice beside this list reads:

{notice}"""


def tanglet_spellings(folder: Path) -> Iterator[str]:
    """A line is the word in capitals, then its spellings unless that is just its lower case."""
    for line in gzip.decompress((folder / "words").read_bytes()).decode().splitlines():
        word, *spellings = line.split()
        yield from spellings or [word.lower()]


def tanglet_licence(folder: Path) -> str:
    notice = (folder / "language.ini").read_text("utf-8")
    settings = configparser.ConfigParser(interpolation=None)
    settings.read_string(notice)
    if settings["Language"]["License"] != "CC0-1.0":
        raise SystemExit(f"The list in {folder} is no longer marked CC0. Read its terms.")
    return CC0.format(Source=settings["Language"]["Source"], notice=notice)


def dutch_spellings(file: Path) -> list[str]:
    """Dutch capitalises only names. A plain spelling goes first, so that `een` is not `één`."""
    entries = file.read_text("utf-8").splitlines()
    return sorted(filter(str.islower, entries), key=lambda entry: not entry.isascii())


def folded(spellings: Iterable[str], language: Language) -> WordList:
    shown: dict[str, str] = {}
    for spelling in spellings:
        word = language.fold(spelling)
        if word and MIN_WORD_LENGTH <= len(word) <= MAX_WORD_LENGTH:
            shown.setdefault(word, spelling)
    displays = {word: text for word, text in shown.items() if text != word and not text.isupper()}
    return WordList.of(shown, displays=displays)


def freeze_dice(language: Language, words: WordList) -> None:
    """Only for a language that has none yet."""
    lines = ["", "# Frozen: game numbers depend on the order of the dice and of their faces."]
    lines.append("[dice]")
    for size, dice in derive_dice(words.words).items():
        quoted = [f'"{" ".join(die)}",' for die in dice]
        rows = ["    " + " ".join(quoted[at : at + size]) for at in range(0, len(dice), size)]
        lines += [f"{size} = [", *rows, "]"]
    with (DATA / language.id / "language.toml").open("a", encoding="utf-8") as descriptor:
        descriptor.write("\n".join(lines) + "\n")


def build(language_id: str, spellings: Iterable[str], licence: str) -> None:
    language = known_languages()[language_id]
    words = folded(spellings, language)
    if not language.dice:
        freeze_dice(language, words)
    write_list(language_id, words, licence)


def main() -> None:
    share = package_share(__doc__, "tanglet/gamedata", "dict/dutch")
    for language_id in FROM_TANGLET:
        folder = share / "tanglet/gamedata" / language_id
        build(language_id, tanglet_spellings(folder), tanglet_licence(folder))
    licence = (share / "doc/wdutch/copyright").read_text("utf-8")
    build("nl", dutch_spellings(share / "dict/dutch"), licence)


if __name__ == "__main__":
    main()
