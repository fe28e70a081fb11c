"""Shaking dice into a board. Game numbers depend on every line here, so it never changes."""

from hashlib import shake_256

Dice = tuple[tuple[str, ...], ...]
"""One die for each cell. A die is its faces, and a face is a tile."""

GAME_NUMBERS = range(1, 2**31)


def roll(dice: Dice, seed: int) -> tuple[str, ...]:
    """The tiles that `seed` gives. A game number is a seed, and so is a channel's secret.

    SHAKE-256 of `quince:SEED` supplies 8 bytes for each cell, read as a big-endian number. Divided
    by the count of dice left, its remainder picks the die and its quotient, modulo the number of
    faces, picks the face.
    """
    noise = shake_256(f"quince:{seed}".encode()).digest(8 * len(dice))
    left = list(dice)
    tiles = []
    for start in range(0, len(noise), 8):
        face, place = divmod(int.from_bytes(noise[start : start + 8], "big"), len(left))
        die = left.pop(place)
        tiles.append(die[face % len(die)])
    return tuple(tiles)
