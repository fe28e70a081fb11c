"""Solo games and high scores."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from quince.reasons import Fault
from quince.rules.dice import GAME_NUMBERS
from quince.rules.phases import GameState
from quince.rules.ranking import RANKED_TIMERS
from quince.rules.ruleset import BOGGLY
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas import rules as rule_fields
from quince_services.lobby.schemas.common import BoardSchema, CountdownSchema, WordSchema
from quince_services.lobby.schemas.players import PersonSchema
from quince_services.lobby.schemas.puzzles import HintSchema, LeftSchema
from quince_services.lobby.schemas.results import ScoresSchema
from quince_services.lobby.schemas.rules import RulesSchema

NUMBER = (
    "The game number. Null for a board that is written or made to order, and for a daily one until"
    " its day is over."
)
RANKED = (
    "Whether it counts for a high-score table. That takes a board that the server picked, a person,"
    " a timer that has a table, and otherwise the `boggly` rules, with either checking."
    " A game whose words no person could have found in the time loses it as it is scored."
)


class NewGameSchema(Schema):
    name = f.Name(
        "A name for this game alone. Without one it shows the player's, as that changes.", "Ann"
    )
    number = fields.Integer(
        strict=True,
        allow_none=True,
        validate=f.Within(0, GAME_NUMBERS[-1]),
        metadata=f.about(
            "A number gives the same board on every server, and is for practice. 0 or none picks"
            " one at random.",
            1997,
        ),
    )
    language = f.LanguageId("By default, the caller's.")
    preset = rule_fields.preset("By default, `boggly`.")
    rules = rule_fields.rule_changes()
    board = rule_fields.written_board(
        metadata=f.about("A board of your own: its 9, 16, 25 or 36 tiles, in any letter case.")
    )
    daily = f.Flag(
        metadata=f.about(
            "Play today's board (by UTC), under the plain `boggly` rules. You get one attempt, and"
            " asking again returns that game."
        )
    )
    day = fields.Date(
        metadata=f.about(
            "With the `puzzle` preset: play that day's puzzle, which is the same for everyone. It"
            " is your own date, so any day from 1970 up to today in UTC+14. You get one attempt,"
            " and asking again returns that game.",
            "2027-01-15",
        )
    )
    focus_words = rule_fields.focus_words(
        "Words to practise. The board holds as many as fit, and they count even if the dictionary"
        " lacks them."
    )
    challenge = f.an_id(
        "Take up a challenge. It brings its own board, language and rules. If you have an"
        " unfinished game of it, you get that one."
    )

    contest = f.an_id("Play a contest: your game under way there, or one on your next board.")

    @validates_schema
    def contest_stands_alone(self, data: dict[str, Any], **_: Any) -> None:
        if "contest" in data and (others := [it for it in data if it != "contest" and data[it]]):
            raise ValidationError("A contest brings its own. Leave this out.", others[0])

    @validates_schema
    def challenge_stands_alone(self, data: dict[str, Any], **_: Any) -> None:
        others = [name for name in data if name not in ("challenge", "name") and data[name]]
        if "challenge" in data and others:
            raise ValidationError("A challenge brings its own. Leave this out.", others[0])

    @validates_schema
    def one_source_of_board(self, data: dict[str, Any], **_: Any) -> None:
        sources = ("number", "board", "daily", "day", "focus_words")
        first, *others = [name for name in sources if data.get(name)] or [""]
        if others:
            raise ValidationError(Fault("board_chosen_twice", other=others[0]), first)


class RivalSchema(PersonSchema):
    word_count = f.number("How many words they had by this point of their game.", 5)
    next_word_in_ms = f.number("Playing time until that count rises. Null if it won't.", 4200, True)


class GameSchema(CountdownSchema):
    id = f.text("The game's id.", "c4m8q1x7v2kd9b3n")
    name = f.text("The name that it is played under.", "Ann")
    number = f.number(NUMBER, 1997, null=True)
    daily = f.text("The date of a daily game.", "2027-01-15", null=True)
    day = f.text("The date of a daily puzzle.", "2027-01-15", null=True)
    challenge = f.text("The id of the challenge that this game takes up.", null=True)
    contest = f.text("The id of the contest that it is played in.", null=True)
    contest_board = f.number("Which of that contest's boards it is, from 1.", 1, null=True)
    group = f.text("That contest's group.", null=True)
    deadline = f.time("When that contest is due. The game ends then at the latest.", null=True)
    replay = f.flag("Whether you had taken that challenge up before, so that this does not count.")
    rival = f.one(RivalSchema, "Who set that challenge.", null=True)
    offered_as = f.text("The id of the challenge that this game has become.", null=True)
    language = f.text("The language's id.", "en")
    preset = f.text("The preset that its rules started from.", "boggly")
    rules = f.one(RulesSchema, "Its rules.")
    ranked = f.flag(RANKED)
    state = f.kind("While paused, `ends_at` is null.", GameState)
    board = f.one(BoardSchema, "Null while paused.", null=True)
    words = f.many(WordSchema, "Your words, in the order of entry.")
    focus_words = f.texts("Those asked for that the board holds, folded.", ["rhythm"])
    focus_spellings = f.texts("The same words in the same order, as they were spelled.", ["rhythm"])
    left = f.one(LeftSchema, "The words still to find. Null without `hints`.", null=True)
    solved = f.flag("Whether it ended by reaching its `goal`.")
    hint = f.one(HintSchema, "The latest, until its word is found. Null while paused.", null=True)
    hints_used = f.number("Tiles revealed.", 0)
    points = f.number(
        "Null until the results are ready, which in a contest is when that closes.", 31, null=True
    )
    verified_points = f.number("Those from words in the solution.", 29, null=True)
    started_at = f.time("When it started.")
    ended_at = f.time("When it ended.", null=True)
    server_time = f.time("When this was read.")


class GameQuerySchema(Schema):
    limit = f.limit(20)
    after = f.cursor("[0-9]{13}", "The `next` of the page before.")


class GameResultsSchema(ScoresSchema):
    place = f.number("Its `rank` in its high-score table now. Null if it is in none.", 12, True)
    number = f.number(NUMBER, 1997, null=True)
    ranked = f.flag(RANKED)


class GameResultsQuerySchema(Schema):
    wait = fields.Float(
        load_default=0,
        validate=validate.Range(0, 10),
        metadata=f.about("The most seconds to wait for the results, in place of a 409."),
    )


class HighScoreQuerySchema(Schema):
    language = f.LanguageId("Whose table.", load_default="en")
    round_seconds = fields.Integer(
        load_default=BOGGLY.round_seconds,
        validate=validate.OneOf([seconds or 0 for seconds in RANKED_TIMERS]),
        metadata=f.about("Which timer's table. 0 is for untimed games."),
    )
    daily = fields.Date(metadata=f.about("That day's table, in place of a timer's.", "2027-01-15"))
    limit = f.limit(7)
    after = f.cursor("[0-9]{1,3}", "The `next` of the page before.")

    @validates_schema
    def daily_has_one_timer(self, data: dict[str, Any], **_: Any) -> None:
        if "daily" in data and data["round_seconds"] != BOGGLY.round_seconds:
            raise ValidationError("Every daily game lasts 180 seconds.", "round_seconds")


class HighScoreSchema(f.Reply):
    id = f.text("The player's id.", "7kq2m9x4c1vb")
    rank = f.number("From 1, and never shared.", 1)
    name = f.text("The name that the game was played under.", "Ann")
    points = f.number("Verified points.", 29)
    number = f.number(NUMBER, 1997, null=True)
    date = f.text("The day on which the game ended, by UTC.", "2027-01-15")
    ended_at = f.time("When the game ended.")
