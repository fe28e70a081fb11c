"""Tables, teams and rulings, in the pure scoring function."""

from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from quince.rules.ruleset import QUINCE
from quince.rules.scoring import score
from quince.rules.tables import draw_tables
from quince.rules.words import Find

KNOWN = {"trap", "solar", "quite", "pore"}
WORDS = st.sampled_from([*sorted(KNOWN), "tarpo", "lopd"])
PLAYERS = st.sampled_from(["ann", "bob", "cy", "di", "ed"])
LISTS = st.dictionaries(
    PLAYERS,
    st.lists(st.builds(Find, WORDS, st.none(), st.integers(0, 3)), unique_by=lambda f: f.word),
)
RULES = st.builds(
    lambda shared, unknown: replace(QUINCE, shared_words=shared, unknown_words=unknown),
    st.sampled_from(["cancel", "score"]),
    st.sampled_from(["flag", "trust"]),
)
seeded = settings(derandomize=True, max_examples=100, deadline=None)


def played(rules=QUINCE, **more):
    def scored(**words):
        lists = {
            player: [Find(word, None, at) for word, at in timed.items()]
            for player, timed in words.items()
        }
        sheets = score(rules, lists, KNOWN, **more).sheets
        return {p: {w.word: (w.status, w.points) for w in s.words} for p, s in sheets.items()}

    return scored


@seeded
@given(RULES, LISTS, st.sets(WORDS))
def test_one_table_and_teams_of_one_score_as_a_plain_round(rules, lists, voted_in):
    plain = score(rules, lists, KNOWN, voted_in=voted_in)
    assert (
        score(rules, lists, KNOWN, tables=dict.fromkeys(lists, 1), voted_in_at={1: voted_in})
        == plain
    )
    alone = score(rules, lists, KNOWN, voted_in=voted_in, teams={each: each for each in lists})
    assert replace(alone, teams={}) == plain
    assert alone.teams == {player: sheet.points for player, sheet in plain.sheets.items()}


@seeded
@given(RULES, LISTS, st.integers(2, 4))
def test_each_table_scores_as_if_it_played_alone(rules, lists, size):
    tables = draw_tables(lists, size, "seed")
    together = score(rules, lists, KNOWN, tables=tables)
    for player, table in tables.items():
        ours = {other: finds for other, finds in lists.items() if tables[other] == table}
        assert together.sheets[player] == score(rules, ours, KNOWN).sheets[player]


@seeded
@given(RULES, LISTS, st.lists(st.sampled_from(["Red", "Blue"]), min_size=5, max_size=5))
def test_a_team_scores_what_one_player_with_all_its_words_would(rules, lists, sides):
    teams, pooled = dict(zip(lists, sides, strict=False)), {}
    for player, finds in lists.items():
        pooled.setdefault(teams[player], []).extend(finds)
    expected = {team: sheet.points for team, sheet in score(rules, pooled, KNOWN).sheets.items()}
    assert score(rules, lists, KNOWN, teams=teams).teams == expected


@seeded
@given(st.integers(1, 200), st.integers(2, 50))
def test_there_are_as_few_tables_as_will_do_and_they_are_even(count, size):
    tables = Counter(draw_tables(map(str, range(count)), size, "seed").values())
    assert sorted(tables) == list(range(1, len(tables) + 1))
    assert (len(tables) - 1) * size < count <= len(tables) * size
    assert max(tables.values()) - min(tables.values()) <= 1


def test_a_word_counts_once_for_a_team_to_whoever_had_it_first():
    scored = played(teams={"ann": "Red", "bob": "Red", "cy": "Blue"})
    assert scored(ann={"solar": 9, "trap": 1}, bob={"solar": 5, "trap": 2}, cy={"trap": 3}) == {
        "ann": {"solar": ("teammate", 0), "trap": ("shared", 0)},
        "bob": {"solar": ("unique", 2), "trap": ("shared", 0)},
        "cy": {"trap": ("shared", 0)},
    }


def test_a_ruling_outranks_the_dictionary_and_the_votes_but_not_cancelling():
    rulings = {"solar": False, "tarpo": False, "lopd": True, "soapy": True}
    scored = played(rulings=rulings, voted_in={"tarpo"})
    assert scored(ann={"solar": 1, "tarpo": 2, "lopd": 3, "soapy": 4}, bob={"soapy": 1})["ann"] == {
        "solar": ("struck", 0),
        "tarpo": ("struck", 0),
        "lopd": ("questionable", 1),
        "soapy": ("shared", 0),
    }
