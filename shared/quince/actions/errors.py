"""A request that is well formed, but wrong."""

from collections.abc import Iterator, Mapping
from typing import Any


class InvalidError(Exception):
    """`errors` is by field, nested as the fields are."""

    def __init__(self, errors: Mapping[str, Any]) -> None:
        super().__init__(errors)
        self.errors = {str(field): list(_messages(inner)) for field, inner in errors.items()}


def _messages(errors: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    if isinstance(errors, Mapping):
        for name, inner in errors.items():
            yield from _messages(inner, path if name == "_schema" else (*path, str(name)[:64]))
    elif isinstance(errors, list):
        for inner in errors:
            yield from _messages(inner, path)
    else:
        yield f"{'.'.join(path)}: {errors}" if path else str(errors)
