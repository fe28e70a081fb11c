"""The client's rules and the server's, on the same generated cases."""

import random
from collections import Counter
from dataclasses import asdict, replace

from quince.lexicon.language import Language
from quince.rules.board import BLOCKED, Board
from quince.rules.ruleset import QUINCE
from quince.rules.verdicts import judge

TURKISH = Language("tr", "Türkçe", "", 0, "", "aeıiçşklmnqtuh", {"I": "ı", "İ": "i", "â": "a"}, {})
TILES = [*"aeıiçşktuhq", "qu", "th", "an", BLOCKED]


def shown(language):
    return {"name": language.name, "letters": language.letters, "foldings": language.foldings}


def near_word(chance, board):
    """A walk that now and then crosses an edge, repeats a tile or loses its last letter."""
    cell, walk = chance.randrange(len(board.tiles)), []
    wrapped = Board(board.tiles, wrap=True)
    for _ in range(chance.randint(2, 7)):
        walk.append(cell)
        mask = chance.choice([board, board, wrapped]).neighbours[cell]
        near = [other for other in range(len(board.tiles)) if mask >> other & 1]
        cell = chance.choice([each for each in near if each not in walk] * 4 + near)
    word = "".join(board.tiles[cell] for cell in walk).replace(BLOCKED, "m")
    return word[:-1] if chance.random() < 0.2 else word


def test_the_client_finds_the_paths_and_verdicts_that_the_server_does(ask_client):
    chance, cases, expected = random.Random(1996), [], []
    for _ in range(120):
        size = chance.randint(3, 6)
        board = Board(tuple(chance.choices(TILES, k=size * size)), wrap=chance.random() < 0.5)
        checking = chance.choice(["full", "full", "partial"])
        rules = replace(QUINCE, checking=checking, min_length=chance.randint(3, 4))
        words = [near_word(chance, board) for _ in range(20)]
        tiles = {"size": size, "wrap": board.wrap, "tiles": TURKISH.show(board)}
        cases.append({"board": tiles, "rules": asdict(rules), "words": words})
        expected += judge(words, board, rules, TURKISH.fold, ())

    answers = ask_client("verdicts", [case | {"language": shown(TURKISH)} for case in cases])
    answers = [answer for case in answers for answer in case]
    for ruling, (verdict, path, typeable) in zip(expected, answers, strict=True):
        assert (verdict, path and tuple(path)) == (ruling.verdict, ruling.path), ruling.word
        # A lone Q is the one thing that the box rewrites.
        assert typeable or verdict != "accepted" or "q" in ruling.word.replace("qu", "")
    assert min(Counter(ruling.verdict for ruling in expected).values()) > 200


def test_the_client_folds_every_letter_as_the_server_does(ask_client, world):
    offered = [
        Language(each["id"], each["name"], "", 0, "", each["letters"], each["foldings"], {})
        for each in world.anyone.get("/v1/languages")["items"]
    ]
    for language in [*offered, TURKISH]:
        letters = [*language.letters, *language.foldings]
        texts = [*letters, *map(str.upper, letters), "STRAẞE", "KAPI", "İSİM", "co\u0302te\u0301"]
        folded = ask_client("fold", [{"language": shown(language), "text": each} for each in texts])
        assert folded == [language.fold_characters(text) for text in texts]


def test_a_hopeless_search_gives_up_and_leaves_the_word_to_the_server(ask_client):
    # Three corners are dead ends, and a word has only two ends to put in them.
    tiles = [*"A#AA#A", *"#AAAA#", *"AAAAAA", *"AAAAAA", *"#AAAAA", *"A#AAAA"]
    board = {"size": 6, "wrap": False, "tiles": tiles}
    case = {"board": board, "rules": asdict(QUINCE), "words": ["a" * 30]}
    assert ask_client("verdicts", [case | {"language": shown(TURKISH)}]) == [
        [["accepted", None, True]]
    ]
