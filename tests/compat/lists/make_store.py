"""Makes `store.json.gz`, which only the first release's own code may do.

In a checkout of b99a7b2: `PYTHONPATH=. .venv/bin/python THIS_FILE`.
"""

import gzip
import json
import tempfile
from pathlib import Path
from unittest import mock

from quince.store import game_deals, languages
from quince.store.connection import Store

from quince.lexicon.shipped import shipped_languages
from quince.rules.dice import roll
from tests.compat.stored_data import _commands
from tests.support.lists import add_list, remove_list
from tests.support.processes import RedisServer
from tests.support.world import CLOCK, World

IMPORTS = {
    "fr": "rat tare rate tarte art été tête terre arête être taré merde",
    "pl": "kot tok oko kto koto tako kat akt tak atak tłok",
    "pt": "mãe ama mão amam mamão amo oma mamã",
    "sv": "ros sor ort tro stor rost sort ost",
}
REMOVED = ("pt", "sv")
NUMBERS = (1, 7, 123456)


def best_word(player, language, board):
    """A word of the board, from a game that is played to find one."""
    solution = player.finish(player.game(language=language, board=board["tiles"]))["solution"]
    return max((entry["word"] for entry in solution), key=len)


def play(world, ann, bob, language):
    def finished(**body):
        game = ann.game(language=language, **body)
        world.advance(0.001)
        ann.enter(game, best_word(bob, language, ann.get(game)["board"]))
        ann.finish(game)
        return game

    ranked, daily, paused = finished(), finished(daily=True), ann.game(language=language)
    word = best_word(bob, language, ann.get(paused)["board"])
    ann.ok("POST", f"{paused}/pause")
    challenge = ann.ok("POST", f"{ranked}/challenge")["id"]
    return {
        "ranked": ranked,
        "daily": daily,
        "paused": paused,
        "challenge": challenge,
        "word": word,
    }


def start_round(world, ann, bob, language):
    channel = ann.channel((), {"size": 4, "min_length": 3}, language=language)
    ann.join(channel)
    world.next_phase(channel)
    board = ann.get(channel)["round"]["board"]
    return {"channel": channel, "round_word": best_word(bob, language, board)}


def save(world, folder):
    ann, bob = world.players("Ann", "Bob")
    for language, words in IMPORTS.items():
        add_list(world.store, folder, language, words)
    offered = languages.every(world.store)
    boards = {
        each.id: {
            size: [each.show(each.board(roll(dice, n))) for n in NUMBERS]
            for size, dice in each.dice.items()
        }
        for each in offered
    }
    played = {each.id: play(world, ann, bob, each.id) for each in offered}
    reads = [f"/v1/high-scores?language={each.id}" for each in offered]
    reads += [f"{paths['ranked']}/results" for paths in played.values()]
    reads = {path: ann.get(path) for path in reads}
    for language in REMOVED:
        remove_list(world.store, language)
        del played[language]
    for language in played:
        played[language] |= start_round(world, ann, bob, language)
    assert len(shipped_languages()) == 4
    return {
        "now": world.now,
        "tokens": {"Ann": ann.token, "Bob": bob.token},
        "numbers": NUMBERS,
        "boards": boards,
        "played": played,
        "ann_reads": reads,
        "commands": list(_commands(world.store.raw)),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, RedisServer(folder) as server:
        world = World(Store.connect(server.url, CLOCK))
        with mock.patch.object(game_deals, "STOCK_SIZE", 1):
            saved = json.dumps(save(world, Path(folder)))
        world.close()
    Path(__file__).with_name("store.json.gz").write_bytes(gzip.compress(saved.encode(), mtime=0))
