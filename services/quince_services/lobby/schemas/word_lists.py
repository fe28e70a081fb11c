"""A look at someone's word list."""

from marshmallow import Schema, fields, validate

from quince.lexicon.reader import Doubt, Skip
from quince_services.lobby.schemas import fields as f

ENCODINGS = ["utf-8", "utf-16", "cp1250", "cp1251", "cp1252", "cp850", "iso8859-2", "mac-roman"]


class PreviewQuerySchema(Schema):
    language = f.LanguageId("Whose alphabet and dictionary apply. By default, the player's.")
    column = f.Text(
        validate=f.AtMost(100),
        metadata=f.about(
            "The columns of words: numbers, letters or names between commas, or `all`. By default"
            " the dictionary chooses.",
            "2",
        ),
    )
    sheet = f.Text(
        validate=f.AtMost(100),
        metadata=f.about(
            "The sheets to read: numbers or names between commas, or `all` that are not hidden. By"
            " default the dictionary chooses.",
            "1",
        ),
    )
    encoding = f.Text(
        validate=validate.OneOf(ENCODINGS),
        metadata=f.about("Of a text. By default it is worked out.", "utf-8"),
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
            "What its text names. Most have a `count`, and some an `example`.",
            {"count": 5, "example": "street"},
        ),
    )


class WordListColumnSchema(f.Reply):
    number = f.number("From 1. Send it as `column`.", 2)
    name = f.text("Its header, if it has one.", "Spanish", null=True)
    examples = f.texts("Its first cells.", ["sol", "tren"])
    chosen = f.flag("Whether `words` were taken from it.")


class CellPartSchema(f.Reply):
    text = f.text("As the file has it.", "ein/kaufen")
    word = fields.String(metadata=f.about("The word that it gives, if it gives one.", "einkaufen"))
    listed = fields.Boolean(
        metadata=f.about("With `word`: whether it is kept when its sheet and column are chosen.")
    )
    # A schema has an `unknown` of its own.
    is_unknown = fields.Boolean(
        data_key="unknown",
        metadata=f.about("With `word`: whether it is `listed`, and the dictionary lacks it."),
    )


class WordListRowSchema(f.Reply):
    heading = f.flag("Whether it was taken for a title or a header.")
    cells = fields.List(
        fields.List(fields.Nested(CellPartSchema)),
        required=True,
        metadata=f.about("From column 1. Each is the parts of its text, in order."),
    )


class WordListSheetSchema(f.Reply):
    number = f.number("From 1. Send it as `sheet`.", 1)
    name = f.text("Null for a text, a page of a PDF or a part of a document.", "Week 1", null=True)
    hidden = f.flag("Whether the file hides it, or it is a document's headers and footers.")
    chosen = f.flag("Whether `words` were taken from it.")
    columns = f.many(WordListColumnSchema, "Here `chosen` holds once the sheet is chosen.")
    rows = f.many(WordListRowSchema, "Its first rows that are not empty: 1,000 at most.")
    more_rows = f.number("How many are left off. `words` has their words too.", 0)


class WordListPreviewSchema(f.Reply):
    words = f.texts("Each word once, in the file's order and spelling.", ["solar", "café"])
    skipped = f.many(SkippedTextSchema, "All word-like text that is not in `words`, by reason.")
    warnings = f.texts("What deserves a second look, in English.", [])
    warning_reasons = f.many(
        WordListWarningSchema, "One for each of `warnings`, for a client that words them itself."
    )
    columns = f.many(WordListColumnSchema, "Empty unless the file is a table.")
    encoding = f.text("What its bytes were read as.", "utf-8")
    sheets = f.many(WordListSheetSchema, "The file itself, to show with its words marked.")
