import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from examples.bot import find_words
from tests.support.processes import Process, Stack, wait_for
from tests.up.playing import BOARD, Player

ROOT = Path(__file__).parents[2]
# -I -S: the bot must get by with the standard library.
BOT = [sys.executable, "-I", "-S", str(ROOT / "examples" / "bot.py")]


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("stack")) as stack:
        yield stack.url


def run_bot(url, channel, *options):
    command = [*BOT, "--url", url, "--channel", channel.rpartition("/")[2], *options]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_bot_follows_paths_across_the_edge_only_on_a_wrapped_board():
    known = {"quite", "solar", "loll", "hmec", "zebra"}
    board = {"size": 4, "tiles": BOARD}
    assert find_words(board | {"wrap": False}, known) == {"quite", "solar"}
    assert find_words(board | {"wrap": True}, known) == {"quite", "solar", "hmec"}


def test_the_bot_starts_from_a_list_learns_the_solution_and_leaves(url, tmp_path):
    words = tmp_path / "words.txt"
    words.write_bytes(b"\xef\xbb\xbfQuite\r\nsolar\r\nzebra\r\nrat\r\n")
    ann = Player(url)
    channel = ann.create_channel(review_seconds=1)

    done = run_bot(url, channel, "--words", str(words), "--rounds", "2")

    assert (done.returncode, done.stderr) == (0, "")
    solution = ann.call("GET", f"{channel}/rounds/1/results")["solution"]
    assert done.stdout.splitlines()[1:] == [
        "Round 1: 2 words, 4 points",
        f"Round 2: {len(solution)} words, {sum(word['points'] for word in solution)} points",
    ]
    assert not any(player["playing"] for player in ann.call("GET", channel)["players"])


def test_the_bot_sits_in_the_bots_channel_unless_told_otherwise(url, tmp_path):
    with Process([*BOT, "--url", url], tmp_path / "bot.log") as bot:
        wait_for(lambda: bot.require_running() or "Joined" in bot.output, "the bot to join")
        players = Player(url).call("GET", "/channels/bots")["players"]
    assert [(player["name"], player["bot"]) for player in players] == [("Example bot", True)]


def test_the_bot_says_why_it_was_refused(url):
    done = run_bot(url, "euclidian")
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert "bots_not_allowed" in line


def test_the_curl_walk_plays_the_round_that_it_describes(url):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/clients/curl.md").read_text(), re.DOTALL)
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", "echo\n".join(blocks)],
        env=os.environ | {"QUINCE": url, "ROUND_SECONDS": "5"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")

    channels, started, sent, _, results = map(json.loads, filter(None, done.stdout.splitlines()))
    assert "bots" in {channel["id"] for channel in channels["items"]}
    assert "round_started" in {event["type"] for event in started["events"]}
    assert {entry["word"]: entry["verdict"] for entry in sent["verdicts"]} == {
        "tra": "too_short",
        "zebra": "not_on_board",
    } | dict.fromkeys(["quite", "solar", "trap", "lopd"], "accepted")
    [ann] = results["players"]
    assert {entry["word"]: (entry["status"], entry["points"]) for entry in ann["words"]} == {
        "quite": ("unique", 2),
        "solar": ("unique", 2),
        "lopd": ("questionable", 0),
    }
