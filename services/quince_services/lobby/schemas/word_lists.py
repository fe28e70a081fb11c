"""A look at someone's word list."""

from marshmallow import Schema, fields

from quince.lexicon.reader import Doubt, Skip
from quince_services.lobby.schemas import fields as f


class PreviewQuerySchema(Schema):
    language = f.LanguageId("Whose alphabet and articles apply. By default, the player's.")
    column = fields.String(
        validate=f.AtMost(100),
        metadata=f.about(
            "The column of words: its number, letter or name, or `all`. By default it is guessed.",
            "2",
        ),
    )


class SkippedTextSchema(f.Reply):
    text = f.text("As it was read.", "ice cream")
    reason = f.kind(
        "Why. `beside` is any other word in the file, as in a definition or another column.",
        [reason.name.lower() for reason in Skip],
    )


class WordListWarningSchema(f.Reply):
    reason = f.kind("Which warning it is.", [reason.name.lower() for reason in Doubt])
    values = fields.Dict(
        keys=fields.String(),
        required=True,
        metadata=f.about(
            "What its text names. `words_beside` has a `count` and an `example`.",
            {"count": 5, "example": "street"},
        ),
    )


class WordListColumnSchema(f.Reply):
    number = f.number("From 1. Send it as `column`.", 2)
    name = f.text("Its header, if it has one.", "Spanish", null=True)
    examples = f.texts("Its first cells.", ["sol", "tren"])
    chosen = f.flag("Whether `words` were taken from it.")


class WordListPreviewSchema(f.Reply):
    words = f.texts("Each word once, in the file's order and spelling.", ["solar", "café"])
    skipped = f.many(SkippedTextSchema, "All word-like text that is not in `words`, by reason.")
    warnings = f.texts("What deserves a second look, in English.", [])
    warning_reasons = f.many(
        WordListWarningSchema, "One for each of `warnings`, for a client that words them itself."
    )
    columns = f.many(WordListColumnSchema, "Empty unless the file is a table.")
    encoding = f.text("What its bytes were read as.", "utf-8")
