"""Whether puzzles demand only words that people know, as judged by a reader.

`deal FOLDER` writes the demanded words of 30 fresh puzzles to LANGUAGE.txt, a puzzle on each line.
Give those to someone who has not seen the labels. They list what they object to in
LANGUAGE.objections, between spaces or line ends, with ! after a rude word. `count FOLDER` then
counts the puzzles that were spoiled, and fails if the target is missed.
"""

import argparse
import sys
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from benchmarks.puzzles import LANGUAGES, demands
from benchmarks.sizes import full_or_tiny
from quince.lexicon.folders import short_list
from quince.lexicon.language import Language

PUZZLES = full_or_tiny(30, 2)
RUDE = "!"
HEADING = """\
# A puzzle on each line, which is solved only by finding all of its words. / parts the spellings of
# one word. Object to any word that an ordinary speaker would not know in any of them, or that is
# only a name, an abbreviation, a fragment or foreign, or that is rude.
"""


class Count(NamedTuple):
    puzzles: int
    objected_to: int
    rude: int

    @property
    def meets_target(self) -> bool:
        return self.objected_to * 10 <= self.puzzles and not self.rude


def deal(language: Language, folder: Path) -> None:
    puzzles = demands(language, PUZZLES)
    lines = (" ".join("/".join(entry.spellings) for entry in each) + "\n" for each in puzzles)
    (folder / f"{language.id}.txt").write_text(HEADING + "".join(lines), "utf-8")


def count(language: Language, folder: Path) -> Count:
    def word(text: str) -> str:
        return language.fold_characters(text.removesuffix(RUDE).partition("/")[0])

    lines = (folder / f"{language.id}.txt").read_text("utf-8").splitlines()
    puzzles = [set(map(word, line.split())) for line in lines if not line.startswith("#")]
    objections = short_list(folder / f"{language.id}.objections")
    objected, rude = set(map(word, objections)), {word(it) for it in objections if RUDE in it}
    if strays := objected.difference(*puzzles):
        raise ValueError(f"No puzzle of {language.id}.txt has {', '.join(sorted(strays))}.")
    return Count(
        len(puzzles),
        sum(not each.isdisjoint(objected) for each in puzzles),
        sum(not each.isdisjoint(rude) for each in puzzles),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("deal", "count"), nargs="?", default="deal")
    parser.add_argument("folder", type=Path, nargs="?", help="by default, a new temporary one")
    options = parser.parse_args()
    folder = options.folder or Path(mkdtemp())
    if options.action == "deal":
        folder.mkdir(parents=True, exist_ok=True)
        for language in LANGUAGES:
            deal(language, folder)
        print(f"The sheets are in {folder}.")
        return
    try:
        counts = {language.id: count(language, folder) for language in LANGUAGES}
    except (OSError, ValueError) as error:
        parser.error(str(error))
    for id_, it in counts.items():
        print(f"{id_}: {it.objected_to} of {it.puzzles} objected to, {it.rude} for a rude word")
    sys.exit(not all(each.meets_target for each in counts.values()))


if __name__ == "__main__":
    main()
