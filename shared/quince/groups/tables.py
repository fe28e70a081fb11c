"""The dataclasses in `rosters.py` and `contests.py` say what the columns mean."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
)

from quince.db.tables import RowId, metadata, part_of
from quince.record.tables import PLAYER

groups = Table(
    "groups",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("time_zone", Text, nullable=False),
    Column("invitation", Text, unique=True),
    Column("version", BigInteger, nullable=False),
    # Whether Redis is known to have this version.
    Column("copied", Boolean, nullable=False, index=True),
)

members = Table(
    "members",
    metadata,
    Column("id", RowId, primary_key=True),
    part_of("group", "groups.id"),
    # Null from a player's deletion until the group has taken that in.
    Column("player", ForeignKey(PLAYER, ondelete="SET NULL"), index=True),
    Column("role", Text, nullable=False),
    Column("name", Text),
    Column("calendar", Text, nullable=False, unique=True),
    # A managed player's: its digest, and a number that rises each time that it is replaced.
    Column("card", Text, unique=True),
    Column("card_version", BigInteger, nullable=False, default=0),
    UniqueConstraint("group", "player", name="members_by_group"),
)

contests = Table(
    "contests",
    metadata,
    Column("id", Text, primary_key=True),
    part_of("group", "groups.id"),
    Column("series", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("opens_at", BigInteger, nullable=False),
    Column("due_at", BigInteger, nullable=False),
    Column("play", JSON, nullable=False),
    Column("repeat", Text),
    Column("schedule", JSON, nullable=False),
    Column("idle_since", BigInteger, nullable=False),
    Column("sequel", Text, nullable=False),
    Column("board_count", Integer, nullable=False),
    Column("channel", Text),
    Column("match", Integer),
    Column("closed_at", BigInteger),
    Column("check_at", BigInteger, index=True),
    Column("version", Integer, nullable=False),
    Index("contests_by_opening", "group", "opens_at", "id"),
    Index("contests_by_closing", "group", "closed_at"),
    Index("contests_by_sequel", "group", "sequel"),
)

contest_boards = Table(
    "contest_boards",
    metadata,
    part_of("contest", "contests.id", primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    # Compressed, with its solution. It goes as the contest closes: the results have it then.
    Column("deal", LargeBinary, nullable=False),
)

# A row is written before its game starts, so a contest knows of every game that it must wait for.
attempts = Table(
    "attempts",
    metadata,
    part_of("contest", "contests.id", primary_key=True),
    part_of("player", PLAYER, primary_key=True, index=True),
    Column("board", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False, unique=True),
    # Whether the contest's clock has seen the game reach SQL.
    Column("noticed", Boolean, nullable=False, index=True),
)

# How each player did in a closed contest, over all its boards.
placings = Table(
    "placings",
    metadata,
    part_of("contest", "contests.id", primary_key=True),
    part_of("player", PLAYER, primary_key=True, index=True),
    Column("points", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
)
