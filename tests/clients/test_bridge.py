"""The chat bridge as a process, between a real ngircd and a real server with its limits on."""

import re
import signal
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import quince
from quince.lexicon.names import holds_slur
from quince_client import Client, every, find_words
from quince_irc import wording
from tests.support.ngircd import PASSWORD, Chatter, Ngircd
from tests.support.processes import QUINCE, Process, clean_env, wait_for
from tests.up.playing import BOARD

COMMAND = Path(sys.executable).with_name("quince-irc")
ENGLISH = quince.shipped_languages()["en"]
RULES = {"rounds": 2, "round_seconds": 600, "review_seconds": "null", "start_seconds": 0}


@pytest.fixture(scope="module")
def irc(tmp_path_factory):
    with Ngircd(tmp_path_factory.mktemp("ngircd")) as server:
        yield server


@pytest.fixture
def bridge(stack, irc, tmp_path):
    """Starts one in a channel, over TLS."""
    started = []

    def start(channel, env=(), **rules):
        command = [COMMAND, f"ircs://127.0.0.1:{irc.tls_port}/{channel}", "--url", stack.url]
        command += ["--rate", "20/1", *(f"--rule={a}={b}" for a, b in (RULES | rules).items())]
        settings = clean_env(
            QUINCE_IRC_PASSWORD=PASSWORD,
            SSL_CERT_FILE=str(irc.certificate),
            XDG_STATE_HOME=str(tmp_path),
        )
        started.append(Process(command, tmp_path / f"{len(started)}.log", settings | dict(env)))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        assert "Traceback" not in process.output
        assert PASSWORD not in process.output


def as_host(stack, tmp_path):
    """The client and the channel of a bridge that is not running."""
    [file] = tmp_path.glob("quince-irc/*.sqlite3")
    with closing(sqlite3.connect(file)) as state:
        settings = dict(state.execute("SELECT * FROM settings"))
    return Client(stack.url, settings["host"]), settings["channel:en"]


def prepare(bridge, stack, tmp_path, listener, **options):
    """Let a bridge make its channel, give that a known board, and start the bridge again."""
    first = bridge(listener.channel, **options)
    listener.wait_to_hear("!play")
    assert first.stop() == 0
    host, channel = as_host(stack, tmp_path)
    host.change_channel(channel, boards=[BOARD])
    process = bridge(listener.channel, **options)
    listener.wait_to_hear("!play", 2)
    return process, host, channel


def finds(lines):
    """Each word's points and owner. The bridge spells a word as the dictionary does."""
    text = " ".join(line for line in lines if line.startswith("Found: "))
    found = re.findall(r"(\w+) \+(\d+) \((.+?)\)", text)
    return {ENGLISH.fold(word): (int(points), name) for word, points, name in found}


def solution(board):
    letters = "".join(board.tiles).lower()
    words = (it for it in quince.shipped_words("en").words if len(it) > 3 and not it.strip(letters))
    return sorted(set(find_words(board, words)) - ENGLISH.hidden - ENGLISH.rude)


