"""Reading a text with a board on each line, in less time than it takes to count their words.

Lines that differ only in their letters have one *layout*. The ordinary parser reads each layout
once, and the tiles of all its lines are then picked out together. Any other line goes through that
parser by itself, so both ways give the same boards and the same errors.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from quince.lexicon.language import Language
from quince.rules.board import BLOCKED, SIZES, Board, BoardError, split_tiles

if TYPE_CHECKING:
    from quince.lexicon.solver import Solver

CHUNK = 1 << 19
"""Characters read at a time, which bounds the working memory."""
FEW_LINES = 8
"""So few of one layout are read sooner one by one."""
SLOT = "q"
"""Stands for any letter in a layout. The parser makes it `qu` just where it would a real Q."""


class BoardFileError(ValueError):
    """The first line that is no board, and why."""


class Batch(NamedTuple):
    """Boards of one size."""

    lines: NDArray[np.int64]
    faces: list[str]
    tiles: NDArray[np.uint16]
    """A row for each board, of places in `faces`."""

    def board(self, row: int, wrap: bool) -> Board:
        return Board(tuple(self.faces[place] for place in self.tiles[row]), wrap)


def read_boards(text: str, language: Language) -> list[Batch]:
    batches: list[Batch] = []
    start, line = 0, 1
    while start < len(text):
        end = text.find("\n", start + CHUNK) + 1 or len(text)
        # A spreadsheet may quote the line, or give each tile a cell.
        chunk = text[start:end].replace('"', "").replace(",", " ").replace(";", " ")
        batches += _read_chunk(chunk, line, language)
        start, line = end, line + chunk.count("\n")
    return [batch for batch in batches if len(batch.lines)]


def count_boards(batches: list[Batch], solver: "Solver", wrap: bool, min_length: int) -> list[int]:
    """The number of words on each board, in the order of their lines."""
    found = []
    for batch in batches:
        counts = solver.counter(batch.faces, wrap, min_length)(batch.tiles)
        for row in np.flatnonzero(counts < 0).tolist():
            counts[row] = solver.count(batch.board(row, wrap), min_length)
        found.append(counts)
    order = np.concatenate([batch.lines for batch in batches]).argsort(kind="stable")
    in_order: list[int] = np.concatenate(found)[order].tolist()
    return in_order


def _read_chunk(text: str, first_line: int, language: Language) -> Iterator[Batch]:
    points = np.frombuffer(f"{text}\n".encode("utf-32-le", "surrogatepass"), np.uint32)
    ends = np.flatnonzero(points == ord("\n"))
    starts = np.concatenate([[0], ends[:-1] + 1])
    present = "".join(map(chr, np.flatnonzero(np.bincount(points))))
    letters = [each for each in present if each == BLOCKED or len(language.fold(each) or "") == 1]
    numbers = np.zeros(ord(present[-1]) + 1, np.intp)
    numbers[list(map(ord, letters))] = range(1, len(letters) + 1)
    # A real Q that is no letter of the language must not pass for a slot.
    slots = str.maketrans({SLOT: "?"} | dict.fromkeys(letters, SLOT))
    layouts = defaultdict(list)
    for row, layout in enumerate(text.translate(slots).split("\n")):
        layouts[layout].append(row)

    left: list[int] = []
    for layout, listed in layouts.items():
        if len(listed) <= FEW_LINES or not (tiles := _tiles_of(layout)):
            left += listed
            continue
        rows = np.array(listed)
        places = [place for place, each in enumerate(layout) if each == SLOT]
        shown = numbers[points[starts[rows, None] + places]]
        faces, boards = _pick_tiles(shown, ["", *letters], tiles, language)
        good = boards.all(axis=1)
        left += rows[~good].tolist()
        yield Batch(rows[good] + first_line, faces, boards[good])
    lines = {row + first_line: text[starts[row] : ends[row]].strip() for row in sorted(left)}
    yield from _read_singly(lines, language)


def _tiles_of(layout: str) -> list[str]:
    """A line's tiles, or none unless it is a board of nothing but slots."""
    try:
        tiles = split_tiles(layout.strip())
    except BoardError:
        return []
    plain = set(layout) <= {SLOT, *" \t\r/"} and set(tiles) <= {SLOT, SLOT * 2, "qu"}
    return tiles if plain and len(tiles) in [size**2 for size in SIZES] else []


def _pick_tiles(
    shown: NDArray[np.intp], letters: list[str], layout: list[str], language: Language
) -> tuple[list[str], NDArray[np.uint16]]:
    """The faces and rows of a `Batch`, from each line's letters. Place 0 marks a bad tile."""
    paired = np.array([tile == SLOT * 2 for tile in layout])
    firsts = np.arange(len(layout)) + paired.cumsum() - paired
    pairs = shown.take(firsts, axis=1) * len(letters)
    pairs[:, paired] += shown[:, firsts[paired] + 1]
    faces, places = [BLOCKED], np.zeros(len(letters) ** 2, np.uint16)
    for pair in np.flatnonzero(np.bincount(pairs.ravel())).tolist():
        written = letters[pair // len(letters)] + letters[pair % len(letters)]
        if "qu" in layout and written in "qQ":
            written = "qu"
        if (face := written if written == BLOCKED else language.fold(written)) and len(face) <= 2:
            places[pair] = len(faces)
            faces.append(face)
    return faces, places[pairs]


def _read_singly(lines: dict[int, str], language: Language) -> Iterator[Batch]:
    by_size: dict[int, dict[int, Board]] = defaultdict(dict)
    for number, line in lines.items():
        try:
            if line:
                board = language.board(split_tiles(normalize("NFC", line)))
                by_size[board.size][number] = board
        except BoardError as error:
            # A board too may start with #, so a comment needs a word in it that is no row of tiles.
            if not (line.startswith("#") and _is_prose(line)):
                raise BoardFileError(f"line {number}: {error}") from error
    for boards in by_size.values():
        faces, tiles = np.unique([board.tiles for board in boards.values()], return_inverse=True)
        rows = tiles.reshape(len(boards), -1).astype(np.uint16)
        yield Batch(np.array(list(boards)), faces.tolist(), rows)


def _is_prose(line: str) -> bool:
    pieces = line.replace("/", " ").split()
    return line == "#" or (len(pieces) > 1 and any(len(piece) > 2 for piece in pieces))
