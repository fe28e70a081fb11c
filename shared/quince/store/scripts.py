"""Loading the Lua scripts.

A script's header says what it needs, and is binding:

    -- KEYS: room seats      names from `keys.py`, which the script reads as `key.room`
    -- ARGV: room player     values from the caller, which it reads as `arg.player`
    -- USES: events          files in `lua/lib/`, with their own KEYS, ARGV and USES

Lua does not roll back, so every script checks all that it must before its first write.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any

from quince.store.keys import TEMPLATES, WAKE
from quince.store.limits import CONSTANTS

REDIS_CLOCK = """\
local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)"""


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
    """The script `lua/NAME.lua`, whole. `clock` is Lua that sets `now`, in milliseconds."""
    body = "\n".join(_with_libraries(name, {"lib/base": _read("lib/base")}).values())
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


def _read(name: str) -> str:
    return files(__package__).joinpath(f"lua/{name}.lua").read_text(encoding="utf-8")


def _with_libraries(name: str, loaded: dict[str, str]) -> dict[str, str]:
    if name not in loaded:
        text = _read(name)
        for library in _declared("USES", text):
            _with_libraries(f"lib/{library}", loaded)
        loaded[name] = text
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
