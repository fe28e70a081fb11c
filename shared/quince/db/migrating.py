"""Making the tables, and bringing those of an earlier release up to this one."""

import logging
from pathlib import Path

from sqlalchemy import Connection, Engine, exc, inspect, select, text

from quince.db import tables
from quince.db.engine import no_time_limit, outages, writing
from quince.errors import StoreError
from quince.live.core.keys import new_id

MIGRATIONS = Path(__file__).with_name("migrations")
LATEST = str(len(list(MIGRATIONS.glob("versions/[!_]*.py"))))
"""Revisions are numbered from 1, one in each file."""
VERSION_TABLE = "quince_version"
"""Alembic's usual name may belong to another program in the same database."""
LOCK = int.from_bytes(b"quince")


def migrate(engine: Engine) -> None:
    """One transaction, which also gives a new database its id. Safe to run twice at once."""
    with outages(), engine.connect() as connection:
        if _revision(connection, VERSION_TABLE) == LATEST:
            return
    with no_time_limit(), writing(engine) as connection:
        if engine.name != "sqlite":
            connection.execute(text(f"SELECT pg_advisory_xact_lock({LOCK})"))
        # Another process may have just done it, and loading Alembic would hold up every writer.
        if _revision(connection, VERSION_TABLE) == LATEST:
            return
        _upgrade(connection)
        if connection.scalar(select(tables.identity.c.id)) is None:
            connection.execute(tables.identity.insert().values(id=new_id(22), paired=False))


def _revision(connection: Connection, table: str) -> str | None:
    if not inspect(connection).has_table(table):
        return None
    return connection.scalar(text(f"SELECT max(version_num) FROM {table}"))  # type: ignore[no-any-return]


def _upgrade(connection: Connection) -> None:
    logging.getLogger("alembic").setLevel(logging.WARNING)
    # Not at the top: it takes long to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    if _is_from_version_1(connection):
        command.stamp(config, "1")
        connection.execute(text("DROP TABLE alembic_version"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise StoreError(f"The database is newer than this release. ({error})") from None
    except exc.DBAPIError as error:
        line = str(error.orig).partition("\n")[0]
        if getattr(error.orig, "sqlstate", "") == "42P07" or line.endswith("already exists"):
            raise StoreError(
                f"The database holds another program's tables ({line})."
                " Give Quince a database of its own."
            ) from None
        raise


def _is_from_version_1(connection: Connection) -> bool:
    """Quince 1 kept its revision in Alembic's usual table."""
    names = set(inspect(connection).get_table_names())
    return (
        VERSION_TABLE not in names
        and {"identity", "sheets", "takers", "gone"} <= names
        and _revision(connection, "alembic_version") == "1"
    )
