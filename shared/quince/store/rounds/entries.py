"""Entering and deleting words, in any room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from quince.lexicon.language import Language
from quince.rules.board import Board
from quince.rules.ruleset import Rules
from quince.rules.verdicts import Ruling, Verdict, judge
from quince.store import languages
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError
from quince.store.rounds import scripts
from quince.store.rounds.records import dump_path, load_board, load_rules, load_solution

CACHED_ROOMS = 4096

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
    being played, so a stale copy can do no harm. Given a `session`, it also checks that that has
    not been ended.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._rounds: dict[str, OpenRound] = {}

    def add(
        self, room: str, number: int, player: str, texts: Sequence[str], session: str = ""
    ) -> list[Ruling]:
        def attempt(round_: OpenRound) -> list[Ruling]:
            rulings = judge(
                texts, round_.board, round_.rules, round_.language.fold, round_.solution
            )
            finds = "\n".join(
                f"{word} {dump_path(path)}"
                for word, verdict, path in rulings
                if verdict is Verdict.ACCEPTED
            )
            add = scripts.add_words(
                room=room, number=number, player=player, session=session, id=round_.id, finds=finds
            )
            stored = iter(self._store.run(add))
            return [
                Ruling(word, next(stored) if verdict is Verdict.ACCEPTED else verdict, path)
                for word, verdict, path in rulings
            ]

        return self._in_round(room, number, player, session, attempt)

    def delete(self, room: str, number: int, player: str, text: str, session: str = "") -> None:
        def attempt(round_: OpenRound) -> None:
            word = round_.language.fold(text) or ""
            self._store.run(
                scripts.delete_word(
                    room=room,
                    number=number,
                    player=player,
                    session=session,
                    id=round_.id,
                    word=word,
                )
            )

        self._in_round(room, number, player, session, attempt)

    def _in_round(
        self,
        room: str,
        number: int,
        player: str,
        session: str,
        attempt: Callable[[OpenRound], Reply],
    ) -> Reply:
        cached = self._rounds.get(room)
        if cached and cached.number == number:
            try:
                return attempt(cached)
            except RefusedError as refusal:
                if refusal.code != "stale":
                    raise
        return attempt(self._read(room, number, player, session))

    def _read(self, room: str, number: int, player: str, session: str) -> OpenRound:
        read = self._store.run(
            scripts.read_entry(room=room, number=number, player=player, session=session)
        )
        language = languages.dealt_with(self._store, read.language, read.version)
        shown = load_board(read.board)
        rules, solution = load_rules(read.rules), frozenset(load_solution(read.solution or "[]"))
        round_ = OpenRound(
            read.id,
            number,
            language,
            language.board(shown.tiles, shown.wrap),
            rules,
            solution - language.rude if rules.family_safe else solution,
        )
        self._rounds.pop(room, None)
        self._rounds[room] = round_
        if len(self._rounds) > CACHED_ROOMS:
            del self._rounds[next(iter(self._rounds))]
        return round_
