"""Building indexes in processes of their own, so that no channel waits behind one.

It also gives back the memory that a build takes, which is several times the size of the index.
"""

import logging
import multiprocessing
import os
import subprocess
import sys
import time
from collections.abc import Iterable
from functools import partial
from multiprocessing.process import BaseProcess
from pathlib import Path

from quince import subprocesses
from quince.errors import UnavailableError
from quince.lexicon.language import Language
from quince.lexicon.solver import open_solver
from quince.live import languages
from quince.live.core.connection import Store
from quince_services.solver import index_files

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


class NotReadyError(Exception):
    """The language's index is being built. Nothing has failed."""


class Builder:
    def __init__(self, store: Store, cache_dir: Path) -> None:
        self._store = store
        self._cache_dir = cache_dir
        self._ahead: subprocess.Popen[bytes] | None = None
        self._running: dict[str, BaseProcess] = {}
        self._failed_at: dict[str, float] = {}

    def build_here(self, language_id: str) -> None:
        """Put the language's index in the cache, and the compiled search too."""
        if language := languages.find(self._store, language_id):
            words = partial(languages.word_parts, self._store, language)
            with index_files.building(self._cache_dir, language):
                open_solver(language, self._cache_dir, words)

    def build_ahead(self, offered: Iterable[Language]) -> None:
        """Build what is missing, one at a time and at leisure, so that no first game waits."""
        missing = [each.id for each in offered if not index_files.exists(self._cache_dir, each)]
        if missing:
            command = subprocesses.command("quince_services.solver.build", *missing)
            env = {"QUINCE_REDIS_URL": self._store.url, "QUINCE_CACHE_DIR": str(self._cache_dir)}
            self._ahead = subprocess.Popen(command, env=os.environ | env, stdin=subprocess.DEVNULL)

    def request(self, language: Language) -> None:
        """Start a build, or look after one. This raises `NotReadyError` until it has ended well."""
        version = language.version
        if time.monotonic() < self._failed_at.get(version, -RETRY_SECONDS) + RETRY_SECONDS:
            raise RuntimeError(f"The index of {language.id!r} could not be built.")
        if version not in self._running:
            # One at a time: a build takes up to 50 MB, and anyone can ask for every language.
            if any(each.is_alive() for each in self._running.values()):
                raise NotReadyError(language.id)
            log.info("building an index", extra={"language": language.id})
            self._running[version] = self._fork(language.id)
        status = self._running[version].exitcode
        if status is not None:
            del self._running[version]
            if status == os.EX_OK:
                return
            if status != os.EX_TEMPFAIL:
                self._failed_at[version] = time.monotonic()
                raise RuntimeError(f"Building the index of {language.id!r} ended with {status}.")
        raise NotReadyError(language.id)

    def reap(self) -> None:
        multiprocessing.active_children()
        if self._ahead:
            self._ahead.poll()

    def done_with(self, language: Language) -> None:
        """Stop any build of the language's index, which is open by now."""
        if process := self._running.pop(language.version, None):
            process.kill()
            process.join()

    def close(self) -> None:
        for process in self._running.values():
            process.kill()
            process.join()
        if self._ahead:
            self._ahead.kill()
            self._ahead.wait()

    def _fork(self, language_id: str) -> BaseProcess:
        """Somebody is waiting, and a new interpreter would take as long again to load numba."""

        def build() -> None:
            try:
                Builder(Store.connect(self._store.url), self._cache_dir).build_here(language_id)
            except UnavailableError:
                sys.exit(os.EX_TEMPFAIL)

        process = multiprocessing.get_context("fork").Process(target=build)
        process.start()
        return process
