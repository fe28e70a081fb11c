"""The `quince-irc` command."""

import argparse
import hashlib
import json
import logging
import os
import re
import signal
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from quince_client import ApiError, Client
from quince_irc.bridge import Bridge
from quince_irc.chat import Address, Chat, ChatError
from quince_irc.outbox import Outbox
from quince_irc.room import Room
from quince_irc.state import State, StateError

log = logging.getLogger("quince_irc")

RETRY_SECONDS = 4
"""After this long without an answer, the chat is told that the server is away."""
RATE_MARGIN = 1.1
"""The network may bring messages closer together than they were sent."""
LOOPBACK = ("localhost", "127.0.0.1", "::1")


def rule(text: str) -> tuple[str, Any]:
    name, value = text.split("=")
    if name in ("shared_words", "late_join"):
        raise argparse.ArgumentTypeError(f"a game in a chat cannot change {name}")
    with suppress(json.JSONDecodeError):
        return name, json.loads(value)
    return name, value


def rate(text: str) -> float:
    """The seconds between two messages."""
    messages, seconds = map(int, text.split("/"))
    if min(messages, seconds) < 1:
        raise ValueError(text)
    return RATE_MARGIN * seconds / messages


def nick(text: str) -> str:
    if not re.fullmatch(r"[\w\[\]\\`^{|}-]{1,30}", text):
        raise ValueError(text)
    return text


def prefix(text: str) -> str:
    """A message of letters alone is a word, and a command ends at a space or a comma."""
    if text.isalpha() or not re.fullmatch(r"[^\s,]+", text):
        raise ValueError(text)
    return text.lower()


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="quince-irc",
        description="Play Quince in an IRC channel, or in Twitch chat.",
        epilog="QUINCE_IRC_PASSWORD is the chat server's password. QUINCE_INVITATION lets the"
        " bridge into an invited Quince server.",
    )
    state_home = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
    add = parser.add_argument
    add("chat", help="ircs://HOST[:PORT]/CHANNEL, or irc:// without TLS")
    add("--url", default="http://127.0.0.1:8000", help="the Quince server (%(default)s)")
    add("--nick", type=nick, default="quince", help="the bridge's own (%(default)s)")
    add("--language", default="en", help="of the boards (%(default)s)")
    add("--rule", type=rule, action="append", default=[], metavar="NAME=VALUE", help="as rounds=3")
    add("--rate", type=rate, default="20/30", metavar="MESSAGES/SECONDS", help="(%(default)s)")
    add("--prefix", type=prefix, default="!", help="what commands begin with (%(default)s)")
    add("--state", type=Path, default=state_home / "quince-irc", help="a folder (%(default)s)")
    return parser


def state_file(folder: Path, server: Client, address: Address) -> Path:
    """One for each pair of a server and a chat, so that no token goes to another server."""
    pair = f"{server.url} {address.host} {address.channel}"
    return folder / f"{hashlib.sha256(pair.encode()).hexdigest()[:16]}.sqlite3"


def play(options: argparse.Namespace, server: Client, address: Address, password: str) -> None:
    file = state_file(options.state, server, address)
    invitation = os.environ.get("QUINCE_INVITATION")
    room = Room.open(server, State(file), options.language, dict(options.rule), invitation)
    log.info("Tokens are kept in %s.", file)
    log.info("The board, for a screen: %s/#/project/%s", server.url, room.channel_id)

    outbox = Outbox(options.rate, address.message_bytes, time.monotonic())
    bridge = Bridge(room, outbox, options.prefix)
    chat = Chat(
        address,
        options.nick,
        password,
        outbox,
        on_join=bridge.on_join,
        on_message=bridge.on_message,
    )
    bridge.start()
    with closing(chat):
        while bridge.is_running():
            chat.step()
    sys.exit("The bridge has stopped. Start it again to play on.")


def run(arguments: list[str]) -> None:
    parser = make_parser()
    options = parser.parse_args(arguments)
    password = os.environ.get("QUINCE_IRC_PASSWORD", "").strip()
    try:
        address = Address.parse(options.chat)
        server = Client(options.url, retry_seconds=RETRY_SECONDS)
    except ValueError as error:
        parser.error(str(error))
    if password and not address.tls and address.host not in LOOPBACK:
        parser.error("Over irc:// anyone on the way could read the password. Use ircs://.")
    if not re.fullmatch(r"\S{0,400}", password):
        parser.error("QUINCE_IRC_PASSWORD must be one word, of at most 400 characters.")

    logging.basicConfig(format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
    # The bridge logs an outage once, where the library would for each request.
    logging.getLogger("quince_client").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        play(options, server, address, password)
    except ApiError as error:
        needs_invitation = error.code == "invitation_needed" or error.reason == "not_invited"
        hint = "It is by invitation. Set QUINCE_INVITATION to a new code from `quince invite`."
        sys.exit(f"Cannot play at {server.url}: {hint if needs_invitation else error.detail}")
    except (ChatError, StateError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        log.info("Stopped.")
