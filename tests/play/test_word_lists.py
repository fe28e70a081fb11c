"""Playing in other languages, shipped and imported."""

import pytest

from quince.errors import StoreError
from quince.lexicon.shipped import shipped_languages
from quince.live import languages
from quince.live.games import boards
from quince.live.languages import imports
from quince.play import word_lists
from quince.rules.ruleset import WORD_FLOOR
from tests.support.api import BOARD_A, by_name, kinds, padded
from tests.support.lists import add_list, remove_list


@pytest.fixture
def add(world, tmp_path, monkeypatch):
    # Every deal from a tiny list searches to its bound, so a full stock would take seconds.
    monkeypatch.setattr(boards, "STOCK_SIZE", 1)
    return lambda *args, **options: add_list(world.store, tmp_path, *args, **options)


@pytest.fixture
def ann(world):
    return world.anyone.player("Ann")


def solution(results):
    return {entry["word"]: entry["display"] for entry in results["solution"]}


def own_words(results):
    return [entry["word"] for entry in results["players"][0]["words"]]


def offered(client):
    return {each["id"]: each["word_count"] for each in client.get("/v1/languages")["items"]}


def start_round(world, player, language, **more):
    channel = player.channel(language=language, **more)
    player.join(channel)
    world.next_phase(channel)
    return channel


@pytest.mark.slow
def test_french_accents_fold_to_one_word(ann, add):
    add("fr", "côte côté cote cœur")
    game = ann.game(language="fr", board=padded("C O E U", "X T X R"))
    verdicts = ann.enter(game, "côte", "côté", "COTE", "co\u0302te", "cœur")
    assert verdicts == ["accepted", "duplicate", "duplicate", "duplicate", "accepted"]
    results = ann.finish(game)
    assert own_words(results) == ["cote", "coeur"]
    assert solution(results) == {"coeur": "cœur", "cote": "côte"}


def test_a_german_sharp_s_is_two_letters(ann):
    game = ann.game(language="de", board=padded("S T R A", "X E S S"))
    assert ann.enter(game, "Straße", "STRASSE", "STRAẞE") == ["accepted", "duplicate", "duplicate"]
    results = ann.finish(game)
    assert (own_words(results), by_name(results)) == (["strasse"], {"Ann": 5})
    assert solution(results)["strasse"] == "Straße"


def test_turkish_keeps_its_two_letters_i_apart(ann, add):
    add("tr", "KAPI İSİM")
    game = ann.game(language="tr", board=padded("K A P I", "İ S İ M")[:8] + ["Z"] * 8)
    assert ann.get(game)["board"]["tiles"][3:5] == ["I", "İ"]
    assert ann.enter(game, "KAPI", "İSİM", "kapi") == ["accepted"] * 3
    results = ann.finish(game)
    assert own_words(results) == ["kapı", "isim", "kapi"]
    assert set(solution(results)) == {"kapı", "isim"}


def test_spanish_keeps_its_n_with_a_tilde(ann):
    game = ann.game(language="es", board=padded("N I Ñ O"), rules={"unknown_words": "reject"})
    assert ann.enter(game, "NIÑO", "nino") == ["accepted", "not_on_board"]


def test_a_dutch_ligature_is_two_letters(ann):
    game = ann.game(language="nl", board=padded("W I J N"), rules={"unknown_words": "reject"})
    assert ann.enter(game, "wĳn", "WIJN") == ["accepted", "duplicate"]


@pytest.mark.parametrize("language", ["de", "es", "nl"])
def test_a_shipped_language_has_channels_a_daily_board_and_high_scores(world, language):
    ann = world.anyone.player("Ann", language=language)
    channel = f"/v1/channels/non-euclidian-{language}"
    ann.join(channel)
    world.next_phase(channel)
    world.next_phase(channel)
    assert len(ann.results(channel)["solution"]) >= WORD_FLOOR

    for daily in (False, True):
        scout = world.anyone.player("Scout", language=language)
        seen = scout.finish(scout.game(daily=daily))
        game = ann.game(daily=True) if daily else ann.game(number=seen["number"])
        best = max(seen["solution"], key=lambda entry: entry["points"])
        assert ann.enter(game, best["display"]) == ["accepted"]
        assert by_name(ann.finish(game), "verified_points") == {"Ann": best["points"]}
    today = ann.get(f"/v1/high-scores?language={language}&daily=2027-01-15")["items"]
    assert (today[0]["name"], today[0]["points"]) == ("Ann", best["points"])
    assert ann.get("/v1/high-scores?daily=2027-01-15")["items"] == []


def test_a_slur_is_hidden_in_its_own_language(world, ann):
    slur = min(word for word in shipped_languages()["de"].hidden if len(word) == 4)
    channel = start_round(world, ann, "de", boards=[padded(" ".join(slur))])
    assert ann.enter(channel, slur) == ["accepted"]
    world.next_phase(channel)
    assert f'"{slur}"' not in ann.request("GET", f"{channel}/rounds/1/results").body.decode()


