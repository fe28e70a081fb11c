"""Copying all that a server stores to one file, and starting again from such a file.

With an archive it is a zip of Redis's snapshot and an SQLite copy. Without, it is the snapshot.
"""

import os
import shutil
import subprocess
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qsl, unquote, urlsplit

from quince.archive.copying import copy_into
from quince.archive.database import Archive, WrongArchiveError
from quince.settings import Settings, sqlite_url
from quince.store.core.connection import Store
from quince.store.operations import outbox
from quince_services.up.errors import UpError
from quince_services.up.lock import locked
from quince_services.up.redis_program import find_redis

TLS_OPTIONS = {"ssl_ca_certs": "--cacert", "ssl_certfile": "--cert", "ssl_keyfile": "--key"}
BASE = "appendonly.aof.1.base.rdb"
SNAPSHOT, ARCHIVE = "redis.rdb", "archive.sqlite3"


def back_up(settings: Settings, file: Path) -> None:
    """Play goes on. Only the archivists wait, so each result is in one store or the other."""
    archive_id, url = outbox.archive_id(Store.connect(settings.store_url())), settings.archive_url()
    with TemporaryDirectory(dir=file.parent) as name:
        folder = Path(name)
        made = folder / SNAPSHOT
        if archive_id is None:
            _snapshot(settings, made)
        elif url is None:
            raise WrongArchiveError
        else:
            copy = Archive(sqlite_url(folder / ARCHIVE))
            with closing(copy), closing(Archive(url)) as live, live.writing(archive_id) as db:
                _snapshot(settings, made)
                copy_into(copy, db)
            made = folder / "both.zip"
            with zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as both:
                for part in (SNAPSHOT, ARCHIVE):
                    both.write(folder / part, part)
        made.chmod(0o600)
        made.replace(file)


def _snapshot(settings: Settings, file: Path) -> None:
    """Redis writes it from one instant."""
    url, env = urlsplit(settings.store_url()), dict(os.environ)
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
    _run([_tool(settings, "cli"), *address, "--rdb", file], "The backup failed", env)


def restore(settings: Settings, file: Path) -> None:
    """Redis ignores a snapshot when it has a log, so the snapshot has to begin a new log."""
    log = settings.data_dir / "redis" / "appendonlydir"
    with locked(settings.data_dir):
        if log.exists():
            raise UpError(f"{settings.data_dir} holds games already. Restore into a new folder.")
        log.parent.mkdir(mode=0o700, exist_ok=True)
        with TemporaryDirectory(dir=log.parent) as name:
            folder = Path(name)
            (partial := folder / "log").mkdir()
            with file.open("rb") as start:
                has_archive = start.read(2) == b"PK"
            if has_archive:
                _restore_archive(settings, file, folder)
                (folder / SNAPSHOT).rename(partial / BASE)
            else:
                _run([_tool(settings, "check-rdb"), file], f"{file} is not a whole backup")
                shutil.copyfile(file, partial / BASE)
            (partial / "appendonly.aof.manifest").write_text(f"file {BASE} seq 1 type b\n")
            partial.rename(log)


def _restore_archive(settings: Settings, file: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(file) as both:
            both.extractall(folder, [SNAPSHOT, ARCHIVE])
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError) as error:
        raise UpError(f"{file} is not a whole backup: {error}.") from None
    saved = Archive(sqlite_url(folder / ARCHIVE))
    target = Archive(settings.database_url or sqlite_url(settings.data_dir / ARCHIVE))
    with closing(saved), closing(target):
        saved.migrate()
        saved.read(saved.identity()[0], lambda db: copy_into(target, db))


def _tool(settings: Settings, name: str) -> Path:
    server = find_redis(settings.cache_dir)
    return server.with_name(server.name.replace("server", name))


def _run(command: list[str | Path], failure: str, env: dict[str, str] | None = None) -> None:
    done = subprocess.run(command, env=env, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        reason = done.stderr.strip().rpartition("\n")[2]
        raise UpError(f"{failure}: {reason}" if reason else f"{failure}.")
