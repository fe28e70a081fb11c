"""A group's standings, and its members' progress with their focus words."""

from datetime import date
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate

from quince.groups.terms import Dates
from quince.reasons import Fault
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas.players import NamedSchema


def _day(description: str, name: str) -> fields.Date:
    within = validate.Range(date(1970, 1, 2), date(9998, 12, 31))
    return fields.Date(data_key=name, validate=within, metadata=f.about(description, "2027-01-15"))


class DatesQuerySchema(Schema):
    first = _day("The first day, in the group's time zone. By default, the very first.", "from")
    last = _day("The last day. By default, there is none.", "to")

    @post_load
    def as_dates(self, data: dict[str, Any], **_: Any) -> Dates:
        if data.get("last", date.max) < data.get("first", date.min):
            raise ValidationError(Fault("range_backwards"), "to")
        return Dates(**data)


class GroupStandingSchema(NamedSchema):
    rank = f.number("From 1. Equal points share a rank.", 1)
    points = f.number("From closed contests, and rounds in the group's channels.", 41)
    played = f.number("How many of those contests and rounds they played.", 6)
    wins = f.number("And won.", 2)


class TallySchema(f.Reply):
    met = f.number("How often a focus word was on their board.", 3)
    found = f.number("How often they found it, with a hint or without.", 2)
    hinted = f.number("How often they took a hint for it.", 1)
    unaided = f.number("How often they found it with no hint.", 1)


class WordProgressSchema(TallySchema):
    word = f.text("As the teacher spelled it.", "rhythm")


class WeekProgressSchema(TallySchema):
    week = f.text("The date of its Monday.", "2027-01-11")


class MemberProgressSchema(NamedSchema):
    words = f.many(WordProgressSchema, "Each focus word that they have met.")
    weeks = f.many(WeekProgressSchema, "The same by week, in order.")
