"""Starting, pausing and ending solo games."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from quince.pacing import paced
from quince.rules.puzzles import Hint
from quince.rules.ranking import gives_away
from quince.store import languages
from quince.store.core.connection import Store
from quince.store.core.encoding import to_json
from quince.store.core.errors import RefusedError
from quince.store.core.idempotency import IdempotencyKey
from quince.store.core.keys import game_room, key, new_id
from quince.store.core.limits import DAY_MS
from quince.store.games import reading, scripts, targets
from quince.store.games.high_scores import table_name
from quince.store.players import Player
from quince.store.rounds.records import Deal, Seat


@dataclass(frozen=True)
class Start:
    """What a game is, apart from its board."""

    player: Player
    name: str
    language: str
    preset: str
    ranked: bool
    key: IdempotencyKey
    day: str | None = None
    """The date of a daily game."""
    challenge: str | None = None
    rival: Seat | None = None
    """Whose recording a challenge is played against."""
    puzzle_day: str | None = None

    @property
    def puzzle(self) -> str | None:
        return self.puzzle_day and f"{self.language} {self.puzzle_day}"


def find(store: Store, start: Start) -> str | None:
    """The id of the game that was already made for this, if there is one."""
    return store.run(
        scripts.find_game(
            player=start.player.id,
            language=start.language,
            day=start.day,
            puzzle=start.puzzle,
            request=start.key.request,
            fingerprint=start.key.fingerprint,
        )
    )


def create(store: Store, start: Start, deal: Deal, cap: int | None = None) -> str:
    """Returns the id. `cap` is how many unfinished games one player may have."""
    player, game_id, board = start.player, new_id(16), " ".join(deal.board.tiles)
    unrank_for(store, player.id, [deal.board.tiles], written=deal.number is None)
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
    if start.puzzle_day:
        fields["puzzle_day"] = start.puzzle_day
    tracked = {}
    if deal.rules.tracks_common_words:
        tracked = targets.fields_for(deal, languages.dealt_with(store, deal.language, deal.version))
    roster = [Seat(player.id, start.name, player.bot, since=0)]
    if start.rival:
        fields["rival"] = start.rival.id
        roster.append(start.rival)
    return store.run(
        scripts.create_game(
            room=game_room(game_id),
            id=game_id,
            player=player.id,
            language=start.language,
            day=start.day,
            puzzle=start.puzzle,
            challenge=start.challenge,
            rival=start.rival.id if start.rival else None,
            fields=to_json(fields),
            deal=deal.dump(**tracked),
            roster=to_json({seat.id: to_json(asdict(seat)) for seat in roster}),
            board=board,
            cap=cap,
            payer=player.payer,
            request=start.key.request,
            fingerprint=start.key.fingerprint,
        )
    )


def unrank_for(store: Store, player: str, boards: list[list[str]], written: bool) -> None:
    """Before a player is shown boards: a round on one could be given up for its solution."""
    for game_id, tiles in store.call("HGETALL", key("running", player=player)).items():
        if any(gives_away(board, tiles.split(), written) for board in paced(boards)):
            store.run(scripts.unrank_game(room=game_room(game_id)))


def pause(store: Store, game_id: str, player: str) -> None:
    store.run(scripts.pause_game(room=game_room(game_id), player=player))


def resume(store: Store, game_id: str, player: str) -> None:
    store.run(scripts.resume_game(room=game_room(game_id), player=player))


def give_up(store: Store, game_id: str, player: str) -> None:
    store.run(scripts.give_up_game(room=game_room(game_id), player=player))


def take_hint(store: Store, game_id: str, player: str, once: IdempotencyKey) -> Hint:
    found = reading.readings(store, player, [game_id]).get(game_id)
    if found is None:
        raise RefusedError("not_found")
    hint = store.run(
        scripts.take_hint(
            room=game_room(game_id),
            player=player,
            request=once.request,
            fingerprint=once.fingerprint,
        )
    )
    return targets.load_hint(hint, found.round, targets.load(found.round))


def delete_all(store: Store, player: str) -> None:
    ids = store.call("ZRANGE", key("games", player=player), 0, -1)
    store.run_all([scripts.delete_game(room=game_room(each)) for each in ids])


def _end_of(day: str) -> int:
    return int(datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()) * 1000 + DAY_MS
