"""Results. The scorer writes the documents that these describe."""

from marshmallow import Schema, fields

from quince.rules.scoring import Status
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas.common import (
    BoardSchema,
    MatchPlaceSchema,
    TeamSchema,
    WordSchema,
)
from quince_services.lobby.schemas.players import NamedSchema, PersonSchema
from quince_services.lobby.schemas.rules import RulesSchema


class ScoredWordSchema(WordSchema):
    status = f.kind(
        "`struck` if the host ruled against it. `shared` if another player or team at the table has"
        " it too. `teammate` if it counts for one who had it first. Otherwise `unique` if it is in"
        " the solution, and `questionable` if it is not.",
        Status,
    )
    points = f.number("What it scored.", 2)
    verified = f.flag("Whether it is in the solution.")


class RatingChangeSchema(f.Reply):
    before = f.number("Their rating before this round.", 1500)
    after = f.number("And after it.", 1532)
    provisional = f.flag("Whether it rests on too few rounds to be sure.")


class SheetSchema(PersonSchema):
    rank = f.number("From 1. Equal points share a rank.", 1)
    points = f.number("Their points this round.", 14)
    verified_points = f.number("Those from words in the solution.", 14)
    total_points = f.number("Their running total after this round.", 41)
    match_points = f.number("Their points in the match after this round.", 27, null=True)
    table = f.number("From 1. Null without `table_size`.", 2, null=True)
    team = f.text("The team that they played this round for.", "Red", null=True)
    set_aside = f.flag("No person could have written it, so it scores nothing and cancels nobody.")
    rating = f.one(RatingChangeSchema, "Null if this round does not rate them.", null=True)
    words = f.many(ScoredWordSchema, "In the order of entry.")


class SolutionWordSchema(f.Reply):
    word = f.text("Folded and in lower case.", "eleve")
    display = f.text("The dictionary's spelling. Of several, the best known.", "élève")
    spellings = f.texts("All of them, beginning with `display`.", ["élève", "élevé"])
    path = f.path("One of its paths.", null=False)
    points = f.number("What it is worth to a player for whom it scores.", 2)
    common = f.flag("Whether it is an everyday word.")
    focus = f.flag("Whether it is one of the focus words.")
    found_by = f.texts("The ids of the players who found it.", ["7kq2m9x4c1vb"])


class QuestionableSchema(f.Reply):
    word = f.text("A word that one player at a table has, and the solution lacks.", "tarpo")
    display = f.text("Its letters as they were typed.", "Tarpo")
    player = f.text("That player's id.", "7kq2m9x4c1vb")
    accepted = f.flag("Whether it scores.")
    votes_for = f.number("Votes to count it.", 0)
    votes_against = f.number("Votes not to.", 0)


class ScoresSchema(f.Reply):
    language = f.text("The language's id.", "en")
    board = f.one(BoardSchema, "The board.")
    rules = f.one(RulesSchema, "The rules that it was played under.")
    players = f.many(SheetSchema, "Everyone who played, best first.")
    solution = f.many(SolutionWordSchema, "Every word that the server knows here, longest first.")
    questionable = f.many(QuestionableSchema, "The words that the server does not know.")
    rulings = fields.Dict(
        keys=fields.String(),
        values=fields.Boolean(),
        required=True,
        metadata=f.about("By word: whether the host accepted it.", {"tarpo": False}),
    )
    teams = f.many(TeamSchema, "This round's points, best first. Empty without teams.")
    match = f.one(MatchPlaceSchema, "This round's place in a match.", null=True)


class ResultsSchema(ScoresSchema):
    round = f.number("The round's number.", 7)


class WinnerSchema(NamedSchema):
    points = f.number("Their points.", 14)


class PastRoundSchema(f.Reply):
    number = f.number("The round's number.", 7)
    ended_at = f.time("When play ended.")
    voided = f.flag("Whether the server failed to deal or score it.")
    winners = f.many(WinnerSchema, "Those ranked first. Nobody, if nobody scored.")


class PastRoundQuerySchema(Schema):
    limit = f.limit()
    after = f.cursor("[0-9]{1,9}", "The `next` of the page before.")


class BallotsSchema(f.Reply):
    votes = fields.Dict(
        keys=fields.String(),
        values=fields.Boolean(),
        required=True,
        metadata=f.about("By word: whether you voted to count it.", {"tarpo": True}),
    )


class VoteSchema(Schema):
    accept = f.Flag(required=True, metadata=f.about("Whether the word should count."))
