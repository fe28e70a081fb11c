"""Channels: their setup, seats, phases, events, votes and past rounds."""

from quince.live.channels.lifecycle import close, create, create_standing
from quince.live.channels.reading import Channel, Summary, mine, public, read
from quince.live.channels.seats import join, leave
from quince.live.channels.setup import Setup

__all__ = [
    "Channel",
    "Setup",
    "Summary",
    "close",
    "create",
    "create_standing",
    "join",
    "leave",
    "mine",
    "public",
    "read",
]
