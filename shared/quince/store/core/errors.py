"""What can go wrong in the store."""

from typing import Self

from quince.reasons import REASONS, Fault, Value

REFUSED = "REFUSED "
"""How the error begins with which a script refuses: see `refuse` in `base.lua`."""


class StoreError(Exception):
    """The store cannot be used. The message is one line for the operator, with no password."""


class UnavailableError(StoreError):
    """Redis is away, busy or full. Trying again later may work."""


class RefusedError(Exception):
    """The state does not allow this, and nothing was changed. `code` is the API's error code."""

    def __init__(self, code: str, detail: str | None = None, retry_after: int = 1) -> None:
        super().__init__(detail or code)
        self.code = code
        self.detail = detail
        self.retry_after = retry_after

    @classmethod
    def because(cls, reason: str, /, **values: Value) -> Self:
        """`reason` is one of `REASONS`, or else a plain code."""
        if reason not in REASONS:
            return cls(reason, retry_after=int(values.get("retry_after", 1)))
        retry_after = int(values.pop("retry_after", REASONS[reason].retry_after))
        return cls(REASONS[reason].code, Fault(reason, **values), retry_after)

    @property
    def reason(self) -> str:
        return self.detail.reason if isinstance(self.detail, Fault) else self.code
