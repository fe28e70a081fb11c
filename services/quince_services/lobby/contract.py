"""Writes `openapi.yaml` from the routes and schemas: `python -m quince_services.lobby.contract`."""

import json
import sys
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from quince_services.lobby import problems
from quince_services.lobby.app import create_api
from quince_services.lobby.schemas.events import EVENTS

READING_ORDER = [
    "operationId",
    "tags",
    "summary",
    "description",
    "security",
    "parameters",
    "requestBody",
    "responses",
]

COMPONENTS = {
    "securitySchemes": {
        "token": {"type": "http", "scheme": "bearer", "description": "From `POST /v1/players`."}
    },
    "headers": {
        "Retry-After": {
            "description": "Seconds to wait before trying again.",
            "required": True,
            "schema": {"type": "integer", "minimum": 1},
        }
    },
    "examples": {code: {"value": problems.document(code)} for code in problems.PROBLEMS},
}


def build() -> dict[str, Any]:
    api = create_api()
    event_data = {
        kind: api.ma_plugin.converter.resolve_nested_schema(schema)
        for kind, (schema, _) in EVENTS.items()
    }
    made = json.loads(json.dumps(api.spec.to_dict()))
    schemas = made["components"]["schemas"]
    schemas["Event"] |= _describe_events(event_data)
    for unused in ("Error", "PaginationMetadata"):
        del schemas[unused]
    errors: dict[str, Any] = {}
    for path in made["paths"].values():
        for method in path.keys() - {"parameters"}:
            path[method] = _tidy(path[method], errors)
    return {
        "openapi": made["openapi"],
        "info": made["info"]
        | {
            "description": files(__package__).joinpath("guide.md").read_text(encoding="utf-8"),
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "/"}],
        "tags": made["tags"],
        "paths": made["paths"],
        "components": {
            "schemas": dict(sorted(schemas.items())),
            "responses": dict(sorted(errors.items())),
            **COMPONENTS,
        },
    }


def _describe_events(data: dict[str, Any]) -> dict[str, Any]:
    """`if` and `then` tie each known type to its data, and leave room for unknown types."""
    rows = [
        f"| `{kind}` | `{data[kind]['$ref'].rpartition('/')[2]}` | {meaning} |"
        for kind, (_, meaning) in EVENTS.items()
    ]
    return {
        "description": "\n".join(["| `type` | `data` | Meaning |", "| --- | --- | --- |", *rows]),
        "allOf": [
            {
                "if": {"properties": {"type": {"const": kind}}},
                "then": {"properties": {"data": data[kind]}},
            }
            for kind in EVENTS
        ],
    }


def _tidy(operation: dict[str, Any], errors: dict[str, Any]) -> dict[str, Any]:
    """Put an operation in reading order, and move its errors to `errors`, to stand once."""
    responses = operation["responses"]
    del responses["default"]  # flask-smorest's own shape of error, which we never send
    for status, response in responses.items():
        if status >= "400":
            name = "-or-".join(response["content"][problems.MEDIA_TYPE]["examples"])
            errors[name] = response
            responses[status] = {"$ref": f"#/components/responses/{name}"}
    operation["responses"] = dict(sorted(responses.items()))
    return dict(sorted(operation.items(), key=lambda item: READING_ORDER.index(item[0])))


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_str)


def render() -> str:
    heading = "# Written by `make openapi` from the lobby's schemas. Do not edit.\n"
    return heading + yaml.dump(
        build(), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
    )


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(render(), encoding="utf-8")
