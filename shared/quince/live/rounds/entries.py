"""Entering and deleting words, in any room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from cachetools import TTLCache

from quince.errors import RefusedError
from quince.lexicon.language import Language
from quince.live import languages
from quince.live.core.connection import Store
from quince.live.core.encoding import to_json
from quince.live.players import Player, quota, rates
from quince.live.rounds import scripts, taking
from quince.live.rounds.records import (
    dump_path,
    load_board,
    load_rules,
    load_solution,
    words_of_solution,
)
from quince.pacing import paced
from quince.rules.board import Board, Path
from quince.rules.ruleset import Rules
from quince.rules.spelling import as_typed
from quince.rules.verdicts import Verdict, judge
from quince.rules.words import Find, Solution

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
    entries: Solution
    """Only where more is needed than the words: a race tells the room of each."""

    def dump(self, finds: list[Find]) -> str:
        """For the script that stores them."""
        if not self.rules.is_race:
            return "\n".join(f"{it.word} {dump_path(it.path)} {it.typed}" for it in finds)
        return to_json(
            [taking.describe(it, self.entries[it.word], self.rules, self.language) for it in finds]
        )


class Entered(NamedTuple):
    word: str
    display: str
    verdict: Verdict
    path: Path | None


class Entries:
    """Keeps each room's round in memory, so that a batch of words costs one trip to Redis.

    A round never changes, and the script that stores the words checks that it is still the one
    being played, so a stale copy can do no harm. It also checks that the player's session lives.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._rounds = TTLCache[str, OpenRound](CACHE_BYTES, CACHE_SECONDS, getsizeof=_bytes_of)

    def add(
        self, room: str, number: int, player: Player, texts: Sequence[str], counted: bool = True
    ) -> list[Entered]:
        """A request that is not yet `counted` against the rates is counted here, unless refused."""
        address = player.address.household if player.address and not counted else None

        def attempt(round_: OpenRound) -> list[Entered]:
            judged = judge(
                paced(texts), round_.board, round_.rules, round_.language.fold, round_.solution
            )
            spelled = [as_typed(text, it.word) for text, it in zip(texts, judged, strict=True)]
            finds = [
                Find(word, path, typed=typed)
                for typed, (word, verdict, path) in zip(spelled, judged, strict=True)
                if verdict is Verdict.ACCEPTED
            ]
            script = scripts.take_words if round_.rules.is_race else scripts.add_words
            add = script(
                room=room,
                number=number,
                player=player.id,
                session=player.session,
                id=round_.id,
                finds=round_.dump(finds),
                owner=quota.owner_of(player),
                address=address,
                player_rate=address and _PLAYER_RATE,
                crowd_rate=address and _CROWD_RATE,
            )
            stored = iter(self._store.run(add))
            return [
                Entered(
                    word,
                    typed if typed and verdict is not Verdict.INVALID else word,
                    next(stored) if verdict is Verdict.ACCEPTED else verdict,
                    path,
                )
                for typed, (word, verdict, path) in zip(spelled, judged, strict=True)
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
        barred = solution & language.rude if rules.family_safe else frozenset()
        is_needed = rules.is_race or (barred and rules.goal != "none")
        entries = load_solution(read.solution or "[]") if is_needed else {}
        # A word that was common when it was dealt may be part of a goal, whatever it is today.
        barred -= {each.word for each in entries.values() if each.common}
        round_ = self._rounds[room] = OpenRound(
            read.id,
            number,
            language,
            language.board(shown.tiles, shown.wrap),
            rules,
            solution - barred,
            entries,
        )
        return round_


def _bytes_of(round_: OpenRound) -> int:
    return ROOM_BYTES + 150 * len(round_.solution) + 400 * len(round_.entries)
