"""Challenges: a finished game's board, to be played against its recorded words."""

import json
from dataclasses import asdict, dataclass, replace

from quince.rules.results import Results
from quince.rules.ruleset import Rules
from quince.rules.words import Entry
from quince.store.core.connection import Store
from quince.store.core.encoding import to_json
from quince.store.core.errors import RefusedError
from quince.store.core.keys import game_room, key, new_id
from quince.store.core.limits import CONSTANTS
from quince.store.games import scripts
from quince.store.games.reading import Game
from quince.store.players import Player
from quince.store.rounds.records import Deal, Seat, load_seat

NO_SUCH_CHALLENGE = "There is no such challenge. One is kept for 30 days."


@dataclass(frozen=True)
class Taker:
    id: str
    name: str
    started_at: int
    points: int | None = None
    challenger_points: int | None = None


@dataclass(frozen=True)
class Challenge:
    id: str
    player: Seat
    preset: str
    deal: Deal
    created_at: int
    takers: list[Taker]

    @property
    def language(self) -> str:
        return self.deal.language

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def expires_at(self) -> int:
        return self.created_at + CONSTANTS["GAME_LIFE_MS"]

    def against(self, player: str) -> tuple[Deal, Seat]:
        """The deal and the rival. Whoever plays their own challenge meets their recording."""
        rival = (
            self.player if player != self.player.id else replace(self.player, id=f"{player}-then")
        )
        return replace(
            self.deal, recordings={rival.id: self.deal.recordings[self.player.id]}
        ), rival


def create(store: Store, player: Player, game: Game, results: Results) -> str:
    """Returns the id. The solution comes from the game's results, whatever the list is by now."""
    room = game_room(game.id)
    scored = {each.word for each in results.of(player.id).words}
    deal = Deal(
        game.language,
        store.call("HGET", key("round", room=room), "version"),
        results.board,
        replace(game.rules, shared_words="cancel"),
        {
            each.word: Entry(each.word, each.path, each.common, each.display)
            for each in results.solution
        },
        game.number,
        recordings={player.id: [find for find in game.words if find.word in scored]},
    )
    fields = {
        "player": player.id,
        "seat": to_json(asdict(Seat(player.id, game.name, player.bot, since=1))),
        "preset": game.preset,
        "deal": deal.dump(),
    }
    return store.run(
        scripts.create_challenge(
            room=room, player=player.id, challenge=new_id(22), fields=to_json(fields)
        )
    )


def remove_player(store: Store, player: str) -> None:
    """The challenges that they set go, and so do their attempts at those of others."""
    ids = store.call("SMEMBERS", key("challenges", player=player))
    store.run_all([scripts.forget_challenger(challenge=each, player=player) for each in ids])


def read(store: Store, challenge_id: str) -> Challenge:
    fields = store.call("HGETALL", key("challenge", challenge=challenge_id))
    if not fields:
        raise RefusedError("not_found", NO_SUCH_CHALLENGE)
    rows = [json.loads(value) for name, value in fields.items() if name.startswith("taker:")]
    takers = [
        Taker(**{name: value for name, value in row.items() if name != "game"}) for row in rows
    ]
    return Challenge(
        challenge_id,
        load_seat(fields["seat"]),
        fields["preset"],
        Deal.load(fields["deal"]),
        int(fields["created_at"]),
        sorted(takers, key=lambda taker: taker.started_at),
    )
