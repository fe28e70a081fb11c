"""Confirming that replicas hold what the primary has just written or shown.

`WAIT` covers only the writes of its own connection. After a script that wrote nothing, such as one
that found a word to be a duplicate, it returns at once, though that word may be on no replica. So a
`PUBLISH` goes first: replicas get it after all that came before, it costs no write to disk, and a
full Redis still takes it.
"""

from collections.abc import Sequence
from typing import Any

import hiredis
from redis import ConnectionPool, exceptions

from quince.live.core.keys import PREFIX
from quince.live.core.pipeline import Command, Pipeline
from quince.live.core.primary import Primary

MARKER = PREFIX + "confirm"
WAIT_MS = 1000

PLAIN_READS = frozenset(
    {
        *("EXISTS", "GET", "GETRANGE", "MGET", "PTTL", "STRLEN", "TTL", "TYPE"),
        *("HEXISTS", "HGET", "HGETALL", "HKEYS", "HLEN", "HMGET", "HVALS"),
        *("LLEN", "LRANGE", "SCARD", "SISMEMBER", "SMEMBERS"),
        *("ZCARD", "ZCOUNT", "ZMSCORE", "ZSCORE"),
        *("ZRANGE", "ZRANGEBYLEX", "ZRANGEBYSCORE", "ZREVRANGE", "ZREVRANGEBYSCORE"),
    }
)
"""These are not confirmed. Any other command is."""

UNCONFIRMED_SCRIPTS = frozenset(
    {
        # Reads on which nothing is built. One that shows a word, a cursor or an event is not among
        # them, nor one from which a worker makes what it commits.
        "core/read_time",
        "channels/read_audience",
        "channels/read_standings",
        "channels/read_summary",
        "operations/read_timers",
        "rounds/measure_round",
        # Bookkeeping that nobody is told of, and that is done again soon.
        "channels/admit_reader",
        "operations/add_metrics",
        "operations/claim_job",
        "operations/correct_usage",
        "operations/note_space",
        "players/check_owner",
        "players/identify_player",
        "players/refund_rate",
        "players/spend_rate",
    }
)


class Confirmation:
    def __init__(self, replicas: int, primary: Primary) -> None:
        self._replicas, self._primary = replicas, primary
        self.commands: Sequence[Command] = (("PUBLISH", MARKER, ""), ("WAIT", replicas, WAIT_MS))
        """To follow others on their connection."""

    def check(self, replies: list[Any]) -> list[Any]:
        """The replies that came before those to `commands`."""
        *earlier, published, holders = replies
        for reply in (published, holders):
            if isinstance(reply, Exception):
                raise exceptions.ConnectionError(f"It cannot confirm a write: {reply}")
        if holders < self._replicas:
            self._primary.doubt()
            raise exceptions.ConnectionError(
                f"Too few replicas keep up with it: {holders}, and QUINCE_REDIS_REPLICAS is"
                f" {self._replicas}."
            )
        return earlier


class ConfirmedPipeline(Pipeline):
    """Gives out a batch's replies only once enough replicas have caught up with it."""

    def __init__(self, pool: ConnectionPool, confirmation: Confirmation) -> None:
        super().__init__(pool)
        self._confirmation = confirmation
        self._packed = [hiredis.pack_command(command) for command in confirmation.commands]

    def _run(self, packed: list[bytes], replies: list[Any]) -> None:
        held: list[Any] = []
        super()._run([*packed, *self._packed], held)
        replies += self._confirmation.check(held)
