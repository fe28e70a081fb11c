"""`Event` as generators can read it: one schema for each type, and one for the types to come."""

from collections.abc import Mapping
from typing import Any

from quince_services.lobby.schemas.events import EVENTS

SCHEMAS = "#/components/schemas/"
UNKNOWN = "UnknownEvent"


def describe(envelope: dict[str, Any], data: Mapping[str, Any]) -> dict[str, Any]:
    """Schemas by name. `envelope` is what all events share, and `data` is by type."""

    def variant(description: str, kind: dict[str, Any], holds: dict[str, Any]) -> dict[str, Any]:
        properties = envelope["properties"] | {"type": {"type": "string", **kind}, "data": holds}
        return envelope | {"description": description, "properties": properties}

    names = {kind: kind.title().replace("_", "") + "Event" for kind in EVENTS}
    variants = {
        names[kind]: variant(meaning, {"const": kind}, data[kind])
        for kind, (_, meaning) in EVENTS.items()
    }
    # Last, because a generated client takes the first that fits, and ignores `not`.
    variants[UNKNOWN] = variant(
        "An event of a type that a later release has added. Skip it.",
        {"not": {"enum": list(EVENTS)}},
        envelope["properties"]["data"],
    )
    rows = [
        f"| `{kind}` | `{data[kind]['$ref'].removeprefix(SCHEMAS)}` | {meaning} |"
        for kind, (_, meaning) in EVENTS.items()
    ]
    table = ["| `type` | `data` | Meaning |", "| --- | --- | --- |", *rows]
    event = {
        "description": "\n".join([*table, "", f"Any other `type` is an `{UNKNOWN}`."]),
        "oneOf": [{"$ref": SCHEMAS + name} for name in variants],
        # Without this, TypeScript cannot tell a known event from an unknown one by its `type`.
        "discriminator": {
            "propertyName": "type",
            "mapping": {kind: SCHEMAS + name for kind, name in names.items()},
        },
    }
    return variants | {"Event": event}
