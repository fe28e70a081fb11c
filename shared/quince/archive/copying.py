"""Copying a whole archive from one database to another, of either kind."""

from sqlalchemy import Connection, func, select

from quince.archive import tables
from quince.archive.database import Archive
from quince.store.core.errors import StoreError

ROWS_AT_ONCE = 2000


def copy_into(target: Archive, source: Connection) -> None:
    """In one transaction. The target takes the source's id."""
    target.migrate()
    target_id, in_use = target.identity()
    if in_use:
        raise StoreError("That database holds an archive already. Restore into an empty one.")
    with target.writing(target_id) as db:
        db.execute(tables.identity.delete())
        for table in tables.metadata.sorted_tables:
            rows = source.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
            for some in rows.mappings().partitions():
                db.execute(table.insert(), [dict(row) for row in some])
        if not target.is_sqlite:
            sequence = func.pg_get_serial_sequence(tables.results.name, "id")
            db.execute(select(func.setval(sequence, func.max(tables.results.c.id))))
