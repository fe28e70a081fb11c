"""How the Redis of `quince up` is run: durable, and reachable by its owner alone."""

import hashlib
import os
import socket
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from quince_services.up import redis_files
from quince_services.up.errors import NotStartingError, UpError
from quince_services.up.folders import private_folder
from quince_services.up.redis_program import find_redis

NO_LIMIT = "0"
MAX_SOCKET_BYTES = 100


@dataclass(frozen=True)
class PrivateRedis:
    program: Path
    folder: Path
    socket_path: Path
    max_memory: str

    @classmethod
    def prepare(cls, program: Path, folder: Path, max_memory: str = "1gb") -> "PrivateRedis":
        folder = private_folder(folder.absolute())
        return cls(program, folder, _socket_for(folder), max_memory)

    @classmethod
    def for_data(
        cls, folder: Path, cache_dir: Path, say: Callable[[str], None], max_memory: str
    ) -> "PrivateRedis":
        """The private Redis of a folder, with a program that can read what it holds."""
        program = find_redis(cache_dir, say, redis_files.needed_for_folder(folder))
        return cls.prepare(program, folder, max_memory)

    @property
    def url(self) -> str:
        return f"unix://{quote(os.fsencode(self.socket_path))}"

    @property
    def command(self) -> list[str]:
        options = {
            "port": "0",
            "unixsocket": str(self.socket_path),
            "unixsocketperm": "600",
            "dir": str(self.folder),
            "appendonly": "yes",
            "appendfsync": "always",
            "save": "",
            "maxmemory": self.max_memory,
            "maxmemory-policy": "noeviction",
            # A backup would wait five seconds for others to share its snapshot.
            "repl-diskless-sync-delay": "0",
        }
        words = [word for name, value in options.items() for word in (f"--{name}", value)]
        return [str(self.program), *words]

    @contextmanager
    def explaining_damage(self) -> Iterator[None]:
        """If it does not start within this block, see whether its files are the cause."""
        try:
            yield
        except NotStartingError as error:
            if "Unknown command" in str(error):
                raise UpError(
                    f"A newer Redis than {self.program} has written to {self.folder}."
                    f" Put that one first on PATH. (See {error.log})"
                ) from error
            if damage := redis_files.damage(self.program, self.folder):
                raise UpError(f"The Redis server does not start. {damage}") from error
            raise

    def is_ready(self) -> bool:
        """False until it listens and has read its data back."""
        try:
            with socket.socket(socket.AF_UNIX) as connection:
                connection.settimeout(2)
                connection.connect(str(self.socket_path))
                connection.sendall(b"PING\r\n")
                return connection.recv(64).startswith(b"+PONG")
        except OSError:
            return False


def _socket_for(folder: Path) -> Path:
    """Beside the data where that fits. A folder always gets the same socket."""
    beside = folder / "redis.sock"
    if len(os.fsencode(beside)) <= MAX_SOCKET_BYTES:
        return beside
    # Not TMPDIR, which may be just as long.
    short = Path(f"/tmp/quince-{os.getuid()}")
    short.mkdir(mode=0o700, exist_ok=True)
    found = short.lstat()
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.getuid() or found.st_mode & 0o077:
        raise UpError(f"{short} is not yours alone. Remove it, or use a shorter data folder.")
    return short / f"{hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]}.sock"
