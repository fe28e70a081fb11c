"""A request that is well formed, but wrong."""

from collections.abc import Iterator, Mapping
from typing import Any

from quince.reasons import Fault, Value


class InvalidError(Exception):
    """`errors` is by field, nested as the fields are. `reason` and `values` are for the first."""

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
