"""How values are written down in Redis."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Any

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=asdict)


def pairs(flat: Sequence[Any]) -> dict[str, Any]:
    """A hash, from the flat list in which Redis returns it."""
    return dict(zip(flat[::2], flat[1::2], strict=True))


def timestamp(ms: int) -> str:
    """RFC 3339 in UTC, with milliseconds."""
    time = EPOCH + timedelta(milliseconds=ms)
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def day_of(ms: int) -> str:
    """The date in UTC, as YYYY-MM-DD."""
    return timestamp(ms)[:10]


def to_fields(values: Mapping[str, object]) -> dict[str, str]:
    """For a hash. Text stays as it is, a flag is "1" or "", and anything else is JSON."""
    return {
        name: it if isinstance(it, str) else "1" * it if isinstance(it, bool) else to_json(it)
        for name, it in values.items()
    }
