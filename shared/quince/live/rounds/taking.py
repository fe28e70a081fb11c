"""What the scripts need for a round in which a word belongs to its first finder."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from quince.lexicon.language import Language
from quince.live.core.encoding import to_json
from quince.live.rounds.records import Deal
from quince.rules import house
from quince.rules.ruleset import Rules
from quince.rules.scoring import word_points
from quince.rules.spelling import best_spelling
from quince.rules.words import Entry, Find

TakenWord = dict[str, Any]
"""As `describe` gives it, with the `player` who has it, and its `place` in the order of finding."""


def describe(find: Find, entry: Entry, rules: Rules, language: Language) -> dict[str, Any]:
    """All that the room is told of a word, should its finder be the first."""
    return {
        "word": find.word,
        "typed": find.typed,
        "display": best_spelling(find.display, entry.spellings),
        "path": find.path,
        "points": word_points(find.word, rules),
        "common": entry.common,
        "rude": find.word in language.rude,
    }


def dump(deal: Deal, language: Language) -> str:
    """The fields of the round's hash. House players start with no words, like anyone else."""
    rules, fields = deal.rules, {}
    common = [each.word for each in deal.solution.values() if each.common]
    if rules.goal == "common" and common:
        left = {"words": len(common), "of": len(common), "by_length": Counter(map(len, common))}
        fields["left"] = to_json(left)
    if planned := house.first_finds(deal.recordings, rules, len(common)):
        finds = [
            describe(find, deal.solution[find.word], rules, language)
            | {"player": player, "at_ms": find.at_ms}
            for player, find in planned
        ]
        fields |= {"house_finds": to_json(finds), "house_ms": str(finds[0]["at_ms"])}
    return replace(deal, recordings={}).dump(**fields)


def load(stored: Iterable[str]) -> list[TakenWord]:
    """In the order of finding."""
    return sorted(json.loads(f"[{','.join(stored)}]"), key=lambda each: each["place"])
