"""What every feature's tables stand on. A change to any needs a step in `migrations/versions/`."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    case,
    select,
)

metadata = MetaData()
RowId = BigInteger().with_variant(Integer, "sqlite")

# One row. `live/operations/pairing.py` says what it is for.
identity = Table(
    "identity",
    metadata,
    Column("id", Text, primary_key=True),
    # Whether a Redis holds the same id.
    Column("paired", Boolean, nullable=False),
    Column("serial", BigInteger, nullable=False, server_default="0"),
    # The highest serial that Redis was seen to hold. Null until this copy has met its Redis.
    Column("confirmed", BigInteger),
)

# What has ended and may still be named: deleted players, and the rooms of closed channels and
# deleted contests, whose results may be on their way.
gone = Table("gone", metadata, Column("subject", Text, primary_key=True))


def part_of(name: str, parent: str, **options: Any) -> Column[Any]:
    """A column whose row is deleted with the one that it refers to, as TABLE.COLUMN."""
    return Column(name, ForeignKey(parent, ondelete="CASCADE"), **{"nullable": False, **options})


def put(db: Connection, table: Table, row: Mapping[str, Any], replace: bool = True) -> None:
    """Insert a row, or else `replace` the one with its primary key. Writers take turns."""
    same = [column == row[column.name] for column in table.primary_key]
    if not db.execute(select(*table.primary_key).where(*same)).first():
        db.execute(table.insert(), dict(row))
    elif replace:
        db.execute(table.update().where(*same).values(row))


def next_version(version: ColumnElement[int], now: int) -> ColumnElement[int]:
    """The time, or one more than before if the clock is no further on. So it always rises."""
    return case((version < now, now), else_=version + 1)


def mark_gone(db: Connection, subject: str) -> None:
    put(db, gone, {"subject": subject}, replace=False)


def gone_among(db: Connection, subjects: list[str]) -> set[str]:
    return set(db.scalars(select(gone).where(gone.c.subject.in_(subjects))))
