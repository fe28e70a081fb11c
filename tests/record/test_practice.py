"""Missed words, and puzzles once they are in the archive."""

import pytest

from tests.support.api import padded

CART, CARTS = padded("C A R T"), padded("C A R T", "X X X S")


def test_missed_words_count_rounds_and_games_and_drop_out_once_learned(world):
    channel, ann = world.playing("Ann", boards=[CARTS])
    world.next_phase(channel)
    ann.ok("DELETE", channel)
    for _ in range(2):
        world.move(1)
        ann.finish(ann.game(preset="puzzle", board=CART))

    def missed(query=""):
        world.settle()
        return [
            (it["word"], it["missed"]) for it in ann.get(f"/v1/me/missed-words{query}")["items"]
        ]

    assert missed()[:2] == [("cart", 3), ("carts", 1)]
    assert missed("?language=de") == []
    world.move(1)
    ann.enter(ann.game(preset="puzzle", board=CART), "cart")
    assert missed("?limit=1") == [("cart", 3)]
    assert missed("?limit=1&still=true") == [("carts", 1)]


def test_an_archived_puzzle_reads_as_it_did_and_is_exported(world):
    (ann,) = world.players("Ann")
    world.absent = {"archivist"}
    game = ann.game(preset="puzzle", day="2027-01-15")
    ann.ok("POST", f"{game}/hint")
    ann.finish(game)
    before = ann.get(game), ann.get("/v1/me/puzzles")
    world.absent = set()
    world.settle()
    assert not [name for name in world.stored_keys() if name.startswith("quince:game:")]
    assert (ann.get(game), ann.get("/v1/me/puzzles")) == before
    assert ann.game(preset="puzzle", day="2027-01-15") == game
    assert ann.problem("POST", f"{game}/hint") == (409, "game_over")
    assert ann.get("/v1/me/export")["puzzles"] == before[1]["days"]


@pytest.mark.parametrize("preset", ["homework", "puzzle"])
def test_practice_takes_found_words_off_the_list_and_adds_none(world, preset):
    (ann,) = world.players("Ann")
    ann.finish(ann.game(preset="puzzle", board=CARTS))
    path = "/v1/me/missed-words?still=true"
    before = {it["word"] for it in ann.get(path)["items"]}
    world.move(1)
    game = ann.game(preset=preset, focus_words=["cart", "carts"])
    ann.enter(game, "carts")
    ann.finish(game)
    assert {it["word"] for it in ann.get(path)["items"]} == before - {"carts"}
    newest = ann.get("/v1/me/history")["items"][0]
    assert (newest["common_found"], newest["common_total"]) == (1, 2)
