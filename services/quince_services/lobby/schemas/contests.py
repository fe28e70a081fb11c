"""Contests."""

from typing import Any

from marshmallow import Schema, fields, validate

from quince.groups.terms import CONTEST_KINDS
from quince.live.core.keys import ID_PATTERN
from quince.rules.schedules import PERIODS
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas import rules as rule_fields
from quince_services.lobby.schemas.channels import written_boards
from quince_services.lobby.schemas.rules import RulesSchema

STATES = ("upcoming", "open", "closed")
DUE = "Its deadline. A game under way ends then, and its words count."


def _of(attribute: str, field: fields.Field[Any]) -> Any:
    field.attribute = attribute
    return field


class ContestChangesSchema(Schema):
    name = f.Name("What the calendar shows.", "Week 3 spellings")
    opens_at = f.asked_time("When it can first be played. A live one starts then. By default, now.")
    due_at = f.asked_time(DUE)
    repeat = fields.String(
        allow_none=True,
        validate=validate.OneOf(PERIODS),
        metadata=f.about(
            "At the same times on the group's clock. The 31st falls on a short month's last day."
        ),
    )
    preset = rule_fields.preset(
        "By default `quince`, which rejects unknown words unless the contest is live."
        " With focus words, `homework`."
    )
    rules = rule_fields.rule_changes()
    boards = written_boards()
    focus_words = rule_fields.focus_words(
        "Homework has as many boards as it takes for all to come up."
    )


class NewContestSchema(ContestChangesSchema):
    name = f.Name("What the calendar shows.", "Week 3 spellings", required=True)
    due_at = f.asked_time(DUE, required=True)
    kind = fields.String(
        validate=validate.OneOf(CONTEST_KINDS),
        metadata=f.about(
            "`anytime`, the default, is played on each member's own clock,"
            " and `live` together in a channel."
        ),
    )


class ContestSchema(f.Reply):
    id = _of(
        "contest.id", f.text("The contest's id. Each occurrence has its own.", "c4m8q1x7v2kd9b3n")
    )
    group = _of("contest.group", f.text("The group's id."))
    group_name = f.text("The group's name.", "Class 4b")
    name = _of(
        "contest.name", f.text("Any text at all, so never show it as markup.", "Week 3 spellings")
    )
    kind = _of("contest.kind", f.kind("How it is played.", CONTEST_KINDS))
    state = f.kind("It stays `open` for a moment past its deadline, until it is scored.", STATES)
    opens_at = _of("contest.opens_at", f.time("When it opens."))
    due_at = _of("contest.due_at", f.time(DUE))
    closed_at = _of("contest.closed_at", f.time("When it closed.", null=True))
    repeat = _of(
        "contest.repeat", f.text("`daily`, `weekly`, `monthly` or null.", "weekly", null=True)
    )
    language = _of("contest.play.language", f.text("The language's id.", "en"))
    preset = _of(
        "contest.play.preset", f.text("The preset that its rules started from.", "homework")
    )
    rules = _of("contest.play.rules", f.one(RulesSchema, "Its rules."))
    focus_words = fields.List(
        fields.String(),
        required=True,
        allow_none=True,
        metadata=f.about("Null for all but owners."),
    )
    board_count = _of(
        "contest.board_count", f.number("It can rise while homework's boards are being dealt.", 1)
    )
    boards_played = f.number("How many of them you have finished.", 0)
    played = f.texts("The ids of those who have finished every board.", ["7kq2m9x4c1vb"])
    started = f.texts("And of all who have begun.", ["7kq2m9x4c1vb"])
    channel = _of("contest.channel", f.text("The id of a live contest's channel.", null=True))


class ContestQuerySchema(Schema):
    state = fields.String(
        validate=validate.OneOf(STATES), metadata=f.about("Only those in this state.")
    )
    limit = f.limit()
    after = f.cursor(rf"[0-9]{{1,15}}\.{ID_PATTERN}", "The `next` of the page before.")


class BoardQuerySchema(Schema):
    board = fields.Integer(
        load_default=1, validate=f.Within(1, 1000), metadata=f.about("Which of its boards.")
    )
