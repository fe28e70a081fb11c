"""Short codes that open a channel, for those who can neither follow a link nor scan one."""

import re
import secrets
from dataclasses import dataclass

from quince.errors import RefusedError
from quince.live.channels import scripts
from quince.live.core.connection import Store
from quince.live.core.keys import channel_room, key
from quince.live.players.rates import Rate

ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
"""No vowel, so that no code is a word, and nothing that looks like something else."""
LENGTH = 6
WRONG_GUESSES = Rate("codes", 0.2, 50)
"""For one address. In a code's two hours that is 1,500 tries, of 387 million."""


@dataclass(frozen=True)
class Code:
    code: str
    ends_at: int


def offer(store: Store, channel_id: str, host: str) -> Code:
    """A code that is still good stays the same, since it may be up on a wall, and lasts anew."""
    room = channel_room(channel_id)
    while True:
        was = store.call("HGET", key("room", room=room), "code")
        holder, _, until = (store.call("GET", key("code", code=was)) or "").partition(" ")
        code = was if holder == channel_id and int(until) > store.now() else _new()
        call = scripts.offer_code(room=room, id=channel_id, player=host, code=code, was=was)
        if end := store.run(call):
            return Code(code, end)


def look_up(store: Store, typed: str, address: str | None, player: str | None = None) -> str:
    """The channel's id. With an `address`, wrong guesses are limited.

    A locked channel's is only for a `player` who hosts it, or has or had a seat there.
    """
    code = re.sub(r"[\s-]", "", typed).upper()
    channel_id = store.run(
        scripts.look_up_code(
            code=code if re.fullmatch(f"[{ALPHABET}]{{{LENGTH}}}", code) else "none",
            name=WRONG_GUESSES.name,
            address=address,
            rate=WRONG_GUESSES.dump() if address else None,
        )
    )
    room = channel_room(channel_id)
    current, locked, host = store.call("HMGET", key("room", room=room), "code", "locked", "host")
    if current != code:
        raise RefusedError.because("no_such_code")
    if locked and not (
        player and (player == host or store.call("HEXISTS", key("totals", room=room), player))
    ):
        raise RefusedError("channel_locked")
    return channel_id


def _new() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
