"""Players."""

from marshmallow import Schema

from quince_services.lobby.schemas import fields as f


class NewPlayerSchema(Schema):
    name = f.Name("What others see. It need not be unique.", "Ann", required=True)
    language = f.LanguageId("The default for what this player creates.", load_default="en")
    bot = f.Flag(load_default=False, metadata=f.about("A program says true. It never changes."))


class PlayerChangesSchema(Schema):
    name = f.Name("A new name.", "Annie")
    language = f.LanguageId("A new default language.")


class NamedSchema(f.Reply):
    id = f.text("The player's id.", "7kq2m9x4c1vb")
    name = f.text("Any text at all, so never show it as markup.", "Ann")


class PersonSchema(NamedSchema):
    bot = f.flag("Whether a program plays.")


class PlayerSchema(PersonSchema):
    language = f.text("The default for what this player creates.", "en")
    username = f.text("Null for a guest, who has no account.", "ann.lee", null=True)


class PlayerWithTokenSchema(PlayerSchema):
    token = f.text("Shown only here. Send it as `Authorization: Bearer TOKEN`.")
