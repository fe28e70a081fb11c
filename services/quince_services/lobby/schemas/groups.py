"""Groups and their members."""

from functools import cache
from zoneinfo import available_timezones

from marshmallow import Schema, ValidationError, fields, validate

from quince.groups.terms import GROUP_KINDS, MOST_MEMBERS, OWNER, ROLES
from quince.reasons import Fault
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas.accounts import CODE, MAX_TYPED
from quince_services.lobby.schemas.players import NamedSchema

CARD = "Ten characters that sign them in. It is shown only here."

_zones = cache(available_timezones)


def _known_zone(name: str) -> None:
    if name not in _zones():
        raise ValidationError(Fault("no_such_zone"))


def _zone(**kwargs: str) -> fields.String:
    metadata = f.about("An IANA name. Repeats and dates go by this clock.", "Europe/Berlin")
    return fields.String(validate=_known_zone, metadata=metadata, **kwargs)  # type: ignore[arg-type]


class NewGroupSchema(Schema):
    name = f.Name("What its members see.", "Class 4b", required=True)
    kind = fields.String(
        required=True,
        validate=validate.OneOf(GROUP_KINDS),
        metadata=f.about(
            "`friends` get a daily board at once."
            " A `class` is family-safe, and its owners need accounts.",
            "friends",
        ),
    )
    language = f.LanguageId("Of its contests. By default, the caller's.")
    time_zone = _zone(load_default="UTC")


class GroupChangesSchema(Schema):
    name = f.Name("A new name.", "Class 5b")
    language = f.LanguageId("For new contests.")
    time_zone = _zone()


class GroupSchema(f.Reply):
    id = f.text("The group's id.", "c4m8q1x7v2kd9b3n")
    name = f.text("Any text at all, so never show it as markup.", "Class 4b")
    kind = f.kind("What it is for.", GROUP_KINDS)
    language = f.text("The language's id.", "en")
    time_zone = f.text("An IANA name.", "Europe/Berlin")
    role = f.kind("Yours.", ROLES)
    member_count = f.number("With its owners.", 31)
    family_safe = f.flag("Whether all its play is, as in a class and wherever a member is managed.")
    invitation = f.text(
        "The code that joins it. Null if it has none, or you are no owner.", CODE, True
    )
    calendar_url = f.text("Its contests as iCalendar. It is your secret, and ends when you leave.")


class InvitationSchema(f.Reply):
    code = f.text("Whoever has it and the group's id can join.", CODE)


class JoiningSchema(Schema):
    invitation = fields.String(
        required=True,
        validate=validate.Length(max=MAX_TYPED),
        metadata=f.about("The group's code, in any case.", CODE),
    )


class MemberSchema(NamedSchema):
    role = f.kind("An owner runs the group and hosts its channels.", ROLES)
    managed = f.flag("Whether an owner made them. They sign in by a card.")


class NewMembersSchema(Schema):
    names = f.Items(
        f.Name("A pupil's name.", "Ann B"),
        required=True,
        validate=[f.AtMost(MOST_MEMBERS), validate.Length(min=1)],
        metadata=f.about("A managed player is made for each.", ["Ann B", "Bob"]),
    )


class MemberChangesSchema(Schema):
    name = f.Name("Their name in this group, which is seen only there.", "Ann B")
    role = fields.String(validate=validate.OneOf(ROLES), metadata=f.about("A new role.", OWNER))
    group = f.an_id("For a managed player: another group of yours, to move them to.")


class CardSchema(f.Reply):
    card = f.text(CARD, "7KQ2M9X4C1")


class NewMemberSchema(NamedSchema, CardSchema):
    pass
