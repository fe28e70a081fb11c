"""Reading an earlier release's Redis, and changing it in steps that each happen whole."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar
from zlib import crc32

from quince.errors import UnavailableError
from quince.live.core.connection import Store, outages
from quince.live.core.encoding import to_json
from quince.live.core.keys import PREFIX, key, new_id
from quince.live.core.limits import CONSTANTS
from quince.live.rounds.records import load_rules

STATE = PREFIX + "upgrade"
"""A hash that is there only while an upgrade is unfinished."""
AT_ONCE = 500
BYTES_AT_ONCE = 2**19

Command = tuple[Any, ...]
Item = TypeVar("Item")

# ARGV is the worker who may write, or "" for any, and then each command behind its length.
# Deleting first gets the rest past a full Redis: see `live/core/lua/lib/full.lua`.
_WRITE = """
if ARGV[1] ~= "" and redis.call("HGET", KEYS[1], "worker") ~= ARGV[1] then return 0 end
redis.call("DEL", KEYS[2])
local at = 2
while at <= #ARGV do
  redis.call(unpack(ARGV, at + 1, at + ARGV[at]))
  at = at + ARGV[at] + 1
end
return 1
"""


class OldRedis:
    def __init__(self, store: Store) -> None:
        self.store, self.now = store, store.now()
        self._worker, self._waiting, self._bytes = new_id(12), list[Any](), 0

    def read(self, commands: Iterable[Command], raw: bool = False) -> list[Any]:
        """In one trip."""
        client = self.store.raw if raw else self.store.text
        with outages(), client.pipeline(transaction=False) as pipeline:
            for command in commands:
                pipeline.execute_command(*command)
            return pipeline.execute()

    def hashes(self, names: Iterable[str]) -> list[dict[str, str]]:
        return self.read(("HGETALL", name) for name in names)

    def ids(self, kind: str) -> list[str]:
        """Of all the players, channels, games or challenges of which any key is left."""
        return sorted({rest.partition(":")[0] for rest in self.store.scan(f"{PREFIX}{kind}:")})

    def old_outbox(self) -> list[str]:
        """Entries such as `deleted:PLAYER` and `closed:ROOM`. Format 3's have a space in them."""
        return [it for it in self.store.call("ZRANGE", key("outbox"), 0, -1) if " " not in it]

    def to_outbox(self, entry: object, time: int | None = None) -> Command:
        return "ZADD", key("outbox"), "NX", time or self.now, str(entry)

    def take_over(self, *commands: Command) -> None:
        """From now on a process that has lost the lock without knowing it can write no more."""
        self._send("", _flat([("HSET", STATE, "worker", self._worker), *commands]))

    def write(self, *commands: Command) -> None:
        """They take effect together, by the next `flush` at the latest."""
        self._waiting += (flat := _flat(commands))
        self._bytes += sum(len(it) if isinstance(it, str | bytes) else 8 for it in flat)
        if self._bytes > BYTES_AT_ONCE:
            self.flush()

    def write_now(self, *commands: Command) -> None:
        self._waiting += _flat(commands)
        self.flush()

    def flush(self) -> None:
        waiting, self._waiting, self._bytes = self._waiting, [], 0
        if waiting:
            self._send(self._worker, waiting)

    def _send(self, worker: str, flat: list[Any]) -> None:
        if not self.store.call("EVAL", _WRITE, 2, STATE, key("nothing"), worker, *flat):
            raise UnavailableError("Another process has taken over the upgrade.")


def _flat(commands: Iterable[Command]) -> list[Any]:
    return [part for command in commands for part in (len(command), *command)]


def batches(items: Iterable[Item]) -> Iterator[Sequence[Item]]:
    left = iter(items)
    while batch := list(islice(left, AT_ONCE)):
        yield batch


def old_key(player: str, name: str) -> str:
    """One of a player's keys that format 3 does not have."""
    return f"{key('player', player=player)}:{name}"


def set_fields(name: str, fields: dict[str, Any]) -> list[Command]:
    return [("HSET", name, field, value) for field, value in fields.items()]


def nameless(seat: str) -> str:
    return to_json({name: value for name, value in json.loads(seat).items() if name != "name"})


def whole_rules(stored: dict[str, str]) -> dict[str, str]:
    """The field `rules`, if there is one, with those that the first release did not have."""
    return {"rules": to_json(load_rules(stored["rules"]))} if "rules" in stored else {}


def mask(player: str) -> str:
    """What format 2 stored in place of a rude name."""
    return f"Player {crc32(player.encode()) % 9000 + 1000}"


def earlier_expiry(subject: str, due: float | None) -> list[Command]:
    """In format 3 the timer starts the notice, at whose end the subject goes as it would have."""
    earlier = int(due or 0) - CONSTANTS["NOTICE_MS"]
    return [("ZADD", key("timers"), earlier, f"expire:{subject}")] if due else []
