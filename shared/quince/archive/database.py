"""Connecting to the archive, in SQLite or PostgreSQL."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection, create_engine, event, exc, inspect, make_url, select, text

from quince.archive import tables
from quince.store.core.errors import StoreError, UnavailableError
from quince.store.core.keys import new_id

TIMEOUT_SECONDS = 10
POOL_SIZE = 4
MIGRATIONS = Path(__file__).with_name("migrations")

Found = TypeVar("Found")


class WrongArchiveError(UnavailableError):
    """This database is not the one that shares Redis's id."""

    def __init__(self) -> None:
        super().__init__(
            "This database is not the archive that belongs with this Redis."
            " Check QUINCE_DATABASE_URL and QUINCE_REDIS_URL."
        )


class Archive:
    def __init__(self, url: str, read_only: bool = False) -> None:
        url = url.replace("postgres://", "postgresql://", 1)
        try:
            self.is_sqlite = make_url(url).get_backend_name() == "sqlite"
            waiting = "timeout" if self.is_sqlite else "connect_timeout"
            self.engine = create_engine(
                url,
                connect_args={waiting: TIMEOUT_SECONDS},
                execution_options={} if self.is_sqlite else {"postgresql_readonly": read_only},
                pool_size=POOL_SIZE,
                pool_pre_ping=True,
                hide_parameters=True,
            )
        except (exc.ArgumentError, ImportError, TypeError, ValueError):
            raise StoreError(
                "QUINCE_DATABASE_URL is not a database that Quince can use. Write it as"
                " postgresql://USER:PASSWORD@HOST/NAME or sqlite:////PATH."
            ) from None
        if self.is_sqlite:
            modes = ["query_only=on"] if read_only else ["journal_mode=wal", "secure_delete=on"]

            @event.listens_for(self.engine, "connect")
            def set_modes(connection: Any, _: object) -> None:
                for mode in [*modes, "synchronous=full"]:
                    connection.execute(f"PRAGMA {mode}")

    def close(self) -> None:
        self.engine.dispose()

    def migrate(self) -> None:
        """Bring the tables up to this release, and give a new archive its id."""
        # Not at the top: only an archivist needs it.
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with _outages(), self.engine.begin() as connection:
            # Two archivists may start at once.
            lock = "BEGIN IMMEDIATE" if self.is_sqlite else "SELECT pg_advisory_xact_lock(1)"
            connection.execute(text(lock))
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise StoreError(f"The archive is newer than this release. ({error})") from None
            if connection.scalar(select(tables.identity.c.id)) is None:
                connection.execute(tables.identity.insert().values(id=new_id(22), paired=False))

    def identity(self) -> tuple[str, bool]:
        """Its id, and whether a Redis has been given that id."""
        with _outages(), self.engine.connect() as connection:
            archive_id, paired = connection.execute(select(tables.identity)).one()
        return archive_id, paired

    def read(self, archive_id: str, query: Callable[[Connection], Found]) -> Found:
        """`archive_id` is the one that Redis holds."""
        with _outages(), self.engine.connect() as connection:
            try:
                found = connection.scalar(select(tables.identity.c.id))
            except exc.DBAPIError:
                connection.rollback()
                if inspect(connection).has_table(tables.identity.name):
                    raise
                found = None
            if found != archive_id:
                raise WrongArchiveError
            return query(connection)

    @contextmanager
    def writing(self, archive_id: str) -> Iterator[Connection]:
        """One transaction. Writers take turns, so each sees all that the one before did."""
        claim = tables.identity.update().where(tables.identity.c.id == archive_id)
        with _outages(), self.engine.begin() as connection:
            if not self.is_sqlite:
                # A writer that freezes must not hold up the others for good.
                connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = '10min'"))
            if not connection.execute(claim.values(paired=True)).rowcount:
                raise WrongArchiveError
            yield connection


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise UnavailableError(f"The archive is not available: {cause}") from error
