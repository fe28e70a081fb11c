"""House players. Each one's round is drawn when the board is dealt, so no process plays it."""

from collections.abc import Mapping
from math import ceil
from random import Random
from typing import NamedTuple

from quince.rules.ruleset import Rules
from quince.rules.words import Entry, Find, Solution

MOST_HOUSE_PLAYERS = 8
GOAL_SHARE = 1 / 4
"""Of a goal's words, the most that a room's house players take between them."""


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
    "expert": Level(seconds_a_word=3.5, reach=0.9, per_letter=0.8, rare=0.05),
}


class HousePlayer(NamedTuple):
    """The `nth` of its level in a channel."""

    level: str
    nth: int

    @property
    def id(self) -> str:
        return f"house-{self.level}-{self.nth}"

    @property
    def name(self) -> str:
        return f"House {self.level}" + (f" {self.nth}" if self.nth > 1 else "")


def players_at(levels: list[str]) -> list[HousePlayer]:
    return [HousePlayer(it, levels[: place + 1].count(it)) for place, it in enumerate(levels)]


HOUSE_PLAYERS = {each.id: each for each in players_at([*LEVELS] * MOST_HOUSE_PLAYERS)}
"""All that there can be, by id."""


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


def first_finds(
    rounds: Mapping[str, list[Find]], rules: Rules, common_words: int
) -> list[tuple[str, Find]]:
    """Who takes each word, and when, unless a person has it by then. Earliest first.

    A board that the room clears together is the people's to clear, so there the house players
    take only a share, spread over the round.
    """
    finds = [(player, find) for player, theirs in rounds.items() for find in theirs]
    first: dict[str, tuple[str, Find]] = {}
    for player, find in sorted(finds, key=lambda each: each[1].at_ms):
        first.setdefault(find.word, (player, find))
    most = int(GOAL_SHARE * common_words) if rules.goal == "common" else len(first)
    return list(first.values())[:: ceil(len(first) / most)] if first and most else []
