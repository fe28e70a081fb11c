"""A teacher's own words."""

import pytest

SPELLINGS = [
    "because",
    "friend",
    "people",
    "island",
    "knight",
    "listen",
    "answer",
    "castle",
    "whistle",
    "autumn",
    "column",
    "doubt",
    "thumb",
    "wrist",
    "ghost",
    "yacht",
    "rhythm",
    "queue",
    "Wednesday",
    "zorblat",
]


def test_twenty_words_all_come_within_five_boards_and_count_in_that_channel_alone(world):
    teacher, ann = world.players("Teacher", "Ann")
    channel = teacher.channel([], focus_words=[*SPELLINGS, " Because "])
    assert teacher.get(channel)["focus_words"] == SPELLINGS
    assert (ann.join(channel)["focus_words"], ann.get(channel)["focus_word_count"]) == (None, 20)
    world.next_phase(channel)
    shown = []
    for number in range(1, 6):
        ann.enter(channel, *SPELLINGS, number=number)
        world.next_round(channel)
        results = ann.results(channel, number)
        focus = [each for each in results["solution"] if each["focus"]]
        assert {tuple(each["found_by"]) for each in focus} == {(ann.id,)}
        assert results["questionable"] == []
        assert sum(it["common"] and it["word"] != "zorblat" for it in results["solution"]) >= 30
        shown.append({each["display"] for each in focus})
    assert len(shown[0]) >= 5
    assert set().union(*shown) == set(SPELLINGS)
    assert ann.problem("GET", "/v1/words/en/zorblat") == (404, "not_found")


def test_they_count_on_a_written_board_even_where_unknown_words_are_refused(world):
    (ann,) = world.players("Ann")
    channels = [
        ann.channel(rules={"unknown_words": "reject"}, focus_words=words)
        for words in (["tarpo"], [])
    ]
    for channel in channels:
        ann.join(channel)
    world.advance(10)
    assert [ann.enter(channel, "tarpo") for channel in channels] == [["accepted"], ["not_a_word"]]


@pytest.mark.parametrize(
    ("word", "rules", "reason"),
    [
        ("ice cream", {}, "focus_not_letters"),
        ("cat", {}, "focus_too_short"),
        ("misunderstandings", {"size": 4}, "focus_too_long"),
        ("penis", {"family_safe": True}, "focus_offensive"),
    ],
)
def test_a_word_that_cannot_be_had_is_named_at_once(world, word, rules, reason):
    (ann,) = world.players("Ann")
    body = {"name": "Class", "focus_words": ["friend", word, "a"], "rules": rules}
    reply = ann.request("POST", "/v1/channels", body).json
    assert (reply["reason"], reply["values"]["word"]) == (reason, word)
    assert len(reply["errors"]["focus_words"]) == 2


def test_a_change_of_rules_cannot_strand_a_word(world):
    (ann,) = world.players("Ann")
    channel = ann.channel([], focus_words=["misunderstandings"])
    assert ann.request("PATCH", channel, {"rules": {"size": 4}}).json["reason"] == "focus_too_long"
    assert ann.ok("PATCH", channel, {"rules": {"size": 4}, "focus_words": []})["focus_words"] == []
