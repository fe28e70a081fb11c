import gc
import os
import pickle
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quince.lexicon.language import LanguageError
from quince.lexicon.search.crowded import solve_crowded
from quince.lexicon.search.index import alphabet_of, pack_index, unpack_index
from quince.lexicon.shipped import shipped_words
from quince.lexicon.solver import solver_for_list
from quince.lexicon.wordlist import WordList
from quince.rules.board import SIZES, Board, BoardError
from quince.rules.dice import roll
from quince.rules.ruleset import QUINCE
from quince.rules.scoring import word_points
from quince.rules.words import Entry
from tests.support.lexicon import (
    BOARD_A,
    CACHE_DIR,
    ENGLISH,
    GERMAN,
    RUSSIAN,
    draw,
    english_solver,
    language,
    solver_of,
)
from tests.support.oracle import Oracle, neighbours, spells

KNOWN_BOARDS = [
    ("streaedlp", False, 267, 545),
    ("perslatgsineters", False, 1045, 3625),
    ("segsrntreiaeslps", False, 1128, 3603),
    ("qaicdrneetasnnil", False, 456, 1391),
    ("eeesrvrreeesrsrs", False, 57, 189),
    ("abcdefghijklmnop", False, 16, 18),
    ("ligdrmanesietildsracsepes", False, 2344, 10406),
    ("ititinstietbulseutiarsaba", False, 326, 810),
    ("perslatgsineters", True, 1906, 7925),
    ("erenetarenetatisesillessilisseitesen", True, 1001, 4323),
    ("ligdrmanesietildsracsepes", True, 3817, 19734),
]
WIDEST = language("Widest", (ENGLISH.letters + RUSSIAN.letters)[:48][::-1], {})


@pytest.fixture(scope="module")
def enable():
    if not (path := os.environ.get("QUINCE_TEST_ENABLE2K")):
        pytest.skip("set QUINCE_TEST_ENABLE2K to a copy of the ENABLE2K word list")
    return solver_of(Path(path).read_text().split())


@pytest.mark.parametrize(("letters", "wrap", "words", "points"), KNOWN_BOARDS)
def test_known_boards_give_their_known_figures(enable, letters, wrap, words, points):
    board, classic = draw(letters, wrap), replace(QUINCE, scoring="classic")
    solution = enable.solve(board, 3)
    assert len(solution) == enable.count(board, 3) == words
    assert sum(word_points(word, classic) for word in solution) == points


@pytest.mark.slow
def test_english_agrees_with_the_oracle_on_rich_boards_and_on_dice():
    oracle = Oracle(set(shipped_words("en").words) - ENGLISH.hidden)
    boards = [draw(letters, wrap) for letters, wrap, _, _ in KNOWN_BOARDS] + [
        Board(roll(dice, seed), wrap=seed % 2 == 0)
        for dice in ENGLISH.dice.values()
        for seed in range(10)
    ]
    expected = [oracle.words(board.tiles, board.wrap, 3) for board in boards]
    assert [set(english_solver().solve(board, 3)) for board in boards] == expected
    assert english_solver().counts(boards, 3) == list(map(len, expected))


