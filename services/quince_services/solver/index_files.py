"""The index files in the cache folder, which all the solvers of a machine share."""

import fcntl
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from quince.lexicon.language import Language

UNUSED_SECONDS = 7 * 86_400
"""Another server may share the folder, so a file that is not ours is left for this long."""


def exists(cache_dir: Path, language: Language) -> bool:
    return any(_folder(cache_dir).glob(f"{language.version}.*.index"))


@contextmanager
def building(cache_dir: Path, language: Language) -> Iterator[None]:
    """Wait for whoever else is building this index. A folder that is read-only locks nothing."""
    with ExitStack() as held:
        with suppress(OSError):
            _folder(cache_dir).mkdir(parents=True, exist_ok=True)
            lock = held.enter_context((_folder(cache_dir) / f"{language.version}.lock").open("a"))
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def delete(cache_dir: Path, language: Language) -> None:
    """Delete a language's index. A process that has it mapped can go on using it."""
    for path in _folder(cache_dir).glob(f"{language.version}.*"):
        with suppress(OSError):
            path.unlink()


def sweep(cache_dir: Path, offered: Iterable[Language]) -> None:
    """Delete what lists that went while no solver ran have left behind."""
    versions = {language.version for language in offered}
    for path in _folder(cache_dir).glob("*"):
        with suppress(OSError):
            if path.name.partition(".")[0] in versions:
                path.touch()
            elif path.stat().st_mtime < time.time() - UNUSED_SECONDS:
                path.unlink()


def _folder(cache_dir: Path) -> Path:
    return cache_dir / "indexes"
