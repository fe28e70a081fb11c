"""Challenges."""

from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas.players import NamedSchema, PersonSchema
from quince_services.lobby.schemas.rules import RulesSchema


class ChallengeIdSchema(f.Reply):
    id = f.text("The challenge's id, which nobody can guess.", "x7v2kd9b3nc4m8q1t6w5hr")


class TakerSchema(NamedSchema):
    started_at = f.time("When they took it up.")
    points = f.number("Their points. Null until their game is scored.", 12, null=True)
    challenger_points = f.number("What the recorded words scored against them.", 9, null=True)
    verified_points = f.number(
        "Those of `points` that came from dictionary words, which decide who won. Null until their"
        " game is scored, and for some old games.",
        11,
        null=True,
    )
    challenger_verified_points = f.number("Likewise, of `challenger_points`.", 9, null=True)


class ChallengeSchema(ChallengeIdSchema):
    player = f.one(PersonSchema, "Who set it.")
    language = f.text("The language's id.", "en")
    preset = f.text("The preset that its rules started from.", "boggly")
    rules = f.one(RulesSchema, "Those of the game, except that shared words cancel.")
    created_at = f.time("When it was set.")
    expires_at = f.time("When it can be taken up no more.")
    takers = f.many(TakerSchema, "The first attempt of each of its first 200 players, in order.")
