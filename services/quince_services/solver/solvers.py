"""The solvers that one process has open: one for each language that is being played."""

import time
from collections.abc import Iterator
from pathlib import Path

from quince.jobs import TooHeavyError
from quince.lexicon.language import Language
from quince.lexicon.shipped import is_shipped
from quince.lexicon.solver import Solver, open_solver
from quince.lexicon.wordlist import WordList
from quince.live import languages
from quince.live.core.connection import Store
from quince_services.solver import index_files
from quince_services.solver.builder import Builder

SMALL_LIST = 20_000
"""Its index takes less time to build than a deal would wait to be tried again."""
IDLE_SECONDS = 1800


class Solvers:
    def __init__(self, store: Store, cache_dir: Path, builder: Builder | None) -> None:
        self._store = store
        self._cache_dir = cache_dir
        self._builder = builder
        self._open: dict[str, Solver] = {}
        self._used_at: dict[str, float] = {}

    def get(self, language: Language, light: bool = False) -> Solver:
        """Raises `NotReadyError` while the builder is at work on its index. No light job builds."""
        self._used_at[language.id] = time.monotonic()
        self._tidy()
        if language.id in self._open and self._open[language.id].language != language:
            self.forget(language.id)
        if language.id not in self._open:
            solver = open_solver(language, self._cache_dir, lambda: self._words(language, light))
            self._open[language.id] = solver
            if self._builder:
                self._builder.done_with(language)
        return self._open[language.id]

    def forget(self, language_id: str) -> None:
        """Let go of a list that was replaced or removed, and of its index unless that has a use."""
        if (solver := self._open.pop(language_id, None)) and not is_shipped(solver.language):
            versions = {language.version for language in languages.every(self._store)}
            if solver.language.version not in versions:
                index_files.delete(self._cache_dir, solver.language)

    def _words(self, language: Language, light: bool) -> Iterator[WordList]:
        """The language's word list, which is needed only when the cache has no index."""
        if light:
            raise TooHeavyError
        if self._builder and language.word_count > SMALL_LIST:
            # If a build ends well and still leaves no index, the cache folder cannot be written.
            self._builder.request(language)
        return languages.word_parts(self._store, language)

    def _tidy(self) -> None:
        if self._builder:
            self._builder.reap()
        recent = time.monotonic() - IDLE_SECONDS
        self._open = {id_: each for id_, each in self._open.items() if self._used_at[id_] > recent}
