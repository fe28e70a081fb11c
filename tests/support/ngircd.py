"""The real ngircd on loopback, and people who chat on it."""

import re
import socket
import threading
from contextlib import suppress

from tests.support.nginx import make_certificate, program
from tests.support.processes import Process, free_port, wait_for

PASSWORD = "oauth:sesame"
SETTINGS = """
[Global]
Name = irc.test
Info = Test
Listen = 127.0.0.1
Ports = {port}
Password = {password}
MotdPhrase = Hello
[Limits]
MaxConnectionsIP = 0
MaxNickLength = 30
MaxPenaltyTime = 0
[Options]
DNS = no
Ident = no
PAM = no
IncludeDir = {folder}/none
[SSL]
CertFile = {folder}/fullchain.pem
KeyFile = {folder}/privkey.pem
Ports = {tls_port}
"""


class Ngircd:
    """It takes a password, and has a port with TLS and one without."""

    def __init__(self, folder):
        self.folder, self.port, self.tls_port = folder, free_port(), free_port()
        self.certificate = folder / "fullchain.pem"
        self.command = [program("ngircd"), "--nodaemon", "--config", folder / "ngircd.conf"]
        make_certificate(folder)
        (folder / "none").mkdir()
        self.command[-1].write_text(SETTINGS.format(password=PASSWORD, **vars(self)))

    def start(self):
        self.process = Process(self.command, self.folder / "ngircd.log")

        def listens():
            self.process.require_running()
            with socket.socket() as client:
                return client.connect_ex(("127.0.0.1", self.port)) == 0

        wait_for(listens, "ngircd")
        return self

    __enter__ = start

    def __exit__(self, *_):
        self.process.kill()


class Chatter:
    """Someone in a channel. `lines` has all that the server has sent them, as bytes."""

    def __init__(self, server, nick, channel):
        self.nick, self.channel, self.lines = nick, channel, []
        self._socket = socket.create_connection(("127.0.0.1", server.port))
        threading.Thread(target=self._read, daemon=True).start()
        self.send(f"PASS {PASSWORD}\r\nNICK {nick}\r\nUSER user 0 * :User\r\nJOIN {channel}")

    def _read(self):
        with suppress(OSError), self._socket, self._socket.makefile("rb") as stream:
            for line in stream:
                self.lines.append(line)

    def send(self, text):
        self._socket.sendall(text.encode(errors="surrogateescape") + b"\r\n")

    def say(self, text):
        self.send(f"PRIVMSG {self.channel} :{text}")

    def wait_until_joined(self):
        wait_for(lambda: any(b" 366 " in line for line in self.lines), f"{self.nick} to join")
        return self

    @property
    def heard(self):
        """What the bridge has said."""
        pattern = re.compile(rb":quince\d*!\S+ PRIVMSG \S+ :(.*)\r\n")
        return [match[1].decode() for line in self.lines if (match := pattern.fullmatch(line))]

    def wait_to_hear(self, text, times=1):
        """The latest of the bridge's lines that holds the text."""

        def lines():
            found = [line for line in self.heard if text in line]
            return len(found) >= times and found[-1]

        return wait_for(lines, f"the bridge to say {text!r}", 60)
