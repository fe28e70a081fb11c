"""Everything of a player's refers to their row, and is deleted with it."""

from sqlalchemy import BigInteger, Boolean, Column, Table, Text, false

from quince.db.tables import metadata, part_of

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("bot", Boolean, nullable=False),
    Column("profile_hidden", Boolean, nullable=False),
    Column("version", BigInteger, nullable=False),
    Column("managed", Boolean, nullable=False, server_default=false()),
    # `identity.Player` says what these mean.
    Column("admin", Boolean, nullable=False, server_default=false()),
    Column("barred", Boolean, nullable=False, server_default=false(), index=True),
    Column("invited", Boolean, nullable=False, server_default=false()),
    # Whether their account does not count as invited: it was made on an invited server.
    Column("uninvited", Boolean, nullable=False, server_default=false()),
)

# `accounts.Account` says what each column means.
accounts = Table(
    "accounts",
    metadata,
    part_of("player", "players.id", primary_key=True),
    Column("username", Text, nullable=False),
    Column("password_hash", Text, nullable=False),
    Column("recovery_hash", Text, nullable=False),
    Column("replaced_hash", Text),
    Column("version", BigInteger, nullable=False),
    Column("password_version", BigInteger, nullable=False),
    Column("changed_by", Text, nullable=False),
    # Whether Redis is known to have this version.
    Column("copied", Boolean, nullable=False, index=True),
)

# Digests of the ways in which each username can be read, so that no two look alike.
usernames = Table(
    "usernames",
    metadata,
    Column("spelling", Text, primary_key=True),
    part_of("player", "accounts.player", index=True),
)
