"""What the chat bridge takes for an entry, and what it puts on the wire."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quince_irc import cli
from quince_irc.chat import Address
from quince_irc.outbox import Outbox
from quince_irc.room import CHAT_RULES
from quince_irc.text import Wish, safe_line, wish_in

PAGE = (Path(__file__).parents[2] / "docs/clients/chat.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("message", "wish"),
    [
        (" Quite ", Wish(words=("Quite",))),
        ("e\u0301te\u0301", Wish(words=("été",))),
        ("\x0304,12quite\x0f", Wish(words=("quite",))),
        ("quite \U000e0000", Wish(words=("quite",))),
        ("!W quite, solar 123", Wish(words=("quite", "solar"))),
        ("!Play", Wish("play")),
        ("quite nice", None),
        ("quite!", None),
        ("@quite", None),
        ("!quite", None),
        ("!play is how you start", None),
        (",", None),
    ],
)
def test_a_word_is_an_entry_only_alone_or_after_the_command(message, wish):
    assert wish_in(message, "!") == wish


@given(st.text(st.sampled_from("\r\n\0\x01\x03\x85\u2028\u202e\udc80/.! aé😀")), st.integers(1, 30))
def test_any_text_becomes_one_line_of_plain_text_that_fits(text, most):
    line = safe_line(text, most)
    assert len(line.encode()) <= most
    assert re.fullmatch("([aé😀][/.! aé😀]*)?", line)


def test_ordinary_text_is_left_as_it_is():
    assert safe_line("Found: été +1 (A/B. 😀)", 99) == "Found: été +1 (A/B. 😀)"


def test_a_flood_of_finds_is_said_whole_within_twitchs_rate():
    options = cli.make_parser().parse_args(["ircs://irc.test/words"])
    most = Address.parse(options.chat).message_bytes
    outbox, said = Outbox(options.rate, most, now=0), {}
    finds = [f"wörd{number} +1 (user)" for number in range(600)]
    for tick in range(1200):
        outbox.add_finds(finds[tick : tick + 1])
        if line := outbox.take(now=tick / 10):
            said[tick / 10] = line
    times = list(said)
    assert min(later - earlier for earlier, later in zip(times, times[20:], strict=False)) > 30
    assert times[-1] < 63
    assert ", ".join(line.removeprefix("Found: ") for line in said.values()) == ", ".join(finds)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["irc://chat.invalid/words"], "could read the password"),
        (["ircs://chat.invalid"], "ircs://HOST/CHANNEL"),
        (["ircs://chat.invalid/a%0D%0AQUIT"], "ircs://HOST/CHANNEL"),
        (["ircs://chat.invalid/a", "--nick", "a b"], "invalid nick"),
        (["ircs://chat.invalid/a", "--rate", "0/30"], "invalid rate"),
        (["ircs://chat.invalid/a", "--url", "localhost"], "http://HOST"),
        (["ircs://chat.invalid/a", "--prefix", "hey "], "invalid prefix"),
        (["ircs://chat.invalid/a", "--prefix", "q"], "invalid prefix"),
        (["ircs://chat.invalid/a", "--rule", "shared_words=score"], "cannot change shared_words"),
        (["ircs://chat.invalid/a", "--rule", "late_join=false"], "cannot change late_join"),
    ],
)
def test_a_bad_command_line_is_refused_before_any_connection(arguments, cause, monkeypatch, capsys):
    monkeypatch.setenv("QUINCE_IRC_PASSWORD", "secret")
    monkeypatch.delattr(cli, "play")
    with pytest.raises(SystemExit):
        cli.run(arguments)
    assert cause in capsys.readouterr().err


def test_the_page_has_every_option_and_the_rules_and_its_commands_parse():
    parser = cli.make_parser()
    options = set(re.findall(r"--\w+|QUINCE_\w+", parser.format_help())) - {"--help"}
    assert options == set(re.findall(r"(?m)^\| `(--\w+|QUINCE_\w+)", PAGE))
    assert all(f"`{name}={value}`".lower() in PAGE for name, value in CHAT_RULES.items())
    commands = re.findall(r"quince-irc (ircs:.*)", PAGE)
    channels = [Address.parse(parser.parse_args(each.split()).chat).channel for each in commands]
    assert channels == ["#words", "#channel"]
