"""An ordinary database works, or Quince stops with one line that says what to do."""

import os
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import psycopg
import pytest
from sqlalchemy import create_engine, inspect, text

from quince.db.engine import open_engine, outages
from quince.db.migrating import LATEST, MIGRATIONS, migrate
from quince.errors import StoreError, UnavailableError
from quince.settings import sqlite_url
from tests.support.processes import Process, free_port, wait_for


@pytest.fixture
def opened():
    engines = []
    yield lambda url: engines.append(open_engine(url)) or engines[-1]
    for engine in engines:
        engine.dispose()


def run(engine, *statements):
    with outages(), engine.begin() as connection:
        result = [connection.execute(text(each)) for each in statements][-1]
        return result.scalar() if result.returns_rows else None


def as_admin(postgres, *statements):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


def refusal(engine):
    with pytest.raises(StoreError) as caught:
        migrate(engine)
    assert not isinstance(caught.value, UnavailableError), "A service would wait for ever."
    [line] = str(caught.value).splitlines()
    return line


def test_services_that_start_together_make_the_tables_once(new_database, opened):
    url = new_database()
    with ThreadPoolExecutor(4) as threads:
        program = "import sys; from quince.db import engine, migrating as m;"
        program += "m.migrate(engine.open_engine(sys.argv[1]))"
        list(threads.map(subprocess.check_call, [[sys.executable, "-c", program, url]] * 3))
    assert run(opened(url), "SELECT count(*) FROM identity") == 1
    assert run(opened(url), "SELECT version_num FROM quince_version") == LATEST


