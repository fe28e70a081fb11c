"""Channels."""

from collections.abc import Callable, Container
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate

from quince.live.channels.setup import CHANGEABLE, SETTINGS
from quince.live.core.keys import ID_PATTERN
from quince.reasons import Fault
from quince.rules.house import LEVELS, MOST_HOUSE_PLAYERS
from quince.rules.phases import Phase
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas import rules as rule_fields
from quince_services.lobby.schemas.common import (
    BoardSchema,
    CountdownSchema,
    MatchPlaceSchema,
    WordSchema,
)
from quince_services.lobby.schemas.players import PersonSchema
from quince_services.lobby.schemas.puzzles import GoalLeftSchema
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


def _flags(make: Callable[[str], fields.Boolean], names: Container[str] = ()) -> Any:
    """A schema of the channel's settings that are flags: those named, or else all."""
    flags = (it for it in SETTINGS if it.type is bool and (not names or it.name in names))
    return Schema.from_dict({each.name: make(each.metadata["about"]) for each in flags})


NewFlags = _flags(lambda about: f.Flag(load_default=False, metadata=f.about(about)))
ChangedFlags = _flags(lambda about: f.Flag(metadata=f.about(about)), CHANGEABLE)
ShownFlags = _flags(f.flag)


class TeamsAndWordsSchema(Schema):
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
    starts_at = f.asked_time(
        "When its next match starts, at most a year from now. It needs no host then, whatever"
        " `start_seconds` is, and starts as soon as anyone comes. The host may start sooner.",
        allow_none=True,
    )

    @post_load
    def null_is_an_empty_list(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return data | {name: data[name] or [] for name in ("teams", "focus_words") if name in data}


class NewChannelSchema(TeamsAndWordsSchema, NewFlags):  # type: ignore[misc, valid-type]
    name = f.Name("What the list of channels shows.", "Friday night", required=True)
    language = f.LanguageId("By default, the caller's.")
    preset = rule_fields.preset("By default, `quince`.")
    group = f.an_id("A group that you own. The channel is for its members, and its owners host it.")
    rules = rule_fields.rule_changes()
    boards = written_boards()
    house_players = house_players()


class SeatChangesSchema(Schema):
    team = f.Name("One of the channel's teams.", "Red")
    name = f.Name("For the host alone: the player's name in this channel.", "Ann B")


class ChannelChangesSchema(TeamsAndWordsSchema, ChangedFlags):  # type: ignore[misc, valid-type]
    name = f.Name("A new name.", "Saturday night")
    rules = rule_fields.rule_changes()
    boards = written_boards()
    house_players = house_players()
    host = f.an_id("The player to hand the channel to.")


class LeavingQuerySchema(Schema):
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
    group = f.an_id("The channels of this group of yours.")
    limit = f.limit()
    after = f.cursor(rf"[0-9]{{13}}\.{ID_PATTERN}", "The `next` of the page before.")


class ChannelSummarySchema(CountdownSchema, ShownFlags):  # type: ignore[misc, valid-type]
    id = f.text("The channel's id.", "euclidian")
    name = f.text("Any text at all, so never show it as markup.", "Euclidian")
    language = f.text("The language's id.", "en")
    preset = f.text("The preset that its rules started from.", "quince")
    rules = f.one(RulesSchema, "The rules of its next round.")
    host = f.text(
        "The host's player id. Null in a standing channel, and if they were deleted.", null=True
    )
    hosting = f.flag("Whether you host it, as every owner of its group does.")
    group = fields.String(
        attribute="group_id", required=True, allow_none=True, metadata=f.about("Its group's id.")
    )
    phase = f.kind("What is going on.", Phase)
    player_count = f.number("How many are seated, not counting house players.", 2)
    board_count = f.number("How many written boards it plays. 0 if its boards are dealt.", 0)
    house_players = f.texts("The levels of the house players that its host asked for.", ["casual"])
    teams = f.texts("The names of its teams, if it has any.", ["Red", "Blue"])
    focus_word_count = f.number("How many focus words its host has given.", 20)
    starts_at = f.time("When its next match starts. Null once a round has begun since.", null=True)
    match = f.one(MatchPlaceSchema, "The current match, or the next. Null without `rounds`.", True)


class SeatSchema(PersonSchema):
    team = f.text("Null if the channel has no teams.", "Red", null=True)
    playing = f.flag("Whether they are in `round`. If not, they play from the next one on.")
    word_count = f.number("Words on their list in `round`.", 12)
    total_points = f.number("Their running total in this channel.", 41)


class TakenWordSchema(f.Reply):
    word = f.text("Folded and in lower case.", "quite")
    display = f.text("The dictionary's spelling that is nearest to what was typed.", "quite")
    player = f.text("The id of the player who had it first.", "7kq2m9x4c1vb")
    name = f.text("Their name now. They may have no seat any more.", "Ann")
    points = f.number("What it is worth.", 2)
    path = f.path("One of its paths.", null=False)
    common = f.flag("Whether it is an everyday word, which counts toward a goal.")
    rude = f.flag("Whether to keep it off a shared screen. A family-safe room has no such word.")


class RoundSchema(f.Reply):
    number = f.number("Rounds count from 1.", 7)
    board = f.one(BoardSchema, "The board.")
    rules = f.one(RulesSchema, "The rules of this round.")
    match = f.one(MatchPlaceSchema, "Its place in a match, as it began.", null=True)
    taken = f.many(TakenWordSchema, "With `shared_words: first`: its words so far, in order.")
    left = f.one(GoalLeftSchema, "Null if the round has no goal.", null=True)


class MeSchema(f.Reply):
    joined = f.flag("Whether you have a seat.")
    playing = f.flag("Whether you have a seat and are in `round`.")
    words = f.many(WordSchema, "Your words in `round`, in the order of entry.")


class ChannelSchema(ChannelSummarySchema):
    host_name = f.text("The host's name, whether or not they have a seat.", "Ann", null=True)
    boards = fields.List(
        fields.List(fields.String()),
        attribute="for_host.boards",
        dump_default=None,
        required=True,
        allow_none=True,
        metadata=f.about("Its written boards. Null for all but the host."),
    )
    focus_words = fields.List(
        fields.String(),
        attribute="for_host.focus_words",
        dump_default=None,
        required=True,
        allow_none=True,
        metadata=f.about("As they were spelled. Null for all but the host."),
    )
    round = f.one(RoundSchema, "The round being played, scored or reviewed.", null=True)
    players = f.many(SeatSchema, "Who is seated, in the order in which they came.")
    me = f.one(MeSchema, "Null without a token.", null=True)
    cursor = f.text("Follow the events after this to keep this picture up to date.", "118")
    server_time = f.time("When this was read.")
