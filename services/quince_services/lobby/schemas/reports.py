"""Players' reports of one another."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas.common import BoardSchema

MAX_TEXT = 500
REASONS = ("cheating", "name", "other")


class NewReportSchema(Schema):
    player = f.an_id("Whom you report.", required=True)
    reason = fields.String(
        required=True, validate=validate.OneOf(REASONS), metadata=f.about("What for.", "name")
    )
    text = f.Text(validate=validate.Length(max=MAX_TEXT), metadata=f.about("What happened."))
    channel = f.an_id("Where, if in a channel that you may read.")
    round = fields.Integer(
        strict=True,
        validate=f.Within(1, 999_999_999),
        metadata=f.about("The round of that channel. Their sheet of it is attached.", 7),
    )

    @validates_schema
    def _round_has_channel(self, data: dict[str, Any], **_: Any) -> None:
        if "round" in data and "channel" not in data:
            raise ValidationError("A round needs its `channel`.", "channel")


class ReceivedReportSchema(f.Reply):
    reason = f.kind("What for.", REASONS)
    created_at = f.time("When it was made.")
    open = f.flag("Whether it waits for an administrator.")


class MadeReportSchema(ReceivedReportSchema):
    id = f.text("The report's id.", "12")
    player = f.text("The id of whom it is about.", "7kq2m9x4c1vb")
    text = f.text("Any text at all, so never show it as markup. It may be empty.")
    channel = f.text("The channel's id, which may have closed since.", "euclidian", null=True)
    round = f.number("The round's number.", 7, null=True)


class SheetWordSchema(f.Reply):
    word = f.text("Folded and in lower case.", "quite")
    verified = f.flag("Whether it is a dictionary word on that board.")


class ReportedSheetSchema(f.Reply):
    language = f.text("The language's id.", "en")
    board = f.one(BoardSchema, "What they played on.")
    round_seconds = f.number("The timer. Null for an untimed game.", 180, null=True)
    points = f.number("What they scored.", 14)
    set_aside = f.flag("Whether the server set the sheet aside.")
    common_found = f.number("How many of the board's common words they found.", 11)
    common_total = f.number("How many it held.", 60)
    word_count = f.number("How many words they entered.", 12)
    words = f.many(SheetWordSchema, "The first 500.")


class OpenReportSchema(MadeReportSchema):
    reporter = f.text("The id of who made it.", "b3nc4m8q1t6w")
    reporter_name = f.text("Their name. Null if they have just been deleted.", "Bob", null=True)
    sheet = f.one(
        ReportedSheetSchema,
        "Of that round. For cheating with no round named, of their best ranked game.",
        null=True,
    )
