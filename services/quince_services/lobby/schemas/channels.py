"""Channels."""

from marshmallow import Schema, fields, validate

from quince.rules.house import LEVELS, MOST_HOUSE_PLAYERS
from quince.rules.phases import Phase
from quince.store.core.keys import ID_PATTERN
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas import rules as rule_fields
from quince_services.lobby.schemas.common import BoardSchema, CountdownSchema, WordSchema
from quince_services.lobby.schemas.players import PersonSchema
from quince_services.lobby.schemas.rules import RulesSchema

MAX_BOARDS = 100


def written_boards() -> fields.List[list[str | None]]:
    return fields.List(
        rule_fields.written_board(),
        validate=validate.Length(max=MAX_BOARDS),
        metadata=f.about(
            "Boards to play in turn, over and over, in place of dealt ones. Each is its 9, 16, 25"
            " or 36 tiles, row by row, in any letter case.",
            [["QU", "I", "T", "S", "A", "E", "L", "O", "P"]],
        ),
    )


def house_players() -> fields.List[str]:
    return fields.List(
        fields.String(validate=validate.OneOf(LEVELS)),
        validate=validate.Length(max=MOST_HOUSE_PLAYERS),
        metadata=f.about(
            "Rivals that the server plays, by level. They are bots, but"
            " `max_players` and `allow_bots` leave them out.",
            ["casual"],
        ),
    )


class NewChannelSchema(Schema):
    name = f.Name("What the list of channels shows.", "Friday night", required=True)
    language = f.LanguageId("By default, the caller's.")
    preset = rule_fields.preset("By default, `quince`.")
    rules = rule_fields.rule_changes()
    private = f.Flag(
        load_default=False,
        metadata=f.about("Leave it out of the list. Its id, which nobody can guess, invites."),
    )
    boards = written_boards()
    house_players = house_players()


class ChannelChangesSchema(Schema):
    name = f.Name("A new name.", "Saturday night")
    rules = rule_fields.rule_changes()
    boards = written_boards()
    house_players = house_players()
    locked = f.Flag(metadata=f.about("Refuse anyone who has never had a seat here."))
    host = f.an_id("The player to hand the channel to.")


class ChannelQuerySchema(Schema):
    language = f.LanguageId("Only channels in this language.")
    mine = fields.Boolean(
        load_default=False,
        truthy={"true", "True"},
        falsy={"false", "False"},
        metadata=f.about("The channels that you host or sit in, private ones too. Needs a token."),
    )
    limit = f.limit()
    after = f.cursor(rf"[0-9]{{13}}\.{ID_PATTERN}", "The `next` of the page before.")


class ChannelSummarySchema(CountdownSchema):
    id = f.text("The channel's id.", "euclidian")
    name = f.text("Any text at all, so never show it as markup.", "Euclidian")
    language = f.text("The language's id.", "en")
    preset = f.text("The preset that its rules started from.", "quince")
    rules = f.one(RulesSchema, "The rules of its next round.")
    private = f.flag("Whether it is left out of the list.")
    host = f.text("The host's player id. Null in a standing channel.", null=True)
    phase = f.kind("What is going on.", Phase)
    player_count = f.number("How many are seated, not counting house players.", 2)
    board_count = f.number("How many written boards it plays. 0 if its boards are dealt.", 0)
    house_players = f.texts("The levels of the house players that its host asked for.", ["casual"])
    locked = f.flag("Whether it refuses newcomers.")


class SeatSchema(PersonSchema):
    playing = f.flag("Whether they are in `round`. If not, they play from the next one on.")
    word_count = f.number("Words on their list in `round`.", 12)
    total_points = f.number("Their running total in this channel.", 41)


class RoundSchema(f.Reply):
    number = f.number("Rounds count from 1.", 7)
    board = f.one(BoardSchema, "The board.")
    rules = f.one(RulesSchema, "The rules of this round.")


class MeSchema(f.Reply):
    joined = f.flag("Whether you have a seat.")
    playing = f.flag("Whether you have a seat and are in `round`.")
    words = f.many(WordSchema, "Your words in `round`, in the order of entry.")


class ChannelSchema(ChannelSummarySchema):
    round = f.one(RoundSchema, "The round being played, scored or reviewed.", null=True)
    players = f.many(SeatSchema, "Who is seated, in the order in which they came.")
    me = f.one(MeSchema, "Null without a token.", null=True)
    cursor = f.text("Follow the events after this to keep this picture up to date.", "118")
    server_time = f.time("When this was read.")
