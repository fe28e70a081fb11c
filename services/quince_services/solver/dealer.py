"""Turning a deal request into a solved board."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from quince.jobs import TooHeavyError
from quince.lexicon.dealing import deal_board, plant_board
from quince.live import languages
from quince.live.core.connection import Store
from quince.live.rounds.records import Deal, DealRequest
from quince.rules.board import Board, ShownBoard
from quince.rules.dice import GAME_NUMBERS, roll
from quince_services.solver.builder import Builder
from quince_services.solver.focus import Focus
from quince_services.solver.solvers import Solvers

LIGHT_ROLLS, LIGHT_WORDS = 200, 2000
"""Either takes about 10 ms."""


class NoLanguageError(LookupError):
    """The request's language has been removed."""


class Dealer:
    def __init__(self, store: Store, cache_dir: Path, builder: Builder | None = None) -> None:
        """With no builder, a missing index is built on the spot."""
        self.light = False
        """If set, a deal that would take long raises `TooHeavyError` before it has."""
        self._store = store
        self._solvers = Solvers(store, cache_dir, builder)

    def deal(self, request: DealRequest) -> Deal:
        """Raises `NoLanguageError`, or `NotReadyError` while the language's index is built."""
        language = languages.find(self._store, request.language)
        if language is None:
            self._solvers.forget(request.language)
            raise NoLanguageError(request.language)
        solver, rules = self._solvers.get(language, self.light), request.rules
        number, focus = request.number, Focus.of(request, language)
        searches = (rules.made_to_order or rules.deals_puzzles) and not (request.tiles or number)
        if self.light and (searches or focus.spellings):
            raise TooHeavyError
        if request.tiles:
            board = language.board(request.tiles, rules.wrap)
        elif focus.waiting:
            seed = next(_secret_seeds())
            board = plant_board(solver, language, rules, focus.waiting, seed, focus.shown)
        elif number:
            board = Board(roll(language.dice[rules.size], number), rules.wrap)
        elif request.numbered:
            board, number = deal_board(solver, language, rules, self._rolls(_random_numbers()))
        else:
            board, _ = deal_board(solver, language, rules, self._rolls(_secret_seeds()))
        if self.light and not solver.is_within(board, rules.min_length, LIGHT_WORDS):
            raise TooHeavyError
        deal = Deal(
            language.id,
            language.version,
            ShownBoard.of(language.show(board), board.wrap),
            replace(rules, size=board.size),
            solver.solve(board, rules.min_length),
            number,
        )
        return focus.added_to(deal, board) if focus.spellings else deal

    def _rolls(self, seeds: Iterator[int]) -> Iterator[int]:
        yield from islice(seeds, LIGHT_ROLLS) if self.light else seeds
        raise TooHeavyError


def _secret_seeds() -> Iterator[int]:
    while True:
        yield secrets.randbits(128)


def _random_numbers() -> Iterator[int]:
    while True:
        yield secrets.choice(GAME_NUMBERS)
