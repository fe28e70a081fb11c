"""What a store holds from format 2 on: an account, a match, puzzles, and an archive."""

import sqlite3
from contextlib import closing

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, func, make_url, select

from quince.db.database import Database
from quince.db.migrating import MIGRATIONS
from tests.support.api import BOARD_A

ACCOUNT = {"username": "cyril", "password": "a long walk by the sea"}


def play(world):
    """Returns Cy, who has the account, and the paths of what Cy has played."""
    cy, dee = world.players("Cy", "Dee")
    cy.ok("PUT", "/v1/me/account", ACCOUNT)
    rules = {"rounds": 1, "start_seconds": None, "review_seconds": 1}
    match = cy.channel(rules=rules, teams=["Red", "Blue"], focus_words=["tarpo"], private=True)
    rated = cy.channel([], {**rules, "rated": True, "table_size": 2}, private=True)
    for channel in (match, rated):
        cy.join(channel)
        dee.join(channel)
        cy.ok("POST", f"{channel}/start")
        world.settle()
        cy.enter(channel, "tarpo", "solar")
        cy.ok("POST", f"{channel}/stop")
        world.advance(1)
        world.advance(1)
    paths = {"match": match, "rated": rated, "game": cy.game(board=BOARD_A)}
    cy.enter(paths["game"], "trap")
    cy.finish(paths["game"])
    paths["given_up"] = cy.game(preset="puzzle", day="2027-01-14")
    cy.finish(paths["given_up"])
    paths["puzzle"] = cy.game(preset="puzzle", day="2027-01-15")
    cy.ok("POST", f"{paths['puzzle']}/hint")
    world.settle()
    return cy, paths


def reads(paths):
    mine = ["", "/history", "/stats", "/puzzles", "/missed-words"]
    of_channels = ["standings", "matches", "rounds", "rounds/1/results"]
    return [
        *paths.values(),
        *(f"/v1/me{rest}" for rest in mine),
        *(f"{paths[name]}/{rest}" for name in ("match", "rated") for rest in of_channels),
        *(f"{paths[name]}/results" for name in ("game", "given_up")),
        "/v1/profiles/cyril",
    ]


def dump_archive(file):
    with closing(sqlite3.connect(file)) as db:
        return list(db.iterdump())


def load_archive(statements, url):
    """Into an empty database of either kind, with the tables that the release had."""
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(make_url(url).database)) as db:
            db.executescript("\n".join(statements))
        return
    saved, tables = create_engine("sqlite://"), MetaData()
    with saved.connect() as source, closing(Database(url)) as target, target.engine.begin() as db:
        source.connection.executescript("\n".join(statements))
        tables.reflect(source)
        (version,) = (it for it in tables.tables.values() if it.name.endswith("_version"))
        config = Config(attributes={"connection": db, "version_table": version.name})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, source.scalar(version.select()))
        tables.remove(version)
        for table in tables.sorted_tables:
            for column in table.c:
                column.type.none_as_null = True  # Or a JSON column would get the text `null`.
            if rows := source.execute(table.select()).mappings().all():
                db.execute(table.insert(), rows)
            if "id" in table.c and table.autoincrement_column is not None:
                sequence = func.pg_get_serial_sequence(table.name, "id")
                db.execute(select(func.setval(sequence, func.max(table.c.id))))
    saved.dispose()
