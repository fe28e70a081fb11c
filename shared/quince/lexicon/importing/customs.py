"""How people write the word lists of a language. The data is in `customs.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from quince.lexicon.language import Language
from quince.lexicon.shipped import known_languages


@dataclass(frozen=True)
class Customs:
    encodings: list[str]
    articles: list[str]


def customs_of(language: Language | None) -> Customs:
    """By its id up to the first `-`, or else those of the language whose alphabet it borrowed."""
    ids = []
    if language:
        ids = [language.id.partition("-")[0]] + [
            known.id
            for known in known_languages().values()
            if (known.letters, known.foldings) == (language.letters, language.foldings)
        ]
    table = _table()
    return next(table[id_] for id_ in [*ids, "other"] if id_ in table)


@cache
def _table() -> dict[str, Customs]:
    rows = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {
        id_: Customs(row["encodings"].split(), row.get("articles", "").split())
        for id_, row in rows.items()
    }
