"""Deriving dice for a new language from the letters of its words."""

from collections import Counter
from collections.abc import Sequence
from unicodedata import normalize

from quince.rules.dice import Dice

SIZES = (4, 5, 6)
FACES = 6
SAMPLE = 200_000
LONGEST_USUAL_FIND = 8
EARNS_A_FACE = 1 / 2000  # A letter with this share of all letters is on the dice of every size.
VOWELS = "aeiouyıæøœаеиоуыэюяієαεηιουω"


def derive_dice(words: Sequence[str]) -> dict[int, Dice]:
    """Dice for each board size. The same words always give the same dice."""
    # Long words are mostly endings, and are seldom found.
    short = [word for word in words if len(word) <= LONGEST_USUAL_FIND]
    usual = short if len(short) * 20 > len(words) else words
    text = " ".join(usual[:: len(usual) // SAMPLE + 1])
    counts = Counter(text.replace(" ", ""))
    if text.count("qu") > counts["q"] * 0.8:
        counts["qu"] = counts.pop("q")
    return {size: _dice(_faces(counts, size**2 * FACES)) for size in SIZES}


def _faces(counts: Counter[str], how_many: int) -> list[str]:
    """Share the faces out as seats are in an election, by Sainte-Laguë's method."""
    tiles = sorted(counts, key=lambda tile: (-counts[tile], tile))
    seats = {tile: int(counts[tile] >= counts.total() * EARNS_A_FACE) for tile in tiles}
    for _ in range(how_many - sum(seats.values())):
        seats[max(tiles, key=lambda tile: counts[tile] / (2 * seats[tile] + 1))] += 1
    return [tile for tile in tiles for _ in range(seats[tile])]


def _dice(faces: list[str]) -> Dice:
    """Vowels get dice of their own, so that no board is short of them or swamped by them."""
    faces = sorted(faces, key=lambda tile: not _is_vowel(tile))
    split = round(sum(map(_is_vowel, faces)) / FACES) * FACES
    return tuple(
        tuple(sorted(group[die :: len(group) // FACES]))
        for group in (faces[:split], faces[split:])
        for die in range(len(group) // FACES)
    )


def _is_vowel(tile: str) -> bool:
    return tile != "й" and normalize("NFD", tile)[0] in VOWELS
