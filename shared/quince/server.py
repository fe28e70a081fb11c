"""The two stores of one server. Every feature's actions take this as their first argument."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, Self, TypeVar, cast

from sqlalchemy import Connection

from quince.db.database import Database, WrongDatabaseError
from quince.db.limits import TIMEOUT_SECONDS
from quince.errors import DatabaseAwayError, StoreError
from quince.live.core.connection import Store, confirming_reads
from quince.live.operations import pairing
from quince.live.operations.pairing import Pairing
from quince.settings import Settings

Inputs = ParamSpec("Inputs")
Found = TypeVar("Found")


@dataclass(frozen=True)
class Server:
    """What needs SQL raises `DatabaseAwayError` while that is away, and never finds it empty."""

    store: Store
    database: Database
    family_safe: bool = False
    """The host's setting, which holds whatever a channel's or a game's rules say."""
    offload: Callable[[Callable[[], Any], float], Any] = lambda work, _seconds: work()
    """Runs work where it holds up nobody else, and waits so long for it at most."""
    patience: float = 5
    """In seconds."""

    @classmethod
    def of(cls, settings: Settings, store: Store, timeout: float = TIMEOUT_SECONDS) -> Self:
        """It connects to the database when that is first used. `timeout` is for one statement."""
        return cls(store, Database(settings.archive_url(), timeout), settings.family_safe)

    def query(
        self,
        query: Callable[Concatenate[Connection, Inputs], Found],
        *args: Inputs.args,
        **kwargs: Inputs.kwargs,
    ) -> Found:
        """The query may run on another thread, so it must not use Redis. Nor must a change."""
        redis = self._pairing()
        return self.off_thread(
            lambda: self.database.read(redis, lambda db: query(db, *args, **kwargs))
        )

    def write(
        self,
        change: Callable[Concatenate[Connection, Inputs], Found],
        *args: Inputs.args,
        **kwargs: Inputs.kwargs,
    ) -> Found:
        return cast(Found, self._commit(lambda db: change(db, *args, **kwargs)))

    def open(self, adopt: bool = False) -> None:
        """Make the tables, and pair a new database with a Redis that has none.

        To `adopt` is to pair the two whatever their past.
        """
        found = self.off_thread(self.database.prepare)
        if adopt:
            self.off_thread(self.database.forget_redis)
        # Redis is read second: another process gives it the id before it marks the database.
        elif found.paired and pairing.read(self.store).id is None:
            raise DatabaseAwayError(WrongDatabaseError.message, WrongDatabaseError.reason)
        pairing.offer(self.store, found.id, replacing=adopt)
        self.compare_stores()

    def compare_stores(self) -> None:
        """Have each note how far the other has got, as every write does."""
        self._commit(None)

    def off_thread(self, work: Callable[[], Found]) -> Found:
        try:
            return cast(Found, self.offload(work, self.patience))
        except StoreError as error:
            reason = error.reason if isinstance(error, WrongDatabaseError) else "archive_away"
            raise DatabaseAwayError(str(error), reason) from error

    @confirming_reads()  # Or a failover could leave Redis behind what SQL saw in it.
    def _commit(self, change: Callable[[Connection], Found] | None) -> Found | None:
        redis = self._pairing()
        outcome, commit = self.off_thread(lambda: self.database.write(redis, change))
        pairing.note_commit(self.store, *commit)
        return outcome

    def _pairing(self) -> Pairing:
        if (found := pairing.read(self.store)).id:
            return found
        self.open()
        return pairing.read(self.store)
