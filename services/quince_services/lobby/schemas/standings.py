"""Standings, matches and the host's report."""

from marshmallow import Schema, fields

from quince.rules.scoring import Status
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas.common import TeamSchema
from quince_services.lobby.schemas.players import NamedSchema, PersonSchema
from quince_services.lobby.schemas.results import WinnerSchema


class MatchQuerySchema(Schema):
    match = fields.Integer(
        validate=f.Within(1, 10**9), metadata=f.about("One match, in place of the whole season.", 1)
    )


class MatchListQuerySchema(Schema):
    limit = f.limit(100)
    after = f.cursor("[0-9]{1,9}", "The `next` of the page before.")


class StandingsQuerySchema(MatchQuerySchema):
    limit = f.limit(500, 500)
    after = f.cursor("[0-9]{1,9}", "The `next` of the page before.")


class StandingSchema(PersonSchema):
    team = f.text("The team that they are in, or were in last.", "Red", null=True)
    rank = f.number("From 1. Equal points share a rank.", 1)
    points = f.number("The sum of their rounds.", 41)
    seated = f.flag("Whether they have a seat now.")


class StandingListSchema(f.Reply):
    items = f.many(StandingSchema, "This page of the list, best first.")
    next = f.text("Send this as `after` for the next page. Null on the last.", null=True)
    teams = f.many(TeamSchema, "All the teams, best first.")


class MatchSchema(f.Reply):
    number = f.number("A channel's matches count from 1.", 1)
    first_round = f.number("The number of its first round.", 1)
    last_round = f.number("That of its last, or of the latest that has begun.", 5)
    finished = f.flag("Whether its last review is over.")
    winners = f.many(WinnerSchema, "Those ranked first, once it is finished and if anyone scored.")
    winning_teams = f.texts("Likewise.", ["Red"])


class ReportedWordSchema(f.Reply):
    round = f.number("The round's number.", 7)
    word = f.text("As the dictionary or the host spells it.", "rhythm")
    status = f.kind("As in that round's results.", Status)
    points = f.number("What it scored.", 3)
    focus = f.flag("Whether it is one of the focus words.")


class PlayerReportSchema(NamedSchema):
    team = f.text("The team of their latest round.", "Red", null=True)
    rounds = f.number("How many rounds they played.", 5)
    points = f.number("The sum of those.", 41)
    words = f.many(ReportedWordSchema, "All that they entered.")
    focus_found = f.texts("The focus words that they found.", ["rhythm"])
    focus_missed = f.texts("Those that were on their boards, and that they never found.", ["yacht"])


class ReportSchema(f.Reply):
    rounds = fields.List(fields.Integer(), required=True, metadata=f.about("Those it covers."))
    players = f.many(PlayerReportSchema, "Most points first.")
