"""Channels."""

from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, post_load, validate

from quince.reasons import Fault
from quince.rules.house import LEVELS, MOST_HOUSE_PLAYERS
from quince.rules.phases import Phase
from quince.store.core.keys import ID_PATTERN
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas import rules as rule_fields
from quince_services.lobby.schemas.common import (
    BoardSchema,
    CountdownSchema,
    MatchPlaceSchema,
    WordSchema,
)
from quince_services.lobby.schemas.players import PersonSchema
from quince_services.lobby.schemas.rules import RulesSchema

MAX_BOARDS = 100
MAX_TEAMS = 20


def written_boards() -> fields.List[list[str | None]]:
    return f.Items(
        rule_fields.written_board(),
        validate=f.AtMost(MAX_BOARDS),
        metadata=f.about(
            "Boards to play in turn, over and over, in place of dealt ones. Each is its 9, 16, 25"
            " or 36 tiles, row by row, in any letter case.",
            [["QU", "I", "T", "S", "A", "E", "L", "O", "P"]],
        ),
    )


def house_players() -> fields.List[str]:
    return f.Items(
        fields.String(validate=validate.OneOf(LEVELS)),
        validate=f.AtMost(MOST_HOUSE_PLAYERS),
        metadata=f.about(
            "Rivals that the server plays, by level. They are bots, but"
            " `max_players` and `allow_bots` leave them out.",
            ["casual"],
        ),
    )


def _two_or_more_different(teams: list[str]) -> None:
    if len(teams) == 1:
        raise ValidationError(Fault("one_team"))
    for at, team in enumerate(teams):
        if team.casefold() in map(str.casefold, teams[:at]):
            raise ValidationError(Fault("same_team_twice", team=team))


class GroupSchema(Schema):
    teams = f.Items(
        f.Name("A team's name.", "Red"),
        allow_none=True,
        validate=[f.AtMost(MAX_TEAMS), _two_or_more_different],
        metadata=f.about(
            "Two or more teams, or none. Newcomers fill the smallest. Teammates never cancel each"
            " other, and a word counts once for a team. Not with `table_size`.",
            ["Red", "Blue"],
        ),
    )
    focus_words = rule_fields.focus_words(
        "Words that count here even if the language lacks them. Each dealt board holds as many as"
        " it can of those not yet shown, which outranks `density` and `long_word`.",
        allow_none=True,
    )

    @post_load
    def null_is_none_at_all(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return {name: [] if value is None else value for name, value in data.items()}


class NewChannelSchema(GroupSchema):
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


class SeatChangesSchema(Schema):
    team = f.Name("One of the channel's teams.", "Red")
    name = f.Name("For the host alone: the player's name in this channel.", "Ann B")


class ChannelChangesSchema(GroupSchema):
    name = f.Name("A new name.", "Saturday night")
    rules = rule_fields.rule_changes()
    boards = written_boards()
    house_players = house_players()
    locked = f.Flag(metadata=f.about("Refuse anyone who has never had a seat here."))
    host = f.an_id("The player to hand the channel to.")


class LeavingQuerySchema(Schema):
    class Meta:
        unknown = EXCLUDE  # As in the first release, where this route read no query.

    grace_seconds = fields.Integer(
        validate=f.Within(1, 60),
        metadata=f.about(
            "Keep the seat for this long, and for good if you read or join the channel meanwhile."
            " It is for a page that cannot tell whether it is being closed or reloaded.",
            10,
        ),
    )


class ChannelQuerySchema(Schema):
    language = f.LanguageId("Only channels in this language.")
    mine = f.switch("The channels that you host or sit in, private ones too. Needs a token.")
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
    teams = f.texts("The names of its teams, if it has any.", ["Red", "Blue"])
    focus_word_count = f.number("How many focus words its host has given.", 20)
    match = f.one(MatchPlaceSchema, "The match in hand or to come. Null without `rounds`.", True)


class SeatSchema(PersonSchema):
    team = f.text("Null if the channel has no teams.", "Red", null=True)
    playing = f.flag("Whether they are in `round`. If not, they play from the next one on.")
    word_count = f.number("Words on their list in `round`.", 12)
    total_points = f.number("Their running total in this channel.", 41)


class RoundSchema(f.Reply):
    number = f.number("Rounds count from 1.", 7)
    board = f.one(BoardSchema, "The board.")
    rules = f.one(RulesSchema, "The rules of this round.")
    match = f.one(MatchPlaceSchema, "Its place in a match, as it began.", null=True)


class MeSchema(f.Reply):
    joined = f.flag("Whether you have a seat.")
    playing = f.flag("Whether you have a seat and are in `round`.")
    words = f.many(WordSchema, "Your words in `round`, in the order of entry.")


class ChannelSchema(ChannelSummarySchema):
    host_name = f.text("The host's name, whether or not they have a seat.", "Ann", null=True)
    boards = fields.List(
        fields.List(fields.String()),
        required=True,
        allow_none=True,
        metadata=f.about("Its written boards. Null for all but the host."),
    )
    focus_words = fields.List(
        fields.String(),
        required=True,
        allow_none=True,
        metadata=f.about("As they were spelled. Null for all but the host."),
    )
    round = f.one(RoundSchema, "The round being played, scored or reviewed.", null=True)
    players = f.many(SeatSchema, "Who is seated, in the order in which they came.")
    me = f.one(MeSchema, "Null without a token.", null=True)
    cursor = f.text("Follow the events after this to keep this picture up to date.", "118")
    server_time = f.time("When this was read.")
