"""Turning an order into a solved board."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from quince.lexicon.dealing import deal_board
from quince.rules.board import Board
from quince.rules.dice import GAME_NUMBERS, roll
from quince.store import languages
from quince.store.connection import Store
from quince.store.deals import Order
from quince.store.records import Deal, ShownBoard
from quince_services.solver.builder import Builder
from quince_services.solver.solvers import Solvers


class NoLanguageError(LookupError):
    """The order's language has been removed."""


class Dealer:
    def __init__(self, store: Store, cache_dir: Path, builder: Builder | None = None) -> None:
        """With no builder, a missing index is built on the spot."""
        self._store = store
        self._solvers = Solvers(store, cache_dir, builder)

    def deal(self, order: Order) -> Deal:
        """Raises `NoLanguageError`, or `NotReadyError` while the language's index is built."""
        language = languages.find(self._store, order.language)
        if language is None:
            self._solvers.forget(order.language)
            raise NoLanguageError(order.language)
        solver, rules = self._solvers.get(language), order.rules
        number = order.number
        if order.tiles:
            board = language.board(order.tiles, rules.wrap)
        elif number:
            board = Board(roll(language.dice[rules.size], number), rules.wrap)
        elif order.numbered:
            board, number = deal_board(solver, language, rules, _random_numbers())
        else:
            board, _ = deal_board(solver, language, rules, _secret_seeds())
        return Deal(
            language.id,
            language.version,
            ShownBoard.of(language.show(board), board.wrap),
            replace(rules, size=board.size),
            solver.solve(board, rules.min_length),
            number,
        )


def _secret_seeds() -> Iterator[int]:
    while True:
        yield secrets.randbits(128)


def _random_numbers() -> Iterator[int]:
    while True:
        yield secrets.choice(GAME_NUMBERS)
