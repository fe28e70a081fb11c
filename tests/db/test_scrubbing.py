"""What was deleted leaves the stores' logs too."""

import pytest
from sqlalchemy import text

from quince.db import scrubbing
from quince.db.engine import open_engine, snapshot
from quince.errors import UnavailableError
from quince.settings import sqlite_url
from tests.db.test_setups import run
from tests.support.api import Client
from tests.support.processes import Stack, wait_for

NAME = "Zebulon Quirk"


def holding(folder):
    """The files that have the name. Redis may delete one at any moment."""
    try:
        files = [file for file in folder.rglob("*") if file.is_file()]
        return {file.name for file in files if NAME.encode() in file.read_bytes()}
    except FileNotFoundError:
        return holding(folder)


@pytest.mark.slow
def test_a_deleted_players_name_is_in_no_file_soon_after_the_archivist_starts(tmp_path):
    with Stack(tmp_path, redis_args=["--rdbcompression", "no"]) as stack:
        player = Client.of_url(stack.url).player(NAME)
        player.finish(player.game())
        wait_for(lambda: player.get("/v1/me/history")["items"], "the game to be archived")
        assert any(name.endswith(".aof") for name in holding(tmp_path))
        player.ok("DELETE", "/v1/me")
        stack.kill("archivist")
        stack.start("archivist")
        wait_for(lambda: not holding(tmp_path), "the name to go")


def test_sqlites_log_is_emptied_once_no_reader_needs_it(tmp_path):
    engine = open_engine(sqlite_url(tmp_path / "db"))
    run(engine, "CREATE TABLE names (name)", f"INSERT INTO names VALUES ('{NAME}')")
    with snapshot(engine) as backup:
        backup.execute(text("SELECT * FROM names")).all()
        run(engine, "DELETE FROM names")
        with pytest.raises(UnavailableError):
            scrubbing.empty_sqlite_log(engine)
    assert "db-wal" in holding(tmp_path)
    scrubbing.empty_sqlite_log(engine)
    assert holding(tmp_path) == set()
    engine.dispose()
