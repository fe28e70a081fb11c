from dataclasses import replace
from itertools import count

import pytest

from quince.lexicon.dealing import deal_board, plant_board
from quince.lexicon.search import planting
from quince.rules.ruleset import BOGGLY, QUINCE, WORD_FLOOR
from tests.support.lexicon import ENGLISH, RUSSIAN, english_solver, solver_of
from tests.support.spelling import SPELLING_LISTS, words_on

LONG = SPELLING_LISTS["long"]


@pytest.fixture(autouse=True)
def _a_still_clock(monkeypatch):
    """So that a seed gives the same search on a slow machine as on a quick one."""
    monkeypatch.setattr(planting, "thread_time", lambda: 0)


@pytest.fixture
def _few_rounds(monkeypatch):
    monkeypatch.setattr(planting, "ROUNDS", 150)


def plant(words, rules=QUINCE, seed=1, spare=()):
    return plant_board(english_solver(), ENGLISH, rules, words, seed, spare)


def clears_the_floor(board, rules=QUINCE):
    return english_solver().count(board, rules.min_length, common=True) >= WORD_FLOOR


@pytest.mark.parametrize("name", ["short", "long"])
@pytest.mark.slow
def test_twenty_spelling_words_appear_within_five_boards(name):
    left, shown = SPELLING_LISTS[name], []
    while left and len(shown) < 5:
        board = plant(left, seed=len(shown))
        assert clears_the_floor(board)
        shown.append(words_on(board, left))
        left = [word for word in left if word not in shown[-1]]
    assert left == []
    assert len(shown[0]) >= 5


@pytest.mark.usefixtures("_few_rounds")
@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("size", [4, 5, 6])
def test_every_shape_holds_the_longest_word_and_more_and_clears_the_floor(size, wrap):
    rules = replace(QUINCE, size=size, wrap=wrap, density="sparse", long_word=12)
    board = plant([*LONG, "extraordinary"], rules)
    assert (board.size, board.wrap) == (size, wrap)
    assert words_on(board, ["extraordinary"])
    assert len(words_on(board, LONG)) >= size - 3
    assert clears_the_floor(board, rules)


@pytest.mark.usefixtures("_few_rounds")
def test_words_that_the_dictionary_lacks_give_way_to_the_floor():
    words = ["zxzxq", "jjkkv", "wvwvw", "qqxjz", "kzkvj", "xxwwj", "vqvqk", "bzbzb", "fjfjf"]
    board = plant(words)
    assert 2 <= len(words_on(board, words)) < len(words)
    assert clears_the_floor(board)


@pytest.mark.usefixtures("_few_rounds")
@pytest.mark.parametrize(
    ("size", "word"),
    [
        (4, "responsibilities"),
        (4, "inconsequentially"),
        (4, "z" * 16),
        (6, "donaudampfschifffahrtsgesellschaften"),
    ],
)
def test_a_word_that_needs_every_tile_is_planted(size, word):
    assert word in words_on(plant(["jump", word], replace(BOGGLY, size=size)), [word])


def test_a_word_that_cannot_fit_is_named():
    with pytest.raises(ValueError, match="'misunderstandings' does not fit a board of size 4"):
        plant(["jump", "misunderstandings"], BOGGLY)


def test_qu_is_one_tile_and_a_bare_q_is_another():
    board = plant(["queue", "iraqi"])
    assert {"qu", "q"} <= set(board.tiles)
    assert words_on(board, ["queue", "iraqi"]) == ["queue", "iraqi"]


def test_spare_words_take_only_the_room_that_is_left():
    words = ["rhythm", "queue", "twelfth"]
    board = plant(words, spare=SPELLING_LISTS["short"])
    assert words_on(board, words) == words
    assert len(words_on(board, SPELLING_LISTS["short"])) >= 2
    assert clears_the_floor(board)


@pytest.mark.usefixtures("_few_rounds")
def test_with_no_words_it_plants_the_spare_ones_or_just_deals():
    assert words_on(plant([], spare=LONG), LONG)
    assert plant([], seed=7) == deal_board(english_solver(), ENGLISH, QUINCE, count(7))[0]


@pytest.mark.usefixtures("_few_rounds")
@pytest.mark.parametrize("words", [["rhythm"], LONG])
def test_the_seed_decides_the_board(words):
    boards = [plant(words, seed=seed) for seed in (1, 2, 3, 2**127, 1)]
    assert boards[0] == boards[-1]
    assert len(set(boards)) == 4


def test_a_tiny_list_gets_all_its_words_and_a_log_line(caplog):
    russian = replace(RUSSIAN, dice={4: (("а", "о", "к", "т"),) * 16})
    words = ["подъезд", "поезд", "езда"]
    board = plant_board(solver_of(["кот"], russian), russian, BOGGLY, words, 1)
    assert words_on(board, [*words, "кот"]) == [*words, "кот"]
    assert "Dealt the best, which has 1" in caplog.text


def test_the_search_stops_when_its_time_is_up(monkeypatch):
    seconds = count()
    monkeypatch.setattr(planting, "thread_time", lambda: next(seconds))
    board = plant_board(solver_of(["tea"]), ENGLISH, QUINCE, LONG, 1)
    assert words_on(board, ["accommodate"])
    assert next(seconds) < 10
