"""What the bridge remembers between runs: its channel, and the token of each chat user.

Words and standings are on the server, so a bridge that is killed loses none.
"""

import sqlite3
from dataclasses import dataclass
from pathlib import Path


class StateError(Exception):
    """The file cannot be used."""


@dataclass(frozen=True)
class Identity:
    id: str
    token: str


class State:
    """An SQLite file that only its owner can read, and only one bridge can open."""

    def __init__(self, file: Path) -> None:
        try:
            file.parent.mkdir(0o700, parents=True, exist_ok=True)
            file.touch(0o600)
            file.chmod(0o600)
            self._db = sqlite3.connect(file, 0, isolation_level=None, check_same_thread=False)
            self._db.executescript("""
                PRAGMA locking_mode = EXCLUSIVE;
                BEGIN EXCLUSIVE;
                CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT);
                CREATE TABLE IF NOT EXISTS players (nick TEXT PRIMARY KEY, id TEXT, token TEXT);
                COMMIT;
            """)
        except (OSError, sqlite3.Error) as error:
            busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            why = "another bridge is running in this chat" if busy else error
            raise StateError(f"Cannot use {file}: {why}.") from error

    def get(self, name: str) -> str | None:
        row = self._db.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return str(row[0]) if row else None

    def set(self, name: str, value: str) -> None:
        self._db.execute("REPLACE INTO settings VALUES (?, ?)", [name, value])

    def player(self, nick: str) -> Identity | None:
        row = self._db.execute("SELECT id, token FROM players WHERE nick = ?", [nick]).fetchone()
        return Identity(*row) if row else None

    def token_of(self, player_id: str) -> str | None:
        row = self._db.execute("SELECT token FROM players WHERE id = ?", [player_id]).fetchone()
        return str(row[0]) if row else None

    def save_player(self, nick: str, player: Identity) -> None:
        self._db.execute("REPLACE INTO players VALUES (?, ?, ?)", [nick, player.id, player.token])

    def next_number(self, name: str) -> int:
        number = int(self.get(name) or 0) + 1
        self.set(name, str(number))
        return number
