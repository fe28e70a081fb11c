"""Starting, pausing and ending solo games."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from quince.store.connection import Store, to_json
from quince.store.high_scores import table_name
from quince.store.keys import game_room, key, new_id
from quince.store.limits import DAY_MS
from quince.store.once import Once
from quince.store.players import Player
from quince.store.records import Deal, Seat


@dataclass(frozen=True)
class Start:
    """What a game is, apart from its board."""

    player: Player
    name: str
    language: str
    preset: str
    ranked: bool
    once: Once
    day: str | None = None
    """The date of a daily game."""
    challenge: str | None = None
    rival: Seat | None = None
    """Whose recording a challenge is played against."""

    def to_values(self) -> dict[str, str | None]:
        ids = {"player": self.player.id, "language": self.language, "day": self.day}
        return ids | {"challenge": self.challenge} | asdict(self.once)


def find(store: Store, start: Start) -> str | None:
    """The id of the game that was already made for this, if there is one."""
    found: str | None = store.run("find_game", **start.to_values())
    return found


def create(store: Store, start: Start, deal: Deal, cap: int | None = None) -> str:
    """Returns the id. `cap` is how many unfinished games one player may have."""
    player, game_id, board = start.player, new_id(16), " ".join(deal.board.tiles)
    # Before the board is shown again: a second game on it could be given up for its solution.
    for other, its_board in store.call("HGETALL", key("running", player=player.id)).items():
        if its_board == board:
            store.run("unrank_game", room=game_room(other))
    fields = {
        "name": start.name,
        "language": start.language,
        "preset": start.preset,
        "game_number": str(deal.number or ""),
        "ranked": "1" if start.ranked else "",
        "table": table_name(start.language, deal.rules.round_seconds, start.day),
        "day": start.day or "",
        "ranked_until": str(_end_of(start.day)) if start.day else "",
        "challenge": start.challenge or "",
    }
    roster = [Seat(player.id, start.name, player.bot, since=0)]
    if start.rival:
        fields["rival"] = start.rival.id
        roster.append(start.rival)
    made = store.run(
        "create_game",
        room=game_room(game_id),
        id=game_id,
        fields=to_json(fields),
        deal=deal.dump(),
        roster=to_json({seat.id: to_json(asdict(seat)) for seat in roster}),
        board=board,
        cap=cap,
        **start.to_values(),
    )
    return str(made)


def pause(store: Store, game_id: str, player: str) -> None:
    store.run("pause_game", room=game_room(game_id), player=player)


def resume(store: Store, game_id: str, player: str) -> None:
    store.run("resume_game", room=game_room(game_id), player=player)


def give_up(store: Store, game_id: str, player: str) -> None:
    store.run("give_up_game", room=game_room(game_id), player=player)


def _end_of(day: str) -> int:
    return int(datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()) * 1000 + DAY_MS
