"""Languages, their words, and presets."""

from marshmallow import Schema, fields

from quince.lexicon.definitions import PARTS_OF_SPEECH
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas.rules import RulesSchema


class CatalogueQuerySchema(Schema):
    limit = f.limit(100)
    after = f.cursor("[0-9]{1,9}", "The `next` of the page before.")


class LanguageSchema(f.Reply):
    id = f.text("The language's id.", "en")
    name = f.text("Its name.", "English")
    word_count = f.number("Words in its list.", 254000)
    knows_common = f.flag(
        "Whether its list tells everyday words from rare ones. If not, all count as `common`."
    )
    credit = f.text("Where the list comes from, and its licence.")
    letters = f.text("The letters of a folded word.", "abcdefghijklmnopqrstuvwxyz")
    foldings = fields.Dict(
        keys=fields.String(),
        values=fields.String(),
        required=True,
        metadata=f.about(
            "To fold text as the server does: trim it, normalise it to NFC, replace characters by"
            " this table, lower the case, and replace again.",
            {"é": "e"},
        ),
    )


class LanguageWithLicenceSchema(LanguageSchema):
    licence = f.text(
        "The notices that go with its words and definitions, as plain text. Null if it has none.",
        null=True,
    )


class WordQuerySchema(Schema):
    family_safe = f.switch("A rude word is 404, and obscene senses are left out.")


class DefinitionSchema(f.Reply):
    part_of_speech = f.kind("What the word is in this sense.", PARTS_OF_SPEECH.values())
    text = f.text("What it means.", "be the winner in a contest or competition")
    base = f.text("The form that is defined. It differs from the word for an inflection.", "win")


class DefinedWordSchema(f.Reply):
    word = f.text("The word, folded.", "won")
    display = f.text("The dictionary's spelling that is nearest to the one asked for.", "won")
    definitions = f.many(DefinitionSchema, "The likeliest first. Only English has any, so far.")


class PresetSchema(f.Reply):
    id = f.text("The preset's id.", "quince")
    name = f.text("Its name.", "Quince")
    rules = f.one(RulesSchema, "Its rules.")


class HealthSchema(f.Reply):
    status = f.text("Always `ok`.", "ok")
    version = f.text("The release of Quince.", "1.0.0")
