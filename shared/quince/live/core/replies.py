"""Turning a script's reply into the type that its function declares."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from quince.live.core.encoding import pairs


@cache
def reader(kind: Any) -> Callable[[Any], Any]:
    """A dataclass or a dict comes as names and values in turn: see `named` in `base.lua`.

    Where a type allows None, both nil and "" give it.
    """
    if kind is NoneType:
        return lambda _: None
    if is_dataclass(kind) and isinstance(kind, type):
        readers = {name: reader(each) for name, each in get_type_hints(kind).items()}

        def record(flat: list[Any]) -> Any:
            values = pairs(flat)
            return kind(**{name: read(values.get(name)) for name, read in readers.items()})

        return record
    origin, inner = get_origin(kind), get_args(kind)
    if origin is None:
        return _text if kind is str else kind
    read = reader(inner[-1] if origin is dict else inner[0])
    if origin is UnionType:
        return lambda value: None if value is None or value == "" else read(value)
    if origin is dict:
        return lambda flat: {name: read(value) for name, value in pairs(flat).items()}
    return lambda items: list(map(read, items))


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"A script gave {value!r} where it declares text.")
    return value
