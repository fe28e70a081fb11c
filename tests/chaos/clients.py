"""Entering words, playing solo games and listening. Each client writes in the ledger."""

import time

from quince.lexicon.shipped import shipped_languages
from tests.chaos.check_rounds import FINAL
from tests.chaos.ledger import GameLedger, Sheet
from tests.support.api import BOARD_A

ON_BOARD_A = ["trap", "solar", "quite", "soap", "part", "pole", "rate", "sail"]
HIDDEN = shipped_languages()["en"].hidden
"""Dice spell one now and then. The rules leave it out of the results, so no client sends it."""


def some_words(random, board, more):
    tiles, size = board["tiles"], board["size"]
    rows = [tiles[start : start + size] for start in range(0, size**2, size)]
    lines = [*rows, *zip(*rows, strict=True)]
    words = ["".join(line[::step]).lower() for line in lines for step in (1, -1)]
    words = [word for word in words if word not in HIDDEN]
    return random.sample([*words, *more, *(ON_BOARD_A * 2 if tiles == BOARD_A else [])], 3)


def enter_words(wire, round_path, board, sheet, may_delete, more=()):
    words = [
        word
        for word in dict.fromkeys(some_words(wire.random, board, more))
        if word not in sheet.sent
    ]
    sheet.sent.update(words)
    status, reply = wire.send("POST", f"{round_path}/words", {"words": words})
    if status != 200:
        return
    kept = sheet.note(reply["verdicts"])
    # A copy of a resent batch may wait in a frozen lobby, and would rightly put a word back.
    if may_delete and kept and wire.tries == 1 and wire.random.random() < 0.2:
        sheet.kept.remove(kept[0])
        if wire.send("DELETE", f"{round_path}/words/{kept[0]}")[0] == 204:
            sheet.deleted.add(kept[0])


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


def collect_results(wire, ledger, unread, event):
    """Read each round's results once they are final, or else after the outage."""
    if event["type"] in FINAL:
        for past in ledger.polled[::-1]:
            if past["type"] == "results_ready":
                unread.add(past["data"]["number"])
                break
        for number in sorted(unread)[-1 if wire.outage.is_set() else 0 :]:
            if results := read_results(wire, f"{ledger.path}/rounds/{number}"):
                ledger.results[number] = results
                unread.remove(number)


def read_results(wire, round_path):
    """None in an outage of the database, for a round that left Redis just before it began."""
    status, results = wire.send("GET", f"{round_path}/results", can_wait=False)
    assert status in (200, 503), results
    return results
