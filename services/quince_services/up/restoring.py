"""Starting again from a backup, in a new data folder or in a Redis that is running."""

import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from quince.db.copying import copy_into
from quince.db.database import Database
from quince.db.engine import snapshot
from quince.live.core.connection import Store
from quince.live.operations.transfer import Snapshot
from quince.schema import metadata
from quince.settings import Settings, sqlite_url
from quince_services.up import brief_redis, redis_files
from quince_services.up.backups import ARCHIVE, SNAPSHOT
from quince_services.up.errors import NotStartingError, UpError
from quince_services.up.folders import private_folder
from quince_services.up.lock import locked
from quince_services.up.redis_files import Release


@dataclass(frozen=True)
class Restore:
    settings: Settings
    file: Path
    database: int | None
    """Which to take from a snapshot that holds several."""
    say: Callable[[str], None]

    def into_folder(self) -> Release:
        """Fill the data folder. Returns the oldest Redis that can read it."""
        data_dir = self.settings.data_dir
        home = data_dir / "redis"
        with locked(data_dir):
            if redis_files.holds_data(home):
                raise UpError(f"{data_dir} holds games already. Restore into a new folder.")
            with self._unpacked(private_folder(home)) as folder:
                has_archive = (folder / ARCHIVE).exists()
                # A zip has checksums, and one Quince. If it is for another Redis, as it is under
                # Compose, no Redis here could say more, or need be able to read it.
                if not (has_archive and self.settings.redis_url):
                    self._narrow(folder)
                redis_files.begin_log(folder, folder / SNAPSHOT)
                if has_archive:
                    self._fill(self.settings.database_url or sqlite_url(data_dir / ARCHIVE), folder)
                (folder / redis_files.LOG).rename(home / redis_files.LOG)
            return redis_files.needed_for_folder(home)

    def into_redis(self) -> None:
        url, database_url = self.settings.redis_url, self.settings.database_url
        if not url:
            raise UpError("Set QUINCE_REDIS_URL to the Redis that the backup is to go into.")
        with self._unpacked(None) as folder:
            has_archive = (folder / ARCHIVE).exists()
            if has_archive and not database_url:
                raise UpError(f"{self.file} holds an archive. Set QUINCE_DATABASE_URL for it.")
            with self._loaded(folder) as copy, copy.copying(self._chosen(copy), Store.connect(url)):
                if has_archive and database_url:
                    self._fill(database_url, folder)

    @contextmanager
    def _unpacked(self, within: Path | None) -> Iterator[Path]:
        with TemporaryDirectory(dir=within) as name:
            folder = Path(name)
            if redis_files.needed_for_snapshot(self.file):
                shutil.copyfile(self.file, folder / SNAPSHOT)
            else:
                try:
                    with zipfile.ZipFile(self.file) as both:
                        both.extractall(folder, [SNAPSHOT, ARCHIVE])
                except (zipfile.BadZipFile, zlib.error, EOFError, KeyError) as error:
                    raise UpError(f"{self.file} is not a whole backup: {error}.") from None
            yield folder

    @contextmanager
    def _loaded(self, folder: Path) -> Iterator[Snapshot]:
        snapshot, cache_dir = folder / SNAPSHOT, self.settings.cache_dir
        try:
            with brief_redis.loaded(snapshot, folder / "trial", cache_dir, self.say) as copy:
                yield copy
        except NotStartingError as error:
            cause = redis_files.complaint(error.log)
            raise UpError(f"{self.file} is not a whole backup. Redis says: {cause}") from None

    def _narrow(self, folder: Path) -> None:
        """The first release saved a whole server, with Quince in any of its databases."""
        with self._loaded(folder) as copy:
            dropped = copy.keep_only(self._chosen(copy))
            if dropped:
                copy.save()
        # As it came if possible, because saving it here may have raised the version it needs.
        kept = redis_files.DUMP if dropped else f"{redis_files.LOG}/{redis_files.BASE}"
        (folder / "trial" / kept).rename(folder / SNAPSHOT)

    def _chosen(self, copy: Snapshot) -> int:
        found = copy.quinces()
        if not found:
            raise UpError(f"{self.file} is a snapshot of a Redis that held no Quince.")
        if self.database in found or (self.database is None and len(found) == 1):
            return found[0] if self.database is None else self.database
        where = " and ".join(f"database {number}" for number in found)
        raise UpError(f"{self.file} holds a Quince in {where}. Choose with --from-database.")

    def _fill(self, url: str, folder: Path) -> None:
        saved, target = Database(sqlite_url(folder / ARCHIVE)), Database(url)
        with closing(saved), closing(target):
            saved.prepare()
            with snapshot(saved.engine) as db:
                copy_into(target, db, metadata)
