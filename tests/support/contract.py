"""Checks responses against the committed contract, and more strictly than a client should.

The contract leaves objects and value sets open for later releases. This release must still send
only what it documents, so they are closed here.
"""

import functools
import json
import re
from pathlib import Path

import jsonschema_rs
import yaml

CONTRACT_FILE = Path(__file__).parents[2] / "openapi.yaml"
CONTRACT = yaml.load(CONTRACT_FILE.read_text(encoding="utf-8"), yaml.CSafeLoader)
TIME = r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$"


def closed(node):
    if isinstance(node, list):
        return [closed(item) for item in node]
    if not isinstance(node, dict):
        return node
    node = {name: closed(value) for name, value in node.items()}
    if "discriminator" in node:
        return _known_types_only(**node["discriminator"])
    if "x-extensible-enum" in node:
        node["enum"] = node["x-extensible-enum"]
    if node.get("format") == "date-time":
        node["pattern"] = TIME
    if node.get("additionalProperties") is True and "properties" in node:
        node["additionalProperties"] = False
    return node


def _known_types_only(propertyName, mapping):
    """With `if` and `then`, a failure names the field at fault. With `oneOf` it would not."""
    return {
        "required": [propertyName],
        "properties": {propertyName: {"enum": list(mapping)}},
        "allOf": [
            {"if": {"properties": {propertyName: {"const": kind}}}, "then": {"$ref": schema}}
            for kind, schema in mapping.items()
        ],
    }


@functools.cache
def _validator(schema_json):
    components = {"schemas": closed(CONTRACT["components"]["schemas"])}
    return jsonschema_rs.Draft202012Validator({**json.loads(schema_json), "components": components})


def check_schema(name, value):
    _validator(json.dumps({"$ref": f"#/components/schemas/{name}"})).validate(value)


def _operation(method, path):
    for template, operations in CONTRACT["paths"].items():
        pattern = re.sub(r"\{\w+\}", "[^/]+", template)
        if re.fullmatch(pattern, path) and method.lower() in operations:
            return operations[method.lower()]
    return None


def check_response(method, path, status, headers, body):
    operation = _operation(method, path.partition("?")[0])
    if operation is None:
        if status >= 400:
            assert headers["Content-Type"] == "application/problem+json"
            check_schema("Problem", json.loads(body))
        return
    assert str(status) in operation["responses"], f"{method} {path} gave {status}: {body[:300]}"
    described = operation["responses"][str(status)]
    if "$ref" in described:
        described = CONTRACT["components"]["responses"][described["$ref"].rpartition("/")[2]]
    assert all(name in headers for name in described.get("headers", ()))
    if "content" not in described:
        assert not body
        return
    media_type = headers["Content-Type"].partition(";")[0]
    content = described["content"][media_type]
    if media_type.endswith("json"):
        document = json.loads(body)
        _validator(json.dumps(content["schema"])).validate(document)
        if status >= 400:
            assert document["code"] in content["examples"], document
            assert document["status"] == status
