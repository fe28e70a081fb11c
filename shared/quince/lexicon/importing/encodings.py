"""Which encoding a file is in. chardet decides, among those that suit the language's alphabet."""

import codecs
import re
from collections.abc import Callable
from itertools import islice

MARKED = ("utf-8-sig", "utf-16", "utf-32")
"""What chardet calls a file with a byte-order mark."""
UNICODE = (*MARKED, "ascii", "utf-8", "utf-16-le", "utf-16-be")
ENCODINGS = (
    *("utf-8", "cp1252", "iso8859-15", "mac-roman", "cp850"),
    *("iso8859-2", "cp1250", "cp1254", "cp1257", "cp1251", "koi8-r", "iso8859-5", "cp866"),
    *("cp1253", "cp1255"),
)
"""Likeliest first. cp1252 is Latin-1 and more; UTF-8 is here for a file with a damaged byte."""
BLOCK = 64
"""Bytes. A multiple of four, so that the blocks of a UTF-16 or UTF-32 file still join up."""
MOST_BLOCKS = 256
WORD = re.compile(r"(?:[^\x00-@\[-`{-\x7f’–—…\xa0]|(?<=[A-Z])…)+")
"""What lies between spaces and punctuation. After a capital, Mac Roman's … is Latin-1's É."""
QUOTES = "‘“”„«»"

Fold = Callable[[str], str | None]
"""Gives None for what is no word of the language."""


def detect_encoding(data: bytes, fold: Fold) -> str:
    # Not at the top: every command loads this module, and few read a file.
    import chardet

    sample = _sample(data)
    suitable = _suitable(sample, fold)
    found = chardet.detect(
        sample,
        include_encodings=[*UNICODE, *suitable],
        no_match_encoding=suitable[0],
        compat_names=False,
    )
    # chardet names none for a list that starts as a binary format does, with BMW or OTTO.
    name = codecs.lookup(found["encoding"] or suitable[0]).name
    return "utf-8" if name == "ascii" else name


def _sample(data: bytes) -> bytes:
    """The head, and the blocks beyond ASCII: chardet weighs 16 KB, and accents may come later."""
    blocks = (data[start : start + BLOCK] for start in range(BLOCK, len(data), BLOCK))
    return data[:BLOCK] + b"".join(islice((b for b in blocks if not b.isascii()), MOST_BLOCKS))


def _suitable(sample: bytes, fold: Fold) -> list[str]:
    """Those that spoil the fewest words. chardet knows prose, and alone reads CRÈME as CR»ME."""
    misfits = {
        name: sum(
            not (fold(word) and (word.isupper() or word[1:] == word[1:].lower()))
            for quoted in WORD.findall(sample.decode(name, "replace"))
            if not (word := quoted.strip(QUOTES)).isascii()
        )
        for name in ENCODINGS
    }
    return [name for name in ENCODINGS if misfits[name] == min(misfits.values())]
