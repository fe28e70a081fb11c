import pytest

from quince.rules.board import SIZES, Board, BoardError, neighbour_masks, split_tiles
from tests.support.oracle import neighbours

TILES = ["qu", *"itesarnlopdmech"]


@pytest.mark.parametrize(
    "text",
    [
        "QU I T E/S A R N/L O P D/M E C H",
        "QU I T E / S A R N / L O P D / M E C H /",
        "  QU  I T E\r\nS A R N\r\n\r\nL\tO P D\r\nM E C H\r\n",
        "QU I T E S A R N L O P D M E C H",
        "qitesarnlopdmech",
        "QITE/SARN/LOPD/MECH",
        "qite sarn lopd mech",
    ],
)
def test_every_way_of_writing_a_board_gives_the_same_tiles(text):
    assert [tile.lower() for tile in split_tiles(text)] == TILES


def test_a_q_between_spaces_is_a_tile_of_its_own():
    assert split_tiles("Q A T / X X X / X X X")[0] == "Q"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("A B C / D E / G H I", "row 2 has 2"), ("A B / C D", "3 to 6 rows, not 2")],
)
def test_a_ragged_board_is_refused_with_its_cause(text, cause):
    with pytest.raises(BoardError, match=cause):
        split_tiles(text)


@pytest.mark.parametrize("count", [0, 1, 4, 15, 17, 49])
def test_a_board_is_a_square_of_three_to_six(count):
    with pytest.raises(BoardError, match=f"not {count}"):
        Board(("a",) * count)


@pytest.mark.parametrize("tile", ["", "abc", "1", "##", "a#"])
def test_a_tile_is_one_or_two_letters_or_blocked(tile):
    with pytest.raises(BoardError, match="A tile is"):
        Board((tile, *"abcdefg#"))


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_neighbours_lie_in_eight_directions(size, wrap):
    expected = [sum(1 << cell for cell in cells) for cells in neighbours(size, wrap)]
    assert list(neighbour_masks(size, wrap)) == expected


def test_edges_have_fewer_neighbours_unless_they_wrap():
    assert [mask.bit_count() for mask in neighbour_masks(3, False)] == [3, 5, 3, 5, 8, 5, 3, 5, 3]
    assert {mask.bit_count() for mask in neighbour_masks(5, True)} == {8}
