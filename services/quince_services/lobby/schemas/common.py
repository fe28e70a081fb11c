"""Shapes that several routes share."""

from marshmallow import Schema, fields

from quince_services.lobby.http.problems import PROBLEMS
from quince_services.lobby.schemas import fields as f


class ProblemSchema(f.Reply):
    type = f.text("Always `about:blank`: read `code`.", "about:blank")
    title = f.text("The name of the HTTP status.", "Conflict")
    status = f.number("The HTTP status.", 409)
    code = f.kind("What went wrong. It never changes, so branch on this.", PROBLEMS)
    detail = f.text("What to do about it, for a person to read.")
    errors = fields.Dict(
        keys=fields.String(),
        values=fields.List(fields.String()),
        metadata=f.about("With `invalid`: what is wrong, by field.", {"name": ["Must be text."]}),
    )


class BoardSchema(f.Reply):
    size = f.number("Tiles along one side.", 3)
    wrap = f.flag("Whether opposite edges join.")
    tiles = f.texts(
        "Row by row, in upper case. A tile is one letter, two letters, or `#` for a blocked one.",
        ["QU", "I", "T", "S", "A", "E", "L", "O", "P"],
    )


class WordSchema(f.Reply):
    word = f.text("Folded and in lower case.", "quite")
    path = f.path("Null for a word with no path, which only partial checking allows.")


class CountdownSchema(f.Reply):
    ends_at = f.time("When the countdown ends. Null if no clock is running.", null=True)
    remaining_ms = f.number(
        "The time left as this was sent. Count down from it, and ignore your own clock's date.",
        10000,
        null=True,
    )


def page_of(item: type[Schema]) -> type[Schema]:
    name = item.__name__.removesuffix("Schema")
    return f.Reply.from_dict(
        {
            "items": f.many(item, "This page of the list."),
            "next": f.text("Send this as `after` for the next page. Null on the last.", null=True),
        },
        name=f"{name}ListSchema",
    )
