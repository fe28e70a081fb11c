"""Builds `openapi.yaml` from the routes and schemas."""

import json
from importlib.resources import files
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin

from quince_services.lobby.app import VIEWS
from quince_services.lobby.contract import operations
from quince_services.lobby.http import problems
from quince_services.lobby.schemas.common import ProblemSchema
from quince_services.lobby.schemas.events import EVENTS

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
    plugin = MarshmallowPlugin()
    spec = APISpec("Quince", "1", "3.1.0", plugins=[plugin])
    spec.components.schema("Problem", schema=ProblemSchema)
    errors: dict[str, Any] = {}
    for api in (module.api for module in VIEWS):
        spec.tag({"name": api.name, "description": api.description})
        for endpoint in api.endpoints:
            spec.path(
                operations.path_of(endpoint),
                operations={endpoint.method.lower(): operations.describe(endpoint, api.name)},
                parameters=operations.path_parameters(endpoint),
            )
            errors |= operations.error_responses(endpoint)
    assert plugin.converter
    event_data = {
        kind: plugin.converter.resolve_nested_schema(schema) for kind, (schema, _) in EVENTS.items()
    }
    made = json.loads(json.dumps(spec.to_dict()))
    schemas = made["components"]["schemas"]
    schemas["Event"] |= _describe_events(event_data)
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
