"""Copying all of Redis's data to one file, and starting again from such a file."""

import os
import shutil
import subprocess
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from quince.settings import Settings
from quince_services.up.errors import UpError
from quince_services.up.lock import locked
from quince_services.up.redis_program import find_redis

TLS_OPTIONS = {"ssl_ca_certs": "--cacert", "ssl_certfile": "--cert", "ssl_keyfile": "--key"}
BASE = "appendonly.aof.1.base.rdb"


def back_up(settings: Settings, file: Path) -> None:
    """Redis writes the file from one instant, while play goes on."""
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
    partial = file.with_name(f"{file.name}.partial")
    partial.touch(mode=0o600)
    try:
        _run([_tool(settings, "cli"), *address, "--rdb", partial], "The backup failed", env)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def restore(settings: Settings, file: Path) -> None:
    """Redis ignores a snapshot when it has a log, so the snapshot has to begin a new log."""
    log = settings.data_dir / "redis" / "appendonlydir"
    with locked(settings.data_dir):
        if log.exists():
            raise UpError(f"{settings.data_dir} holds games already. Restore into a new folder.")
        _run([_tool(settings, "check-rdb"), file], f"{file} is not a whole backup")
        log.parent.mkdir(mode=0o700, exist_ok=True)
        partial = log.with_name("restoring")
        partial.mkdir(exist_ok=True)
        shutil.copyfile(file, partial / BASE)
        (partial / "appendonly.aof.manifest").write_text(f"file {BASE} seq 1 type b\n")
        partial.rename(log)


def _tool(settings: Settings, name: str) -> Path:
    server = find_redis(settings.cache_dir)
    return server.with_name(server.name.replace("server", name))


def _run(command: list[str | Path], failure: str, env: dict[str, str] | None = None) -> None:
    done = subprocess.run(command, env=env, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        reason = done.stderr.strip().rpartition("\n")[2]
        raise UpError(f"{failure}: {reason}" if reason else f"{failure}.")
