"""The errors that cross from the stores and the features to a service."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from quince.reasons import REASONS, Fault, Value

REFUSED = "REFUSED "
"""How the error begins with which a script refuses: see `refuse` in `base.lua`."""


class StoreError(Exception):
    """A store cannot be used. The message is one line for the operator, with no password."""


class UnavailableError(StoreError):
    """Redis or the database is away, busy or full. Trying again later may work."""


class DatabaseAwayError(UnavailableError):
    """SQL cannot be had, though play goes on. `reason` is what a client is told."""

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message)
        self.reason = reason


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


class InvalidError(Exception):
    """A request that is well formed, but wrong.

    `errors` is by field, nested as the fields are. `reason` and `values` are for the first.
    """

    def __init__(self, errors: Mapping[str, Any]) -> None:
        super().__init__(errors)
        found = {str(field): list(_messages(inner)) for field, inner in errors.items()}
        self.errors = {
            field: [f"{'.'.join(path)}: {text}" if path else str(text) for path, text in messages]
            for field, messages in found.items()
        }
        field, ((path, first), *_) = next(iter(found.items()))
        self.reason = first.reason if isinstance(first, Fault) else "invalid"
        self.values: dict[str, Value] = {
            "field": ".".join((field[:64], *path)),
            **(first.values if isinstance(first, Fault) else {}),
        }


def _messages(errors: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], object]]:
    if isinstance(errors, Mapping):
        for name, inner in errors.items():
            yield from _messages(inner, path if name == "_schema" else (*path, str(name)[:64]))
    elif isinstance(errors, list):
        for inner in errors:
            yield from _messages(inner, path)
    else:
        yield path, errors
