"""Making, joining, leaving and closing channels."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from math import isqrt

from quince.rules.ruleset import Rules
from quince.store.connection import Store, to_json
from quince.store.keys import channel_room, key, new_id
from quince.store.once import Once
from quince.store.records import dump_rules, load_rules

LAST_MS = 10**13 - 1


@dataclass(frozen=True)
class Setup:
    """What a channel's creator chooses."""

    name: str
    language: str
    preset: str
    rules: Rules
    private: bool = False
    boards: list[list[str]] = field(default_factory=list)
    house_players: list[str] = field(default_factory=list)
    """Their levels. In a standing channel they sit in only while a person is alone."""

    @classmethod
    def from_fields(cls, fields: dict[str, str]) -> "Setup":
        return cls(
            name=fields["name"],
            language=fields["language"],
            preset=fields["preset"],
            rules=load_rules(fields["rules"]),
            private=bool(fields["private"]),
            boards=json.loads(fields["boards"]),
            house_players=fields["house_players"].split(),
        )

    def to_fields(self) -> dict[str, str]:
        return {
            "name": self.name,
            "language": self.language,
            "preset": self.preset,
            "rules": dump_rules(self.rules),
            "private": "1" if self.private else "",
            "boards": to_json(self.boards),
            "sizes": "".join(str(isqrt(len(board))) for board in self.boards),
            "house_players": " ".join(self.house_players),
            "house_seats": to_json(list(self._house_seats())),
        }

    def _house_seats(self) -> Iterator[dict[str, str]]:
        for place, level in enumerate(self.house_players):
            nth = self.house_players[: place + 1].count(level)
            name = f"House {level}" + (f" {nth}" if nth > 1 else "")
            yield {"id": f"house-{level}-{nth}", "name": name, "level": level}


def create(store: Store, host: str, setup: Setup, once: Once, cap: int | None = None) -> str:
    """Returns the id. `cap` is how many open channels one player may have made."""
    channel_id = new_id(22 if setup.private else 10)
    newest_first = LAST_MS - store.now()
    return _create(store, channel_id, setup.to_fields(), newest_first, host, once, cap)


def create_standing(store: Store, channel_id: str, setup: Setup, order: int) -> None:
    """Make a channel that has no host and never expires, unless it is there already."""
    _create(store, channel_id, setup.to_fields() | {"standing": "1"}, order, "", Once(), None)


def _create(
    store: Store,
    channel_id: str,
    fields: dict[str, str],
    order: int,
    host: str,
    once: Once,
    cap: int | None,
) -> str:
    listed_as = f"{order:013}.{channel_id}"
    made = store.run(
        "create_channel",
        room=channel_room(channel_id),
        id=channel_id,
        player=host,
        language=fields["language"],
        fields=to_json(fields),
        listed_as=listed_as,
        cap=cap,
        **asdict(once),
    )
    return str(made)


def join(store: Store, channel_id: str, player: str) -> None:
    store.run("join", room=channel_room(channel_id), id=channel_id, player=player)


def leave(store: Store, channel_id: str, player: str) -> None:
    store.run("leave", room=channel_room(channel_id), player=player, for_good=False)


def keep_seat(store: Store, channel_id: str, player: str) -> None:
    store.run("keep_seat", room=channel_room(channel_id), player=player)


def close(store: Store, channel_id: str, if_unused: bool = False) -> None:
    room = channel_room(channel_id)
    creator, language = store.call("HMGET", key("room", room=room), "creator", "language")
    store.run(
        "close_channel",
        room=room,
        id=channel_id,
        player=creator,
        language=language,
        if_unused=if_unused,
    )
