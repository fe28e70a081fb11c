"""A player's record: history, statistics, profiles, leaderboards and the export."""

from marshmallow import Schema, fields

from quince_services.lobby.schemas import fields as f
from quince_services.lobby.schemas.accounts import SessionSchema
from quince_services.lobby.schemas.admin import ActionSchema
from quince_services.lobby.schemas.challenges import ChallengeSchema
from quince_services.lobby.schemas.channels import ChannelSummarySchema
from quince_services.lobby.schemas.games import GameSchema, HighScoreSchema
from quince_services.lobby.schemas.groups import GroupSchema, MemberSchema
from quince_services.lobby.schemas.players import PlayerSchema
from quince_services.lobby.schemas.progress import MemberProgressSchema
from quince_services.lobby.schemas.puzzles import PuzzleDaySchema
from quince_services.lobby.schemas.reports import MadeReportSchema, ReceivedReportSchema


class StatsQuerySchema(Schema):
    language = f.LanguageId("Only this language, in place of all.")


class HistoryQuerySchema(StatsQuerySchema):
    limit = f.limit()
    after = f.cursor(r"[0-9]{1,15}\.[0-9]{1,15}", "The `next` of the page before.")


class LeaderboardQuerySchema(Schema):
    language = f.LanguageId("Whose leaderboard.", load_default="en")
    limit = f.limit()
    after = f.cursor("[0-9]{1,6}", "The `next` of the page before.")


class PlayedSchema(f.Reply):
    kind = f.kind(
        "A channel's round, a solo game, or a contest's board.", ("round", "game", "contest")
    )
    channel = f.text("The channel's id, which may have closed since.", "euclidian", null=True)
    channel_name = f.text("Null for a game, and once the channel has closed.", "Euclidian", True)
    round = f.number("The round's number.", 7, null=True)
    game = f.text("The game's id.", null=True)
    contest = f.text("The id of the contest that it was played in.", null=True)
    challenge = f.text("The id of the challenge that the game took up.", null=True)
    name = f.text("The game's own name, or else the player's.", "Ann", null=True)
    language = f.text("The language's id.", "en")
    ended_at = f.time("When play ended.")
    points = f.number("What they scored.", 14)
    verified_points = f.number("Those from dictionary words. Null for some old rounds.", 12, True)
    rank = f.number("From 1.", 2)
    players = f.number("How many played it, house players and recordings too.", 6)
    word_count = f.number("How many words they entered.", 12)
    common_found = f.number("How many of the board's common words they found.", 11)
    common_total = f.number("How many it held.", 60)
    rating = f.number("Their rating after it, if it was rated.", 1532, null=True)


class PlayedWithWordsSchema(PlayedSchema):
    words = f.texts("In the order of entry.", ["quite", "trap"])


class RatingSchema(f.Reply):
    value = f.number("A newcomer has about 1500.", 1532)
    rounds = f.number("How many rated rounds it rests on.", 14)
    provisional = f.flag("Whether those are too few to be sure.")


class BestWordSchema(f.Reply):
    word = f.text("The dictionary's spelling.", "quinces")
    points = f.number("What it was worth, even if it was cancelled.", 4)


class StatsSchema(f.Reply):
    rounds = f.number("Rounds played in channels.", 40)
    games = f.number("Solo games finished.", 12)
    wins = f.number("Rounds in which they ranked first and scored.", 9)
    words = f.number("Dictionary words found.", 700)
    points = f.number("Points scored.", 640)
    common_found = f.number("Common words found.", 610)
    common_total = f.number("Common words that their boards held.", 4100)
    best_round = f.number("The most verified points in a round.", 38)
    best_game = f.number("The most verified points in a solo game without hints.", 51)
    most_words = f.number("The most dictionary words on one board.", 33)
    best_word = f.text("The first of `best_words`.", "quinces", null=True)
    best_words = f.many(BestWordSchema, "Their ten longest.")
    streak = f.number("Days in a row with play, by UTC, up to today or yesterday.", 3)
    longest_streak = f.number("The most that there have been.", 11)
    rating = f.one(RatingSchema, "In the language asked for, or else the player's own.", null=True)
    languages = f.texts("Those that they have played.", ["de", "en"])


class AccountHolderSchema(f.Reply):
    id = f.text("The player's id.", "7kq2m9x4c1vb")
    username = f.text("What their profile is under.", "ann")
    name = f.text("Any text at all, so never show it as markup.", "Ann")


class ProfileSchema(StatsSchema, AccountHolderSchema):
    language = f.text("Their own language.", "en")
    history = f.many(PlayedSchema, "Their latest 100, with no channel, round or game named.")


class LeaderSchema(AccountHolderSchema):
    rank = f.number("From 1, and never shared.", 1)
    rating = f.one(RatingSchema, "In this language.")


class ExportedPlayerSchema(PlayerSchema):
    sessions = f.many(SessionSchema, "Their devices.")


class ExportedHighScoreSchema(HighScoreSchema):
    table = f.text("Its language, then its timer's seconds or its day.", "en:180")


class ExportedGroupSchema(GroupSchema):
    member = f.one(MemberSchema, "Themselves, as the group sees them.")
    progress = f.one(MemberProgressSchema, "Their own.")


class ExportSchema(f.Reply):
    player = f.one(ExportedPlayerSchema, "Of a password, code or token, only a hash is stored.")
    stats = fields.Dict(
        keys=fields.String(),
        values=fields.Nested(StatsSchema),
        required=True,
        metadata=f.about("By language."),
    )
    history = f.many(PlayedWithWordsSchema, "Every round and game, newest first.")
    games = f.many(GameSchema, "Every solo game, unfinished ones too.")
    channels = f.many(ChannelSummarySchema, "Those that they host or sit in.")
    challenges = f.many(ChallengeSchema, "Those that they set or took up.")
    high_scores = f.many(ExportedHighScoreSchema, "Their rows in the tables.")
    groups = f.many(ExportedGroupSchema, "Those that they are in.")
    puzzles = f.many(PuzzleDaySchema, "Every daily puzzle that they have begun.")
    reports_made = f.many(MadeReportSchema, "Their reports of others.")
    reports_received = f.many(ReceivedReportSchema, "Those about them, without who said what.")
    moderation = f.many(ActionSchema, "What administrators have done about them.")
