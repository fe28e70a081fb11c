"""What a store holds from format 2 on: an account, a match, puzzles, and an archive."""

import sqlite3
from contextlib import closing

from quince.archive.copying import copy_into
from quince.archive.database import Archive
from quince.settings import sqlite_url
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


def load_archive(statements, file, url):
    """As SQLite in `file`, and from there into the database at `url` if that is another."""
    with closing(sqlite3.connect(file)) as db:
        db.executescript("\n".join(statements))
    if url != sqlite_url(file):
        with closing(Archive(sqlite_url(file))) as saved, closing(Archive(url)) as target:
            saved.migrate()
            with saved.engine.connect() as source:
                copy_into(target, source)
