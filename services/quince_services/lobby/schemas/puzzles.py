"""What is left on a board, hints, the calendar of puzzles, and missed words."""

from marshmallow import Schema, fields, validate

from quince.rules.phases import GameState
from quince_services.lobby.schemas import fields as f

MONTH = "[0-9]{4}-(0[1-9]|1[0-2])"


def _by_cell(description: str) -> fields.List[int]:
    metadata = f.about(f"For each cell, {description} Empty while paused.", [2, 0, 5, 1])
    return fields.List(fields.Integer(), required=True, metadata=metadata)


class GoalLeftSchema(f.Reply):
    words = f.number("How many are unfound: focus words with that `goal`, or else common ones.", 12)
    of = f.number("How many the board holds.", 41)
    by_length = fields.Dict(
        keys=fields.String(),
        values=fields.Integer(),
        required=True,
        metadata=f.about("The unfound ones, for each length that the board has.", {"4": 9, "7": 0}),
    )


class LeftSchema(GoalLeftSchema):
    starts = _by_cell("how many start there. A word counts for its path in the solution.")
    uses = _by_cell("how many pass through it. At 0, every one can be traced without it.")
    bonus = f.texts("Your other words.", ["sapor"])


class HintSchema(f.Reply):
    length = f.number("The letters in the whole word.", 5)
    letters = f.text("Those revealed so far, folded.", "qui")
    path = f.path("The tiles that show them.", null=False)


class CalendarQuerySchema(Schema):
    language = f.LanguageId("By default, the caller's.")
    today = fields.Date(metadata=f.about("Your own date. By default, UTC's.", "2027-01-15"))
    month = fields.String(
        validate=validate.Regexp(rf"{MONTH}\Z", error="Not a month. Write it as YYYY-MM."),
        metadata=f.about("By default, that of `today`.", "2027-01", pattern=f"^{MONTH}$"),
    )


class PuzzleDaySchema(f.Reply):
    day = f.text("The puzzle's date.", "2027-01-15")
    language = f.text("The language's id.", "en")
    game = f.text("The id of your game of it.", "c4m8q1x7v2kd9b3n")
    state = f.kind("That game's.", GameState)
    solved = f.flag("Whether you found every common word.")
    found = f.number("How many you found.", 29)
    of = f.number("How many it holds.", 41)
    hints_used = f.number("Tiles revealed.", 3)


class CalendarSchema(f.Reply):
    streak = f.number("Solved days in a row, up to today or yesterday, whenever solved.", 3)
    best_streak = f.number("The longest such run.", 11)
    days = f.many(PuzzleDaySchema, "Those of the month that you have begun, in order.")


class MissedQuerySchema(Schema):
    language = f.LanguageId("By default, the caller's.")
    still = f.switch("Only the words that you also missed when they last came up.")
    limit = f.limit()
    after = f.cursor("[0-9]{1,6}", "The `next` of the page before.")


class MissedSchema(f.Reply):
    word = f.text("Folded.", "solar")
    display = f.text("The dictionary's spelling.", "solar")
    missed = f.number("How many of your boards held it unfound.", 4)
