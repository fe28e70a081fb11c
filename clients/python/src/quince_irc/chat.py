"""The connection to one IRC channel, which comes back by itself when it breaks."""

import logging
import re
import socket
import ssl
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self
from urllib.parse import unquote, urlsplit

import irc.client
import irc.strings
from jaraco.stream.buffer import LenientDecodingLineBuffer

from quince_irc.outbox import Outbox
from quince_irc.text import safe_line

log = logging.getLogger("quince_irc")

SOCKET_SECONDS = 30
PING_SECONDS = 60
"""After this long a silence the server is pinged, and after twice as long it is given up on."""
LONGEST_WAIT_SECONDS = 60
SOURCE_BYTES = 128
"""For the `:nick!user@host ` that the server puts before a message, within a line's 512 bytes."""
REFUSALS = [
    "badchanmask",
    "badchannelkey",
    "bannedfromchan",
    "channelisfull",
    "erroneusnickname",
    "inviteonlychan",
    "nochanmodes",
    "nosuchchannel",
    "passwdmismatch",
    "yourebannedcreep",
]


class ChatError(Exception):
    """The chat will not have the bridge, and trying again would not help."""


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    tls: bool
    channel: str

    @classmethod
    def parse(cls, url: str) -> Self:
        parts = urlsplit(url, allow_fragments=False)
        # Twitch knows a channel only by its name in lower case.
        name = unquote(parts.path).removeprefix("/").lower()
        is_name = name.isprintable() and re.fullmatch(r"#*[^#\s,][^\s,]{0,49}", name)
        if parts.scheme not in ("irc", "ircs") or not parts.hostname or not is_name:
            raise ValueError("Write the chat as ircs://HOST/CHANNEL, or irc:// without TLS.")
        tls = parts.scheme == "ircs"
        channel = name if name.startswith("#") else f"#{name}"
        return cls(parts.hostname, parts.port or (6697 if tls else 6667), tls, channel)

    @property
    def message_bytes(self) -> int:
        """The longest message that reaches the channel whole."""
        return 512 - SOURCE_BYTES - len(f"PRIVMSG {self.channel} :\r\n".encode())

    def open(self, _: object) -> socket.socket:
        plain = socket.create_connection((self.host, self.port), SOCKET_SECONDS)
        if not self.tls:
            return plain
        return ssl.create_default_context().wrap_socket(plain, server_hostname=self.host)


@dataclass(frozen=True)
class User:
    nick: str
    key: str
    """The same for all the ways of writing the nick that the server takes for one."""


class Chat:
    def __init__(
        self,
        address: Address,
        nick: str,
        password: str | None,
        outbox: Outbox,
        *,
        on_join: Callable[[], None],
        on_message: Callable[[User, str], None],
    ) -> None:
        self._address, self._nick, self._password = address, nick, password
        self._outbox, self._on_join, self._on_message = outbox, on_join, on_message
        self._reactor = irc.client.Reactor()
        self._server = self._reactor.server()
        # A message that is not UTF-8 is read as Latin-1, as old clients write it.
        self._server.buffer_class = LenientDecodingLineBuffer
        self._reactor.add_global_handler("all_events", self._handle)
        self._joined = self._ever_joined = self._pinged = False
        self._heard_at = self._connect_at = 0.0
        self._failures = 0
        self._trouble = ""

    def step(self) -> None:
        """Do what is due, and wait a moment for the server. Raises `ChatError`."""
        now = time.monotonic()
        silence = now - self._heard_at
        if not self._server.is_connected():
            if now >= self._connect_at:
                self._connect()
        elif silence > 2 * PING_SECONDS:
            self._server.disconnect("The server has fallen silent")
        elif silence > PING_SECONDS and not self._pinged:
            self._pinged = True
            self._server.ping(self._address.host)
        elif self._joined and (line := self._outbox.take(now)):
            self._server.privmsg(self._address.channel, line)
        try:
            self._reactor.process_once(0.05)
        except irc.client.ServerNotConnectedError:
            log.debug("The connection broke while a line was being answered.")

    def close(self) -> None:
        self._reactor.remove_global_handler("all_events", self._handle)
        self._server.disconnect("Goodbye")

    def _connect(self) -> None:
        address = self._address
        self._heard_at, self._trouble = time.monotonic(), ""
        try:
            self._server.connect(
                address.host,
                address.port,
                self._nick,
                self._password,
                username="quince",
                connect_factory=address.open,
            )
        except irc.client.ServerConnectionError as error:
            self._lost(str(error.__cause__ or error))

    def _lost(self, why: str) -> None:
        message = f"No connection to {self._address.host}: {safe_line(why, 200)}"
        # The first time, it is most likely a wrong address or password.
        if not self._ever_joined:
            raise ChatError(message)
        wait = min(2**self._failures, LONGEST_WAIT_SECONDS)
        log.warning("%s. Trying again in %d s.", message, wait)
        self._joined = False
        self._failures += 1
        self._connect_at = time.monotonic() + wait

    def _key_of(self, name: str) -> str:
        # Unless the server says otherwise, []\^ are the capitals of {}|~.
        mapping = getattr(self._server.features, "casemapping", "rfc1459")
        return str(irc.strings.lower(name)) if "rfc1459" in mapping else name.lower()

    def _is_me(self, nick: str) -> bool:
        return self._key_of(nick) == self._key_of(self._server.get_nickname())

    def _handle(self, _: object, event: irc.client.Event) -> None:
        self._heard_at, self._pinged = time.monotonic(), False
        channel = self._address.channel
        here = self._key_of(event.target or "") == self._key_of(channel)
        said = safe_line(str(event.arguments[-1] if event.arguments else event.target), 200)
        match event.type:
            case "pubmsg" if here and not self._is_me(nick := event.source.nick):
                self._on_message(User(nick, self._key_of(nick)), event.arguments[0])
            case "welcome":
                self._server.join(channel)
            case "nicknameinuse" | "unavailresource":
                # It may be this bridge's last connection, which the server has yet to miss.
                self._server.nick(f"{self._nick[:7]}{time.monotonic_ns() // 1000 % 100}")
            case "join" if here and self._is_me(event.source.nick):
                log.info("Joined %s as %s.", channel, event.source.nick)
                self._joined = self._ever_joined = True
                self._failures = 0
                self._outbox.clear()
                self._on_join()
            case "kick" if here and self._is_me(event.arguments[0]):
                raise ChatError(f"Kicked from {channel}: {said}")
            case "cannotsendtochan" | "pubnotice" if "!" not in (event.source or ""):
                log.warning("The chat's server says: %s", said)
            case "error" | "privnotice" if not self._joined:
                self._trouble = said
            case "disconnect":
                self._lost(self._trouble or said)
            case refusal if refusal in REFUSALS:
                raise ChatError(f"{self._address.host} refuses the bridge: {said}")
