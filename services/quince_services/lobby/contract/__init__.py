"""Builds `openapi.yaml` from the routes and schemas."""

import json
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin

from quince_services.lobby.app import VIEWS
from quince_services.lobby.contract import events, operations
from quince_services.lobby.http import problems
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.common import ProblemSchema
from quince_services.lobby.schemas.events import EVENTS, EventSchema

APIS = tuple(module.api for module in VIEWS)
COMPONENTS = {
    "securitySchemes": {
        "token": {"type": "http", "scheme": "bearer", "description": "From `POST /v1/players`."},
        "scoped_token": {
            "type": "http",
            "scheme": "bearer",
            "description": "From `POST /v1/me/tokens`. Its scopes are `read`, `play` and `host`.",
        },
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


def build(apis: Iterable[Blueprint] = APIS) -> dict[str, Any]:
    plugin = MarshmallowPlugin()
    spec = APISpec("Quince", "1", "3.1.0", plugins=[plugin])
    spec.components.schema("Problem", schema=ProblemSchema)
    spec.components.schema("Event", schema=EventSchema)
    errors: dict[str, Any] = {}
    for api in apis:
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
    for name, schema in schemas.items():
        _move_defaults(schema)
        _title_apart_from_fields(name, schema)
    variants = events.describe(schemas.pop("Event"), event_data)
    if taken := variants.keys() & schemas.keys():
        raise ValueError(f"These names belong to types of event: {sorted(taken)}.")
    schemas |= variants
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


def _move_defaults(schema: dict[str, Any]) -> None:
    """openapi-typescript makes a field with a `default` required, so it is said in other ways."""
    for field in schema.get("properties", {}).values():
        if "default" in field:
            field["x-default"] = default = field.pop("default")
            field.setdefault("examples", [default])
            said = f"{field.get('description', '')} If left out, `{json.dumps(default)}`."
            field["description"] = said.lstrip()


def _title_apart_from_fields(name: str, schema: dict[str, Any]) -> None:
    """openapi-python-client would give `Verdicts` and its `verdicts` one variable, of two types."""
    for key, field in schema.get("properties", {}).items():
        is_parsed = field.keys() & {"items", "$ref", "anyOf"}
        if is_parsed and key.replace("_", "") == name.lower():
            schema["title"] = f"{name}Body"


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
