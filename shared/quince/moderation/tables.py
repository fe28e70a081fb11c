"""Names and other texts about a player are only in rows that are deleted with that player."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Integer, Table, Text

from quince.db.tables import RowId, metadata, part_of
from quince.record.tables import PLAYER

# At most one row. An empty text stands for the default.
site = Table(
    "site",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("notice", Text, nullable=False),
    Column("version", BigInteger, nullable=False),
)

# The operator's. A group keeps its own.
invitations = Table(
    "invitations",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("ends_at", BigInteger, nullable=False),
    Column("used_by", Text),
)

# It holds only ids, so it outlasts the players in it. `log.Entry` says what the columns mean.
admin_log = Table(
    "admin_log",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("admin", Text),
    Column("action", Text, nullable=False),
    Column("player", Text, index=True),
    Column("channel", Text),
    Column("undone", Boolean, nullable=False),
)

admin_changes = Table(
    "admin_changes",
    metadata,
    part_of("entry", "admin_log.id", primary_key=True, autoincrement=False),
    part_of("player", PLAYER, nullable=True, index=True),
    Column("before", JSON, nullable=False),
    Column("after", JSON, nullable=False),
)

reports = Table(
    "reports",
    metadata,
    Column("id", RowId, primary_key=True),
    part_of("player", PLAYER, index=True),
    part_of("reporter", PLAYER, index=True),
    Column("reason", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("channel", Text),
    Column("round", Integer),
    # A copy, since a host who closes the channel would take the evidence with it.
    Column("sheet", JSON(none_as_null=True)),
    Column("created_at", BigInteger, nullable=False),
    # The entry of the log that closed it. Null while it is open.
    Column("closed_by", BigInteger, index=True),
)
