"""Text on its way from and to a chat."""

import re
import unicodedata
from dataclasses import dataclass

COLOURS = re.compile(r"\x03(\d\d?(,\d\d?)?)?|[\x02\x0f\x11\x16\x1d-\x1f]")
# Twitch's clients add one of these to get a repeated message through.
PADDING = re.compile("[\U000e0000\u034f]")
DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
COMMANDS = ("play", "board", "top", "quince")


@dataclass(frozen=True)
class Wish:
    """What a message asks of the game: one of the `COMMANDS`, or else to enter some words."""

    command: str | None = None
    words: tuple[str, ...] = ()


def wish_in(message: str, prefix: str) -> Wish | None:
    """None for ordinary talk. A word is an entry only if it is the whole message, or after `!w`."""
    message = unicodedata.normalize("NFC", PADDING.sub("", COLOURS.sub("", message))).strip()
    if message.isalpha():
        return Wish(words=(message,))
    first, *rest = message.replace(",", " ").split() or [""]
    if first.lower() == f"{prefix}w":
        return Wish(words=tuple(filter(str.isalpha, rest)))
    return next((Wish(each) for each in COMMANDS if message.lower() == prefix + each), None)


def safe_line(text: str, most_bytes: int) -> str:
    """One message that every client shows as text: no line break, CTCP, colour or command."""
    kept = "".join(
        " " if unicodedata.category(each) in ("Cc", "Cs", "Zl", "Zp") else each
        for each in DIRECTION_MARKS.sub("", text)
    )
    return re.sub(r"^[\s/.!]+", "", kept).encode()[:most_bytes].decode(errors="ignore")
