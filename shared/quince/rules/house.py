"""House players. Each one's round is drawn when the board is dealt, so no process plays it."""

from random import Random
from typing import NamedTuple

from quince.rules.ruleset import Rules
from quince.rules.words import Entry, Find, Solution

MOST_HOUSE_PLAYERS = 8


class Level(NamedTuple):
    seconds_a_word: float
    """At the start. The pace slows as the words within reach run out."""
    reach: float
    """The share of the board's common words that it would find, given all day."""
    per_letter: float
    """Each further letter makes a word this much as likely to be seen next."""
    rare: float
    """And so does not being common."""


LEVELS = {
    "novice": Level(seconds_a_word=22, reach=0.25, per_letter=0.2, rare=0),
    "casual": Level(seconds_a_word=9, reach=0.45, per_letter=0.45, rare=0.01),
    "expert": Level(seconds_a_word=3.5, reach=0.9, per_letter=0.8, rare=0.07),
}


def play(level: Level, solution: Solution, rules: Rules, random: Random) -> list[Find]:
    """The words that such a player finds in one round, and when."""

    def chance(entry: Entry) -> float:
        length = len(entry.word) - rules.min_length
        return level.per_letter**length * (1 if entry.common else level.rare)

    # Sorting by exponential draws orders the words at random, in proportion to their chances.
    seen = [entry for entry in solution.values() if chance(entry)]
    seen.sort(key=lambda entry: random.expovariate(chance(entry)))
    reach = level.reach * sum(entry.common for entry in solution.values())
    seconds = rules.round_seconds or 0

    finds: list[Find] = []
    # However short the round, it finds one word.
    at = min(random.uniform(0.3, 1) * level.seconds_a_word, random.uniform(0.3, 0.7) * seconds)
    for entry in seen:
        finds.append(Find(entry.word, entry.path, round(at * 1000)))
        if len(finds) >= reach:
            break
        gap = level.seconds_a_word / (1 - len(finds) / reach)
        at += max(random.gammavariate(2, gap / 2), 1)
        if at >= seconds:
            break
    return finds