def test_a_list_like_english_leaves_english_alone(ann, add):
    add("en-year5", "trap solar", like="en")
    assert offered(ann)["en-year5"] == 2
    assert set(solution(ann.finish(ann.game(language="en-year5", board=BOARD_A)))) == {
        "solar",
        "trap",
    }
    assert "quite" in solution(ann.finish(ann.game(board=BOARD_A)))
    boards = [ann.get(ann.game(language=id_, number=7))["board"] for id_ in ("en", "en-year5")]
    assert boards[0] == boards[1]


def test_a_round_under_way_keeps_its_list_and_the_next_has_the_new_one(world, ann, add):
    add("mine", "trap solar", like="en")
    channel = start_round(world, ann, "mine", rules={"unknown_words": "reject"})
    add("mine", "trap quite")
    assert ann.enter(channel, "solar", "quite") == ["accepted", "not_a_word"]
    world.next_round(channel)
    assert set(solution(ann.results(channel))) == {"solar", "trap"}
    assert ann.enter(channel, "solar", "quite", number=2) == ["not_a_word", "accepted"]


def test_a_game_number_keeps_its_board_through_replacing_and_removing(store, ann, add):
    def board():
        return ann.get(ann.game(language="xx", number=12))["board"]

    add("xx", "кот дом лес море")
    first = board()
    add("xx", "кот жук щука")
    assert board() == first
    remove_list(store, "xx")
    add("xx", "дом юла")
    assert board() == first


def test_replacing_a_shipped_list_keeps_the_rest_and_removing_brings_it_back(store, ann, add):
    english = shipped_languages()["en"]
    mine = add("en", "trap Café")
    assert (mine.dice, mine.foldings, mine.hidden) == (
        english.dice,
        english.foldings,
        english.hidden,
    )
    game = ann.game(board=BOARD_A)
    assert remove_list(store, "en") == 0
    assert set(solution(ann.finish(game))) == {"trap"}
    assert offered(ann)["en"] == english.word_count
    assert "quite" in solution(ann.finish(ann.game(board=BOARD_A)))


def test_removing_a_list_closes_its_channels_after_their_rounds(world, store, ann, add):
    add("mine", "trap solar", like="en")
    idle = ann.channel(language="mine", private=True)
    english, playing = ann.channel(), start_round(world, ann, "mine")
    assert remove_list(store, "mine") == 2
    assert "mine" not in offered(ann)
    assert ann.problem("GET", idle) == (404, "not_found")

    assert ann.enter(playing, "solar") == ["accepted"]
    world.next_phase(playing)
    assert by_name(ann.results(playing)) == {"Ann": 2}
    assert "round_voided" not in kinds(ann.events(playing))
    world.next_phase(playing)
    assert ann.problem("GET", playing) == (404, "not_found")
    assert world.phase(english) == "idle"
    assert not any(name.endswith(":words") and "language" in name for name in world.stored_keys())


def test_a_player_whose_language_is_gone_is_asked_for_another(world, store, add):
    add("mine", "trap", like="en")
    ann = world.anyone.player("Ann", language="mine")
    remove_list(store, "mine")
    assert ann.problem("POST", "/v1/games", {}) == (422, "invalid")
    assert ann.get(ann.game(language="en"))["language"] == "en"


def test_an_import_that_another_overtook_changes_nothing(store, add):
    first = add("mine", "trap", like="en")
    words = languages.words(store, first).to_bytes()
    second = add("mine", "solar")
    with pytest.raises(StoreError, match="changed during this import"):
        word_lists.add(store, first, words, replacing=None)
    assert languages.find(store, "mine") == second


def test_a_list_travels_in_pieces(store, add, monkeypatch):
    monkeypatch.setattr(imports, "PIECE_BYTES", 7)
    monkeypatch.setattr(languages.catalogue, "PIECE_BYTES", 11)
    assert languages.words(store, add("mine", "trap solar", like="en")).words == ("solar", "trap")


def test_a_round_dealt_by_an_earlier_release_can_still_be_scored(store):
    assert languages.dealt_with(store, "de", "0" * 20) == shipped_languages()["de"]


@pytest.mark.parametrize("text", ["", "EN", "en:x", "\ud800", "x" * 65])
def test_text_that_is_no_id_names_no_language(store, text):
    assert languages.find(store, text) is None


def test_a_language_shows_its_licence(ann, add):
    english = ann.get("/v1/languages/en")["licence"]
    assert "J Ross Beresford" in english
    assert "Princeton University" in english
    assert "OpenTaal" in ann.get("/v1/languages/nl")["licence"]
    add("mine", "trap", like="en")
    assert ann.get("/v1/languages/mine")["licence"] is None
    assert ann.problem("GET", "/v1/languages/ru") == (404, "not_found")


def test_a_game_and_a_round_still_give_their_language_once_its_list_is_removed(world, add):
    add("class", "trap tarpo solar", like="en")
    (ann,) = world.players("Ann")
    game, channel = ann.game(board=BOARD_A, language="class"), ann.channel(language="class")
    ann.join(channel)
    world.next_phase(channel)
    remove_list(world.store, "class")
    assert ann.problem("GET", "/v1/languages/class") == (404, "not_found")
    assert ann.get(f"{game}/language") == ann.get(f"{channel}/language")
    assert ann.get(f"{game}/language")["word_count"] == 3
