"""The kinds of field that the schemas are made of."""

import unicodedata
from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any

from marshmallow import INCLUDE, Schema, ValidationError, fields, validate

from quince.lexicon.lookalikes import is_blank
from quince.live.core.encoding import EPOCH, timestamp
from quince.live.core.keys import ID_PATTERN
from quince.pacing import paced
from quince.reasons import Fault
from quince_services.lobby.http.replies import Many

MAX_NAME_LENGTH = 32
MAX_WRONG_ITEMS = 10
DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Reply(Schema):
    """Something that the server sends. A later release may add fields to it."""

    class Meta:
        unknown = INCLUDE


def about(description: str, example: object = None, **more: object) -> dict[str, Any]:
    """What the contract says of a field."""
    examples = {} if example is None else {"examples": [example]}
    return {"description": description, **examples, **more}


def text(description: str, example: str | None = None, null: bool = False) -> fields.String:
    return fields.String(required=True, allow_none=null, metadata=about(description, example))


def number(description: str, example: int | None = None, null: bool = False) -> fields.Integer:
    return fields.Integer(required=True, allow_none=null, metadata=about(description, example))


def flag(description: str) -> fields.Boolean:
    return fields.Boolean(required=True, metadata=about(description))


def kind(description: str, values: Iterable[str]) -> fields.String:
    """One of a set that a later release may add to, so the contract does not close it."""
    known = [str(value) for value in values]
    listed = ", ".join(f"`{value}`" for value in known)
    metadata = about(f"{description} One of {listed}, so far.", known[0], x_extensible_enum=known)
    return fields.String(required=True, metadata=metadata)


def time(description: str, null: bool = False) -> "Time":
    metadata = about(description, "2027-01-15T19:03:10.250Z", format="date-time")
    return Time(required=True, allow_none=null, metadata=metadata)


def asked_time(description: str, **kwargs: Any) -> "Time":
    """In a request, where it needs its offset from UTC."""
    return Time(metadata=about(description, format="date-time"), **kwargs)


def one(schema: type[Schema], description: str, null: bool = False) -> fields.Nested:
    return fields.Nested(schema, required=True, allow_none=null, metadata=about(description))


def many(schema: type[Schema], description: str) -> fields.List[Any]:
    return Many(schema, required=True, metadata=about(description))


def texts(description: str, example: list[str]) -> fields.List[str]:
    return fields.List(fields.String(), required=True, metadata=about(description, example))


def path(description: str, null: bool = True) -> fields.List[int]:
    metadata = about(f"Cell numbers, counted row by row from 0. {description}", [0, 1, 2, 3])
    return Cells(fields.Integer(), required=True, allow_none=null, metadata=metadata)


class Cells(fields.List[int]):
    """Sent as they are. A reply may hold a hundred thousand."""

    def _serialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return value


class Items(fields.List[Any]):
    """A list in a request. Its length is checked before its items, and those only until a few have
    been wrong. Marshmallow's own would find fault with every one of 80,000."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        if not isinstance(value, list):
            raise self.make_error("invalid")
        for check in self.validators:
            if isinstance(check, validate.Length):
                check(value)
        items, errors = [], {}
        for at, item in enumerate(paced(value)):
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                errors[at] = error.messages
                if len(errors) == MAX_WRONG_ITEMS:
                    break
        if errors:
            raise ValidationError(errors)
        return items


class Time(fields.String):
    """Milliseconds inside the server, RFC 3339 outside."""

    def _serialize(self, value: Any, attr: str | None, obj: Any, **kwargs: Any) -> str | None:
        return None if value is None else timestamp(value)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return (fields.AwareDateTime().deserialize(value) - EPOCH) // timedelta(milliseconds=1)


class Flag(fields.Boolean):
    """Only `true` and `false`. Marshmallow's own would take 1 and "yes"."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid")
        return value


class Within(validate.Range):
    """Marshmallow's own checks give no reason that a client could word. These two do."""

    def __call__(self, value: Any) -> Any:
        if not self.min <= value <= self.max:
            raise ValidationError(Fault("out_of_range", least=self.min, most=self.max))
        return value


class AtMost(validate.Length):
    def __init__(self, most: int) -> None:
        super().__init__(max=most)
        self._most = most

    def __call__(self, value: Any) -> Any:
        if len(value) > self._most:
            raise ValidationError(Fault("too_many", most=self._most))
        return value


class Name(fields.String):
    def __init__(self, description: str, example: str, required: bool = False) -> None:
        super().__init__(
            required=required,
            validate=validate.Length(1, MAX_NAME_LENGTH),
            metadata=about(f"{description} Any script. Spaces around it are dropped.", example),
        )

    def _deserialize(
        self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any
    ) -> str:
        name = super()._deserialize(value, attr, data, **kwargs).strip()
        # Composing never shortens a text to less than a quarter, so a longer one is not worth it.
        name = unicodedata.normalize("NFC", name[: 4 * MAX_NAME_LENGTH + 4])
        if not 1 <= len(name) <= MAX_NAME_LENGTH:
            reason = "name_too_long" if name else "name_empty"
            raise ValidationError(Fault(reason, most=MAX_NAME_LENGTH))
        categories = set(map(unicodedata.category, name))
        if categories & {"Cc", "Zl", "Zp"} or DIRECTION_OVERRIDES.intersection(name):
            raise ValidationError(Fault("name_unprintable"))
        if is_blank(name):
            raise ValidationError(Fault("name_invisible"))
        return name


class Text(fields.String):
    """Text in a request that may be looked up. PostgreSQL takes none with a NUL in it."""

    def _deserialize(
        self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any
    ) -> str:
        text = super()._deserialize(value, attr, data, **kwargs)
        if "\0" in text:
            raise ValidationError("Must not hold the character NUL.")
        return text


class LanguageId(Text):
    def __init__(self, description: str, **kwargs: Any) -> None:
        metadata = about(f"{description} An id from `GET /v1/languages`.", "en")
        super().__init__(metadata=metadata, **kwargs)


def an_id(description: str, required: bool = False) -> fields.String:
    return fields.String(
        required=required,
        validate=validate.Regexp(rf"{ID_PATTERN}\Z", error="Not an id."),
        metadata=about(description, pattern=f"^{ID_PATTERN}$"),
    )


def cursor(pattern: str, description: str) -> fields.String:
    error = "Not a cursor from this route. Send one back exactly as you got it."
    return fields.String(
        validate=validate.Regexp(rf"{pattern}\Z", error=error),
        metadata=about(description, pattern=f"^{pattern}$"),
    )


def limit(default: int = 50, most: int = 100) -> fields.Integer:
    return fields.Integer(
        load_default=default,
        validate=validate.Range(1, most),
        metadata=about("The most items to return."),
    )


def switch(description: str) -> fields.Boolean:
    """A flag in a query."""
    return fields.Boolean(
        load_default=False,
        truthy={"true", "True"},
        falsy={"false", "False"},
        metadata=about(description),
    )
