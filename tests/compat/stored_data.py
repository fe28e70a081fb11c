"""A server's whole store, caught in the middle of play, beside what its API said at that moment.

It is kept as the commands that write it again, which any version of Redis can take.
"""

import gzip
import json
from unittest import mock

from quince.live.games import boards
from tests.compat import stored_groups, stored_record
from tests.support.api import BOARD_A, Client
from tests.support.lists import add_list
from tests.support.stored import commands_for

ONCE = {"Idempotency-Key": "saved"}


def save(world, folder, file):
    world.store.check_format()
    with mock.patch.object(boards, "STOCK_SIZE", 1):
        cy, record = stored_record.play(world)
        classroom = stored_groups.finished(world)
        world.absent = {"archivist"}  # So the rest is caught on its way to the archive.
        players, paths = _play(world, folder)
        groups = stored_groups.under_way(world, *classroom)
    reads = [
        "/v1/me",
        "/v1/games",
        "/v1/channels?mine=true",
        "/v1/languages/class",
        *paths.values(),
    ]
    reads += [f"{paths[name]}/results" for name in ("ranked", "taken", "daily")]
    for channel in (paths["voting"], paths["playing"]):
        reads += [f"{channel}/{rest}" for rest in ("events?after=0", "rounds", "rounds/1/results")]
    reads += ["/v1/high-scores", "/v1/high-scores?daily=2027-01-15", "/v1/words/class/tarpo"]
    saved = {
        "now": world.now,
        "tokens": {name: player.token for name, player in players.items()},
        "paths": paths,
        "ann_reads": {path: players["Ann"].get(path) for path in reads},
        "cy": {
            "token": cy.token,
            "paths": record,
            "reads": {path: cy.get(path) for path in stored_record.reads(record)},
        },
        "groups": groups | {"reads": {path: classroom[0].get(path) for path in groups["reads"]}},
        "archive": stored_record.dump_archive(folder / "archive"),
        "commands": list(commands_for(world.store.raw)),
    }
    file.write_bytes(gzip.compress(json.dumps(saved, indent=1).encode(), mtime=0))


def load(file, client):
    """Write a file's store into an empty Redis, and return the rest of the file."""
    saved = json.loads(gzip.decompress(file.read_bytes()))
    for command in saved.pop("commands"):
        client.execute_command(*(part.encode("latin-1") for part in command))
    return saved


def players_of(saved, world):
    return [Client(world.anyone.send, token) for token in saved["tokens"].values()]


def _play(world, folder):
    ann, bob = world.players("Ann", "Bob")
    add_list(world.store, folder, "class", "trap tarpo solar", like="en")
    held = {"review_seconds": None}
    paths = {
        "voting": ann.channel(rules=held, private=True),
        "playing": ann.channel(rules=held, language="class", house_players=["novice"]),
    }
    for channel in paths.values():
        ann.join(channel)
        bob.join(channel)
    world.advance(10)
    for channel in paths.values():
        ann.enter(channel, "trap", "solar", "tarpo")
        bob.enter(channel, "trap", "soap")
    world.advance(181)
    bob.ok("PUT", f"{paths['voting']}/rounds/1/votes/tarpo", {"accept": True})

    def finished(**body):
        game = ann.game(**body)
        world.advance(0.001)
        scout = bob.game(board=ann.get(game)["board"]["tiles"])
        ann.enter(game, bob.finish(scout)["solution"][0]["word"])
        ann.finish(game)
        return game

    paths |= {"ranked": finished(), "daily": finished(daily=True)}
    challenge = ann.ok("POST", f"{paths['ranked']}/challenge")["id"]
    paths |= {"challenge": f"/v1/challenges/{challenge}", "taken": finished(challenge=challenge)}
    paths["paused"] = "/v1/games/" + ann.ok("POST", "/v1/games", {"board": BOARD_A}, ONCE)["id"]
    ann.enter(paths["paused"], "trap")
    ann.ok("POST", f"{paths['paused']}/pause")
    ann.ok("POST", f"{paths['playing']}/start")
    ann.enter(paths["playing"], "quite", number=2)
    world.settle()
    return {"Ann": ann, "Bob": bob}, paths
