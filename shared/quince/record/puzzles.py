"""How each player did at each day's puzzle, and their calendar."""

from dataclasses import asdict, dataclass
from datetime import date

from sqlalchemy import Connection, select

from quince.db.tables import put
from quince.live.core.encoding import day_of
from quince.live.games import Game, puzzles, reading
from quince.record.tables import puzzle_days
from quince.rules.phases import GameState
from quince.rules.puzzles import Streak
from quince.rules.ranking import UNFINISHED_LIFE_MS
from quince.server import Server


@dataclass(frozen=True)
class PuzzleDay:
    language: str
    day: str
    game: str
    found: int
    of: int
    hints_used: int
    state: GameState = GameState.FINISHED

    @property
    def solved(self) -> bool:
        return self.found == self.of


@dataclass(frozen=True)
class Calendar:
    streak: int
    best_streak: int
    days: list[PuzzleDay]


def add(db: Connection, player: str, game: Game) -> None:
    """One that ended by being left open was not given up, so its day can be begun again."""
    if (day := _day_of(game)) and (game.ended_at or 0) < game.started_at + UNFINISHED_LIFE_MS:
        row = {name: value for name, value in asdict(day).items() if name != "state"}
        put(db, puzzle_days, row | {"player": player}, replace=False)


def game_of(db: Connection, player: str, language: str, day: str) -> str | None:
    query = select(puzzle_days.c.game).filter_by(player=player, language=language, day=day)
    return db.execute(query).scalar()


def days_of(server: Server, player: str) -> list[PuzzleDay]:
    """Every one that the player has begun, in order."""
    readings = reading.readings(server.store, player, puzzles.games_of(server.store, player))
    live = [_day_of(reading.game_of(*each)) for each in readings.items()]
    rows = server.query(lambda db: db.execute(select(puzzle_days).filter_by(player=player)).all())
    found = {
        (it.language, it.day): it for it in [*live, *(PuzzleDay(*it[1:]) for it in rows)] if it
    }
    return [found[each] for each in sorted(found)]


def calendar(
    server: Server, player: str, language: str, today: date | None, month: str | None
) -> Calendar:
    """Days are dates and never lengths of time, so no change of zone or clock breaks a streak."""
    today = today or date.fromisoformat(day_of(server.store.now()))
    days = [each for each in days_of(server, player) if each.language == language]
    solved = {date.fromisoformat(each.day).toordinal() for each in days if each.solved}
    streak, month = Streak.of(solved, today.toordinal()), month or today.isoformat()[:7]
    return Calendar(streak.current, streak.longest, [it for it in days if it.day[:7] == month])


def _day_of(game: Game) -> PuzzleDay | None:
    if not (game.day and (left := game.left)):
        return None
    found = left.of - left.words
    return PuzzleDay(game.language, game.day, game.id, found, left.of, game.hints_used, game.state)
