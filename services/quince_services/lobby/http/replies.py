"""Writing a reply as JSON, a piece at a time, so that a long one holds up no other request."""

from typing import Any

import msgspec
from marshmallow import Schema, fields

from quince.pacing import paced


def encode(schema: Schema, value: object) -> bytes:
    return msgspec.json.encode(schema.dump(value))


class Many(fields.List[Any]):
    """Each item is dumped as JSON at once, which `encode` then only copies."""

    def __init__(self, schema: type[Schema], **kwargs: Any) -> None:
        super().__init__(fields.Nested(schema), **kwargs)

    def _serialize(self, value: Any, *_: Any, **__: Any) -> Any:
        assert isinstance(self.inner, fields.Nested)
        schema = self.inner.schema
        return [msgspec.Raw(encode(schema, item)) for item in paced(value)]
