"""Shapes that several routes share."""

from marshmallow import Schema, fields

from quince.reasons import REASONS
from quince_services.lobby.http.problems import PROBLEMS
from quince_services.lobby.schemas import fields as f

CODES = [*PROBLEMS, "no_archive"]
"""The last is never sent. It stays because nothing is taken out of the contract within `/v1`."""


def _reasons() -> str:
    rows = [f"| `{name}` | `{each.code}` | {each.detail} |" for name, each in REASONS.items()]
    table = "\n".join(["| `reason` | `code` | `detail` |", "| --- | --- | --- |", *rows])
    return (
        "The exact cause, from which a client can word the error itself. It is one of these, whose"
        " `values` stand in braces, or else the same as `code`. With `invalid`, it is for the first"
        f" field in `errors`.\n\n{table.replace('!r}', '}')}"
    )


class ProblemSchema(f.Reply):
    type = f.text("Always `about:blank`: read `code`.", "about:blank")
    title = f.text("The name of the HTTP status.", "Conflict")
    status = f.number("The HTTP status.", 409)
    code = f.kind("What went wrong. It never changes, so branch on this.", CODES)
    detail = f.text("What to do about it, for a person to read.")
    reason = fields.String(
        required=True, metadata=f.about(_reasons(), x_extensible_enum=[*CODES, *REASONS])
    )
    values = fields.Dict(
        required=True,
        metadata=f.about(
            "The reason's values, each a text or a number. With `invalid`, also `field`.",
            {"field": "name", "most": 32},
        ),
    )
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
    display = f.text(
        "During play, its letters as they were typed. In results, the dictionary's spelling that is"
        " nearest to those, if it has the word.",
        "Quite",
    )
    path = f.path("Null for a word with no path, which only partial checking allows.")


class MatchPlaceSchema(f.Reply):
    number = f.number("A channel's matches count from 1.", 1)
    round = f.number("How many of its rounds have begun. 0 before the first.", 2)
    of = f.number("How many it has.", 5)


class TeamSchema(f.Reply):
    name = f.text("Any text at all, so never show it as markup.", "Red")
    rank = f.number("From 1. Equal points share a rank.", 1)
    points = f.number("What its players scored while they were in it.", 52)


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
