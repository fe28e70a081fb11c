"""Channels: their setup, seats, phases, events, votes and past rounds."""

from quince.store.channels.lifecycle import close, create, create_standing
from quince.store.channels.reading import Channel, Summary, mine, public, read
from quince.store.channels.seats import join, keep_seat, leave
from quince.store.channels.setup import Setup

__all__ = [
    "Channel",
    "Setup",
    "Summary",
    "close",
    "create",
    "create_standing",
    "join",
    "keep_seat",
    "leave",
    "mine",
    "public",
    "read",
]
