"""Events, and what each type of event holds."""

from marshmallow import Schema, fields, validate

from quince.live.channels.setup import CHANGES
from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas.channels import ChannelSchema, RoundSchema, TakenWordSchema
from quince_services.lobby.schemas.common import CountdownSchema
from quince_services.lobby.schemas.players import PersonSchema
from quince_services.lobby.schemas.puzzles import GoalLeftSchema

CURSOR_PATTERN = "[0-9]{1,14}"
MAX_WAIT_SECONDS = 30


class OfRoundSchema(f.Reply):
    number = f.number("The round's number.", 7)


class RoundCountdownSchema(OfRoundSchema, CountdownSchema):
    pass


class RoundStartedSchema(RoundSchema, CountdownSchema):
    pass


class ProgressSchema(OfRoundSchema):
    word_counts = fields.Dict(
        keys=fields.String(),
        values=fields.Integer(),
        required=True,
        metadata=f.about("By player id.", {"7kq2m9x4c1vb": 12}),
    )


class WordsTakenSchema(OfRoundSchema):
    words = f.many(TakenWordSchema, "In the order of finding. Add them to the round's `taken`.")
    left = f.one(GoalLeftSchema, "What is left now. Null if the round has no goal.", null=True)


class OfPlayerSchema(f.Reply):
    player = f.one(PersonSchema, "Who it is.")


class PlayerJoinedSchema(OfPlayerSchema):
    team = f.text("Null if the channel has no teams.", "Red", null=True)
    playing = f.flag("Whether they are in the current round, as one who comes back may be.")
    word_count = f.number("Words on their list in that round.", 0)
    total_points = f.number("Their running total in this channel.", 0)


class PlayerLeftSchema(OfPlayerSchema):
    reason = f.kind("Why.", ("left", "lapsed", "removed"))


class ChannelChangedSchema(f.Reply):
    name = f.text("The channel's name now.", "Friday night")
    host = f.text("Its host now.", null=True)
    locked = f.flag("Whether it refuses newcomers now.")
    changes = fields.List(
        f.kind("A part of the channel.", CHANGES), required=True, metadata=f.about("What changed.")
    )
    changed_rules = f.texts("With `rules`: the names of those that changed.", ["review_seconds"])
    player = f.one(PersonSchema, "With `player_name` or `player_team`: who.", null=True)
    by_host = f.flag("With `player`: whether the host made the change, for this channel.")
    was = f.text("Always null: the log keeps no earlier name.", null=True)


class MatchEndedSchema(f.Reply):
    number = f.number("The match's number.", 1)


class NoDataSchema(f.Reply):
    pass


EVENTS: dict[str, tuple[type[Schema], str]] = {
    "snapshot": (ChannelSchema, "The whole channel. It replaces all that you knew of it."),
    "player_joined": (PlayerJoinedSchema, "Someone took a seat."),
    "player_left": (PlayerLeftSchema, "Someone gave up or lost their seat."),
    "countdown_started": (RoundCountdownSchema, "The channel counts down to this round."),
    "round_started": (RoundStartedSchema, "Play has begun."),
    "progress": (ProgressSchema, "Word counts have changed. At most one a second."),
    "words_taken": (WordsTakenSchema, "With `shared_words: first`: these words have an owner."),
    "round_ended": (OfRoundSchema, "No more words are taken."),
    "results_ready": (RoundCountdownSchema, "Read the results. The countdown is the review's."),
    "results_changed": (
        OfRoundSchema,
        "A vote, ruling or removal counted. Read the results again.",
    ),
    "match_ended": (MatchEndedSchema, "The channel is `finished`. Read the match's standings."),
    "round_voided": (RoundCountdownSchema, "This round has no results. The review runs anyway."),
    "channel_changed": (ChannelChangedSchema, "Settings, names or totals changed. Read it again."),
    "channel_idle": (NoDataSchema, "Nobody is seated, so no round follows."),
    "channel_closed": (NoDataSchema, "The channel is gone. This is its last event."),
}


class EventSchema(f.Reply):
    id = f.text("The cursor that stands just after this event.", "118")
    type = f.kind("What happened.", EVENTS)
    time = f.time("When.")
    data = fields.Dict(required=True, metadata=f.about("Its shape follows from `type`."))


class EventBatchSchema(f.Reply):
    events = f.many(EventSchema, "Oldest first. Empty if nothing happened within `wait`.")
    cursor = f.text("Send this as `after` next time.", "118")


class EventQuerySchema(Schema):
    after = f.cursor(CURSOR_PATTERN, "Give the events after this. Without it, start at a snapshot.")
    wait = fields.Float(
        load_default=0,
        validate=validate.Range(0, MAX_WAIT_SECONDS),
        metadata=f.about("For a long poll: the most seconds to wait for an event."),
    )
