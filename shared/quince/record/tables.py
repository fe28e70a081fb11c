"""The record's tables. Documents and JSON hold ids, so a deleted player leaves no name in them."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
)

from quince.db.tables import RowId, metadata, part_of
from quince.people.tables import players

PLAYER = f"{players.name}.id"

results = Table(
    "results",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("room", Text, nullable=False),
    # Null once a Redis that was put back has played that number again.
    Column("number", Integer),
    # Of the very bytes that Redis held, which tells a second try from a second playing.
    Column("digest", Text),
    # Whose solo game it is.
    part_of("owner", PLAYER, nullable=True, index=True),
    # The challenge that the game took up, which may have gone since.
    Column("challenge", Text),
    Column("ended_at", BigInteger, nullable=False),
    Column("voided", Boolean, nullable=False),
    # A round in a listed channel, or a ranked game.
    Column("public", Boolean, nullable=False),
    # By id, best first.
    Column("points", JSON, nullable=False),
    # Gzipped JSON. Null for a void round, and once its channel has closed.
    Column("document", LargeBinary),
    # The board's common words, each to its spelling if that differs, or else to "".
    Column("common", JSON, nullable=False),
    # Where it was played, if in a group. Either may have gone since.
    Column("group", Text),
    Column("contest", Text),
    # In a group, for each player and each focus word on the board: whether found, and hinted.
    Column("focus", JSON(none_as_null=True)),
    UniqueConstraint("room", "number", name="results_by_number"),
    Index("results_by_group", "group", "ended_at"),
)

# A line of a player's history. House players and recordings have none.
sheets = Table(
    "sheets",
    metadata,
    part_of("result", "results.id", primary_key=True),
    part_of("player", PLAYER, primary_key=True),
    # The game's own, if it had one.
    Column("name", Text),
    Column("ended_at", BigInteger, nullable=False),
    Column("language", Text, nullable=False),
    Column("rank", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("verified_points", Integer),
    Column("words", Text, nullable=False),
    Column("common_found", Integer, nullable=False),
    Column("common_total", Integer, nullable=False),
    # After this round, if it was rated.
    Column("rating", Integer),
    Index("sheets_by_time", "player", "ended_at", "result"),
)

matches = Table(
    "matches",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("room", Text, nullable=False),
    # Null as in `results`.
    Column("number", Integer),
    Column("first_round", Integer, nullable=False),
    Column("last_round", Integer, nullable=False),
    # Points by id, and by team. A deleted player stays, so who won does not change.
    Column("players", JSON, nullable=False),
    Column("teams", JSON, nullable=False),
    UniqueConstraint("room", "number", name="matches_by_number"),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    part_of("player", PLAYER),
    Column("listed_at", BigInteger, nullable=False),
    # Compressed JSON: the game as Redis last had it, but for its rival's name.
    Column("reading", LargeBinary, nullable=False),
    Index("games_by_time", "player", "listed_at"),
)

scores = Table(
    "scores",
    metadata,
    Column("game", Text, primary_key=True),
    Column("player", Text, nullable=False),
    # The same, but null for a guest who has expired. Their rows stay, each with a name.
    part_of("owner", PLAYER, nullable=True, index=True),
    Column("name", Text),
    Column("table", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("number", BigInteger),
    Column("ended_at", BigInteger, nullable=False),
    # Whether it is among its player's best in that table. An index then gives the whole page.
    Column("shown", Boolean, nullable=False),
    Index("scores_by_points", "table", "shown", "points"),
    Index("scores_by_player", "player", "table", "shown"),
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    part_of("player", PLAYER, index=True),
    # What it was made of, and that game's own name.
    Column("game", Text, index=True),
    Column("name", Text),
    Column("bot", Boolean, nullable=False),
    Column("preset", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("language", Text, nullable=False),
    Column("rules", Text, nullable=False),
    # Compressed, with its solution and the recorded words.
    Column("deal", LargeBinary, nullable=False),
)

# Each player's first attempt at a challenge. The points are null until it is scored.
takers = Table(
    "takers",
    metadata,
    part_of("challenge", "challenges.id", primary_key=True),
    part_of("player", PLAYER, primary_key=True, index=True),
    Column("name", Text),
    Column("game", Text, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("points", Integer),
    Column("challenger_points", Integer),
    Column("verified_points", Integer),
    Column("challenger_verified_points", Integer),
)

puzzle_days = Table(
    "puzzle_days",
    metadata,
    part_of("player", PLAYER, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("found", Integer, nullable=False),
    Column("of", Integer, nullable=False),
    Column("hints_used", Integer, nullable=False),
)

# Public play is added up apart from the rest, here and below, because a profile shows only that.
totals = Table(
    "totals",
    metadata,
    part_of("player", PLAYER, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("public", Boolean, primary_key=True),
    Column("figures", JSON, nullable=False),
)

days = Table(
    "days",
    metadata,
    part_of("player", PLAYER, primary_key=True),
    # Since 1970, by UTC.
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("language", Text, primary_key=True),
    Column("public", Boolean, primary_key=True),
)

ratings = Table(
    "ratings",
    metadata,
    part_of("player", PLAYER, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("value", Integer, nullable=False),
    Index("ratings_by_value", "language", "value", "player"),
)
