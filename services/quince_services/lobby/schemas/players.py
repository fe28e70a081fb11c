"""Players."""

from marshmallow import Schema, validate

from quince_services.lobby.schemas import fields as f

PROFILE_HIDDEN = "Whether their account has no public profile, and is on no leaderboard."


def invitation(description: str, required: bool = False) -> f.Text:
    kinds = (
        "The operator's invitation, a group's, which also joins that group, or a channel's code."
    )
    return f.Text(
        required=required,
        validate=validate.Length(max=100),
        metadata=f.about(f"{description} {kinds}"),
    )


class NewPlayerSchema(Schema):
    name = f.Name("What others see. It need not be unique.", "Ann", required=True)
    language = f.LanguageId("The default for what this player creates.", load_default="en")
    bot = f.Flag(load_default=False, metadata=f.about("A program says true. It never changes."))
    invitation = invitation("Needed on an invited server, and ignored on an open one.")


class PlayerChangesSchema(Schema):
    name = f.Name("A new name.", "Annie")
    language = f.LanguageId("A new default language.")
    profile_hidden = f.Flag(metadata=f.about(PROFILE_HIDDEN))


class NamedSchema(f.Reply):
    id = f.text("The player's id.", "7kq2m9x4c1vb")
    name = f.text("Any text at all, so never show it as markup.", "Ann")


class PersonSchema(NamedSchema):
    bot = f.flag("Whether a program plays.")


class PlayerSchema(PersonSchema):
    language = f.text("The default for what this player creates.", "en")
    username = f.text("Null for a guest, who has no account.", "ann.lee", null=True)
    managed = f.flag("Whether a group's owner made them. They sign in by a card.")
    in_groups = f.flag("False until they are in a group, so their agenda need not be read.")
    profile_hidden = f.flag(PROFILE_HIDDEN)
    admin = f.flag("Whether they are an administrator of this server.")
    barred = f.flag("Whether an administrator has taken them out of public channels and tables.")
    invited = f.flag(
        "Whether the operator invited them, which matters only on an invited server. An account"
        " that was made while the server was open counts."
    )


class PlayerWithTokenSchema(PlayerSchema):
    token = f.text("Shown only here. Send it as `Authorization: Bearer TOKEN`.")
