"""Writes the three modules of `quince_client` that follow from the contract.

`models.py` has the replies and `inputs.py` the requests' bodies, both by datamodel-code-generator.
`operations.py` has a method for each operation, from `operations.py.jinja`.
"""

import json
import keyword
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import datamodel_code_generator as codegen
import jinja2
import yaml

Json = dict[str, Any]

PLAIN_TYPES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
TIME_TYPES = {"date": "datetime.date", "date-time": "datetime.datetime"}
# The server checks limits, and a later one may allow more.
UNCHECKED = {"minLength", "maxLength", "minItems", "maxItems", "minimum", "maximum", "pattern"}


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str
    description: str
    required: bool

    @property
    def argument(self) -> str:
        return f"{self.name}_" if keyword.iskeyword(self.name) else self.name


@dataclass(frozen=True)
class Operation:
    name: str
    method: str
    route: str
    description: str
    path: list[Parameter]
    query: list[Parameter]
    body: str | None
    """The name of a schema, or "bytes"."""
    takes_key: bool
    reply: str


def type_of(schema: Json) -> str:
    if "enum" in schema:
        return f"Literal{schema['enum']}"
    if schema.get("format") in TIME_TYPES:
        return f"{TIME_TYPES[schema['format']]} | str"
    return PLAIN_TYPES[schema["type"]]


def content_type_of(message: Json, prefix: str = "") -> str | None:
    """The Python type of what a request or a reply holds."""
    for media_type, content in message.get("content", {}).items():
        if media_type == "application/json":
            return prefix + str(content["schema"]["$ref"]).rpartition("/")[2]
        return "bytes" if content["schema"].get("format") == "binary" else "str"
    return None


def read_operation(route: str, method: str, item: Json) -> Operation:
    operation = item[method]
    parameters = [*item.get("parameters", []), *operation.get("parameters", [])]

    def found_in(place: str) -> list[Parameter]:
        return [
            Parameter(
                each["name"],
                type_of(each["schema"]),
                each.get("description", ""),
                each.get("required", False),
            )
            for each in parameters
            if each["in"] == place
        ]

    [success] = (reply for status, reply in operation["responses"].items() if status[0] == "2")
    return Operation(
        name=operation["operationId"],
        method=method.upper(),
        route=route,
        description=f"{operation['summary']}.\n\n{operation.get('description', '')}".strip(),
        path=sorted(found_in("path"), key=lambda each: route.index(f"{{{each.name}}}")),
        query=found_in("query"),
        body=content_type_of(operation.get("requestBody", {})),
        takes_key=any(each.name == "Idempotency-Key" for each in found_in("header")),
        reply=content_type_of(success, "models.") or "None",
    )


def schemas_used_by(part: object, schemas: Json) -> Json:
    used: Json = {}
    while names := set(re.findall(r'/schemas/(\w+)"', json.dumps([part, used]))) - set(used):
        used |= {name: schemas[name] for name in names}
    return dict(sorted(used.items()))


def simplified(schema: Json, *, is_input: bool) -> Json:
    """A schema with only what a type needs. An input may give a time as an object or as text."""
    kept = {key: value for key, value in schema.items() if key not in {*UNCHECKED, "examples"}}
    if "items" in kept:
        kept["items"] = simplified(kept["items"], is_input=is_input)
    if "properties" in kept:
        kept.pop("additionalProperties", None)
        fields = kept["properties"].items()
        kept["properties"] = {name: simplified(each, is_input=is_input) for name, each in fields}
    if is_input and kept.get("format") in TIME_TYPES:
        time = {"type": "string", "customTypePath": TIME_TYPES[kept.pop("format")]}
        kept["anyOf"] = [time, {"type": kept.pop("type")}]
    return kept


def write_classes(schemas: Json, file: Path, *, is_input: bool) -> None:
    schemas = {name: simplified(each, is_input=is_input) for name, each in schemas.items()}
    kinds = codegen.DataModelType
    codegen.generate(
        json.dumps({"openapi": "3.1.0", "components": {"schemas": schemas}}),
        input_file_type=codegen.InputFileType.OpenAPI,
        input_filename="openapi.yaml",
        output=file,
        output_model_type=kinds.TypingTypedDict if is_input else kinds.PydanticV2BaseModel,
        base_class="" if is_input else "quince_client.base.Model",
        target_python_version=codegen.PythonVersion.PY_311,
        enum_field_as_literal=codegen.LiteralType.All,
        use_field_description=True,
        use_schema_description=True,
        use_type_alias=True,
        disable_timestamp=True,
        formatters=[],
    )


def generate(contract_file: Path, package: Path) -> None:
    contract = yaml.safe_load(contract_file.read_bytes())
    schemas = contract["components"]["schemas"]
    # The contract's discriminator has no entry for the events of later releases.
    unknown = {"$ref": "#/components/schemas/UnknownEvent"}
    schemas["Event"]["oneOf"].remove(unknown)
    schemas["KnownEvent"] = schemas["Event"]
    schemas["Event"] = {"anyOf": [{"$ref": "#/components/schemas/KnownEvent"}, unknown]}

    places = [
        (route, method, item)
        for route, item in contract["paths"].items()
        for method in item
        if method != "parameters"
    ]
    for name, part in (("inputs", "requestBody"), ("models", "responses")):
        used = schemas_used_by([item[method].get(part) for _, method, item in places], schemas)
        write_classes(used, package / f"{name}.py", is_input=name == "inputs")

    template = Path(__file__).with_name("operations.py.jinja").read_text("utf-8")
    source = jinja2.Template(template, trim_blocks=True, lstrip_blocks=True).render(
        operations=[read_operation(*place) for place in places]
    )
    (package / "operations.py").write_text(source, "utf-8")
