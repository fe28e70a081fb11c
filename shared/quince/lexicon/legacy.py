"""Telling which old one-byte encoding a word list is in, by the words that each would give."""

import re
from collections.abc import Callable, Container

import charset_normalizer

from quince.lexicon.textfile import FileError

ENCODINGS = (
    *("cp1252", "utf-8", "iso8859-15", "mac-roman", "cp850"),
    *("iso8859-2", "cp1250", "cp1254", "cp1257", "cp1251", "koi8-r", "iso8859-5", "cp866"),
    *("cp1253", "cp1255"),
)
"""Likeliest first. cp1252 is Latin-1 and more; UTF-8 is here for a file with a damaged byte."""
SAMPLE = 5000
ENOUGH_FOR_STATISTICS = 200
CLEAR_LEAD = 0.1
TOKEN = re.compile(rb"[A-Za-z\x80-\xff]+")
TYPOGRAPHY = re.compile("[‘’“”„«»–—…\xa0]")

Fold = Callable[[str], str | None]
"""Gives None for what is no word of the language."""


def guess_encoding(data: bytes, fold: Fold, known: Container[str]) -> str:
    """The encoding under which most doubtful words make sense. `known` words count double.

    Raises `FileError` if the best encodings give different words of the language.
    """
    lines = [line for line in data.splitlines() if not line.isascii()]
    spread = lines[:: len(lines) // SAMPLE + 1]
    uncommented = b"\n".join(line.partition(b"#")[0] for line in spread)
    tokens = [token for token in TOKEN.findall(uncommented) if not token.isascii()][: 2 * SAMPLE]
    readings = {name: [token.decode(name, "replace") for token in tokens] for name in ENCODINGS}
    sense = {
        name: sum(_sense(text, fold, known) for text in texts) for name, texts in readings.items()
    }
    best, *rivals = [name for name in ENCODINGS if sense[name] == max(sense.values())]
    doubts = {
        rival: (ours, theirs)
        for rival in rivals
        for ours, theirs in zip(readings[best], readings[rival], strict=True)
        if _changes_a_word(ours, theirs, fold)
    }
    if not doubts or not sense[best]:
        return best
    if len(tokens) >= ENOUGH_FOR_STATISTICS and (name := _by_statistics(tokens, [best, *doubts])):
        return name
    rival, (ours, theirs) = next(iter(doubts.items()))
    raise FileError(
        f"It is not UTF-8, and {ours!r} in {best} could be {theirs!r} in {rival}."
        f" Say which: --encoding {best} or --encoding {rival}."
    )


def _sense(text: str, fold: Fold, known: Container[str]) -> int:
    pieces = TYPOGRAPHY.sub(" ", text).split()
    if not all(fold(p) and (p.islower() or p.isupper() or p.istitle()) for p in pieces):
        return 0
    return 2 if fold(text) in known else 1


def _changes_a_word(ours: str, theirs: str, fold: Fold) -> bool:
    """An apostrophe or a dash that another encoding reads as a letter is taken as what it seems."""
    return fold(ours) != fold(theirs) and not TYPOGRAPHY.search(ours)


def _by_statistics(tokens: list[bytes], names: list[str]) -> str | None:
    """Letter frequencies settle what the alphabet cannot, as between two Cyrillic encodings."""
    text = b" ".join(tokens)

    def coherence(name: str) -> float:
        match = charset_normalizer.from_bytes(text, cp_isolation=[name], threshold=1).best()
        return match.coherence if match else 0

    (first, name), (second, _), *_ = sorted(((coherence(n), n) for n in names), reverse=True)
    return name if first - second >= CLEAR_LEAD else None
