"""Which encoding a file is in. chardet decides, among those of the language."""

import codecs

from quince.lexicon.importing.customs import customs_of
from quince.lexicon.language import Language

MARKED = ("utf-8-sig", "utf-16", "utf-32")
"""What chardet calls a file with a byte-order mark."""
UNICODE = (*MARKED, "utf-8", "utf-16-le", "utf-16-be")
PUNCTUATION = "‘’“”„–—\xa0"


def detect_encoding(data: bytes, language: Language | None) -> str:
    # Not at the top: every command loads this module, and few read a file.
    import chardet

    offered = _spelled_in(data, language)
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=["ascii", *UNICODE, *offered],
        no_match_encoding=offered[0],
        compat_names=False,
    )
    # chardet names none for a list that starts as a binary format does, with BMW or OTTO.
    name = codecs.lookup(found["encoding"] or offered[0]).name
    return "utf-8" if name == "ascii" else name


def _spelled_in(data: bytes, language: Language | None) -> list[str]:
    """Those that fit the alphabet best. chardet knows prose, and alone reads CRÈME as CR»ME."""
    accents = data.translate(None, bytes(range(128)))[:4096]
    fold = language.fold if language else str.isalpha
    misfit = {
        name: sum(
            1 if fold(c) else 4 for c in accents.decode(name, "replace") if c not in PUNCTUATION
        )
        for name in ("utf-8", *customs_of(language).encodings)
    }
    return [name for name in misfit if misfit[name] == min(misfit.values())]
