"""Challenges: a finished game's board, to be played against its recorded words."""

from dataclasses import asdict, dataclass, replace

import msgspec

from quince.pacing import give_way, paced
from quince.rules.results import DELETED_NAME, Results
from quince.rules.ruleset import Rules
from quince.rules.words import Entry
from quince.store.core.connection import Store
from quince.store.core.encoding import to_json
from quince.store.core.keys import game_room, key, new_id
from quince.store.core.limits import CONSTANTS
from quince.store.games import scripts
from quince.store.games.reading import Game
from quince.store.players import Player
from quince.store.rounds.records import Deal, Seat, load_seat
from quince.store.rounds.results import erase_name


@dataclass(frozen=True)
class Taker:
    id: str
    name: str
    game: str
    started_at: int
    points: int | None = None
    challenger_points: int | None = None
    verified_points: int | None = None
    challenger_verified_points: int | None = None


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
    give_way()
    scored = {each.word for each in results.of(player.id).words}
    deal = Deal(
        game.language,
        game.version,
        results.board,
        replace(game.rules, shared_words="cancel"),
        {
            each.word: Entry(each.word, each.path, each.common, each.display)
            for each in paced(results.solution)
        },
        game.number,
        recordings={player.id: [find for find in game.words if find.word in scored]},
    )
    give_way()
    fields = {
        "player": player.id,
        "seat": to_json(asdict(Seat(player.id, game.name, player.bot, since=1))),
        "preset": game.preset,
        "deal": deal.dump(),
    }
    return store.run(
        scripts.create_challenge(
            game=game.id,
            player=player.id,
            challenge=new_id(22),
            fields=to_json(fields),
            payer=player.payer,
        )
    )


def ids_of(store: Store, player: str) -> set[str]:
    """Those that they set or took up."""
    return set(store.call("SMEMBERS", key("challenges", player=player)))


def remove_player(store: Store, player: str) -> None:
    """Their challenges go, their attempts at those of others, and their name in others' games."""
    ids = ids_of(store, player)
    faced = set(store.call("SMEMBERS", key("faced", rival=player)))
    for challenge in filter(None, (read(store, each) for each in ids)):
        if challenge.player.id == player:  # The first release noted these games nowhere else.
            faced |= {taker.game for taker in challenge.takers}
    for room in map(game_room, faced):
        store.run(scripts.rename_rival(room=room, player=player, name=DELETED_NAME))
        erase_name(store, room, 1, player)
    store.run_all([scripts.forget_challenger(challenge=each, player=player) for each in ids])
    store.call("DEL", key("faced", rival=player))


def read(store: Store, challenge_id: str) -> Challenge | None:
    fields = store.call("HGETALL", key("challenge", challenge=challenge_id))
    return from_fields(challenge_id, fields) if fields else None


def from_fields(challenge_id: str, fields: dict[str, str]) -> Challenge:
    takers = [
        msgspec.json.decode(value, type=Taker)
        for name, value in fields.items()
        if name.startswith("taker:")
    ]
    return Challenge(
        challenge_id,
        load_seat(fields["seat"]),
        fields["preset"],
        Deal.load(fields["deal"]),
        int(fields["created_at"]),
        sorted(takers, key=lambda taker: taker.started_at),
    )
