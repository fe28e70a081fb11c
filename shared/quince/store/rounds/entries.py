"""Entering and deleting words, in any room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from cachetools import TTLCache

from quince.lexicon.language import Language
from quince.pacing import paced
from quince.rules.board import Board
from quince.rules.ruleset import Rules
from quince.rules.verdicts import Ruling, Verdict, judge
from quince.store import languages
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError
from quince.store.players import Player, rates
from quince.store.rounds import scripts
from quince.store.rounds.records import dump_path, load_board, load_rules, words_of_solution

CACHED_ROOMS, ROOM_BYTES = 12_800, 5000
CACHE_BYTES = CACHED_ROOMS * ROOM_BYTES
"""Fewer rooms fit if they bring their solutions."""
CACHE_SECONDS = 300
"""So a room that was deleted, or that plays on at other lobbies, is forgotten."""
OVER = ("not_found", "round_closed", "game_over")

_PLAYER_RATE, _CROWD_RATE = rates.PLAYER.dump(), rates.CROWD.dump()

Reply = TypeVar("Reply")


@dataclass(frozen=True)
class OpenRound:
    id: str
    number: int
    language: Language
    board: Board
    rules: Rules
    solution: frozenset[str]


class Entries:
    """Keeps each room's round in memory, so that a batch of words costs one trip to Redis.

    A round never changes, and the script that stores the words checks that it is still the one
    being played, so a stale copy can do no harm. It also checks that the player's session lives.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._rounds = TTLCache[str, OpenRound](CACHE_BYTES, CACHE_SECONDS, getsizeof=_bytes_of)

    def add(
        self, room: str, number: int, player: Player, texts: Sequence[str], count: bool = False
    ) -> list[Ruling]:
        """With `count`, a request that is not refused also counts against the player's rates."""
        address = player.address.household if count and player.address else None

        def attempt(round_: OpenRound) -> list[Ruling]:
            rulings = judge(
                paced(texts), round_.board, round_.rules, round_.language.fold, round_.solution
            )
            finds = "\n".join(
                f"{word} {dump_path(path)}"
                for word, verdict, path in rulings
                if verdict is Verdict.ACCEPTED
            )
            add = scripts.add_words(
                room=room,
                number=number,
                player=player.id,
                session=player.session,
                id=round_.id,
                finds=finds,
                payer=player.payer,
                address=address,
                player_rate=address and _PLAYER_RATE,
                crowd_rate=address and _CROWD_RATE,
            )
            stored = iter(self._store.run(add))
            return [
                Ruling(word, next(stored) if verdict is Verdict.ACCEPTED else verdict, path)
                for word, verdict, path in rulings
            ]

        return self._in_round(room, number, player, attempt)

    def delete(self, room: str, number: int, player: Player, text: str) -> None:
        def attempt(round_: OpenRound) -> None:
            word = round_.language.fold(text) or ""
            self._store.run(
                scripts.delete_word(
                    room=room,
                    number=number,
                    player=player.id,
                    session=player.session,
                    id=round_.id,
                    word=word,
                )
            )

        self._in_round(room, number, player, attempt)

    def _in_round(
        self, room: str, number: int, player: Player, attempt: Callable[[OpenRound], Reply]
    ) -> Reply:
        cached = self._rounds.get(room)
        if cached and cached.number == number:
            try:
                return attempt(cached)
            except RefusedError as refusal:
                if refusal.code in OVER:
                    self._rounds.pop(room, None)
                if refusal.code != "stale":
                    raise
        return attempt(self._read(room, number, player))

    def _read(self, room: str, number: int, player: Player) -> OpenRound:
        read = self._store.run(
            scripts.read_entry(room=room, number=number, player=player.id, session=player.session)
        )
        language = languages.dealt_with(self._store, read.language, read.version)
        shown = load_board(read.board)
        rules, solution = load_rules(read.rules), words_of_solution(read.solution or "[]")
        round_ = self._rounds[room] = OpenRound(
            read.id,
            number,
            language,
            language.board(shown.tiles, shown.wrap),
            rules,
            solution - language.rude if rules.family_safe else solution,
        )
        return round_


def _bytes_of(round_: OpenRound) -> int:
    return ROOM_BYTES + 150 * len(round_.solution)
