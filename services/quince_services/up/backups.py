"""Copying all that a server stores to one file.

It is a zip of Redis's snapshot and an SQLite copy of the database. The snapshot holds one Quince,
in database 0, and nothing else.
"""

import os
import subprocess
import zipfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qsl, unquote, urlsplit

from quince.db.copying import copy_into
from quince.db.database import Database
from quince.db.engine import snapshot
from quince.live.core.connection import Store, primary_url
from quince.live.operations import transfer
from quince.schema import metadata
from quince.server import Server
from quince.settings import Settings, sqlite_url
from quince_services.up import brief_redis, redis_files
from quince_services.up.errors import NotStartingError, UpError
from quince_services.up.redis_program import find_client

TLS_OPTIONS = {"ssl_ca_certs": "--cacert", "ssl_certfile": "--cert", "ssl_keyfile": "--key"}
SNAPSHOT, ARCHIVE = "redis.rdb", "archive.sqlite3"


def back_up(settings: Settings, store: Store, file: Path, say: Callable[[str], None]) -> None:
    """Nothing waits for it. Redis is copied first: whatever it gives up after that is in SQL."""
    server, client = Server.of(settings, store), find_client(settings.cache_dir, say)
    with TemporaryDirectory(dir=file.parent) as name, closing(server.database):
        folder = Path(name)
        server.query(lambda _: None)  # Is it the right one? A full disk would refuse a write.
        _receive(client, store, folder / SNAPSHOT)
        copy = Database(sqlite_url(folder / ARCHIVE))
        with closing(copy), snapshot(server.database.engine) as db:
            copy_into(copy, db, metadata)
        if not transfer.is_alone(store):
            _narrow(folder / SNAPSHOT, transfer.database_of(store), settings.cache_dir, say)
        made = folder / "both.zip"
        with zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as both:
            for part in (SNAPSHOT, ARCHIVE):
                both.write(folder / part, part)
        made.chmod(0o600)
        made.replace(file)


def _receive(client: Path, store: Store, file: Path) -> None:
    """Redis writes it from one instant."""
    url, env = urlsplit(primary_url(store.url)), dict(os.environ)
    if url.scheme == "unix":
        address = ["-s", unquote(url.path)]
    else:
        address = ["-h", url.hostname or "127.0.0.1", "-p", str(url.port or 6379)]
    if url.scheme == "rediss":
        address.append("--tls")
        for name, value in parse_qsl(url.query):
            address += [TLS_OPTIONS[name], value] if name in TLS_OPTIONS else []
    if url.username:
        address += ["--user", unquote(url.username)]
    if url.password:
        env["REDISCLI_AUTH"] = unquote(url.password)  # Other users can read a command line.
    command = [str(client), *address, "--rdb", str(file)]
    done = subprocess.run(command, env=env, capture_output=True, text=True, errors="replace")
    if done.returncode == 0:
        return
    reason = done.stderr.strip().rpartition("\n")[2].rstrip(". ")
    if "NOPERM" in done.stderr or "unknown command" in done.stderr:
        reason += (
            ". Redis sends a snapshot only to a user with the rights +sync and +replconf."
            " Name such a user in QUINCE_REDIS_URL, or use your provider's backups"
        )
    raise UpError(f"The backup failed: {reason}.")


def _narrow(file: Path, database: int, cache_dir: Path, say: Callable[[str], None]) -> None:
    """Redis sends all its databases. Drop whatever belongs to others."""
    folder = file.with_name("narrowing")
    try:
        with brief_redis.loaded(file, folder, cache_dir, say) as copy:
            copy.keep_only(database)
            copy.save()
    except NotStartingError as error:
        raise UpError(
            "The backup failed: this Redis holds more than Quince, and its snapshot could not be"
            f" opened here to drop the rest ({redis_files.complaint(error.log)})."
            " Put the server's own redis-server on PATH."
        ) from None
    (folder / redis_files.DUMP).rename(file)
