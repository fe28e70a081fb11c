"""What a round is made of, and how each part is written down."""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, ValuesView
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Self

import msgspec

from quince.live.core.encoding import to_json
from quince.live.core.keys import new_id
from quince.pacing import paced
from quince.rules.board import Path, ShownBoard
from quince.rules.ruleset import Rules
from quince.rules.words import Entry, Find, Solution

RECORDED = "-then"
"""Ends the id of a recording that its own player plays against."""


@dataclass(frozen=True)
class DealRequest:
    """What kind of board is wanted."""

    language: str
    rules: Rules
    tiles: list[str] | None = None
    """A written board, which needs only its solution."""
    number: int | None = None
    """A game number, whose board is taken however poor it is."""
    numbered: bool = False
    """Pick among the game numbers, in place of secret seeds."""
    focus_words: tuple[str, ...] = ()
    """As they were spelled. They count, and a dealt board holds as many as it can."""
    shown: tuple[str, ...] = ()
    """Those of them, folded, that earlier boards have held."""


@dataclass(frozen=True)
class Seat:
    id: str
    bot: bool
    since: int
    """Rises with each seat given out, so it puts players in the order in which they came."""
    team: str | None = None


@dataclass(frozen=True)
class Deal:
    """A board with its whole solution, ready to be played."""

    language: str
    version: str
    """The version of the word list that the solution comes from."""
    board: ShownBoard
    rules: Rules
    solution: Solution
    number: int | None = None
    """The game number that gives this board."""
    recordings: Mapping[str, list[Find]] = field(default_factory=dict)
    """The whole round of each house player or challenger, by id."""
    focus: tuple[str, ...] = ()
    """The focus words in its solution."""
    shown: tuple[str, ...] = ()
    """Those that boards will have held once this one is played."""

    def made_family_safe(self) -> Self:
        return replace(self, rules=replace(self.rules, family_safe=True))

    def dump(self, **more: str) -> str:
        """The fields of a round's hash, as JSON. Each call names a new round."""
        fields = {
            "id": new_id(12),
            "language": self.language,
            "version": self.version,
            "board": to_json(self.board),
            "rules": to_json(self.rules),
            "solution": dump_solution(self.solution),
            "game_number": str(self.number or ""),
            "recordings": to_json(self.recordings),
        }
        if self.focus or self.shown:
            fields |= {"focus": " ".join(self.focus), "shown": " ".join(self.shown)}
            fields["spellings"] = to_json([self.solution[word].display for word in self.focus])
        for player, finds in self.recordings.items():
            fields[f"times:{player}"] = to_json([find.at_ms for find in finds])
        return to_json(fields | more)

    @classmethod
    def load(cls, text: str) -> Self:
        return cls.from_fields(json.loads(text))

    def pack(self) -> bytes:
        """As SQL keeps it."""
        return zlib.compress(self.dump().encode())

    @classmethod
    def unpack(cls, stored: bytes) -> Self:
        return cls.load(zlib.decompress(stored).decode())

    @classmethod
    def from_fields(cls, fields: dict[str, str]) -> Self:
        return cls(
            language=fields["language"],
            version=fields["version"],
            board=load_board(fields["board"]),
            rules=load_rules(fields["rules"]),
            solution=StoredSolution(fields["solution"]),
            number=int(fields["game_number"]) if fields["game_number"] else None,
            recordings={
                player: [Find(word, path and tuple(path), *rest) for word, path, *rest in finds]
                for player, finds in json.loads(fields["recordings"]).items()
            },
            focus=tuple(fields.get("focus", "").split()),
            shown=tuple(fields.get("shown", "").split()),
        )


@lru_cache(maxsize=256)
def load_rules(text: str) -> Rules:
    return Rules(**json.loads(text))


def load_board(text: str) -> ShownBoard:
    return ShownBoard(**json.loads(text))


def load_seat(text: str) -> Seat:
    return msgspec.json.decode(text, type=Seat)


def dump_solution(solution: Solution) -> str:
    """Rows of word, path, common, and the spellings unless the word is the only one."""
    if isinstance(solution, StoredSolution):
        return solution.text
    return to_json(
        [
            [word, path, int(common)] + ([display, *others] if display != word or others else [])
            for word, path, common, display, others in paced(solution.values())
        ]
    )


def load_solution(text: str) -> dict[str, Entry]:
    return {
        word: Entry(word, tuple(path), bool(common), shown[0] if shown else word, tuple(shown[1:]))
        for word, path, common, *shown in paced(msgspec.json.decode(text))
    }


def words_of_solution(text: str) -> frozenset[str]:
    return frozenset(row.word for row in msgspec.json.decode(text, type=list[_WordOfRow]))


class _WordOfRow(msgspec.Struct, array_like=True):
    word: str


class StoredSolution(Mapping[str, Entry]):
    """Decoded only if it is looked at. A lobby just hands it on, and it may be very large."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        return load_solution(self.text)

    def __getitem__(self, word: str) -> Entry:
        return self._entries[word]

    def __contains__(self, word: object) -> bool:
        return word in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def values(self) -> ValuesView[Entry]:
        return self._entries.values()


def dump_path(path: Path | None) -> str:
    return ",".join(map(str, path or ()))


def load_finds(members: Iterable[str]) -> dict[str, list[Find]]:
    """Each player's words in the order of entry, from members of a `words` set."""
    rows = [member.split(" ") for member in paced(members)]
    rows.sort(key=lambda row: (int(row[2]), int(row[3])))
    lists: dict[str, list[Find]] = {}
    for player, word, at_ms, _ordinal, cells, *typed in paced(rows):
        path = tuple(map(int, cells.split(","))) if cells else None
        lists.setdefault(player, []).append(Find(word, path, int(at_ms), *typed))
    return lists
