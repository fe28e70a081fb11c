"""Makes the stores beside this file, which only the released code may do.

In a checkout of b99a7b2, `PYTHONPATH=. .venv/bin/python THIS_FILE format-1`. In one of c2cdb84,
the same with `format-2`, `format-2-no-archive` and `format-1-in-2`, which opens the first.
A store is saved with its archivist far behind. Its replies are from after that has caught up.
"""

import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from unittest import mock

from tests.compat.stored_data import _commands, load
from tests.support.api import BOARD_A, Client
from tests.support.lists import add_list
from tests.support.processes import RedisServer
from tests.support.world import CLOCK, World

NAME = sys.argv[1]
IS_FIRST = NAME == "format-1"
DAY = 86_400
HELD = {"start_seconds": None, "review_seconds": None}
ACCOUNT = {"username": "Annie", "password": "a long walk by the sea"}
Store = import_module(f"quince.store{'' if IS_FIRST else '.core'}.connection").Store


def words_of(world, path):
    """From Redis, since no reply gives them away. Longest first."""
    room = path.removeprefix("/v1/").replace("s/", ":", 1)
    solution = json.loads(world.store.call("HGET", f"quince:{room}:round", "solution"))
    return sorted((row[0] for row in solution), key=lambda word: (-len(word), word))


def finished(world, player, count=1, **body):
    game = player.game(
        **(body if body.keys() & {"challenge", "day"} else {"language": "class", **body})
    )
    world.advance(1)
    if words := words_of(world, game)[:count]:
        player.enter(game, *words)
    player.finish(game)
    return game


def play_round(world, channel, host, players, extra=()):
    """Into the review. The first of the players finds most."""
    host.ok("POST", f"{channel}/start")
    world.settle()
    number, words = host.get(channel)["round"]["number"], words_of(world, channel)
    world.advance(30)
    for at, player in enumerate(players):
        own = [*words[at :: len(players)][: 3 - at], *(extra if at == 0 else ())]
        player.enter(channel, *(own or words[:1]), number=number)
    world.next_phase(channel)


def opened(host, players, boards=(BOARD_A,), rules=None, **more):
    channel = host.channel(boards, HELD | (rules or {}), language="class", **more)
    for player in players:
        player.join(channel)
    return channel


def challenge_of(player, game):
    return player.ok("POST", f"{game}/challenge")["id"]


def half_delete(player):
    """As a lobby that died just after the first step leaves it."""
    dying = mock.patch.object(Store, "run_all", side_effect=KeyboardInterrupt)
    with dying, suppress(KeyboardInterrupt):
        player.request("DELETE", "/v1/me")


def play(world, folder):
    words = "ros sor ort tro stor rost sort ost trap solar quite soap rain near tear part pore rope"
    add_list(
        world.store,
        folder,
        "class",
        f"{words} ate eat tea net ten toe one sat set sit its mad chat",
    )
    finished(world, world.anyone.player("Eve"), 3)
    world.advance(367 * DAY)
    ann, bob, cy, dee, fay, gus = world.players("Ann", "Bob", "Cy", "Dee", "Fay", "Gus")
    paths = {"old_challenge": challenge_of(ann, finished(world, ann, 2))}
    finished(world, bob, challenge=paths["old_challenge"], name="Bob the Bold")
    world.advance(40 * DAY)
    for count in range(8):
        finished(world, bob, count % 3 + 1)
    finished(world, ann, 2, board=BOARD_A)
    paths["challenge"] = challenge_of(ann, finished(world, ann, 2, name="Queen Ann"))
    finished(world, cy, challenge=paths["challenge"])
    finished(world, dee, challenge=paths["challenge"])
    finished(world, bob, challenge=challenge_of(dee, finished(world, dee, 3)))

    club = paths["club"] = opened(ann, [ann, bob, cy, dee, gus], house_players=["novice"])
    play_round(world, club, ann, [dee, cy, gus])
    cy.leave(club)
    bob.ok("PATCH", "/v1/me", {"name": "Rob"})
    ann.ok("DELETE", f"{club}/players/{gus.id}")
    dee.ok("DELETE", "/v1/me")
    ann.ok("PATCH", club, {"name": "Club", "host": bob.id})
    closed = opened(ann, [ann, cy])
    play_round(world, closed, ann, [ann, cy])
    ann.ok("DELETE", closed)
    if not IS_FIRST:
        paths |= play_format_2(world, ann, bob, cy, gus)

    world.absent = {"archivist"}
    play_round(world, club, bob, [ann, bob], ["tarpo"])
    closed = opened(cy, [cy, ann], private=True)
    play_round(world, closed, cy, [cy, ann])
    cy.ok("DELETE", closed)
    if not IS_FIRST:
        play_behind_the_archivist(world, paths, ann, bob, cy)
    finished(world, ann, challenge=challenge_of(fay, finished(world, fay, 3)))
    paths["taking"] = bob.game(challenge=paths["challenge"])
    bob.ok("POST", f"{paths['taking']}/pause")
    half_delete(fay)
    return {"Ann": ann, "Bob": bob, "Cy": cy, "Gus": gus}, paths


