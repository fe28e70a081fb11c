"""Turning an order into a solved board."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from quince.lexicon.dealing import deal_board
from quince.lexicon.language import Language
from quince.lexicon.shipped import shipped_words
from quince.lexicon.solver import Solver, open_solver
from quince.rules.board import Board
from quince.rules.dice import GAME_NUMBERS, roll
from quince.store import languages
from quince.store.connection import Store
from quince.store.deals import Order
from quince.store.records import Deal, ShownBoard


class Dealer:
    def __init__(self, store: Store, cache_dir: Path) -> None:
        self._store = store
        self._cache_dir = cache_dir
        self._solvers: dict[str, Solver] = {}

    def deal(self, order: Order) -> Deal:
        language = languages.find(self._store, order.language)
        if language is None:
            raise LookupError(f"There is no language {order.language!r}.")
        solver, rules = self._solver(language), order.rules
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

    def _solver(self, language: Language) -> Solver:
        if language.version not in self._solvers:
            self._solvers[language.version] = open_solver(
                language, self._cache_dir, lambda: shipped_words(language.id)
            )
        return self._solvers[language.version]


def _secret_seeds() -> Iterator[int]:
    while True:
        yield secrets.randbits(128)


def _random_numbers() -> Iterator[int]:
    while True:
        yield secrets.choice(GAME_NUMBERS)
