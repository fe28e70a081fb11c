"""Accounts and sessions."""

import unicodedata
from collections.abc import Mapping
from typing import Any

import regex
from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from quince.lexicon.lookalikes import INVISIBLE
from quince.live.players.credentials import SCOPES
from quince.reasons import Fault
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas.common import page_of
from quince_services.lobby.schemas.players import PlayerWithTokenSchema

MIN_USERNAME, MAX_USERNAME = 3, 32
MIN_PASSWORD, MAX_PASSWORD = 8, 256
MAX_TYPED = 256
"""For a username or a code that is only looked up."""
CODE = "7kq2-m9x4-c1vb-0t5e-hw3n"
PASSWORD = "plum tree at noon"
RECOVERY_CODE = "Shown only here. It is good once, and any earlier one is dead."

_USERNAME = regex.compile(r"[._-]*[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}._-]*")


class Username(fields.String):
    def __init__(self, required: bool = True) -> None:
        description = (
            "Letters of any script, digits, dots, hyphens and underscores. No two accounts have"
            " usernames that differ only in case, accents or look-alike characters."
        )
        super().__init__(
            required=required,
            validate=validate.Length(MIN_USERNAME, MAX_USERNAME),
            metadata=f.about(description, "ann.lee"),
        )

    def _deserialize(
        self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any
    ) -> str:
        typed = super()._deserialize(value, attr, data, **kwargs).strip()
        name = unicodedata.normalize("NFC", typed[:MAX_TYPED])
        fits = MIN_USERNAME <= len(name) <= MAX_USERNAME
        if not fits or not _USERNAME.fullmatch(name) or INVISIBLE.search(name):
            raise ValidationError(Fault("bad_username", least=MIN_USERNAME, most=MAX_USERNAME))
        return name


class PasswordLength(validate.Length):
    def __init__(self, least: int) -> None:
        super().__init__(least, MAX_PASSWORD)
        self._least = least

    def __call__(self, value: Any) -> Any:
        if len(value) < self._least:
            raise ValidationError(Fault("password_too_short", least=self._least))
        if len(value) > MAX_PASSWORD:
            raise ValidationError(Fault("password_too_long", most=MAX_PASSWORD))
        return value


def _password(description: str, new: bool = False) -> fields.String:
    return fields.String(
        required=new,
        validate=PasswordLength(MIN_PASSWORD if new else 0),
        metadata=f.about(description, PASSWORD, format="password"),
    )


def _typed(description: str, example: str, required: bool = False) -> fields.String:
    return f.Text(
        required=required,
        validate=validate.Length(max=MAX_TYPED),
        metadata=f.about(description, example),
    )


class AccountChangesSchema(Schema):
    username = Username()
    password = _password("The password from now on.", new=True)
    current_password = _password("Needed if you have an account already.")


class AccountSchema(f.Reply):
    username = f.text("As it is kept.", "ann.lee")
    recovery_code = f.text(RECOVERY_CODE, CODE)


class NewSessionSchema(Schema):
    username = _typed("In any case. Send it with `password`.", "ann.lee")
    password = _password("The account's password.")
    code = _typed("A device code, in place of the other two.", CODE)
    card = _typed("A managed player's card, in any case, in place of the others.", "7KQ2M9X4C1")

    @validates_schema
    def _one_way(self, data: Mapping[str, str], **_: Any) -> None:
        if set(data) not in ({"username", "password"}, {"code"}, {"card"}):
            missing = "password" if "username" in data else "username"
            wrong = next((each for each in ("code", "card") if each in data), missing)
            raise ValidationError(
                "Send `username` and `password`, or else `code` or `card` alone.", wrong
            )


class RecoverySchema(Schema):
    username = _typed("In any case.", "ann.lee", required=True)
    recovery_code = _typed("In any case, with or without its hyphens.", CODE, required=True)
    password = _password("The password from now on.", new=True)


class RecoveredSchema(PlayerWithTokenSchema):
    recovery_code = f.text(RECOVERY_CODE, CODE)


class DeviceCodeSchema(f.Reply):
    code = f.text("Send it to `POST /v1/sessions`. It is good once.", CODE)
    ends_at = f.time("Ten minutes from now.")


class NewTokenSchema(Schema):
    name = f.Name("What it is for. Only you see it.", "My bot", required=True)
    scopes = f.Items(
        fields.String(validate=validate.OneOf(SCOPES)),
        required=True,
        validate=validate.Length(1, len(SCOPES)),
        metadata=f.about("What it may do. Each operation says which it needs.", ["play"]),
    )


class ScopedTokenSchema(f.Reply):
    id = f.text("Its id among your sessions. It is no secret.", "3f9a1c07be52d648")
    token = f.text("Shown only here. Send it as `Authorization: Bearer TOKEN`.")


class SessionSchema(f.Reply):
    id = f.text("The session's id. It is no secret.", "3f9a1c07be52d648")
    current = f.flag("Whether this request came with its token.")
    created_at = f.time("When it began.")
    used_at = f.time("When it was last used, to within an hour.")
    browser = f.text("What it was started in, if that is known.", "Firefox", null=True)
    system = f.text("And on what.", "Android", null=True)
    name = f.text("That of a token with scopes. Null for a device.", "My bot", null=True)
    scopes = fields.List(
        fields.String(),
        required=True,
        allow_none=True,
        metadata=f.about("Null for a device, which may do everything.", ["play"]),
    )


SessionPageSchema = page_of(SessionSchema)
