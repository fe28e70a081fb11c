"""A hunspell dictionary: its stems, and what the `.aff` file beside it says about them."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

from quince.lexicon.importing.report import Doubt, Report, Skip
from quince.lexicon.importing.sheets import LONG_LIST, Sheet, sample, share

STEM_END = re.compile(r"(?=/|\t| \w\w:)")
FLAGS = re.compile(r"/(\S+)")
NO_WORD = "FORBIDDENWORD|NEEDAFFIX|PSEUDOROOT|ONLYINCOMPOUND"
ONE_FLAG = {"long": "..", "num": r"\d+"}


def hunspell_encoding(path: Path) -> str | None:
    """The encoding that the `.aff` file beside a `.dic` names, if there is one."""
    with suppress(LookupError):
        for name in _values("SET", read_affixes(path, "latin-1")):
            return codecs.lookup(name.removeprefix("microsoft-")).name
    return None


def read_affixes(path: Path, encoding: str) -> str:
    """The text of the `.aff` file beside a `.dic`. Empty if there is none."""
    name = path.name.removesuffix(".gz")
    for suffix in (".aff", ".AFF") if name.lower().endswith(".dic") else ():
        with suppress(OSError), path.with_name(name[:-4] + suffix).open("rb") as aff:
            return aff.read(2**24).removeprefix(codecs.BOM_UTF8).decode(encoding, "replace")
    return ""


def is_hunspell(lines: list[str], path: Path) -> bool:
    flagged = share(bool(re.match(r"\s*[^\s/]+/\S", line)) for line in sample(lines))
    if lines[0].strip().isdigit():
        return flagged > 0 or ".dic" in path.name.lower()
    return flagged > 1 / 3 and len(lines) > LONG_LIST


def stems(lines: list[str], affixes: str, report: Report) -> Sheet:
    """Each stem, and beside it what follows. Only `affixes` show that flags are no words."""
    marks = set(_values(NO_WORD, affixes))
    flag = re.compile(ONE_FLAG.get("".join(_values("FLAG", affixes)[:1]), "."))
    # An entry may give the number of an AF line in place of its flags. The first line is a count.
    aliases = {str(number): flags for number, flags in enumerate(_values("AF", affixes))}
    report.shape = "a hunspell dictionary, which holds stems only: its affixes are not expanded"
    report.warnings |= {} if affixes else {Doubt.NO_AFFIX_FILE: {}}
    rows = []
    for line in lines:
        flags = FLAGS.search(line) if marks else None
        cells = STEM_END.split(FLAGS.sub("", line) if affixes else line, 1)
        if flags and marks.intersection(flag.findall(aliases.get(flags[1], flags[1]))):
            report.skip(cells[0], Skip.NOT_A_WORD)
            cells[0] = ""
        rows.append("\t".join(cells))
    return Sheet(rows, stems=True)


def _values(option: str, affixes: str) -> list[str]:
    return re.findall(rf"^(?:{option})[ \t]+(\S+)", affixes, re.MULTILINE)
