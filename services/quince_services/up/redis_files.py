"""What Redis keeps on disk: which release can read it, and whether it is all there."""

import mmap
import os
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from quince_services.up.errors import UpError

LOG, OLD_LOG, DUMP = "appendonlydir", "appendonly.aof", "dump.rdb"
MANIFEST, BASE = "appendonly.aof.manifest", "appendonly.aof.1.base.rdb"
EMPTY_LOG_BYTES = 300


@dataclass(frozen=True)
class Release:
    name: str
    """Redis or Valkey."""
    version: tuple[int, int]

    def __str__(self) -> str:
        return f"{self.name} {self.version[0]}.{self.version[1]}"

    def can_replace(self, needed: "Release") -> bool:
        if self.name == needed.name:
            return self.version >= needed.version
        return self.name == "Valkey" and needed.version <= FORK.version


OLDEST = Release("Redis", (7, 0))
FORK = Release("Redis", (7, 2))
"""Where Valkey began. Neither reads the formats that the other has brought in since."""
FIRST_TO_READ = {b"REDIS0011": FORK, b"REDIS0012": Release("Redis", (7, 4))}
LOGS_HSETEX = Release("Redis", (8, 0))
"""It logs HINCRBYFLOAT as that new command, even after a snapshot that an older one wrote."""


def needed_for_snapshot(file: Path) -> Release | None:
    """The oldest release that is sure to read it. None if it is no snapshot."""
    with file.open("rb") as snapshot:
        start = snapshot.read(100)
    if re.match(rb"REDIS00(0\d|10)", start):
        return OLDEST
    if start[:9] in FIRST_TO_READ:
        return FIRST_TO_READ[start[:9]]
    if found := re.match(rb"(REDIS|VALKEY)\d+\xfa.\w+-ver.(\d+)\.(\d+)", start, re.DOTALL):
        return Release(found[1].decode().title(), (int(found[2]), int(found[3])))
    return None


def needed_for_folder(folder: Path) -> Release:
    """Raises `UpError` for the files that Redis would pass over, to start without them."""
    log = folder / LOG
    if not (log / MANIFEST).exists():
        if sum(file.stat().st_size for file in log.glob("*")) > EMPTY_LOG_BYTES:
            raise UpError(
                f"{log} has lost {MANIFEST}, which lists its files. Put that back,"
                " or restore a backup into a new folder."
            )
        if (folder / DUMP).exists() and not (folder / OLD_LOG).exists():
            raise UpError(
                f"Redis would ignore {folder / DUMP}, and start empty."
                " Give that file to `quince restore`, with a new folder."
            )
        return OLDEST
    if (folder / OLD_LOG).exists():
        raise UpError(
            f"{folder} holds two sets of games: {OLD_LOG}, from a Redis older than 7.0, and"
            f" {LOG}, from a newer one. Move the one that you do not want out of it."
        )
    listed = [file for file in _listed(folder) if file.exists()]
    needed = (needed_for_snapshot(listed[0]) if listed else None) or OLDEST
    if LOGS_HSETEX.can_replace(needed) and any(map(_has_hsetex, listed[1:])):
        return LOGS_HSETEX
    return needed


def holds_data(folder: Path) -> bool:
    return any((folder / name).exists() for name in (LOG, OLD_LOG, DUMP))


def begin_log(folder: Path, snapshot: Path) -> None:
    """Move a snapshot in. Redis ignores one when it keeps a log, so it has to begin that log."""
    (folder / LOG).mkdir(parents=True)
    snapshot.rename(folder / LOG / BASE)
    (folder / LOG / MANIFEST).write_text(f"file {BASE} seq 1 type b\n")


def complaint(log: Path) -> str:
    """Why Redis would not load its files. Its last line says only that it gave up."""
    text = log.read_text(errors="replace")
    warnings = re.findall(r" # (?!WARNING|Server init)(.+)", text)
    return (warnings[0] if warnings else text.strip().rpartition("\n")[2]).rstrip(". ")


def damage(program: Path, folder: Path) -> str | None:
    """What is wrong with the log, and what to do, if Redis's own checkers find fault with it."""
    files = _listed(folder)
    # One by one: given the manifest, Valkey 9.1's checker takes a sound snapshot for damage.
    for file in files:
        checker = program.with_name(program.name.replace("server", f"check-{file.suffix[1:]}"))
        if not checker.exists() or (file.exists() and not os.access(file, os.R_OK | os.W_OK)):
            return None
        done = subprocess.run([checker, file], capture_output=True, text=True, errors="replace")
        if done.returncode == 0:
            continue
        if file == files[-1] and (found := re.search(r"size=(\d+), .*diff=(\d+)", done.stdout)):
            return (
                f"The last {int(found[2]):,} of the {int(found[1]):,} bytes of its log cannot be"
                f" read. Copy {folder} to a safe place, then drop them with:"
                f" {shlex.join([str(checker), '--fix', str(file)])}"
            )
        return f"{file} is damaged. Restore a backup into a new folder."
    return None


def _has_hsetex(file: Path) -> bool:
    if not file.stat().st_size:
        return False
    with file.open("rb") as log, mmap.mmap(log.fileno(), 0, access=mmap.ACCESS_READ) as commands:
        return commands.find(b"\r\nHSETEX\r\n") >= 0


def _listed(folder: Path) -> list[Path]:
    """The files of the log: a snapshot, then the commands since, oldest first."""
    manifest = folder / LOG / MANIFEST
    text = manifest.read_text("latin-1") if manifest.exists() else ""
    return [folder / LOG / name for name in re.findall(r"^file (\S+) .*type [bi]", text, re.M)]
