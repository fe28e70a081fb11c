"""Copying a whole database to another, of either kind."""

from sqlalchemy import Connection, MetaData, func, select

from quince.db.database import Database
from quince.db.engine import no_time_limit, writing
from quince.db.tables import identity
from quince.errors import StoreError

ROWS_AT_ONCE = 200


def copy_into(target: Database, source: Connection, tables: MetaData) -> None:
    """In one transaction. The target takes the source's id."""
    if target.prepare().paired:
        raise StoreError("That database holds an archive already. Restore into an empty one.")
    with no_time_limit(), writing(target.engine) as db:
        db.execute(identity.delete())
        for table in tables.sorted_tables:
            rows = source.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
            for some in rows.mappings().partitions():
                db.execute(table.insert(), [dict(row) for row in some])
            if (counted := table.autoincrement_column) is not None and db.dialect.name != "sqlite":
                sequence = func.pg_get_serial_sequence(table.name, counted.name)
                db.execute(select(func.setval(sequence, func.max(counted))))
        # The Redis that goes with a copy is from a moment earlier, and that is no fault.
        db.execute(identity.update().values(confirmed=None))
