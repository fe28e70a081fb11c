"""Declaring and loading the Lua scripts.

A feature's `scripts.py` has a function for each script in its `lua/`. The parameters are all that
the script takes, and the return type is its reply. A script's header says how it takes them:

    -- KEYS: room seats           names from `keys.py`, which the script reads as `key.room`
    -- ARGV: room player          parameters, which it reads as `arg.player`
    -- USES: events core/timers   files in `lua/lib/`, with their own KEYS, ARGV and USES

Lua does not roll back, so every script checks all that it must before its first write.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar, get_type_hints

from quince.live.core.keys import TEMPLATES, WAKE
from quince.live.core.limits import CONSTANTS
from quince.live.core.replies import reader

REDIS_CLOCK = """\
local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)"""

Inputs = ParamSpec("Inputs")
Reply = TypeVar("Reply", covariant=True)


class Call(NamedTuple, Generic[Reply]):
    """A script with its inputs, for `Store.run`."""

    name: str
    """As FEATURE/SCRIPT."""
    values: Mapping[str, Any]
    read: Callable[[Any], Reply]


def script(declared: Callable[Inputs, Reply]) -> Callable[Inputs, Call[Reply]]:
    """Declare the script of this name. The function has only keyword parameters, and no body."""
    name = f"{declared.__module__.split('.')[-2]}/{declared.__name__}"
    read = reader(get_type_hints(declared)["return"])

    def call(*_: Inputs.args, **values: Inputs.kwargs) -> Call[Reply]:
        return Call(name, values, read)

    call.__wrapped__ = declared  # type: ignore[attr-defined]
    return call


@script
def read_time() -> int: ...


@script
def reserve_id(*, player: str, request: str, fingerprint: str, id: str) -> str: ...


@dataclass(frozen=True)
class Script:
    source: str
    sha: str
    key_templates: tuple[str, ...]
    arg_names: tuple[str, ...]

    def command(self, values: Mapping[str, Any]) -> tuple[Any, ...]:
        keys = [template.format_map(values) for template in self.key_templates]
        args = [_encode(values[name]) for name in self.arg_names]
        return ("EVALSHA", self.sha, len(keys), *keys, *args)


@cache
def load(name: str, clock: str) -> Script:
    """The script FEATURE/NAME, whole. `clock` is Lua that sets `now`, in milliseconds."""
    base = _with_libraries("core", "lib/base", {})
    feature, _, file = name.partition("/")
    body = "\n".join(_with_libraries(feature, file, base).values())
    keys, args = _declared("KEYS", body), _declared("ARGV", body)
    source = "\n".join(
        [
            *(f"local {name} = {value}" for name, value in CONSTANTS.items() if name in body),
            f'local WAKE = "{WAKE}"',
            _bind("key", keys, "KEYS"),
            _bind("arg", args, "ARGV"),
            clock,
            body,
        ]
    )
    sha = sha1(source.encode(), usedforsecurity=False).hexdigest()
    return Script(source, sha, tuple(TEMPLATES[key] for key in keys), args)


def _with_libraries(feature: str, file: str, loaded: dict[str, str]) -> dict[str, str]:
    path = f"{feature}/lua/{file}.lua"
    if path not in loaded:
        text = files("quince.live").joinpath(path).read_text(encoding="utf-8")
        for library in _declared("USES", text):
            home, _, name = library.rpartition("/")
            _with_libraries(home or feature, f"lib/{name}", loaded)
        loaded[path] = text
    return loaded


def _declared(heading: str, text: str) -> tuple[str, ...]:
    lines = re.findall(rf"^-- {heading}: (.*)$", text, re.MULTILINE)
    return tuple(dict.fromkeys(" ".join(lines).split()))


def _bind(table: str, names: tuple[str, ...], source: str) -> str:
    pairs = ", ".join(f"{name} = {source}[{at}]" for at, name in enumerate(names, start=1))
    return f"local {table} = {{{pairs}}}"


def _encode(value: Any) -> Any:
    """None and False reach a script as "", and True as "1"."""
    if value is None or value is False:
        return ""
    return "1" if value is True else value
