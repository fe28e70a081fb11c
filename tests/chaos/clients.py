"""The players and listeners of a chaos run. Each runs in a thread, and writes in the ledger."""

import time

from quince.lexicon.shipped import shipped_languages
from tests.chaos.ledger import GameLedger, Sheet
from tests.chaos.wire import Wire
from tests.support.api import BOARD_A

RULES = {"size": 4, "start_seconds": 0, "round_seconds": 1, "review_seconds": 1}
ON_BOARD_A = ["trap", "solar", "quite", "soap", "part", "pole", "rate", "sail"]
HIDDEN = shipped_languages()["en"].hidden
"""Dice spell one now and then. The rules leave it out of the results, so no client sends it."""


def channel_body(place):
    """Half play matches on a written board, where real words are known. Half play dice."""
    match = {"boards": [BOARD_A], "focus_words": ["pole", "mech"]}
    kinds = [
        match | {"rules": RULES | {"rounds": 2}, "teams": ["Red", "Blue"]},
        {"rules": RULES | {"unknown_words": "trust"}},
        match | {"rules": RULES | {"rounds": 3, "table_size": 3}},
        {"rules": RULES | {"size": 5, "rated": True}},
    ]
    house = ["expert"] if place % 3 == 0 else []
    return {"name": "Chaos", "house_players": house} | kinds[place % len(kinds)]


def some_words(random, board):
    tiles, size = board["tiles"], board["size"]
    rows = [tiles[start : start + size] for start in range(0, size**2, size)]
    lines = [*rows, *zip(*rows, strict=True)]
    words = ["".join(line[::step]).lower() for line in lines for step in (1, -1)]
    words = [word for word in words if word not in HIDDEN]
    return random.sample(words + (ON_BOARD_A * 2 if tiles == BOARD_A else []), 3)


def enter_words(wire, round_path, board, sheet, may_delete):
    words = [
        word for word in dict.fromkeys(some_words(wire.random, board)) if word not in sheet.sent
    ]
    sheet.sent.update(words)
    status, reply = wire.send("POST", f"{round_path}/words", {"words": words})
    if status != 200:
        return
    taken = [v["word"] for v in reply["verdicts"] if v["verdict"] in ("accepted", "duplicate")]
    sheet.kept.update(taken)
    # A copy of a resent batch may wait in a frozen lobby, and would rightly put a word back.
    if may_delete and taken and wire.tries == 1 and wire.random.random() < 0.2:
        sheet.kept.remove(taken[0])
        if wire.send("DELETE", f"{round_path}/words/{taken[0]}")[0] == 204:
            sheet.deleted.add(taken[0])


def play_channel(players, ledger, stopping):
    while not stopping.is_set():
        for wire in players:
            channel = wire.ok("PUT", f"{ledger.path}/players/me")
            if channel["phase"] == "playing" and channel["me"]["playing"]:
                number, board = channel["round"]["number"], channel["round"]["board"]
                sheet = ledger.sheets[number, wire.id]
                enter_words(wire, f"{ledger.path}/rounds/{number}", board, sheet, may_delete=True)
            elif channel["phase"] == "review":
                vote(wire, ledger, channel["round"]["number"])
        host(players[0], ledger, channel)
        time.sleep(0.3)


def vote(wire, ledger, number):
    round_path = f"{ledger.path}/rounds/{number}"
    questionable = wire.ok("GET", f"{round_path}/results")["questionable"]
    words = [each["word"] for each in questionable if each["player"] != wire.id]
    # One vote on each word, since a late copy of an earlier vote would rightly undo a change.
    if words and wire.id not in (cast := ledger.votes[number, word := wire.random.choice(words)]):
        accept = wire.random.random() < 0.7
        status, _ = wire.send("PUT", f"{round_path}/votes/{word}", {"accept": accept})
        cast[wire.id] = accept, status == 200


def host(wire, ledger, channel):
    """Now and then: throw the next board away, cut a phase short, rule, or let a stranger in."""
    draw, path = wire.random.random(), ledger.path
    strangers = [each["id"] for each in channel["players"] if each["name"] == "Latecomer"]
    if channel["phase"] == "finished" or draw < 0.05:
        wire.ok("POST", f"{path}/start")
    elif draw < 0.1:
        wire.ok("PATCH", path, {"rules": {"wrap": wire.random.random() < 0.5}})
    elif draw < 0.15:
        wire.ok("POST", f"{path}/stop")
    elif draw < 0.25 and strangers:
        ledger.removed.add(strangers[0])
        wire.ok("DELETE", f"{path}/players/{strangers[0]}")
    elif draw < 0.25:
        Wire(wire.urls, wire.random).player("Latecomer").ok("PUT", f"{path}/players/me")
    elif draw < 0.7 and channel["phase"] == "review":
        number = channel["round"]["number"]
        word = min(ledger.sheets[number, wire.id].kept, default=None)
        if word and (number, word) not in ledger.rulings:
            accept = wire.random.random() < 0.5
            status, _ = wire.send(
                "PUT", f"{path}/rounds/{number}/rulings/{word}", {"accept": accept}
            )
            ledger.rulings[number, word] = accept, status == 200


def play_games(wire, ledger, stopping):
    while not stopping.is_set():
        path, played = play_game(wire, {"rules": {"round_seconds": None}})
        ledger.games.append(played)
        challenge = wire.ok("POST", f"{path}/challenge")["id"]
        _, replayed = play_game(wire, {"challenge": challenge})
        replayed.recorded = [word["word"] for word in played.results["players"][0]["words"]]
        ledger.games.append(replayed)
        time.sleep(0.5)


def play_game(wire, body):
    game = wire.ok("POST", "/v1/games", body)
    path, sheet = f"/v1/games/{game['id']}", Sheet()
    for step in ("pause", "resume", "give-up"):
        enter_words(wire, path, game["board"], sheet, may_delete=False)
        wire.ok("POST", f"{path}/{step}")
    while (reply := wire.send("GET", f"{path}/results?wait=2"))[0] != 200:
        assert reply[1]["code"] == "results_pending", reply
    return path, GameLedger(path, wire.id, sheet, reply[1])


def listen(read, ledger, events, aborted, on_event=lambda _: None):
    """Follow a channel until the last event that its final state names."""

    def done():
        last = events[-1]["id"] if events else "0"
        return aborted.is_set() or (ledger.final and int(last) >= int(ledger.final["cursor"]))

    while not done():
        for event in read(ledger.path, events[-1]["id"] if events else 0):
            events.append(event)
            on_event(event)


def collect_results(wire, ledger, event):
    """Read each round's results once they are final, long before the channel forgets them."""
    if event["type"] in ("round_started", "channel_idle", "match_ended"):
        for past in ledger.polled[::-1]:
            if past["type"] == "results_ready":
                number = past["data"]["number"]
                ledger.results[number] = wire.ok("GET", f"{ledger.path}/rounds/{number}/results")
                return