def test_40_users_play_a_match_and_a_kill_loses_no_word_that_was_announced(
    bridge, stack, irc, tmp_path
):
    users = [Chatter(irc, f"user{number}", "#match") for number in range(40)]
    ann, *_ = (user.wait_until_joined() for user in users)
    first = bridge("match", density="rich")
    ann.wait_to_hear("!play")
    for user in users[:3]:
        user.say("!play")
    ann.wait_to_hear("| ", 5)
    channel = re.search(r"/#/project/(\S+)", first.output)[1]
    board = Client(stack.url).read_channel(channel).round.board
    assert "".join(ann.heard[-5:]).replace("|", " ").upper().split() == board.tiles
    words = solution(board)

    for user, word in zip(users, words[:40], strict=True):
        user.say(word)
    wait_for(lambda: len(finds(ann.heard)) == 40, "everybody's first word")
    assert sum("Round 1" in line for line in ann.heard) == 1
    for user, word in zip(users, words[40:80], strict=True):
        user.say(word)
    wait_for(lambda: len(finds(ann.heard)) > 40, "some of their second words")
    first.stop(signal.SIGKILL)
    wait_for(lambda: any(b"QUIT" in line for line in ann.lines), "the bridge to drop out")
    announced, seen = finds(ann.heard), len(ann.heard)

    host, _ = as_host(stack, tmp_path)
    bridge("match", density="rich")
    ann.wait_to_hear("Round 1 of 2", 2)
    for user, *own in zip(users, words[40:80], words[80:120], strict=True):
        user.say(f"!w {' '.join(own)}")
    wait_for(lambda: len(finds(ann.heard[seen:])) == 120, "all the words")
    host.stop_round(channel)
    ann.wait_to_hear("Round 1 is over")

    sheets = host.read_results(channel, 1).players
    scored = {each.word: (each.points, sheet.name) for sheet in sheets for each in sheet.words}
    assert {word: name for word, (_, name) in scored.items()} == {
        word: users[at % 40].nick for at, word in enumerate(words[:120])
    }
    assert announced.items() <= scored.items() == finds(ann.heard[seen:]).items()
    assert len(sheets) == 40
    assert len([line for line in ann.heard[seen:] if line.startswith("Found")]) < 60

    host.start_round(channel)
    ann.wait_to_hear("Round 2 of 2")
    longest = max(solution(host.read_channel(channel).round.board), key=len)
    seen = len(ann.heard)
    users[7].say(longest.upper())
    wait_for(lambda: finds(ann.heard[seen:]), "the second round's word")
    host.finish_match(channel)
    podium = ann.wait_to_hear("The match is over")
    standings = list(every(host.read_standings, channel, limit=25))
    points = {sheet.name: sheet.points for sheet in sheets}
    points["user7"] += len(longest) - 3
    assert {row.name: row.points for row in standings} == points
    assert f"1. {standings[0].name} {standings[0].points}," in podium

    ann.say("!play")
    ann.wait_to_hear("Round 1 of 2", 3)
    assert max(map(len, ann.lines)) <= 512
    folder = tmp_path / "quince-irc"
    assert {stat.S_IMODE(each.stat().st_mode) for each in folder.iterdir()} == {0o600}
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_talk_odd_nicks_a_full_channel_and_a_broken_connection(bridge, stack, irc, tmp_path):
    slur = next(word for word in sorted(ENGLISH.hidden) if holds_slur(word, (ENGLISH,)))
    nicks = ("Ann[1]", "ann{1}", slur, "lurker")
    ann, other, rude, lurker = (Chatter(irc, nick, "#odd").wait_until_joined() for nick in nicks)
    process, *_ = prepare(bridge, stack, tmp_path, ann, max_players=3)
    lurker.say("!play")
    ann.wait_to_hear("| M  E  C  H")

    for talk in ("that was quite a trap", "quite?", "\x01ACTION quite\x01", "qu\udcffte", "hello"):
        other.say(talk)
    other.send("PRIVMSG quince :quite")
    other.say("\x02Solar\x02")
    ann.wait_to_hear("solar +2 (ann{1})")
    ann.say("quite")
    ann.wait_to_hear("quite +2 (Ann[1])")
    ann.send("NICK ANN[1]")
    ann.say("trap")
    ann.wait_to_hear("trap +1 (Ann[1])")

    # The seat of one who has no word is free to take, and then no other is.
    rude.say("rent")
    ann.wait_to_hear("they play as Guest 1")
    ann.wait_to_hear("rent +1 (Guest 1)")
    lurker.say("tire")
    ann.wait_to_hear("The game is full")
    assert not [line for line in ann.heard if slur in line]
    for command in ("!top", "!top", "!quince"):
        lurker.say(command)
    ann.wait_to_hear("The first to type a word")
    assert ann.heard[-3:-1] == [wording.FULL, "All matches: no points."]

    twin = bridge("odd")
    assert twin.popen.wait(60) == 1
    assert "another bridge is running" in twin.output

    irc.process.kill()
    irc.start()
    ann = Chatter(irc, "Ann[1]", "#odd")
    assert set(finds([ann.wait_to_hear("Found")])) == {"solar", "quite", "trap", "rent"}

    ann.send("KICK #odd quince :Enough")
    assert process.popen.wait(60) == 1
    assert "Kicked from #odd: Enough" in process.output


def test_a_wrong_password_or_certificate_stops_it_with_the_reason(bridge):
    tries = {
        "Bad password": bridge("one", {"QUINCE_IRC_PASSWORD": "wrong"}),
        "certificate verify failed": bridge("two", {"SSL_CERT_FILE": ""}),
    }
    for reason, process in tries.items():
        assert (process.popen.wait(60), reason in process.output) == (1, True), process.output


def test_words_wait_for_a_server_that_is_away_and_comes_back_invited(bridge, stack, irc, tmp_path):
    ann, bob = (Chatter(irc, nick, "#away").wait_until_joined() for nick in ("ann", "bob"))
    process, host, channel = prepare(bridge, stack, tmp_path, ann)
    ann.say("!play")
    ann.wait_to_hear("| M  E  C  H")
    stack.kill("lobby")
    ann.say("quite")
    ann.wait_to_hear("server is away")
    bob.say("!w quite solar")
    stack.env["QUINCE_ACCESS"] = "invited"
    stack.start("lobby")
    ann.wait_to_hear("server is back")
    ann.wait_to_hear("solar")
    assert finds(ann.heard) == {"quite": (2, "ann"), "solar": (2, "bob")}
    # A channel's code lets a newcomer in, and a rude nick is not repeated.
    Chatter(irc, "fuck_you", "#away").say("trap")
    ann.wait_to_hear("trap +1 (Player ")

    def invitation():
        code = subprocess.check_output([*QUINCE, "invite"], env=stack.env, text=True)
        return {"QUINCE_INVITATION": code.strip()}

    uninvited, invited = bridge("new"), invitation()
    assert uninvited.popen.wait(60) == 1
    assert "QUINCE_INVITATION" in uninvited.output
    cid = Chatter(irc, "cid", "#new").wait_until_joined()
    bridge("new", invited)
    cid.wait_to_hear("!play")
    cid.say("!play")
    cid.wait_to_hear("Round 1 of 2")

    host.close_channel(channel)
    assert process.popen.wait(60) == 1
    # Its host is from before the invitations, and needs one to make another channel.
    seen, again = len(ann.heard), bridge("away", invitation())
    wait_for(lambda: again.require_running() or "!play" in str(ann.heard[seen:]), "a new channel")