@st.composite
def puzzles(draws):
    """A board, and a list in which some words are walked on it and the rest are random."""
    tongue = draws(st.sampled_from([ENGLISH, WIDEST]))
    letters = draws(st.lists(st.sampled_from(tongue.letters), min_size=4, max_size=9, unique=True))
    size, wrap = draws(st.sampled_from(SIZES)), draws(st.booleans())
    chance = draws(st.randoms(use_true_random=True))
    faces = [*letters * 2, "#", *("".join(chance.choices(letters, k=2)) for _ in range(3))]
    tiles = chance.choices(faces, k=size * size)
    words = {"".join(chance.choices(letters, k=chance.randint(1, 6))) for _ in range(60)}
    for _ in range(30):
        path = [chance.randrange(size * size)]
        for _ in range(chance.randint(1, 7)):
            path.append(chance.choice(neighbours(size, wrap)[path[-1]]))
        words.add("".join(tiles[cell] for cell in path).replace("#", letters[0]))
    rare = chance.sample(sorted(words), len(words) // 2)
    displays = {word: word.title() for word in chance.sample(sorted(words), 9)}
    return tongue, WordList.of(words, rare, displays), Board(tuple(tiles), wrap)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(puzzles(), st.integers(1, 5))
def test_the_solver_agrees_with_the_oracle(puzzle, min_length):
    tongue, words, board = puzzle
    solver = solver_for_list(tongue, words, CACHE_DIR)
    expected = Oracle(words.words).words(board.tiles, board.wrap, min_length)
    solution = solver.solve(board, min_length)
    assert list(solution) == sorted(expected)
    for word, entry in solution.items():
        assert spells(word, entry.path, board.tiles, board.wrap)
        assert entry.common == (word not in words.rare)
        assert entry.display == words.displays.get(word, word)
    assert solver.count(board, min_length) == len(expected)
    assert solver.count(board, min_length, common=True) == len(expected - words.rare)
    ranks, spellings, paths = solver.find(board, min_length)
    assert list(map(solver.word, ranks.tolist())) == spellings
    assert sorted(zip(spellings, map(tuple, paths), strict=True)) == [
        (word, entry.path) for word, entry in solution.items()
    ]


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(puzzles())
def test_the_search_for_crowded_boards_agrees_with_the_oracle(puzzle):
    tongue, words, board = puzzle
    index = unpack_index(pack_index(tongue, words, CACHE_DIR), tongue)
    found = solve_crowded(index, alphabet_of(tongue), board, 3)
    expected = Oracle(words.words).words(board.tiles, board.wrap, 3) - tongue.hidden
    assert sorted(word for _, word, _ in found) == sorted(expected)


def test_every_letter_of_the_widest_alphabet_is_found():
    letters = sorted(WIDEST.letters)
    solver = solver_of([letter * 3 for letter in letters], WIDEST)
    for letter in letters:
        assert list(solver.solve(Board((letter,) * 9), 3)) == [letter * 3]


def test_a_word_comes_with_its_path():
    solution = english_solver().solve(draw(BOARD_A), 4)
    assert solution["quite"] == Entry("quite", (0, 1, 2, 3), True, "quite")
    assert "sent" not in solution
    assert english_solver().solve(draw(BOARD_A, wrap=True), 4)["sent"].path == (4, 3, 7, 2)


def test_long_words_are_not_cut_off():
    solution = english_solver().solve(draw("I M P R / I S S E / O N X X / X X X X"), 4)
    assert word_points(solution["impression"].word, QUINCE) == 7


def test_a_word_with_two_paths_counts_once():
    assert solver_of(["tees"]).count(draw("T E X X / E S X X / X X X X / X X X X"), 4) == 1


@pytest.mark.parametrize("tile", ["x", "#"])
def test_a_board_with_nothing_to_find_has_an_empty_solution(tile):
    assert english_solver().solve(Board((tile,) * 16), 3) == {}


def test_an_empty_list_finds_nothing():
    assert solver_of([]).solve(draw(BOARD_A), 3) == {}


def test_an_entry_has_every_spelling_of_its_word():
    others = {"masse": ("Maße", "maße"), "messe": ("Messe",)}
    words = WordList.of(["masse", "messe", "sam"], (), {"masse": "Masse"}, others)
    solution = solver_for_list(GERMAN, words, CACHE_DIR).solve(draw("M A X / E S X / E S X"), 3)
    spellings = [each.spellings for each in solution.values()]
    assert spellings == [("Masse", "Maße", "maße"), ("messe", "Messe"), ("sam",)]


def test_a_word_is_displayed_as_the_dictionary_spells_it():
    words = WordList.of(["strasse"], displays={"strasse": "Straße"})
    board = draw("S T R A / X E S S / X X X X / X X X X")
    assert solver_for_list(GERMAN, words, CACHE_DIR).solve(board, 7)["strasse"].display == "Straße"


@pytest.mark.parametrize("every", [1, 2, 7, 100])
def test_each_word_gets_its_own_spelling_however_many_have_one(every):
    listed = sorted({*english_solver().solve(draw(BOARD_A), 3), "aaa", "zzz", "raa", "rzz"})
    displays = {word: f"«{word}»" for word in listed[::every]}
    solver = solver_for_list(ENGLISH, WordList.of(listed, displays=displays), CACHE_DIR)
    solution = solver.solve(draw(BOARD_A), 3)
    assert len(solution) == len(listed) - 4
    assert [each.display for each in solution.values()] == [displays.get(w, w) for w in solution]


def test_a_solution_is_ordinary_objects_that_nothing_else_holds():
    def holds(solution):
        return [[sys.getrefcount(part) for part in (it, it.word, it.path, it.display)]
                for it in solution.values()]  # fmt: skip

    words = WordList.of(["rat", "solar", "trap"], displays={"trap": "Trap"})
    solver = solver_for_list(ENGLISH, words, CACHE_DIR)
    gc.collect()
    before = sys.getrefcount(Entry)
    solution = solver.solve(draw(BOARD_A), 3)
    copy = pickle.loads(pickle.dumps(solution))
    assert holds(solution) == holds(copy)
    assert (Entry.__basicsize__, Entry.__dictoffset__) == (tuple.__basicsize__, 0), "as it is made"
    assert {*solution.values()} == {*copy.values()}
    assert {type(entry) for entry in solution.values()} == {Entry}
    del solution, copy
    assert sys.getrefcount(Entry) == before


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_a_board_of_one_letter_gives_every_word_that_fits(size, wrap):
    solver = solver_of(["a" * length + end for length in range(3, 50) for end in ("", "b")])
    board = Board(("a",) * size**2, wrap)
    solution = solver.solve(board, 3)
    assert list(solution) == ["a" * length for length in range(3, size**2 + 1)]
    assert all(spells(word, entry.path, board.tiles, wrap) for word, entry in solution.items())
    assert solver.counts([draw("aaaxxxxxx"), board, draw("aaabxxxxx")], 3) == [1, size**2 - 2, 2]


def test_a_word_that_cannot_be_settled_is_left_out_and_logged(caplog):
    walled = Board(tuple("#" if cell in (1, 6, 7) else "a" for cell in range(36)))
    assert list(solver_of(["aaaa", "a" * 33]).solve(walled, 3)) == ["aaaa"]
    assert "Left out 1 words" in caplog.text


def test_a_tile_of_another_language_never_reaches_the_kernel():
    with pytest.raises(BoardError, match="'ж' is not a folded tile of English"):
        english_solver().solve(Board(tuple("жabcdefgh")), 3)


@pytest.mark.parametrize("words", [("Cat",), ("dog", "cat"), ("cat", "cat"), ("a" * 65,), ("",)])
def test_a_malformed_list_never_reaches_the_kernel(words):
    with pytest.raises(LanguageError):
        solver_for_list(ENGLISH, WordList(words), CACHE_DIR)
