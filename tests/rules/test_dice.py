"""A game number gives the same board in every release. Never change a value here."""

from collections import Counter
from hashlib import sha256

import pytest

from quince.rules.dice import roll
from tests.support.lexicon import ENGLISH

GAMES = [
    (4, 1, "e y o h n f i y e a j d t e m l"),
    (4, 1997, "o i n y s b v h n n o f o l o h"),
    (4, 2147483647, "h t m b n o p v y t r a i d w i"),
    (5, 1, "e e i o s a k p r t a n c a g t s y i t g d d t e"),
    (5, 1997, "e n s z i s e s i t n t h h t d w f d i u r m m r"),
    (5, 2147483647, "s x r e a h w i o e o o h l e w f r a d a f e i e"),
    (6, 1, "a o t e l d s v p w w e i r r o a e o x n a p er e i d e i a n # e t t h"),
    (6, 1997, "e u i h t g t o i l n i z o d o o a a er c h o o i d n e w p u o e o l y"),
    (6, 2147483647, "r h r o b a th g e s v s t e t # e n s z e d i f n d i h o a a o l v l a"),
]  # fmt: skip
FIRST_THOUSAND = {4: "61bb52f9b349b339", 5: "e83a1f15141f64ce", 6: "2f255a376f6ee1b2"}


@pytest.mark.parametrize(("size", "number", "tiles"), GAMES)
def test_a_game_number_never_changes_its_board(size, number, tiles):
    assert roll(ENGLISH.dice[size], number) == tuple(tiles.split())


@pytest.mark.parametrize(("size", "digest"), FIRST_THOUSAND.items())
def test_no_face_of_any_die_ever_moves(size, digest):
    boards = [roll(ENGLISH.dice[size], number) for number in range(1, 1001)]
    assert sha256(repr(boards).encode()).hexdigest()[:16] == digest


def test_each_die_is_rolled_once_and_lands_anywhere_on_any_face():
    dice = tuple((f"{die}x", f"{die}y") for die in "abcdefghi")
    boards = [roll(dice, seed) for seed in range(3600)]
    assert all(sorted(tile[0] for tile in board) == list("abcdefghi") for board in boards)
    landings = Counter(landing for board in boards for landing in enumerate(board))
    assert len(landings) == 9 * 18
    assert all(140 < count < 260 for count in landings.values())
