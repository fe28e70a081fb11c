"""What the readers of a channel, a game or a table may see.

Results, events and seats hold ids. `Audience.names` is the one place where those become names, so
renaming or deleting a player changes no document.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol, Self, TypeVar

import msgspec

from quince.live.channels.groups import GroupCopy
from quince.live.channels.scripts import read_audience
from quince.live.core.connection import Store
from quince.live.core.keys import channel_room
from quince.live.players import identity
from quince.live.rounds.records import RECORDED, load_rules
from quince.pacing import paced
from quince.people.names import family_name, public_name
from quince.rules.house import HOUSE_PLAYERS
from quince.server import Server

DELETED_NAME, REMOVED_NAME = "Deleted player", "Removed player"


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str | None: ...


Person = TypeVar("Person", bound=Named)


@dataclass(frozen=True)
class Audience:
    store: Store
    family_safe: bool
    given: Mapping[str, str | None] = field(default_factory=dict)
    """Names that outrank the players' own here: a host's choice, a group's or a game's."""
    removed: frozenset[str] = frozenset()
    channel_name: str = ""
    public: bool = False
    """Whether strangers are among them."""

    @classmethod
    def of(cls, server: Server, family_safe: bool = False) -> Self:
        return cls(server.store, family_safe or server.family_safe)

    @classmethod
    def of_strangers(cls, server: Server) -> Self:
        return cls(server.store, server.family_safe, public=True)

    @classmethod
    def of_channel(cls, server: Server, channel_id: str) -> Self:
        read = server.store.run(read_audience(room=channel_room(channel_id)))
        # The log of a closed channel stays for a minute, when its rules have gone.
        family_safe = server.family_safe or not read.rules or load_rules(read.rules).family_safe
        group = msgspec.json.decode(read.group or "{}", type=GroupCopy)
        family_safe, given = family_safe or group.family_safe, group.names | read.names
        removed = frozenset(read.removed)
        return cls(server.store, family_safe, given, removed, read.name or "", read.listed)

    def names(self, ids: Iterable[str]) -> dict[str, str]:
        """By id. It takes one trip to Redis, and none to SQL."""
        wanted = list(dict.fromkeys(ids))
        own = identity.names(self.store, [each.removesuffix(RECORDED) for each in wanted])
        return {each: self._name(each, name) for each, name in paced(zip(wanted, own, strict=True))}

    def named(self, people: list[Person]) -> list[Person]:
        """Dataclasses, each with its name filled in. One that has a name keeps it, if it may."""
        given = {each.id: each.name for each in people if each.name}
        names = replace(self, given={**self.given, **given}).names(each.id for each in people)
        return [replace(it, name=names[it.id]) for it in paced(people)]  # type: ignore[type-var]

    def shown(self, player: str, name: str) -> str:
        """A name that is known already, as this audience sees it."""
        if self.public:
            return public_name(player, name)
        return family_name(player, name) if self.family_safe else name

    def _name(self, player: str, own: str | None) -> str:
        if player in self.removed:
            return REMOVED_NAME
        if house := HOUSE_PLAYERS.get(player):
            own = house.name
        return DELETED_NAME if own is None else self.shown(player, self.given.get(player) or own)
