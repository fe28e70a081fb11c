"""A player's calendar of daily puzzles."""

from dataclasses import dataclass
from datetime import date

from quince.rules.puzzles import Streak
from quince.store.core.connection import Store
from quince.store.core.encoding import day_of
from quince.store.games import puzzles
from quince.store.games.puzzles import PuzzleDay


@dataclass(frozen=True)
class Calendar:
    streak: int
    best_streak: int
    days: list[PuzzleDay]


def calendar(
    store: Store, player: str, language: str, today: date | None, month: str | None
) -> Calendar:
    """Days are dates and never lengths of time, so no change of zone or clock breaks a streak."""
    today = today or date.fromisoformat(day_of(store.now()))
    days = [each for each in puzzles.days_of(store, player) if each.language == language]
    solved = {date.fromisoformat(each.day).toordinal() for each in days if each.solved}
    streak, month = Streak.of(solved, today.toordinal()), month or today.isoformat()[:7]
    return Calendar(streak.current, streak.longest, [it for it in days if it.day[:7] == month])