def test_current_tables_are_opened_without_alembic(tmp_path, opened):
    migrate(opened(url := sqlite_url(tmp_path / "db")))
    program = f"""
import sys
from quince.db import engine, migrating
migrating.migrate(engine.open_engine({url!r}))
assert "alembic" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_another_programs_revision_is_left_alone(new_database, opened):
    engine = opened(new_database())
    run(engine, "CREATE TABLE alembic_version (version_num text)")
    run(engine, "INSERT INTO alembic_version VALUES ('1')")
    migrate(engine)
    assert run(engine, "SELECT count(*) FROM identity") == 1
    assert run(engine, "SELECT version_num FROM alembic_version") == "1"


def test_the_revision_of_version_1_is_carried_over(new_database, opened):
    from alembic import command
    from alembic.config import Config

    engine = opened(new_database())
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "1")
    run(engine, "INSERT INTO identity (id, paired) VALUES ('ours', true)")
    migrate(engine)
    assert run(engine, "SELECT id FROM identity") == "ours"
    assert not inspect(engine).has_table("alembic_version")


def test_another_programs_table_with_our_name_is_named_and_nothing_is_made(new_database, opened):
    engine = opened(new_database())
    run(engine, "CREATE TABLE results (theirs text)")
    assert "results" in (line := refusal(engine))
    assert line.endswith("Give Quince a database of its own.")
    assert inspect(engine).get_table_names() == ["results"]


def test_tables_of_a_later_release_are_refused(new_database, opened):
    migrate(engine := opened(new_database()))
    run(engine, "UPDATE quince_version SET version_num = '999'")
    assert "newer than this release" in refusal(engine)


def test_postgres_in_another_encoding_is_told_how_to_make_a_database(postgres, opened):
    as_admin(postgres, "CREATE DATABASE ascii ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
    assert "SQL_ASCII, and Quince needs UTF8" in refusal(opened(postgres.url("ascii")))


def test_a_postgres_user_who_may_not_make_tables_is_told_what_to_grant(postgres, opened):
    as_admin(postgres, "CREATE USER meek")
    admin = opened(url := postgres.new_database())
    run(admin, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    engine = opened(url.replace("//quince@", "//meek@"))
    assert "GRANT ALL ON SCHEMA public" in refusal(engine)
    run(admin, "GRANT ALL ON SCHEMA public TO meek")
    migrate(engine)


def test_a_postgres_url_with_an_unknown_option_is_told_which(postgres, opened):
    assert '"colour"' in refusal(opened(f"{postgres.url()}?colour=red"))


@pytest.mark.parametrize(
    "url", ["", "mysql://a:sesame@b/c", "sqlite://", "postgres://a:sesame@b:c"]
)
def test_a_url_of_no_lasting_database_is_refused_and_not_repeated(url):
    with pytest.raises(StoreError, match="Write it as") as caught:
        open_engine(url)
    assert "sesame" not in str(caught.value)


@pytest.fixture(scope="module")
def careful_user(postgres):
    """The one user of whom the server asks a password."""
    rules = postgres.folder / "data" / "pg_hba.conf"
    rules.write_text(f"host all careful 127.0.0.1/32 scram-sha-256\n{rules.read_text()}")
    as_admin(postgres, "CREATE USER careful", "SELECT pg_reload_conf()")


@pytest.mark.usefixtures("careful_user")
@pytest.mark.parametrize("password", ["open@sesame", "a@b/c:d?e#f@sesame", "%41sesame", "5%sesame"])
def test_any_postgres_password_works_and_is_never_shown(postgres, opened, monkeypatch, password):
    def engine(written):
        login = f"//careful:{written}@" if written else "//careful@"
        return opened(postgres.url().replace("//quince@", login) + "?sslmode=disable")

    as_admin(postgres, "ALTER USER careful PASSWORD 'another'")
    with pytest.raises(StoreError, match="password authentication failed") as caught:
        run(engine(password), "SELECT 1")
    assert "sesame" not in str(caught.value)

    as_admin(postgres, f"ALTER USER careful PASSWORD '{password}'")
    assert run(engine(quote(password, safe="")), "SELECT 1") == 1
    if "%41" not in password:  # In a URL, that is the letter A.
        assert run(engine(password), "SELECT 1") == 1
    monkeypatch.setenv("PGPASSWORD", password)
    assert run(engine(None), "SELECT 1") == 1


@pytest.fixture
def pooled_url(postgres):
    """Every client's transactions share one connection to the server."""
    if not (program := shutil.which("pgbouncer", path=os.environ["PATH"] + ":/usr/sbin")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("pgbouncer is not installed.")
    name, port = postgres.new_database().rpartition("/")[2], free_port()
    (config := postgres.folder / "pgbouncer.ini").write_text(
        f"[databases]\n{name} = host=127.0.0.1 port={postgres.port} user=quince\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\ndefault_pool_size = 1\n"
    )
    with Process([*postgres.as_user, program, config], postgres.folder / "pooler.log") as pooler:

        def listens():
            pooler.require_running()
            with socket.socket() as client:
                return client.connect_ex(("127.0.0.1", port)) == 0

        wait_for(listens, "pgbouncer")
        yield f"postgresql://quince@127.0.0.1:{port}/{name}"


def test_postgres_works_through_a_transaction_pooler_and_leaves_it_as_it_was(pooled_url, opened):
    for engine in [opened(f"{pooled_url}?pgbouncer=true") for _ in range(2)]:
        migrate(engine)
        assert [run(engine, "SELECT count(*) FROM identity") for _ in range(10)] == [1] * 10
    stranger = create_engine(pooled_url)
    assert run(stranger, "SHOW statement_timeout") == "0"
    assert run(stranger, "SELECT count(*) FROM pg_prepared_statements") == 0
    stranger.dispose()


def test_sqlites_files_are_for_their_owner_alone_even_if_they_were_not(tmp_path, opened):
    def modes():
        return {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}

    private = dict.fromkeys(["db", "db-wal", "db-shm"], 0o600)
    migrate(opened(sqlite_url(tmp_path / "db")))
    assert modes() == private
    for file in tmp_path.iterdir():
        file.chmod(0o644)
    migrate(opened(sqlite_url(tmp_path / "db")))
    assert modes() == private
