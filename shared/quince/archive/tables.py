"""The archive's tables. A change here needs a step in `migrations/versions/`.

A name stands only in `sheets` and `takers`, never inside a document, so that it can be taken out.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()
RowId = BigInteger().with_variant(Integer, "sqlite")

identity = Table(
    "identity",
    metadata,
    Column("id", Text, primary_key=True),
    # Whether a Redis holds the same id.
    Column("paired", Boolean, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("room", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("voided", Boolean, nullable=False),
    # Gzipped JSON. Null for a void round, and once its channel has closed.
    Column("document", LargeBinary),
    # The board's common words, each to its spelling if that differs, or else to "".
    Column("common", JSON, nullable=False, server_default="{}"),
    UniqueConstraint("room", "number", name="results_by_room"),
)

sheets = Table(
    "sheets",
    metadata,
    Column("result", RowId, primary_key=True, autoincrement=False),
    Column("place", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, nullable=False),
    # Null once the player is deleted.
    Column("name", Text),
    # False for a house player, and for the recording that a challenge is played against.
    Column("played", Boolean, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("language", Text, nullable=False),
    Column("rank", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("words", Text, nullable=False),
    Column("common_found", Integer, nullable=False),
    Column("common_total", Integer, nullable=False),
    # After this round, if it was rated.
    Column("rating", Integer),
    Index("sheets_by_player", "player", "played", "ended_at", "result"),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("listed_at", BigInteger, nullable=False),
    # Compressed JSON: the game as Redis last had it, but for its rival's name.
    Column("reading", LargeBinary, nullable=False),
    Index("games_by_player", "player", "listed_at"),
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("fields", JSON, nullable=False),
)

takers = Table(
    "takers",
    metadata,
    Column("challenge", Text, primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    Column("taker", Text, nullable=False),
)

totals = Table(
    "totals",
    metadata,
    Column("player", Text, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("figures", JSON, nullable=False),
)

days = Table(
    "days",
    metadata,
    Column("player", Text, primary_key=True),
    # Since 1970, by UTC.
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("language", Text, primary_key=True),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("value", Integer, nullable=False),
    # An account that is no longer provisional.
    Column("listed", Boolean, nullable=False),
    Index("leaderboard", "language", "listed", "value", "player"),
)

# The ids of deleted players and the rooms of closed channels, whose results may still be coming.
gone = Table("gone", metadata, Column("subject", Text, primary_key=True))
