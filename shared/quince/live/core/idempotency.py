"""Idempotency keys, which let a client resend a request that makes something."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from quince.live.core.connection import Store
from quince.live.core.keys import new_id
from quince.live.core.scripts import reserve_id


@dataclass(frozen=True)
class IdempotencyKey:
    """Digests of a key and of the request that brought it. The default is a request with no key."""

    request: str = "none"
    fingerprint: str = ""

    @classmethod
    def of(cls, idempotency_key: str | None, request: object) -> Self:
        if idempotency_key is None:
            return cls()
        return cls(_digest(idempotency_key), _digest(json.dumps(request, sort_keys=True)))

    def id_for(self, store: Store, player: str) -> str:
        """For something that is made in SQL: a new id, which a repeat of the request gets again."""
        return store.run(reserve_id(player=player, id=new_id(16), **vars(self)))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
