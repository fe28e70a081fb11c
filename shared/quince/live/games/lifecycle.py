"""Starting, pausing and ending solo games."""

from dataclasses import dataclass
from datetime import UTC, datetime

from quince.errors import RefusedError
from quince.live import languages
from quince.live.core.connection import Store
from quince.live.core.encoding import to_fields, to_json
from quince.live.core.idempotency import IdempotencyKey
from quince.live.core.keys import game_room, key, new_id
from quince.live.core.limits import DAY_MS
from quince.live.core.scripts import Call
from quince.live.games import reading, scripts, targets
from quince.live.players import Player
from quince.live.rounds.records import Deal, Seat
from quince.pacing import paced
from quince.rules.puzzles import Hint
from quince.rules.ranking import gives_away, table_name


@dataclass(frozen=True)
class InContest:
    """What makes a game a member's attempt at a contest's board."""

    contest: str
    contest_board: int
    group: str
    deadline: int
    sealed: bool


@dataclass(frozen=True)
class Start:
    """What a game is, apart from its board."""

    player: Player
    name: str | None
    """The game's own, if it has one."""
    language: str
    preset: str
    ranked: bool
    key: IdempotencyKey
    day: str | None = None
    """The date of a daily game."""
    challenge: str | None = None
    rival: Seat | None = None
    """Whose recording a challenge is played against."""
    rival_name: str | None = None
    replay: bool = False
    puzzle_day: str | None = None
    in_contest: InContest | None = None
    id: str | None = None
    """If it was chosen beforehand. A game that has it already is left as it is."""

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
    player, game_id, board = start.player, start.id or new_id(16), " ".join(deal.board.tiles)
    given_away = _given_away(store, player.id, [deal.board.tiles], written=deal.number is None)
    # Looked for second: a copy of this request may have just made one of those very games.
    if given_away and (earlier := find(store, start)):
        return earlier
    for call in given_away:
        store.run(call)
    fields = {
        "name": start.name or "",
        "language": start.language,
        "preset": start.preset,
        "game_number": str(deal.number or ""),
        "ranked": "1" if start.ranked else "",
        "table": table_name(start.language, deal.rules.round_seconds, start.day),
        "day": start.day or "",
        "ranked_until": str(_end_of(start.day)) if start.day else "",
        "challenge": start.challenge or "",
        "replay": "1" if start.replay else "",
    }
    if start.puzzle_day:
        fields["puzzle_day"] = start.puzzle_day
    if start.in_contest:
        fields |= to_fields(vars(start.in_contest))
    tracked = {}
    if deal.rules.has_targets:
        tracked = targets.fields_for(deal, languages.dealt_with(store, deal.language, deal.version))
    roster = [Seat(player.id, player.bot, since=0)]
    if start.rival:
        fields |= {"rival": start.rival.id, "rival_name": start.rival_name or ""}
        roster.append(start.rival)
    return store.run(
        scripts.create_game(
            room=game_room(game_id),
            id=game_id,
            player=player.id,
            language=start.language,
            day=start.day,
            puzzle=start.puzzle,
            fields=to_json(fields),
            deal=deal.dump(**tracked),
            roster=to_json({seat.id: to_json(seat) for seat in roster}),
            board=board,
            deadline=start.in_contest.deadline if start.in_contest else None,
            cap=cap,
            request=start.key.request,
            fingerprint=start.key.fingerprint,
        )
    )


def unrank_for(store: Store, player: str, boards: list[list[str]]) -> None:
    """Before a player is shown written boards, which they could give up for the solution."""
    for call in _given_away(store, player, boards, written=True):
        store.run(call)


def _given_away(
    store: Store, player: str, boards: list[list[str]], written: bool
) -> list[Call[None]]:
    """A script for each unfinished game that these boards would help with, to unrank it."""
    return [
        scripts.unrank_game(room=game_room(game_id))
        for game_id, tiles in store.call("HGETALL", key("running", player=player)).items()
        if any(gives_away(board, tiles.split(), written) for board in paced(boards))
    ]


def contest_boards(store: Store, player: str) -> dict[str, list[str]]:
    """By game, the tiles that a player has seen in contests that may still be open."""
    name, now = key("contest_boards", player=player), store.now()
    found = {game: text.split() for game, text in store.call("HGETALL", name).items()}
    if past := [game for game, (due, *_) in found.items() if int(due) < now - 31 * DAY_MS]:
        store.call("HDEL", name, *past)
    return {game: tiles for game, (_, *tiles) in found.items() if game not in past}


def move_deadline(store: Store, game_id: str, deadline: int) -> None:
    store.run(scripts.move_deadline(room=game_room(game_id), deadline=deadline))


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


def delete(store: Store, player: str, game_id: str, if_untouched: bool = False) -> bool:
    room = game_room(game_id)
    return store.run(
        scripts.delete_game(room=room, game=game_id, player=player, if_untouched=if_untouched)
    )


def drop_untouched_puzzle(store: Store, player: str) -> bool:
    """The day that was opened longest ago and only looked at. Asking again gives the same board."""
    days = set(store.call("HVALS", key("puzzles", player=player)))
    oldest_first = (each for each in reading.ids_of(store, player) if each in days)
    return any(delete(store, player, each, if_untouched=True) for each in oldest_first)


def _end_of(day: str) -> int:
    return int(datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()) * 1000 + DAY_MS
