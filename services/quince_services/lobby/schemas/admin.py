"""The server's own name and notice, and what administrators see and do."""

from marshmallow import Schema, fields, validate

from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas.accounts import CODE, Username
from quince_services.lobby.schemas.players import NamedSchema, invitation
from quince_services.lobby.schemas.reports import OpenReportSchema

MAX_NOTICE = 20_000
ACTIONS = (
    "change_player",
    "change_role",
    "delete_player",
    "recovery_code",
    "close_reports",
    "close_channel",
    "delete_channel",
    "invite",
    "change_site",
    "undo",
)


class ServerQuerySchema(Schema):
    language = f.Text(
        load_default="en",
        metadata=f.about("For the default notice: `de`, `es`, `fr` or `nl`. Else it is English."),
    )


class ServerSchema(f.Reply):
    name = f.text("Any text at all, so never show it as markup.", "Hill School")
    version = f.text("Quince's.", "2.0.0")
    access = f.kind("Who may play.", ("open", "invited"))
    notice = f.text("Markdown: privacy, contact, house rules. `/notice` shows it as a page.")


class ServerChangesSchema(Schema):
    name = f.Name("The site's name.", "Hill School")
    notice = f.Text(
        validate=validate.Length(max=MAX_NOTICE),
        metadata=f.about("Markdown, with no HTML and no images. An empty one gives the default."),
    )


class AcceptanceSchema(Schema):
    invitation = invitation("What you were given.", required=True)


class ServerInvitationSchema(f.Reply):
    code = f.text("Shown only here. It works once.", CODE)
    ends_at = f.time("14 days from now.")


class ListQuerySchema(Schema):
    limit = f.limit(20, 50)
    after = f.cursor("[0-9]{1,9}", "The `next` of the page before.")


class PlayerQuerySchema(Schema):
    q = f.Text(
        load_default="",
        validate=validate.Length(max=100),
        metadata=f.about("An id, or a part of a name or a username, in any case.", "ann"),
    )
    limit = f.limit()
    after = f.cursor("[0-9]{1,6}", "The `next` of the page before.")


class ModeratedPlayerSchema(NamedSchema):
    username = f.text("Null for a guest.", "ann.lee", null=True)
    managed = f.flag("Whether a group's owner made them.")
    admin = f.flag("Whether they are an administrator.")
    barred = f.flag("Whether they are barred.")
    invited = f.flag("Whether they count as invited by the operator.")


class FoundPlayerSchema(ModeratedPlayerSchema):
    found_as = f.text("Their name, or that of a high score of theirs which matches.", "Ann")


class ModerationSchema(Schema):
    name = f.Name("A new name, which their high scores take too.", "Ann")
    username = Username(required=False)
    barred = f.Flag(metadata=f.about("Barring also closes the reports about them."))
    invited = f.Flag(metadata=f.about("Whether they count as invited by the operator."))


class ReportedPlayerSchema(ModeratedPlayerSchema):
    player = f.text("The same as `id`.", "7kq2m9x4c1vb")
    count = f.number("How many reports about them are open.", 2)
    reports = f.many(OpenReportSchema, "The latest ten of those, newest first.")


class RecoveryCodeSchema(f.Reply):
    recovery_code = f.text("Shown only here. Give it to the account's owner.", CODE)


def _values(description: str) -> fields.Dict:
    return fields.Dict(required=True, allow_none=True, metadata=f.about(description))


class ActionSchema(f.Reply):
    at = f.time("When it was done.")
    action = f.kind("What was done.", ACTIONS)
    channel = f.text("The id of the channel that it was done to.", null=True)
    before = _values(
        "Those of `name`, `username`, `barred`, `invited`, `admin` and `notice` that it changed, as"
        " they were. Null once its player has been deleted."
    )
    after = _values("The same, as it left them.")
    undone = f.flag("Whether it has been undone.")


class LogEntrySchema(ActionSchema):
    id = f.text("The entry's id.", "12")
    admin = f.text("The id of who did it. Null for one of the operator's commands.", null=True)
    admin_name = f.text("Their name.", "Ms Lee", null=True)
    player = f.text("The id of whom it was done to, or of the channel's host.", null=True)
    player_name = f.text("Their name.", "Ann", null=True)
    can_undo = f.flag("Whether it is of a kind that can be undone, and has not been.")


class StatusSchema(f.Reply):
    lines = f.texts("As `quince status` prints them, in English.", ["clocks     on time"])
    problems = f.texts("What needs attention.", ["No archivist is running."])
