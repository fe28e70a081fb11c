"""A player's running figures in one language, kept so that no read adds up their history."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field, fields

from quince.rules.results import PlayerResult, Results
from quince.rules.scoring import Status

BEST_WORDS = 10


@dataclass(frozen=True)
class BestWord:
    word: str
    """As the dictionary spells it."""
    points: int
    """What it was worth, even if it was cancelled."""


@dataclass(frozen=True)
class Figures:
    rounds: int = 0
    games: int = 0
    wins: int = 0
    words: int = 0
    points: int = 0
    common_found: int = 0
    common_total: int = 0
    best_round: int = 0
    best_game: int = 0
    most_words: int = 0
    best_words: list[BestWord] = field(default_factory=list)

    @classmethod
    def of(
        cls, results: Results, player: PlayerResult, solo: bool, rude: Container[str]
    ) -> "Figures":
        """Of one sheet. A profile is public, so no `rude` word is among the best."""
        found = {each.word for each in player.words if each.status is not Status.STRUCK}
        known = [each for each in results.solution if each.word in found and not player.set_aside]
        asked = {each.word for each in results.asked_for(solo, player.id)}
        return cls(
            rounds=int(not solo),
            games=int(solo),
            wins=int(not solo and player.rank == 1 and player.points > 0),
            words=len(known),
            points=player.points,
            common_found=sum(each.word in asked for each in known),
            common_total=len(asked),
            best_round=0 if solo else player.verified_points,
            best_game=player.verified_points if solo and not results.rules.hints else 0,
            most_words=len(known),
            best_words=_best(
                BestWord(it.display, it.points) for it in known if it.word not in rude
            ),
        )

    def __add__(self, other: "Figures") -> "Figures":
        def joined(name: str) -> int:
            both: tuple[int, int] = getattr(self, name), getattr(other, name)
            return max(both) if name.startswith(("best_", "most_")) else sum(both)

        numbers = {each.name: joined(each.name) for each in fields(self) if each.type is int}
        return Figures(**numbers, best_words=_best([*self.best_words, *other.best_words]))


def _best(words: Iterable[BestWord]) -> list[BestWord]:
    """Longest first, since the two ways of scoring give one word different points."""
    by_word = {each.word: each for each in sorted(words, key=lambda each: each.points)}
    ranked = sorted(by_word.values(), key=lambda each: (-len(each.word), -each.points, each.word))
    return ranked[:BEST_WORDS]
