"""Sorted text in a zip archive, in blocks, so that one word is found without unpacking the rest.

Each member of the archive is named after the first word in it.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def pack(blocks: Iterable[tuple[str, str]]) -> bytes:
    """A zip file of `blocks`, each of which is a first word and a text, in order."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for first, text in blocks:
            archive.writestr(ZipInfo(first), text, ZIP_DEFLATED)
    return packed.getvalue()


def unpack(data: bytes) -> Iterator[str]:
    with ZipFile(BytesIO(data)) as archive:
        for name in archive.namelist():
            yield archive.read(name).decode()


def block_for(word: str, file: IO[bytes]) -> str:
    """The only block that could hold the word, or "" if there is none."""
    with ZipFile(file) as archive:
        names = archive.namelist()
        after = bisect_right(names, word)
        return archive.read(names[after - 1]).decode() if after else ""
