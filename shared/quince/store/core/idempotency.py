"""Idempotency keys, which let a client resend a request that makes something."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Self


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


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