def play_format_2(world, ann, bob, cy, gus):
    ann.ok("PUT", "/v1/me/account", ACCOUNT)
    world.anyone.ok("POST", "/v1/sessions", ACCOUNT)
    gus.ok("PATCH", "/v1/me", {"name": "Shit"})
    rules = {"rounds": 1, "family_safe": True}
    school = opened(
        ann, [ann, bob, gus], rules=rules, teams=["Red", "Blue"], focus_words=["trap"], private=True
    )
    ann.ok("PATCH", f"{school}/players/{bob.id}", {"name": "Robert"})
    for players in ([gus, bob], [bob, ann], [ann, gus]):
        play_round(world, school, ann, players)
        ann.ok("POST", f"{school}/start")
        world.settle()
    rated = [opened(ann, [ann, bob, cy], [], {"rated": True}, private=it) for it in (False, True)]
    for _ in range(2):
        play_round(world, rated[0], ann, [ann, bob, cy])
    finished(world, ann, preset="puzzle", day=world.anyone.get(school)["server_time"][:10])
    return {"school": school, "rated": rated[0], "rated_too": rated[1]}


def play_behind_the_archivist(world, paths, ann, bob, cy):
    hal = world.anyone.player("Hal")
    committed = finished(world, cy, 2)
    finished(world, hal, 2)
    play_round(world, paths["rated"], ann, [cy, ann, bob])
    if world.archive:
        # It commits the game and the round that are waiting, and dies before Redis hears of it.
        outbox = import_module("quince.store.operations.outbox")
        tasks = import_module("quince_services.archivist.tasks")
        with mock.patch.multiple(outbox, release=mock.DEFAULT, done=mock.DEFAULT):
            for entry in outbox.due(world.store, 100):
                tasks.carry_out(world.store, world.archive, world.archive_id, entry)
        assert world.store.call("EXISTS", f"quince:game:{committed.rpartition('/')[2]}")
    hal.ok("DELETE", "/v1/me")
    play_round(world, paths["rated"], ann, [bob, cy, ann])
    for player in (ann, bob, cy):
        player.leave(paths["rated"])
    play_round(world, paths["rated_too"], ann, [cy, bob, ann])
    finished(world, ann, preset="puzzle", day="2027-01-14")


def read_all(players, paths):
    """By player, and then by path."""
    reads = {}
    for name, player in players.items():
        own = ["/v1/me", "/v1/games", "/v1/channels?mine=true"]
        own += [f"/v1/games/{it['id']}/results" for it in player.get("/v1/games")["items"]]
        if not IS_FIRST:
            own += [
                f"/v1/me/{it}"
                for it in ("history", "stats", "stats?language=class", "puzzles?month=2027-01")
            ]
            own += ["/v1/me/missed-words?language=class", "/v1/me/puzzles"]
        reads[name] = own
    reads["Ann"] += ["/v1/high-scores?language=class&limit=100"]
    if "school" in paths:
        reads["Ann"] += ["/v1/profiles/annie", "/v1/sessions"]
        reads["Ann"] += [f"{paths['school']}/standings?match={it}" for it in (1, 2, 3)]
    for name, path in paths.items():
        if name.endswith("challenge"):
            reads["Ann"].append(f"/v1/challenges/{path}")
        elif "channels" in path:
            parts = [
                "",
                "/events?after=0",
                "/rounds",
                *([] if IS_FIRST else ["/standings", "/matches"]),
            ]
            rounds = players["Ann"].get(f"{path}/rounds")["items"]
            parts += [f"/rounds/{each['number']}/results" for each in rounds]
            reads["Ann"] += [path + each for each in parts]
    replies = {it: {path: players[it].request("GET", path) for path in reads[it]} for it in reads}
    return {
        name: {path: reply.json for path, reply in its.items() if reply.status == 200}
        for name, its in replies.items()
    }


def save(server, folder):
    store, url = Store.connect(server.url, CLOCK), f"sqlite:///{folder}/archive"
    if NAME == "format-1-in-2":
        first = load(Path(__file__).with_name("format-1.json.gz"), store.raw)
        store.check_format()
        world, paths = World(store, first["now"], url), first["paths"]
        players = {name: Client(world.anyone.send, it) for name, it in first["tokens"].items()}
        world.work()
    else:
        store.check_format()
        world = World(store, database_url=url) if NAME == "format-2" else World(store)
        players, paths = play(world, folder)
    saved = {"now": world.now, "paths": paths, "commands": list(_commands(store.raw))}
    saved["tokens"] = {name: player.token for name, player in players.items()}
    if (folder / "archive").exists():
        with closing(sqlite3.connect(folder / "archive")) as db:
            saved["archive"] = list(db.iterdump())
    if NAME == "format-2-no-archive":
        world.close()
        world = World(store, world.now, url)
        players = {name: Client(world.anyone.send, it.token) for name, it in players.items()}
    world.absent = set()
    world.advance(11)  # The scheduler finishes the deletion.
    saved["reads"] = read_all(players, paths)
    if "rated_too" in paths:
        players["Ann"].ok("POST", f"{paths['rated_too']}/start")
        world.settle()
        saved["ratings"] = {
            it: players[it].get("/v1/me/stats?language=class")["rating"] for it in players
        }
    world.close()
    return saved


if __name__ == "__main__":
    stock = import_module("quince.store." + ("game_deals" if IS_FIRST else "games.boards"))
    few_boards = mock.patch.object(stock, "STOCK_SIZE", 1)
    with tempfile.TemporaryDirectory() as place, RedisServer(place) as redis, few_boards:
        text = json.dumps(save(redis, Path(place)))
    Path(__file__).with_name(f"{NAME}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
