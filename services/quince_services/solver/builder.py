"""Building indexes in processes of their own, so that no channel waits behind one.

It also gives back the memory that a build takes, which is many times the size of the index.
"""

import logging
import os
import subprocess
import sys
import time
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from quince.lexicon.language import Language
from quince.lexicon.search.index import open_index
from quince.store import languages
from quince.store.core.connection import Store
from quince_services.solver import index_files

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


class NotReadyError(Exception):
    """The language's index is being built. Nothing has failed."""


class Builder:
    def __init__(self, store: Store, cache_dir: Path) -> None:
        self._store = store
        self._cache_dir = cache_dir
        self._running: dict[str, subprocess.Popen[bytes]] = {}
        self._failed_at: dict[str, float] = {}

    def build_here(self, language_id: str) -> None:
        if language := languages.find(self._store, language_id):
            with index_files.building(self._cache_dir, language):
                open_index(
                    language, self._cache_dir, partial(languages.words, self._store, language)
                )

    def build_ahead(self, offered: Iterable[Language]) -> None:
        """Build what is missing, one at a time and at leisure, so that no first game waits."""
        missing = [each.id for each in offered if not index_files.exists(self._cache_dir, each)]
        if missing:
            self._running["ahead"] = self._start(missing)

    def request(self, language: Language) -> None:
        """Start a build, or look after one. This raises `NotReadyError` until it has ended well."""
        version = language.version
        if time.monotonic() < self._failed_at.get(version, -RETRY_SECONDS) + RETRY_SECONDS:
            raise RuntimeError(f"The index of {language.id!r} could not be built.")
        if version not in self._running:
            log.info("building an index", extra={"language": language.id})
            self._running[version] = self._start([language.id])
        status = self._running[version].poll()
        if status is not None:
            del self._running[version]
            if status == os.EX_OK:
                return
            if status != os.EX_TEMPFAIL:
                self._failed_at[version] = time.monotonic()
                raise RuntimeError(f"Building the index of {language.id!r} ended with {status}.")
        raise NotReadyError(language.id)

    def reap(self) -> None:
        for process in self._running.values():
            process.poll()

    def done_with(self, language: Language) -> None:
        """Its index is open, whoever built it."""
        if process := self._running.pop(language.version, None):
            process.kill()
            process.wait()

    def close(self) -> None:
        for process in self._running.values():
            process.kill()
            process.wait()

    def _start(self, language_ids: list[str]) -> subprocess.Popen[bytes]:
        # -P: a file in the current folder must not pass for one of our modules.
        command = [sys.executable, "-P", "-m", "quince_services.solver.build", *language_ids]
        settings = {"QUINCE_REDIS_URL": self._store.url, "QUINCE_CACHE_DIR": str(self._cache_dir)}
        return subprocess.Popen(command, env=os.environ | settings, stdin=subprocess.DEVNULL)
