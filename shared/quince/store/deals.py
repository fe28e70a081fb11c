"""The boards that solvers owe to channels."""

import json
from dataclasses import dataclass

from quince.rules.ruleset import Rules
from quince.store.connection import Store
from quince.store.records import Deal, load_rules


@dataclass(frozen=True)
class Order:
    """What kind of board is wanted."""

    language: str
    rules: Rules
    tiles: list[str] | None = None
    """A written board, which needs only its solution."""
    number: int | None = None
    """A game number, whose board is taken however poor it is."""
    numbered: bool = False
    """Pick among the game numbers, in place of secret seeds."""


@dataclass(frozen=True)
class ChannelOrder:
    room: str
    setup: str
    turn: str
    order: Order
    house: dict[str, str]
    """The level of each house player, by id."""


def owed(store: Store, room: str) -> ChannelOrder | None:
    reply = store.run("read_order", room=room)
    if reply is None:
        return None
    setup, turn, language, rules, written, house_seats = reply
    boards = json.loads(written)
    tiles = boards[int(turn) % len(boards)] if boards else None
    house = {seat["id"]: seat["level"] for seat in json.loads(house_seats)}
    return ChannelOrder(room, setup, turn, Order(language, load_rules(rules), tiles), house)


def commit(store: Store, owed: ChannelOrder, deal: Deal | None) -> None:
    """Hand over the deal, or None to count a failed attempt."""
    fields = deal and deal.dump()
    store.run("commit_deal", room=owed.room, setup=owed.setup, turn=owed.turn, fields=fields)
