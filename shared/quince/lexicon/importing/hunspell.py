"""A hunspell dictionary: its stems, and what the `.aff` file beside it says about them."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

HUNSPELL_ENTRY = re.compile(r"[^\s/]+/\S+")
HUNSPELL_TAIL = re.compile(r"/|\t| \w\w:")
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


def stems(lines: list[str], affixes: str) -> tuple[list[str], list[str]]:
    """Those that are words, and those that are marked as none."""
    marks = set(_values(NO_WORD, affixes))
    flag = re.compile(ONE_FLAG.get("".join(_values("FLAG", affixes)[:1]), "."))
    # An entry may give the number of an AF line in place of its flags. The first line is a count.
    aliases = {str(number): flags for number, flags in enumerate(_values("AF", affixes))}
    words: list[str] = []
    others: list[str] = []
    for line in lines:
        flags = FLAGS.search(line) if marks else None
        marked = flags and marks.intersection(flag.findall(aliases.get(flags[1], flags[1])))
        (others if marked else words).append(HUNSPELL_TAIL.split(line.strip(), 1)[0].strip())
    return words, others


def _values(option: str, affixes: str) -> list[str]:
    return re.findall(rf"^(?:{option})[ \t]+(\S+)", affixes, re.MULTILINE)
